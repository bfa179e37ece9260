"""Choosing the guess most likely to win.

Start at `choose_guess` in `guess.py`. It tries, in turn, an unavoidable 50/50 (`traps.py`), perfect
play (`endgame.py`), and a shortlist (`ranking.py`) drawn up from what each square would lead to
(`lookahead.py`). A small `network.py`, told the `inputs.py`, picks from the shortlist.
"""
