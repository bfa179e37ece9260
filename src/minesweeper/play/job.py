"""Long work, a slice each frame. Dropping the job cancels it."""

from time import perf_counter
from typing import Generic, TypeVar

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.work import Work

T = TypeVar("T")


class Job(Generic[T]):
    """It is running, or has ended with a `result`, or has failed with an `error`."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.is_running = True
        self.result: T | None = None
        self.error: Exception | None = None

    def run(self, deadline: float) -> None:
        """Work until `perf_counter()` passes the deadline, but always do something.

        Bad input is for the job's owner to explain. Any other error is a bug, and is raised once.
        """
        try:
            while self.is_running:
                next(self._work)
                if perf_counter() >= deadline:
                    break
        except StopIteration as stop:
            self.result, self.is_running = stop.value, False
        except Exception as error:
            self.error, self.is_running = error, False
            if not isinstance(error, MinesweeperError):
                raise
