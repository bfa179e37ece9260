"""Hints and game reviews: the solver put into words."""
