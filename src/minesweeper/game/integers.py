"""Whole numbers from other people's programs, which may be NumPy's or of any other kind."""

from operator import index
from typing import Any

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.grid import Grid, Square
from minesweeper.game.words import quoted


def whole_number(value: Any, what: str) -> int:
    try:
        return index(value)
    except TypeError:
        raise MinesweeperError(f"{what} is a whole number, not {type(value).__name__}") from None


def seed_of(value: Any) -> int | None:
    return None if value is None else whole_number(value, "a seed")


def square_of(value: Any) -> Square:
    try:
        if len(value) == 2:
            return index(value[0]), index(value[1])
    except (TypeError, LookupError):
        pass
    raise MinesweeperError(f"a square is two whole numbers, not {quoted(value)}")


def square_on(grid: Grid, value: Any) -> Square:
    square = square_of(value)
    if square not in grid:
        raise MinesweeperError(f"square {square} is off the {grid.width}x{grid.height} board")
    return square
