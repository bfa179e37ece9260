"""Work on the history that can wait. It is done a little at a time, on a thread of its own."""

import time
import zlib
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from threading import Event, Thread

from minesweeper.storage.store import Store, StoreError

_GAMES_AT_ONCE = 500
# The window must get its turn at the store, and at the processor.
_SECONDS_TO_REST = 0.01


class Chores:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_due = Event()
        self._thread = Thread(target=self._run, daemon=True)

    def catch_up(self) -> None:
        self._is_due.set()
        if self._thread.ident is None:
            self._thread.start()

    def _run(self) -> None:
        while self._is_due.wait() and not self._store.is_closed:
            self._is_due.clear()
            # The store has told the player, and the next game's end tries again.
            with suppress(StoreError):
                do_chores(self._store)


def do_chores(store: Store) -> None:
    """Each step is one transaction, so being killed costs nothing."""
    after = 0
    while not store.is_closed and (found := store.read(partial(_use_of_flags, after))):
        store.write(partial(_note_use_of_flags, found))
        after = found[-1][1]
        time.sleep(_SECONDS_TO_REST)


def _use_of_flags(after: int, connection: Connection) -> list[tuple[bool, int]]:
    """Version 1 did not note whether a game used flags."""
    rows = connection.execute(
        "SELECT number, recording FROM results LEFT JOIN recordings USING (number)"
        " WHERE number > :after AND uses_flags IS NULL ORDER BY number LIMIT :most",
        {"after": after, "most": _GAMES_AT_ONCE},
    )
    return [(_has_flag(packed), number) for number, packed in rows]


def _has_flag(packed: bytes) -> bool:
    """A search is a hundred times as quick as reading the game. A damaged one sets no record."""
    try:
        played, _, _ = zlib.decompress(packed).partition(b'\n"undone":')
    except (zlib.error, TypeError):
        return True
    return b',"flag",' in played


def _note_use_of_flags(found: list[tuple[bool, int]], connection: Connection) -> None:
    connection.executemany("UPDATE results SET uses_flags = ? WHERE number = ?", found)
