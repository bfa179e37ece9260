"""Long work is a generator that yields wherever it may be paused."""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return cast(T, stop.value)
