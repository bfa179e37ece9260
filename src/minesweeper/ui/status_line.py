"""The text under the board."""

import tkinter as tk

from minesweeper.ui.dialog import line_height
from minesweeper.ui.sprites import FACE_COLOUR

# Lines of text across, below which the end of a game needs a third line.
_NARROW = 32


class StatusLine(tk.Frame):
    """It grows to show a long hint in full, but to avoid jitter shrinks only in `fit`."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, background=FACE_COLOUR)
        self._unit = line_height(self)
        self._margin = self._unit // 2
        self.text = ""
        self._height = 0
        self._label = tk.Label(
            self,
            background=FACE_COLOUR,
            foreground="black",
            justify="left",
            padx=0,
            pady=0,
            borderwidth=0,
        )
        self._label.place(x=self._margin, y=self._margin // 2)

    def fit(self, width: int) -> None:
        self._label.configure(wraplength=width - 2 * self._margin)
        self._height = 0
        self._grow_to((3 if width < _NARROW * self._unit else 2) * self._unit)
        self._grow_to(self._label.winfo_reqheight())

    def show(self, text: str) -> bool:
        """Says whether it had to grow."""
        if text == self.text:
            return False
        self.text = text
        self._label.configure(text=text)
        return self._grow_to(self._label.winfo_reqheight())

    def _grow_to(self, height: int) -> bool:
        if height <= self._height:
            return False
        self._height = height
        self.configure(height=height + self._margin)
        return True
