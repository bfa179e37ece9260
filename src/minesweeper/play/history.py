"""Finished games: adding one, and adding them up."""

import hashlib
import zlib
from dataclasses import dataclass
from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.files import saved
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import Level
from minesweeper.game.recording import Recording
from minesweeper.game.rules import Rules
from minesweeper.game.statistics import Statistics

BEST_TIMES = 5
RECENT_GAMES = 200
CHARTED_TIMES = 50
_COLUMNS = "number, finished_at, won, aided, milliseconds, bbbv, clicks"
_OF_KIND = "FROM results WHERE level = ? AND rules = ?"
_UNAIDED_WINS = f"{_OF_KIND} AND won AND NOT aided"


class Result(NamedTuple):
    number: int
    finished_at: float
    won: bool
    aided: bool
    milliseconds: int
    bbbv: int
    clicks: int


class Score(NamedTuple):
    games: int
    wins: int
    streak: int
    longest_streak: int


@dataclass(frozen=True)
class Summary:
    unaided: Score
    overall: Score
    best: list[Result]
    recent: list[Result]  # newest first
    times: list[int]  # of the latest unaided wins, oldest first


def pack(recording: Recording) -> bytes:
    return zlib.compress(saved.write(recording))


def unpack(data: bytes) -> Recording:
    try:
        return saved.read(zlib.decompress(data))
    except (zlib.error, TypeError):
        raise MinesweeperError("the stored game is damaged") from None


def add(connection: Connection, recording: Recording, statistics: Statistics, when: float) -> bool:
    """Says whether it is a new best time."""
    kind = str(recording.level), recording.rules.value
    board = hashlib.blake2b(
        f"{recording.level} {recording.mines:x}".encode(), digest_size=12
    ).digest()
    seen = connection.execute("SELECT 1 FROM results WHERE board = ?", (board,)).fetchone()
    won, aided = statistics.result == "won", recording.aided or seen is not None
    (best,) = connection.execute(f"SELECT min(milliseconds) {_UNAIDED_WINS}", kind).fetchone()
    row = connection.execute(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            when,
            *kind,
            won,
            aided,
            recording.milliseconds,
            statistics.bbbv,
            statistics.clicks,
            board,
        ),
    )
    connection.execute("INSERT INTO recordings VALUES (?, ?)", (row.lastrowid, pack(recording)))
    return won and not aided and (best is None or recording.milliseconds < best)


def levels_played(connection: Connection) -> list[str]:
    return [level for (level,) in connection.execute("SELECT DISTINCT level FROM results")]


def summarise(connection: Connection, level: Level, rules: Rules) -> Summary:
    kind = str(level), rules.value

    def results(which: str, order: str, limit: int) -> list[Result]:
        query = f"SELECT {_COLUMNS} {which} ORDER BY {order} LIMIT {limit}"
        return [Result(*row) for row in connection.execute(query, kind)]

    outcomes = connection.execute(f"SELECT won, aided {_OF_KIND} ORDER BY number", kind).fetchall()
    return Summary(
        unaided=_score([won for won, aided in outcomes if not aided]),
        overall=_score([won for won, _ in outcomes]),
        best=results(_UNAIDED_WINS, "milliseconds, number", BEST_TIMES),
        recent=results(_OF_KIND, "number DESC", RECENT_GAMES),
        times=[each.milliseconds for each in results(_UNAIDED_WINS, "number DESC", CHARTED_TIMES)][
            ::-1
        ],
    )


def _score(outcomes: list[int]) -> Score:
    streaks = [sum(run) for _, run in groupby(outcomes)] or [0]
    return Score(len(outcomes), sum(outcomes), streaks[-1], max(streaks))


def recording_of(connection: Connection, number: int) -> Recording:
    row = connection.execute(
        "SELECT recording FROM recordings WHERE number = ?", (number,)
    ).fetchone()
    return unpack(row[0] if row else b"")
