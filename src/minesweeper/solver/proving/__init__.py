"""What the numbers prove cheaply. Start at knowledge.py."""
