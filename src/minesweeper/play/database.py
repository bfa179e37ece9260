"""The SQLite file, and what to do when it is damaged, too new or cannot be written."""

import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

import platformdirs

from minesweeper.play.seat import Seat

FILE_NAME = "minesweeper.sqlite3"
VERSION = 1
_SECONDS_TO_WAIT_FOR_LOCK = 3.0
_SCHEMA = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # `seat` is that of the window that last played it, or NULL if the game cannot be read.
    """CREATE TABLE games_in_progress (
        id TEXT PRIMARY KEY,
        seat INTEGER,
        saved_at REAL NOT NULL,
        milliseconds INTEGER NOT NULL,
        is_counted INTEGER NOT NULL,
        is_paused INTEGER NOT NULL,
        recording BLOB NOT NULL)""",
    """CREATE TABLE results (
        number INTEGER PRIMARY KEY,
        finished_at REAL NOT NULL,
        level TEXT NOT NULL,
        rules TEXT NOT NULL,
        won INTEGER NOT NULL,
        aided INTEGER NOT NULL,
        milliseconds INTEGER NOT NULL,
        bbbv INTEGER NOT NULL,
        clicks INTEGER NOT NULL,
        board BLOB NOT NULL)""",
    # Apart from the results, so that adding those up never reads a recording.
    "CREATE TABLE recordings (number INTEGER PRIMARY KEY, recording BLOB NOT NULL)",
    "CREATE INDEX results_by_kind ON results (level, rules)",
    "CREATE INDEX results_by_board ON results (board)",
    f"PRAGMA user_version = {VERSION}",
)
# SQLITE_ERROR is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

T = TypeVar("T")
Task = Callable[[sqlite3.Connection], T]


class _DamagedError(Exception):
    pass


class _TooNewError(Exception):
    pass


def data_folder() -> Path:
    home = os.environ.get("MINESWEEPER_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("Minesweeper", False)


class Database:
    """Runs tasks in order on a thread, so that a slow disk or a lock never holds up the window.

    Each task is one transaction on a fresh connection: another window may have replaced the file.
    A task that fails gives None, and each kind of trouble is put in `notices` once.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notices: SimpleQueue[str] = SimpleQueue()
        self._told: set[str] = set()
        self.seat = Seat(folder)
        self._thread = ThreadPoolExecutor(max_workers=1)

    def read(self, task: Task[T]) -> Future[T | None]:
        return self._thread.submit(self._guarded, task, "BEGIN")

    def write(self, task: Task[T]) -> Future[T | None]:
        return self._thread.submit(self._guarded, task, "BEGIN IMMEDIATE")

    def close(self) -> None:
        self._thread.shutdown()
        self.seat.leave()

    def tell_once(self, kind: str, notice: str) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self.notices.put(notice)

    def _guarded(self, task: Task[T], begin: str) -> T | None:
        try:
            try:
                return self._transact(task, begin)
            except _DamagedError:
                self._set_aside()
                return self._transact(task, begin)
        except _TooNewError:
            self.tell_once(
                "new",
                f"{self.path} is from a newer version of Minesweeper, so it is left untouched."
                " You can play, but nothing will be kept.",
            )
        except (OSError, sqlite3.Error, _DamagedError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self.tell_once(
                "write",
                f"Cannot write to {self.path}: {cause}. You can play, but until that is put right,"
                " settings and games will not be kept.",
            )
        return None

    def _transact(self, task: Task[T], begin: str) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            connection = sqlite3.connect(
                self.path, timeout=_SECONDS_TO_WAIT_FOR_LOCK, isolation_level=None
            )
            with closing(connection):
                if _version(connection) == 0:
                    _create(connection)
                connection.execute(begin)
                version = _version(connection)
                if version != VERSION:
                    raise _TooNewError if version > VERSION else _DamagedError("it is damaged")
                result = task(connection)
                connection.execute("COMMIT")
                return result
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                raise _DamagedError(error) from error
            raise

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"damaged-{number}.sqlite3") for number in count(1))
        aside = next(name for name in names if not name.exists())
        self.path.rename(aside)
        journal = Path(f"{self.path}-journal")
        if journal.exists():
            journal.rename(f"{aside}-journal")
        self.tell_once(
            "damaged",
            "The file with your settings and history was damaged, so a new one has been started."
            f" The old one is kept whole as {aside}.",
        )


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _create(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    # Another window may have got there first.
    if _version(connection) == 0:
        if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise _DamagedError("it holds another program's tables")
        for statement in _SCHEMA:
            connection.execute(statement)
    connection.execute("COMMIT")
