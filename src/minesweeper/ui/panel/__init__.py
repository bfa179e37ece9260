"""The panel beside the board: `view.py` shows the values of `play/panel.py`."""
