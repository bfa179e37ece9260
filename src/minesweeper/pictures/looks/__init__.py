"""One file for each family of games that can be read. Start at look.py."""
