"""Where everything lies in the picture. Lengths are in pixels before zooming."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pygame import Rect

from minesweeper.game.grid import Square
from minesweeper.game.level import Level

SQUARE = 16
BORDER = 10
HEADER = 36
FACE = 26
DIGIT_WIDTH, DIGIT_HEIGHT = 13, 23
_GAP = 5
_FIELD_TOP = 2 * BORDER + HEADER


@dataclass(frozen=True)
class Layout:
    columns: int  # how many are in view
    rows: int
    zoom: int
    counter_digits: int = 3

    @classmethod
    def fitting(cls, level: Level, zoom: int, room: tuple[int, int]) -> "Layout":
        """As much of the board as fits in so many screen pixels."""
        columns = (room[0] // zoom - 2 * BORDER) // SQUARE
        rows = (room[1] // zoom - _FIELD_TOP - BORDER) // SQUARE
        digits = max(3, len(str(level.mines)))
        return cls(min(level.width, max(columns, 2)), min(level.height, max(rows, 2)), zoom, digits)

    @cached_property
    def size(self) -> tuple[int, int]:
        header = FACE + 2 * (self.counter_digits * DIGIT_WIDTH + 2 * _GAP + 2)
        return max(
            header, self.columns * SQUARE
        ) + 2 * BORDER, self.rows * SQUARE + _FIELD_TOP + BORDER

    @cached_property
    def field(self) -> Rect:
        width = self.columns * SQUARE
        return Rect((self.size[0] - width) // 2, _FIELD_TOP, width, self.rows * SQUARE)

    @cached_property
    def face(self) -> Rect:
        return Rect((self.size[0] - FACE) // 2, BORDER + (HEADER - FACE) // 2, FACE, FACE)

    @cached_property
    def counter(self) -> Rect:
        top = BORDER + (HEADER - DIGIT_HEIGHT) // 2
        return Rect(BORDER + _GAP + 1, top, self.counter_digits * DIGIT_WIDTH, DIGIT_HEIGHT)

    @cached_property
    def timer(self) -> Rect:
        width = 3 * DIGIT_WIDTH
        return Rect(self.size[0] - self.counter.left - width, self.counter.top, width, DIGIT_HEIGHT)

    def square_at(self, x: int, y: int, origin: Square) -> Square | None:
        """The square under a screen pixel, with `origin` the top left one in view."""
        x, y = x // self.zoom, y // self.zoom
        if not self.field.collidepoint(x, y):
            return None
        return origin[0] + (x - self.field.left) // SQUARE, origin[1] + (
            y - self.field.top
        ) // SQUARE

    def is_on_face(self, x: int, y: int) -> bool:
        return bool(self.face.collidepoint(x // self.zoom, y // self.zoom))


@lru_cache(maxsize=1)
def automatic_zoom(level: Level, room: tuple[int, int]) -> int:
    """What suits the screen, or less if that lets the whole board show."""
    preferred = max(2, min(4, round(min(room) / 440)))
    layouts = (Layout.fitting(level, zoom, room) for zoom in range(preferred, 0, -1))
    whole = (each for each in layouts if (each.columns, each.rows) == (level.width, level.height))
    return next((each.zoom for each in whole), preferred)
