"""What the numbers prove cheaply.

Start at `knowledge.py`: a `Knowledge` is what has been proved so far, and every rule adds to it.
The rules for one number and for neighbouring numbers are in `deduce.py`.
"""
