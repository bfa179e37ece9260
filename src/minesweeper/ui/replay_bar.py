"""The controls under a replay: a timeline with the guesses marked, and buttons."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Literal

from minesweeper.play.events import Command, Request
from minesweeper.play.modes.watching import Seek, SetSpeed, ShowGuess
from minesweeper.play.playback import PLAYBACK_SPEEDS
from minesweeper.play.scene import GuessMark, Timeline
from minesweeper.ui.dialog import line_height
from minesweeper.ui.keys import Action
from minesweeper.ui.sprites import FACE_COLOUR, image_bytes

_FORCED, _NEEDLESS, _FATAL = "#0050e0", "#e08000", "#d00000"


class ReplayBar(tk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        perform: Callable[[Action | Request | Callable[[], None]], None],
    ) -> None:
        self._unit = unit = line_height(parent)
        super().__init__(parent, background=FACE_COLOUR, padx=unit // 2, pady=unit // 4)
        self._perform = perform
        self._timeline = Timeline(0, 0, (), False, 1)
        self._drawn: object = None
        self.timeline = tk.Canvas(
            self, width=1, height=2 * unit, background=FACE_COLOUR, highlightthickness=0
        )
        self.timeline.pack(fill="x", pady=(0, unit // 4))
        self.timeline.bind("<Button-1>", partial(self._on_pointer, True))
        self.timeline.bind("<B1-Motion>", partial(self._on_pointer, False))
        self.timeline.bind("<Configure>", lambda event: self._draw())
        self._is_on_mark = False

        self._icons = {
            name: tk.PhotoImage(master=self, data=image_bytes(f"buttons/{name}")).zoom(
                max(1, round(unit / 14))
            )
            for name in ("back", "play", "pause", "forward")
        }
        self._button(Command.LEFT, "left").configure(image=self._icons["back"])
        self._play = self._button(Command.SOLVE, "left")
        self._button(Command.RIGHT, "left").configure(image=self._icons["forward"])
        self._speed = self._button(self._choose_speed, "left")
        self._speed.configure(width=5, text="1x")
        self._button(Command.LEAVE, "right").configure(text="Close")
        self._play_on = self._button(Command.PLAY_FROM_HERE, "right")
        self._play_on.configure(text="Play From Here")
        self._speeds = tk.Menu(self, tearoff=False)
        for speed in PLAYBACK_SPEEDS:
            self._speeds.add_command(label=f"{speed:g}x", command=partial(perform, SetSpeed(speed)))

    def _button(
        self, action: Command | Callable[[], None], side: Literal["left", "right"]
    ) -> ttk.Button:
        button = ttk.Button(
            self, style="Small.TButton", takefocus=False, command=partial(self._perform, action)
        )
        button.pack(side=side, fill="y", padx=1)
        return button

    def _choose_speed(self) -> None:
        self._speeds.tk_popup(
            self._speed.winfo_rootx(), self._speed.winfo_rooty() + self._speed.winfo_height()
        )

    def _x(self, share: float) -> float:
        return self._unit / 2 + share * (self.timeline.winfo_width() - self._unit)

    def _x_of(self, mark: GuessMark) -> float:
        return self._x(mark.milliseconds / (self._timeline.milliseconds or 1))

    def _on_pointer(self, is_press: bool, event: "tk.Event[tk.Canvas]") -> None:
        if is_press:
            marks = self._timeline.marks if event.y < self._unit else ()
            distances = [abs(self._x_of(mark) - event.x) for mark in marks]
            self._is_on_mark = min(distances, default=self._unit) <= self._unit / 2
            if self._is_on_mark:
                self._perform(ShowGuess(distances.index(min(distances))))
        if not self._is_on_mark:
            share = (event.x - self._unit / 2) / (self.timeline.winfo_width() - self._unit)
            self._perform(Seek(share * self._timeline.milliseconds))

    def show(self, timeline: Timeline, can_play_on: bool) -> None:
        self._timeline = timeline
        self._play_on.state(["!disabled" if can_play_on else "disabled"])
        self._draw()

    def _draw(self) -> None:
        timeline, canvas, unit = self._timeline, self.timeline, self._unit
        state = timeline._replace(share_played=0), canvas.winfo_width()
        if state != self._drawn:
            self._drawn = state
            self._play.configure(image=self._icons["pause" if timeline.is_playing else "play"])
            self._speed.configure(text=f"{timeline.speed:g}x")
            canvas.delete("all")
            track = unit / 2, 1.35 * unit, canvas.winfo_width() - unit / 2, 1.6 * unit
            canvas.create_rectangle(track, fill="#ffffff", outline="#808080")
            for mark in timeline.marks:
                self._draw_mark(self._x_of(mark), mark)
            canvas.create_rectangle(0, 0, 0, 0, fill="#404040", outline="#ffffff", tags="thumb")
        x = self._x(timeline.share_played)
        canvas.coords("thumb", x - unit / 4, unit, x + unit / 4, 2 * unit - 1)

    def _draw_mark(self, x: float, mark: GuessMark) -> None:
        """A triangle is a forced guess, a diamond a needless one and a cross a fatal one."""
        canvas, size, y = self.timeline, self._unit * 0.32, self._unit * 0.5
        if mark.is_current:
            canvas.create_rectangle(x - y, 0, x + y, 2 * y, fill="#ffe95c", width=0)
        if mark.is_fatal:
            for slope in -size, size:
                canvas.create_line(
                    x - size, y - slope, x + size, y + slope, fill=_FATAL, width=size / 2
                )
        elif mark.is_forced:
            canvas.create_polygon(x - size, y - size, x + size, y - size, x, y + size, fill=_FORCED)
        else:
            corners = x - size, y, x, y - size, x + size, y, x, y + size
            canvas.create_polygon(corners, fill=_NEEDLESS, outline="#603000")
