"""One file for each thing that the window can be doing. `mode.py` says what they share."""
