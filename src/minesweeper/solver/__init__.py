"""A position in; proofs, probabilities and moves out.

`analysis.py` says all that can be said of one position, and `move_chooser.py` plays a game with one
of the `strategies.py`. Both work in three stages, each dearer than the last: `proving/` finds most
safe squares, `counting/` finds the rest and every probability, and `guessing/` takes over when no
square is safe. For the strategy `efficient`, `clicking/` plans how to expose the safe squares.
"""
