"""Dealing one layout to two solvers, which may start on different squares."""

from random import Random

from minesweeper.game.bits import Mask, indices
from minesweeper.game.level import Level


def freed(level: Level, mines: Mask, was_free: Mask, must_be_free: Mask, random: Random) -> Mask:
    """Move only the mines that are in the way, to the squares that the other solver had free.

    Trading those squares one for one turns each equally likely layout into another, so the second
    solver's boards are as fair as the first's. Mines with no square to trade with go anywhere.
    """
    trades = dict(zip(indices(must_be_free & ~was_free), indices(was_free & ~must_be_free)))
    in_the_way = indices(mines & must_be_free)
    mines &= ~must_be_free
    for square in sorted(in_the_way, key=lambda each: each not in trades):
        anywhere = level.grid.all & ~(mines | must_be_free)
        mines |= 1 << (trades[square] if square in trades else random.choice(indices(anywhere)))
    return mines
