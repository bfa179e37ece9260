""".evf: a replay from Metasweeper. Versions 0 to 4 are read, and version 4 is written."""

import struct
from collections.abc import Iterator
from dataclasses import replace

from minesweeper.files.decoding import decode_name
from minesweeper.files.mouse_log import (
    CODES,
    Claim,
    EventKind,
    MouseEvent,
    play_events,
    refuse_recursive,
)
from minesweeper.files.reading import MOST_EVENTS, Cursor, mine_mask, too_many_events
from minesweeper.game.aid import Aid
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import Level
from minesweeper.game.mouse import Mouse
from minesweeper.game.move import CHORD, EXPOSE, FLAG, QUESTION, REVEAL
from minesweeper.game.recording import Recording, replay
from minesweeper.game.rules import Rules
from minesweeper.game.statistics import measure
from minesweeper.game.work import finish
from minesweeper.version import __version__

_BOARD = struct.Struct(">2BHBHH")  # rows, columns, mines, pixels, mode and 3BV
_EVENT_3 = struct.Struct(">IHH")  # the code shares its four bytes with the time
_EVENT_4 = struct.Struct(">Bhh")
_WON, _NO_FLAGS, _TRANSCODED = 0x80, 0x10, 0x08
# The specification says that this bit turns question marks off, and the reference code on.
# Metasweeper has none, so every replay is played without.
_MARKS_OFF = 0x80
_NEWEST = 4
_KINDS = CODES | {
    8: EventKind.EARLY_FLAG,
    9: EventKind.OTHER_DOWN,
    10: EventKind.LEFT_CHANGED,
    11: EventKind.RIGHT_CHANGED,
    12: EventKind.MIDDLE_CHANGED,
}
_MOVE, _LEFT_DOWN, _LEFT_UP, _RIGHT_DOWN, _RIGHT_UP = range(1, 6)
_END, _NUMBER_METRIC, _TEXT_METRIC, _GAP = 0, 200, 201, 255
# What follows the time in events that restate the game's state, a square's look or a metric.
_SKIPPED = (
    dict.fromkeys(range(81, 100), 0) | dict.fromkeys(range(100, 200), 2) | {_NUMBER_METRIC: 10}
)
_MODES = {Rules.CLASSIC: 0, Rules.OPENING: 4, Rules.NO_GUESS: 5, Rules.MOVING_MINES: 7}
_AIDED_MODE = 2
_PIXELS = 16


