"""Choosing the guess most likely to win. Start at guess.py."""
