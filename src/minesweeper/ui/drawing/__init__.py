"""What the board looks like, with pygame alone. `picture.py` shows how the parts fit together."""
