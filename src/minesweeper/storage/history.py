"""Finished games: adding one, and adding them up."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.game.aid import Aid
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import Level
from minesweeper.game.recording import Recording
from minesweeper.game.rules import Rules
from minesweeper.game.statistics import measure
from minesweeper.game.work import finish
from minesweeper.storage.games import pack, unpack
from minesweeper.storage.store_file import check_table

BEST_TIMES = 5
RECENT_GAMES = 200
CHARTED_TIMES = 50
_OF_KIND = "FROM results WHERE level = :level AND rules = :rules"
_UNAIDED_WINS = f"{_OF_KIND} AND won AND NOT aided"


class FinishedGame(NamedTuple):
    id: str
    recording: Recording
    finished_at: float


class Standing(NamedTuple):
    """How a game compares with the unaided wins before it, at its level and rules."""

    was_seen_before: bool  # the history already held its board
    earlier_wins: int
    previous_best: int | None  # in milliseconds
    rank: int | None  # from 1; None for a loss or an aided game


class Result(NamedTuple):
    """The fields are named as their columns."""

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
    levels: list[Level]  # all that have been played, under any rules


def add(connection: Connection, game: FinishedGame) -> Standing:
    """Adding the same game again changes nothing."""
    recording = game.recording
    statistics = finish(measure(recording.final_board(), recording.milliseconds, recording.clicks))
    board = f"{recording.level} {recording.mines:x}".encode()
    row = {
        "game_id": game.id,
        "finished_at": game.finished_at,
        "level": str(recording.level),
        "rules": recording.rules.value,
        "won": statistics.result == "won",
        "milliseconds": recording.milliseconds,
        "bbbv": statistics.bbbv,
        "clicks": statistics.clicks,
        "board": hashlib.blake2b(board, digest_size=12).digest(),
    }
    is_seen = bool(connection.execute("SELECT 1 FROM results WHERE board = :board", row).fetchone())
    if is_seen:
        recording = replace(recording, aids=recording.aids | {Aid.SEEN_BEFORE})
    row["aided"] = recording.aided
    wins, best, as_fast = connection.execute(
        f"SELECT count(*), min(milliseconds), total(milliseconds <= :milliseconds) {_UNAIDED_WINS}",
        row,
    ).fetchone()
    columns, values = ", ".join(row), ", ".join(f":{name}" for name in row)
    added = connection.execute(f"INSERT OR IGNORE INTO results ({columns}) VALUES ({values})", row)
    if added.rowcount:
        connection.execute(
            "INSERT OR REPLACE INTO recordings (number, recording) VALUES (:number, :recording)",
            {"number": added.lastrowid, "recording": pack(recording)},
        )
    is_ranked = row["won"] and not recording.aided
    return Standing(is_seen, wins, best, int(as_fast) + 1 if is_ranked else None)


def finished_games(connection: Connection) -> list[FinishedGame]:
    """All of them at once, so this is only for a small store."""
    rows = connection.execute(
        "SELECT game_id, recording, finished_at FROM results JOIN recordings USING (number)"
    )
    return [FinishedGame(game_id, unpack(data), when) for game_id, data, when in rows]


def summarise(connection: Connection, level: Level, rules: Rules) -> Summary:
    check_table(connection, "results")
    kind = {"level": str(level), "rules": rules.value}

    def results(which: str, order: str, limit: int) -> list[Result]:
        query = f"SELECT {', '.join(Result._fields)} {which} ORDER BY {order} LIMIT {limit}"
        return [Result(*row) for row in connection.execute(query, kind)]

    outcomes = connection.execute(f"SELECT won, aided {_OF_KIND} ORDER BY number", kind).fetchall()
    latest_wins = results(_UNAIDED_WINS, "number DESC", CHARTED_TIMES)
    return Summary(
        unaided=_score([won for won, aided in outcomes if not aided]),
        overall=_score([won for won, _ in outcomes]),
        best=results(_UNAIDED_WINS, "milliseconds, number", BEST_TIMES),
        recent=results(_OF_KIND, "number DESC", RECENT_GAMES),
        times=[result.milliseconds for result in reversed(latest_wins)],
        levels=_levels_played(connection),
    )


def _score(outcomes: list[int]) -> Score:
    streaks = [sum(run) for _, run in groupby(outcomes)] or [0]
    return Score(len(outcomes), sum(outcomes), streaks[-1], max(streaks))


def _levels_played(connection: Connection) -> list[Level]:
    levels = []
    for (text,) in connection.execute("SELECT DISTINCT level FROM results"):
        # Damage within a value passes SQLite's checks.
        with suppress(MinesweeperError):
            levels.append(Level.parse(text))
    return levels


def recording_of(connection: Connection, number: int) -> Recording:
    query = "SELECT recording FROM recordings WHERE number = :number"
    row = connection.execute(query, {"number": number}).fetchone()
    return unpack(row[0] if row else b"")
