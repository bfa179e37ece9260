"""Long work, a slice each frame. Dropping the job cancels it."""

from time import perf_counter
from typing import Generic, TypeVar

from minesweeper.game.work import Work

T = TypeVar("T")


class Job(Generic[T]):
    result: T  # set once `run` has returned True

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.is_done = False

    def run(self, deadline: float) -> bool:
        """Work until `perf_counter()` passes the deadline, but always do something."""
        try:
            while not self.is_done:
                next(self._work)
                if perf_counter() >= deadline:
                    break
        except StopIteration as stop:
            self.result, self.is_done = stop.value, True
        return self.is_done
