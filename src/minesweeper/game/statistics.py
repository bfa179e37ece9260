"""The figures that speed players compare."""

from dataclasses import dataclass

from minesweeper.game.bits import Mask, having
from minesweeper.game.board import Board
from minesweeper.game.grid import Grid
from minesweeper.game.work import Work

_PAUSE_EVERY = 200


@dataclass(frozen=True)
class Statistics:
    result: str  # won, lost or unfinished
    seconds: float
    clicks: int
    openings: int
    bbbv: int  # 3BV: the fewest left clicks that clear the board
    cleared_bbbv: int

    def __str__(self) -> str:
        cleared = "" if self.cleared_bbbv == self.bbbv else f"{self.cleared_bbbv}/"
        parts = [f"{self.seconds:.2f} s", f"3BV {cleared}{self.bbbv}"]
        if self.seconds:
            parts.append(f"{self.cleared_bbbv / self.seconds:.2f} 3BV/s")
        parts.append(f"{self.clicks} click{'' if self.clicks == 1 else 's'}")
        if self.clicks:
            parts.append(f"efficiency {self.cleared_bbbv / self.clicks:.0%}")
        return ", ".join(parts)


def measure(board: Board, milliseconds: int, clicks: int) -> Work[Statistics]:
    grid, exposed = board.grid, board.progress.exposed
    safe = grid.all ^ board.mines
    zeros = having(grid.block_counts(board.mines), 0, safe)
    lone_numbers = safe & ~grid.grow(zeros)
    openings = cleared = 0
    while zeros:
        opening = yield from _connected(grid, zeros & -zeros, zeros)
        zeros ^= opening
        openings += 1
        cleared += opening & exposed == opening
        yield
    return Statistics(
        "won" if board.won else "lost" if board.lost else "unfinished",
        milliseconds / 1000,
        clicks,
        openings,
        openings + lone_numbers.bit_count(),
        cleared + (lone_numbers & exposed).bit_count(),
    )


def _connected(grid: Grid, reached: Mask, within: Mask) -> Work[Mask]:
    rounds = 0
    while (wider := grid.grow(reached) & within) != reached:
        reached = wider
        rounds += 1
        if rounds % _PAUSE_EVERY == 0:
            yield
    return reached
