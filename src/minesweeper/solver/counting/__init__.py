"""Exact probabilities. Start at position_counter.py."""
