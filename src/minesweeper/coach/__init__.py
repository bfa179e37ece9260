"""Explaining, judging and teaching, with no window.

Start at `hint.py`. `proof.py` finds deductions, `refutation.py` breaks a long one into links, and
`sentences.py` puts both into words. Reviews, puzzles and lessons are built on those.
"""
