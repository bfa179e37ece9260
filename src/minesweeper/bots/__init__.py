"""Users' own solvers (`bot.py`), and playing many games with any solver (`contest.py`)."""
