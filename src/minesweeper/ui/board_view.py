"""The widget that shows the pygame surface, scrolls it, and reports the mouse."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from time import perf_counter
from tkinter import ttk

import pygame
from pygame import Rect

from minesweeper.game.grid import Square
from minesweeper.game.mouse import Button
from minesweeper.play.events import Pointer
from minesweeper.play.scene import Scene
from minesweeper.ui.layout import Layout
from minesweeper.ui.painter import Painter
from minesweeper.ui.sprites import FACE_COLOUR
from minesweeper.ui.wheel import Wheel

_SHIFT, _CONTROL = 0x1, 0x4
_SECONDS_TO_PAINT = 0.012
_WHEEL_SQUARES = 3


class BoardView(tk.Frame):
    """SDL never gets a window: changed rectangles are copied into a Tk photo image."""

    def __init__(
        self,
        parent: tk.Misc,
        on_pointer: Callable[[Pointer, int], None],
        on_scroll: Callable[[], None],
    ) -> None:
        super().__init__(parent, background=FACE_COLOUR)
        self._on_pointer, self._on_scroll = on_pointer, on_scroll
        self.painter: Painter | None = None
        self.origin: Square = (0, 0)
        self._board_size = 0, 0
        self._in_view: Square | None = None
        self._photo = tk.PhotoImage(master=self)
        # A canvas redraws only the part of an image that changed; a label redraws it all.
        self.canvas = tk.Canvas(self, highlightthickness=0, borderwidth=0, background=FACE_COLOUR)
        self._picture = self.canvas.create_image(0, 0, anchor="nw")
        self.canvas.grid(row=0, column=0)
        self._bars = (
            ttk.Scrollbar(self, orient="horizontal", command=partial(self._on_bar, 0)),
            ttk.Scrollbar(self, orient="vertical", command=partial(self._on_bar, 1)),
        )

        self._is_mac = self.tk.call("tk", "windowingsystem") == "aqua"
        right, middle = (2, 3) if self._is_mac and tk.TkVersion < 8.7 else (3, 2)
        self._buttons = {1: Button.LEFT, middle: Button.MIDDLE, right: Button.RIGHT}
        self.canvas.bind("<ButtonPress>", partial(self._on_button, True))
        self.canvas.bind("<ButtonRelease>", partial(self._on_button, False))
        for number in self._buttons:
            self.canvas.bind(f"<B{number}-Motion>", self._report)
        Wheel(self.canvas, self._on_wheel)

    def show(self, scene: Scene, zoom: int, room: tuple[int, int]) -> bool:
        """Draw what changed, for a limited time. Says whether the widget changed size."""
        deadline = perf_counter() + _SECONDS_TO_PAINT
        level = scene.position.level
        layout = Layout.fitting(level, zoom, room)
        size = level.width, level.height
        is_resized = not self.painter or layout != self.painter.layout or size != self._board_size
        if is_resized:
            self._board_size = size
            self._resize(layout)
        assert self.painter
        if scene.in_view and (scene.in_view != self._in_view or is_resized):
            self._bring_into_view(scene.in_view, layout)
        self._in_view = scene.in_view
        for part in self.painter.paint(scene, self.origin):
            self._send(self.painter, part)
            if part.colliderect(layout.field) and perf_counter() > deadline:
                break
        return is_resized

    @property
    def width(self) -> int:
        """Known at once, where Tk would first have to lay out and draw the whole window."""
        bar = self._bars[1]
        return self.canvas.winfo_reqwidth() + (bar.winfo_reqwidth() if bar.grid_info() else 0)

    @property
    def is_behind(self) -> bool:
        return self.painter is not None and self.painter.is_behind

    def _resize(self, layout: Layout) -> None:
        self.painter = Painter(layout)
        width, height = (length * layout.zoom for length in layout.size)
        self._photo = tk.PhotoImage(master=self, width=width, height=height)
        self.canvas.itemconfigure(self._picture, image=self._photo)
        self.canvas.configure(width=width, height=height)
        for axis, visible in enumerate((layout.columns, layout.rows)):
            if visible < self._board_size[axis]:
                self._bars[axis].grid(row=1 - axis, column=axis, sticky="ns" if axis else "ew")
            else:
                self._bars[axis].grid_remove()
            self._scroll(axis, self.origin[axis])

    def _send(self, painter: Painter, part: Rect) -> None:
        zoom = painter.layout.zoom
        size = part.width * zoom, part.height * zoom
        pixels = pygame.transform.scale(painter.surface.subsurface(part), size)
        ppm = b"P6 %d %d 255\n" % size + pygame.image.tobytes(pixels, "RGB")
        self.tk.call(self._photo, "put", ppm, "-format", "ppm", "-to", part.x * zoom, part.y * zoom)

    def _visible(self, axis: int) -> int:
        assert self.painter
        return self.painter.layout.rows if axis else self.painter.layout.columns

    def _scroll(self, axis: int, first: int) -> None:
        total, visible = self._board_size[axis], self._visible(axis)
        first = max(0, min(first, total - visible))
        self.origin = (self.origin[0], first) if axis else (first, self.origin[1])
        self._bars[axis].set(first / total, (first + visible) / total)

    def _bring_into_view(self, square: Square, layout: Layout) -> None:
        for axis, visible in enumerate((layout.columns, layout.rows)):
            if not 0 <= square[axis] - self.origin[axis] < visible:
                self._scroll(axis, square[axis] - visible // 2)

    def _on_bar(self, axis: int, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self._scroll(axis, round(float(amount) * self._board_size[axis]))
        else:
            stride = self._visible(axis) - 1 if unit == "pages" else 1
            self._scroll(axis, self.origin[axis] + round(float(amount)) * stride)
        self._on_scroll()

    def _on_wheel(self, right: int, down: int, state: int) -> None:
        for axis, notches in enumerate((right, down)):
            self._on_bar(axis, "scroll", str(notches * _WHEEL_SQUARES))

    def _on_button(self, is_down: bool, event: "tk.Event[tk.Canvas]") -> None:
        if is_down:
            self.canvas.focus_set()
        if self._is_mac and is_down and event.num == 1:
            # Control-click is the Mac's right click, and its release must match its press.
            self._buttons[1] = Button.RIGHT if int(event.state) & _CONTROL else Button.LEFT
        if event.num in self._buttons:
            self._report(event, self._buttons[event.num], is_down)

    def _report(
        self, event: "tk.Event[tk.Canvas]", button: Button | None = None, is_down: bool = False
    ) -> None:
        if self.painter:
            layout = self.painter.layout
            square = layout.square_at(event.x, event.y, self.origin)
            on_face = layout.is_on_face(event.x, event.y)
            self._on_pointer(
                Pointer(square, button, is_down, on_face, bool(int(event.state) & _SHIFT)),
                event.time,
            )
