"""Keeping the settings, the game in progress and each result as the player goes."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.game.board import Board
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.recording import Recording
from minesweeper.game.statistics import measure
from minesweeper.game.work import finish
from minesweeper.play import history
from minesweeper.play.database import Database
from minesweeper.play.events import Command
from minesweeper.play.game import Game
from minesweeper.play.session import Session
from minesweeper.play.settings import Settings

# Half the second of moves that a crash may cost; the other half is for the disk.
_SAVE_EVERY = 0.5
_RETRY_EVERY = 5.0
_POLL = 0.05


class StoredGame(NamedTuple):
    id: str
    recording: Recording
    is_counted: bool
    is_paused: bool


class _Ending(NamedTuple):
    game: Game
    recording: Recording
    board: Board
    when: float


def load(database: Database) -> tuple[Settings, StoredGame | None]:
    """The stored settings, and the latest unfinished game that no other window is playing."""
    settings = Settings()
    unreadable = []

    def read(connection: Connection) -> StoredGame | None:
        settings.update(dict(connection.execute("SELECT name, value FROM settings")))
        for game_id, seat, milliseconds, is_counted, is_paused, data in connection.execute(
            "SELECT id, seat, milliseconds, is_counted, is_paused, recording FROM games_in_progress"
            " WHERE seat IS NOT NULL ORDER BY saved_at DESC"
        ).fetchall():
            if database.seat.is_taken_by_another(seat):
                continue
            try:
                recording = history.unpack(data)
                clock = max(recording.milliseconds, int(milliseconds))
            except (MinesweeperError, ValueError):
                unreadable.append((game_id,))
            else:
                return StoredGame(
                    game_id,
                    replace(recording, milliseconds=clock),
                    bool(is_counted),
                    bool(is_paused),
                )
        return None

    def set_aside(connection: Connection) -> None:
        connection.executemany("UPDATE games_in_progress SET seat = NULL WHERE id = ?", unreadable)

    stored = database.read(read).result()
    if unreadable:
        database.write(set_aside)
        database.tell_once("game", "Your unfinished game is damaged, and has been set aside.")
    return settings, stored


class Keeper:
    """Each window keeps its game in a row of its own, and writes only the settings it changed."""

    def __init__(self, database: Database, session: Session) -> None:
        self._database = database
        self._session = session
        # What the file is known to hold. A failed write leaves these alone, so it is tried again.
        self._settings = session.settings.as_text()
        self._row: str | None = None
        self._state: object = None
        self._milliseconds = 0
        self._endings: list[_Ending] = []
        self._writing: Future[list[bool] | None] | None = None
        self._on_written: Callable[[list[bool]], None] = lambda best_times: None
        self._last_write = float("-inf")
        self._has_failed = False

    def resume(self, stored: StoredGame) -> None:
        def adopt(game: Game) -> None:
            game.is_counted = stored.is_counted
            self._row = stored.id
            self._session.paused_by = Command.PAUSE if stored.is_paused else None

        self._session.resume(stored.recording, "Your unfinished game is back.", adopt)

    def add_result(self, game: Game) -> None:
        if not game.is_counted:
            game.is_counted = True
            board = Board(game.level, mines=game.board.mines)
            board.progress = game.board.progress
            self._endings.append(
                _Ending(game, game.recording(self._session.now), board, time.time())
            )
            self._last_write = float("-inf")

    def frame(self) -> float | None:
        """Start a write if one is due. Gives the seconds until it should be called again."""
        if self._writing and not self._writing.done():
            return _POLL
        self._collect()
        if not self._is_behind():
            return None
        wait = (
            self._last_write
            + (_RETRY_EVERY if self._has_failed else _SAVE_EVERY)
            - self._session.now
        )
        if wait > 0:
            return wait
        self._write()
        return _POLL

    def close(self) -> None:
        self._collect()
        if self._is_behind() or self._clock() != self._milliseconds:
            self._write()
        self._database.close()

    def _is_paused(self) -> bool:
        return self._session.paused_by is Command.PAUSE

    def _clock(self) -> int:
        return self._session.game.clock.read(self._session.now)

    def _game_state(self) -> object:
        """Changes whenever the stored game would, its clock aside. None if not worth keeping."""
        game = self._session.game
        if game.board.over or not (game.log.moves or game.board.is_dealt):
            return None
        return (
            game.id,
            game.log.cursor,
            len(game.log.moves),
            game.board.progress,
            game.aided,
            self._is_paused(),
        )

    def _is_behind(self) -> bool:
        state = self._game_state()
        return bool(
            self._endings
            or state != self._state
            or (state is None and self._row)
            or (state is not None and self._clock() // 1000 != self._milliseconds // 1000)
            or self._session.settings.as_text() != self._settings
        )

    def _write(self) -> None:
        session, game = self._session, self._session.game
        settings, state, endings = session.settings.as_text(), self._game_state(), self._endings[:]
        changed = [item for item in settings.items() if item not in self._settings.items()]
        stored = (
            None
            if state is None
            else StoredGame(
                game.id, game.recording(session.now), game.is_counted, self._is_paused()
            )
        )
        milliseconds = self._clock()

        def on_written(best_times: list[bool]) -> None:
            self._settings, self._state, self._milliseconds = settings, state, milliseconds
            self._row = stored.id if stored else None
            del self._endings[: len(endings)]
            for ending, is_best_time in zip(endings, best_times):
                ending.game.is_best_time = is_best_time

        task = partial(
            _store,
            changed,
            endings,
            self._row,
            stored,
            state == self._state,
            self._database.seat.number,
        )
        self._writing, self._on_written = self._database.write(task), on_written
        self._last_write = session.now

    def _collect(self) -> None:
        if self._writing:
            writing, self._writing, self._has_failed = self._writing, None, True
            best_times = writing.result()
            self._has_failed = best_times is None
            if best_times is not None:
                self._on_written(best_times)


def _store(
    settings: list[tuple[str, str]],
    endings: list[_Ending],
    old_row: str | None,
    stored: StoredGame | None,
    only_clock_moved: bool,
    seat: int,
    connection: Connection,
) -> list[bool]:
    """One transaction, so that a game is never both finished and in progress."""
    connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
    best_times = []
    for _, recording, board, when in endings:
        statistics = finish(measure(board, recording.milliseconds, recording.clicks))
        best_times.append(history.add(connection, recording, statistics, when))
    if stored and only_clock_moved:
        update = "UPDATE games_in_progress SET saved_at = ?, milliseconds = ? WHERE id = ?"
        if connection.execute(
            update, (time.time(), stored.recording.milliseconds, stored.id)
        ).rowcount:
            return best_times
    connection.execute("DELETE FROM games_in_progress WHERE id = ?", (old_row,))
    if stored:
        game_id, recording, *switches = stored
        connection.execute(
            "INSERT OR REPLACE INTO games_in_progress VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                game_id,
                seat,
                time.time(),
                recording.milliseconds,
                *switches,
                history.pack(recording),
            ),
        )
    return best_times
