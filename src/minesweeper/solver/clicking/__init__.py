"""Exposing the proved squares in the fewest clicks, for the strategy `efficient`.

`planner.py` lists the clicks and chords on offer and makes the best. `surroundings.py` and
`overlap.py` size up the squares, `inputs.py` describes each option in numbers, `network.py` scores
it, and `reasons.py` puts the move into words.
"""
