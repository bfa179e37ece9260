"""All that is kept between runs, and all SQL.

`store.py` runs tasks on the SQLite file. The tasks are the typed functions in `settings.py`,
`games.py` and `history.py`, and `autosave.py` decides when to run them.
"""
