"""Exact probabilities, by counting the layouts that fit.

Start at `position_counter.py`, which splits the numbers into components and then calls, in turn,
`component.py` (a graph of each one's layouts), `layout_counts.py` (how many use so many mines) and
`odds.py` (all of them together, with the mine total). `layouts.py` lists or draws the layouts
themselves, and `estimate.py` stands in where counting is too hard.
"""
