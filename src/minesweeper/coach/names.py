"""Counts and numbers as a sentence names them."""

from collections.abc import Sequence

from minesweeper.game.position import Position
from minesweeper.game.words import square_name

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_SIDES = (("left", "right", "left"), ("upper", "lower", "top"))


def spelled(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else f"{count:,}"


def some(count: int, noun: str) -> str:
    """Such as "one mine" or "two mines"."""
    return f"{spelled(count)} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def name_numbers(position: Position, numbers: Sequence[int]) -> dict[int, str]:
    """The shortest names that tell these numbers apart: "the 2", "the left 1" and so on."""
    names: dict[int, str] = {}
    for value in {position.number(index) for index in numbers}:
        alike = [index for index in numbers if position.number(index) == value]
        names |= _tell_apart(position, value, alike)
    return names


def _tell_apart(position: Position, value: int, alike: list[int]) -> dict[int, str]:
    if len(alike) == 1:
        return {alike[0]: f"the {value}"}
    squares = {index: position.grid.square(index) for index in alike}
    lines = [sorted({square[axis] for square in squares.values()}) for axis in (0, 1)]
    axis = max((0, 1), key=lambda each: (len(lines[each]), lines[each][-1] - lines[each][0]))
    if len(lines[axis]) < len(alike) or len(alike) > len(_ORDINALS):
        return {index: f"the {value} at {square_name(square)}" for index, square in squares.items()}
    first, last, edge = _SIDES[axis]
    if len(alike) <= 3:
        words = (first, last) if len(alike) == 2 else (first, "middle", last)
        titles = [f"the {word} {value}" for word in words]
    else:
        titles = [f"the {ordinal} {value} from the {edge}" for ordinal in _ORDINALS]
    return {index: titles[lines[axis].index(square[axis])] for index, square in squares.items()}
