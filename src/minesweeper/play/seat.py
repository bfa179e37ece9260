"""Telling which stored games belong to windows that are still open."""

import sqlite3
from contextlib import suppress
from pathlib import Path

_MOST_SEATS = 100


class Seat:
    """Each window holds a lock on one numbered file, which the system frees however it ends.

    SQLite does the locking, since it knows how on every system.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "seats"
        self.number = 0  # where no lock can be had, as in a read-only folder
        self._lock: sqlite3.Connection | None = None
        with suppress(OSError, sqlite3.Error):
            self._folder.mkdir(parents=True, exist_ok=True)
            for number in range(1, _MOST_SEATS):
                if lock := self._take(number):
                    self.number, self._lock = number, lock
                    break

    def is_taken_by_another(self, number: int) -> bool:
        if number in (0, self.number):
            return False
        with suppress(sqlite3.Error):
            if (lock := self._take(number)) is None:
                return True
            lock.close()
        return False

    def leave(self) -> None:
        if self._lock:
            self._lock.close()

    def _take(self, number: int) -> sqlite3.Connection | None:
        lock = sqlite3.connect(self._folder / str(number), timeout=0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return None
            raise
        return lock
