"""What the panel beside the board should hold, as plain values."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.play.events import Command, Request


class Style(Enum):
    BODY = auto()
    HEADING = auto()
    LARGE = auto()
    NOTE = auto()
    WARNING = auto()


class Text(NamedTuple):
    text: str
    style: Style = Style.BODY
    lines: int = 0  # kept free for it, so that the buttons below stay put


class Button(NamedTuple):
    """It is greyed out while the mode has no action for its command."""

    label: str
    action: Command | Request
    is_main: bool = False


class Buttons(NamedTuple):
    row: Sequence[Button]


class Figure(NamedTuple):
    name: str
    value: str
    meaning: str


class Figures(NamedTuple):
    rows: Sequence[Figure]


class GuessMark(NamedTuple):
    milliseconds: int
    is_forced: bool
    is_fatal: bool
    is_current: bool


class Timeline(NamedTuple):
    milliseconds: int  # of the whole replay
    share_played: float
    marks: tuple[GuessMark, ...]
    is_playing: bool
    speed: float


Part = Text | Buttons | Figures | Timeline


class Panel(NamedTuple):
    title: str
    parts: Sequence[Part]
    close: Command = Command.PANEL


def buttons(*row: Button) -> Buttons:
    return Buttons(row)