def read(data: bytes) -> Recording:
    if data[0] > _NEWEST:
        raise MinesweeperError(
            f"this is not an EVF replay of version 0 to {_NEWEST}: it starts with {data[0]}"
        )
    cursor = Cursor(data)
    version, summary = cursor.take(2)
    cursor.take(1 if version >= 3 else 0)  # the settings
    height, width, count, pixels, mode, _ = cursor.fields(_BOARD)
    level = Level(width, height, count)
    refuse_recursive(mode)
    if version <= 3:
        cursor.take(3)
        strings = [cursor.string() for _ in range(8 if version >= 2 else 7)]
        player, is_dated = strings[1], bool(strings[4].strip(b"0"))
    else:
        cursor.take(6)
        is_dated = cursor.number(8) > 0
        cursor.take(8)
        player = [cursor.string() for _ in range(6 if summary & _TRANSCODED else 4)][-3]
        cursor.take(cursor.number(2))
    cursor.part = "board"
    bitmap = cursor.take(-(-level.area // 8))
    squares = [
        (at % width, at // width) for at in range(level.area) if bitmap[at // 8] << at % 8 & 128
    ]
    mines = mine_mask(level, squares)
    cursor.part = "events"
    events = _read_events_3(cursor) if version <= 3 else _read_events_4(cursor)
    claim = Claim.WON if summary & _WON else Claim.NOT_WON
    name = decode_name(player)
    return replace(
        play_events(level, mines, events, pixels, Mouse(), name, claim, is_dated),
        rules=next((rules for rules, code in _MODES.items() if code == mode), Rules.CLASSIC),
        aids=frozenset([Aid.UNKNOWN] if mode == _AIDED_MODE else []),
    )


def _read_events_3(cursor: Cursor) -> list[MouseEvent]:
    events: list[MouseEvent] = []
    for _ in range(MOST_EVENTS):
        code = cursor.take(1)[0]
        if code in (_END, 255):
            cursor.part = "checksum"
            cursor.take(32 if code == _END else 0)
            return events
        if code not in _KINDS:
            raise cursor.unknown_event()
        cursor.offset -= 1
        code_and_time, x, y = cursor.fields(_EVENT_3)
        if kind := _KINDS[code]:
            events.append(MouseEvent(code_and_time & 0xFFFFFF, kind, x, y))
    raise too_many_events()


def _read_events_4(cursor: Cursor) -> list[MouseEvent]:
    for _ in range(cursor.number(2)):
        cursor.string()
    events: list[MouseEvent] = []
    now = x = y = 0
    for _ in range(MOST_EVENTS):
        code = cursor.take(1)[0]
        if code in _KINDS:
            passed, right, down = cursor.fields(_EVENT_4)
            now, x, y = now + passed, x + right, y + down
            if kind := _KINDS[code]:
                events.append(MouseEvent(now, kind, x, y))
        elif code == _GAP:
            now += cursor.number(2)
        elif code in _SKIPPED:
            now += cursor.take(1 + _SKIPPED[code])[0]
        elif code == _TEXT_METRIC:
            now += cursor.take(3)[0]
            cursor.string()
        elif code == _END:
            cursor.part = "checksum"
            cursor.take(cursor.number(2))
            return events
        else:
            raise cursor.unknown_event()
    raise too_many_events()


def leaves_out(recording: Recording) -> list[str]:
    actions = {move.action for _, move in recording.moves}
    is_lost = {
        f"the {recording.rules} rules": recording.aided and recording.rules is not Rules.CLASSIC,
        "the question marks": QUESTION in actions,
        "the mines shown by Continue": REVEAL in actions,
        "the undone moves": bool(recording.undone),
    }
    return [what for what in is_lost if is_lost[what]]


def write(recording: Recording) -> bytes:
    """Never marked official or fair: ranking sites need a signature for that."""
    level, board = recording.level, recording.final_board()
    if not (board.progress.exposed or board.lost):
        raise MinesweeperError("a replay needs moves, and no square has been exposed yet")
    if recording.milliseconds >> 32:
        raise MinesweeperError("an EVF replay can last at most 49 days")
    uses_flags = any(move.action == FLAG for _, move in recording.moves)
    summary = (_WON if board.won else 0) | (0 if uses_flags else _NO_FLAGS)
    mode = _AIDED_MODE if recording.aided else _MODES[recording.rules]
    bbbv = finish(measure(board, 0, 0)).bbbv
    bitmap = bytearray(-(-level.area // 8))
    for x, y in level.grid.squares(board.mines):
        at = y * level.width + x
        bitmap[at // 8] |= 128 >> at % 8
    return b"".join(
        [
            bytes([_NEWEST, summary, _MARKS_OFF]),
            _BOARD.pack(level.height, level.width, level.mines, _PIXELS, mode, bbbv),
            recording.milliseconds.to_bytes(4),
            b"XX",
            struct.pack(">QQ", 0, recording.milliseconds * 1000),
            f"Minesweeper {__version__}\0{recording.player}\0\0\0".encode(),
            bytes(2),  # no device
            bitmap,
            bytes(2),  # no metrics
            *_written_events(recording),
            bytes(3),  # the end, and no checksum
        ]
    )


def _written_events(recording: Recording) -> Iterator[bytes]:
    board = recording.new_board()
    now = x = y = written = 0
    for milliseconds, move in replay(board, recording.moves):
        square = board.grid.bit(move.square)
        changes_flag = (move.action == FLAG) != bool(board.progress.flags & square)
        if move.action == REVEAL:
            continue
        if move.action == EXPOSE:
            codes = [_LEFT_DOWN, _LEFT_UP]
        elif move.action == CHORD:
            codes = [_LEFT_DOWN, _RIGHT_DOWN, _LEFT_UP, _RIGHT_UP]
        elif changes_flag or board.progress.exposed & square:
            codes = [_RIGHT_DOWN, _RIGHT_UP]
        else:
            # Question marks are written as blanks, so taking one off needs no click.
            continue
        while milliseconds - now > 0xFF:
            gap = min(milliseconds - now, 0xFFFF)
            now += gap
            written += 1
            yield bytes([_GAP]) + gap.to_bytes(2)
        to_x, to_y = (each * _PIXELS + _PIXELS // 2 for each in move.square)
        for code in codes:
            yield bytes([code]) + _EVENT_4.pack(milliseconds - now, to_x - x, to_y - y)
            now, x, y = milliseconds, to_x, to_y
        written += len(codes)
        if written >= MOST_EVENTS:
            raise too_many_events()
