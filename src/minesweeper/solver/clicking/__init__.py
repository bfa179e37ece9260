"""Exposing the proved squares in the fewest clicks, for the strategy `efficient`.

`planner.py` lists the clicks and chords on offer and makes the best. `surroundings.py` describes
each square in numbers, with the help of `byte_maps.py` and `overlap.py`. `network.py` scores an
option from the squares around it, and `reasons.py` puts the move into words.
"""
