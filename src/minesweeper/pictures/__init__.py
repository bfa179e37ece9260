"""A screenshot in; a position and its doubtful squares out. Start at reader.py."""
