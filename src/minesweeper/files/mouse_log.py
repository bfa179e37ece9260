"""Playing a replay's mouse events through the game's own mouse rules."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from minesweeper.game.bits import Mask
from minesweeper.game.board import Board
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.grid import Square
from minesweeper.game.level import Level
from minesweeper.game.mouse import Button, Mouse
from minesweeper.game.move import FLAG, Move
from minesweeper.game.position import Position
from minesweeper.game.recording import Recording, TimedMove
from minesweeper.game.words import printable

_LONGEST_NAME = 80


class EventKind(Enum):
    LEFT_DOWN = auto()
    LEFT_UP = auto()
    RIGHT_DOWN = auto()
    RIGHT_UP = auto()
    MIDDLE_DOWN = auto()
    MIDDLE_UP = auto()
    SHIFT_LEFT_DOWN = auto()
    OTHER_DOWN = auto()  # whichever of left and right is not yet down
    LEFT_CHANGED = auto()
    RIGHT_CHANGED = auto()
    MIDDLE_CHANGED = auto()
    EARLY_FLAG = auto()
    TOGGLE_MARKS = auto()


class Claim(StrEnum):
    """What a file itself says of its game."""

    WON = "won"
    LOST = "lost"
    NOT_WON = "not won"
    OVER = "played to its end"

    def fits(self, board: Board) -> bool:
        return {
            Claim.WON: board.won,
            Claim.LOST: board.lost,
            Claim.NOT_WON: not board.won,
            Claim.OVER: board.over,
        }[self]


class MouseEvent(NamedTuple):
    """Mere movement is left out. `x` and `y` are pixels from the board's top left corner."""

    milliseconds: int
    kind: EventKind
    x: int
    y: int


# EVF and RMV number their mouse events and modes alike. Code 1 is movement.
CODES = {
    1: None,
    2: EventKind.LEFT_DOWN,
    3: EventKind.LEFT_UP,
    4: EventKind.RIGHT_DOWN,
    5: EventKind.RIGHT_UP,
    6: EventKind.MIDDLE_DOWN,
    7: EventKind.MIDDLE_UP,
}
_RECURSIVE_MODES = range(11, 17)

_PRESSES = {
    EventKind.LEFT_DOWN: Button.LEFT,
    EventKind.SHIFT_LEFT_DOWN: Button.LEFT,
    EventKind.RIGHT_DOWN: Button.RIGHT,
    EventKind.MIDDLE_DOWN: Button.MIDDLE,
}
_RELEASES = {
    EventKind.LEFT_UP: Button.LEFT,
    EventKind.RIGHT_UP: Button.RIGHT,
    EventKind.MIDDLE_UP: Button.MIDDLE,
}
_CHANGES = {
    EventKind.LEFT_CHANGED: Button.LEFT,
    EventKind.RIGHT_CHANGED: Button.RIGHT,
    EventKind.MIDDLE_CHANGED: Button.MIDDLE,
}


def refuse_recursive(mode: int) -> None:
    if mode in _RECURSIVE_MODES:
        raise MinesweeperError("the game was played with recursive chords, which are not supported")


def play_events(
    level: Level,
    mines: Mask,
    events: Iterable[MouseEvent],
    pixels: int,
    mouse: Mouse,
    player: str,
    claim: Claim | None,
    is_dated: bool = True,
) -> Recording:
    if pixels < 1:
        raise MinesweeperError(f"a square must be at least 1 pixel wide, not {pixels}")
    board = Board(level, mines=mines)
    position = board.position
    moves = []
    started: int | None = None
    clock = 0
    for milliseconds, kind, x, y in events:
        square = x // pixels, y // pixels
        move = _move_for(kind, square if square in level.grid else None, mouse, position)
        if started is not None:
            clock = max(clock, milliseconds - started)
        if move is None:
            continue
        if started is None and board.targets(move):
            started = milliseconds
        board.apply(move)
        position = board.position
        moves.append(TimedMove(clock, move))
        if board.over:
            break
    return Recording(
        level,
        mines,
        moves=tuple(moves),
        milliseconds=clock,
        player=printable(player.strip()[:_LONGEST_NAME]),
        warning=_disagreement(claim, board),
        unread=("the pointer's track", "the date") if is_dated else ("the pointer's track",),
    )


def _disagreement(claim: Claim | None, board: Board) -> str:
    if claim is None or claim.fits(board):
        return ""
    found = "win it" if board.won else "lose it" if board.lost else "leave it unfinished"
    return (
        f"The file says that the game was {claim}, but its clicks {found}."
        " The result and figures shown are those of the clicks."
    )


def _move_for(
    kind: EventKind, square: Square | None, mouse: Mouse, position: Position
) -> Move | None:
    if kind in _PRESSES:
        return mouse.press(_PRESSES[kind], square, position, kind is EventKind.SHIFT_LEFT_DOWN)
    if kind in _RELEASES:
        return mouse.release(_RELEASES[kind], square, position)
    if kind in _CHANGES:
        change = mouse.release if _CHANGES[kind] in mouse.down else mouse.press
        return change(_CHANGES[kind], square, position)
    if kind is EventKind.OTHER_DOWN:
        other = Button.RIGHT if Button.LEFT in mouse.down else Button.LEFT
        return mouse.press(other, square, position)
    if kind is EventKind.TOGGLE_MARKS:
        mouse.marks = not mouse.marks
        return None
    return Move(FLAG, square) if square else None
