"""50/50s: those that nothing can ever settle, and those that may yet form."""

from collections.abc import Iterator
from typing import NamedTuple

from minesweeper.game.bits import differing, indices, mask_of
from minesweeper.game.work import Work
from minesweeper.solver.counting.layout_counts import LayoutCounts
from minesweeper.solver.counting.layouts import list_layouts
from minesweeper.solver.counting.odds import Odds
from minesweeper.solver.proving.knowledge import Knowledge

# Each shape's mines, its safe squares and its tellers, as steps right and down.
_SHAPES = [
    ([(1, 0)], [(0, 0)], [(x, y) for x in (-1, 2) for y in (-1, 0, 1)]),
    ([(0, 1)], [(0, 0)], [(x, y) for y in (-1, 2) for x in (-1, 0, 1)]),
    ([(0, 0), (1, 1)], [(1, 0), (0, 1)], [(x, y) for y in (-1, 2) for x in (-1, 2)]),
]
# A block has fewer tellers than this, so asking for so many leaves only pairs.
_TELLERS_OF_A_PAIR = 6


class Trap(NamedTuple):
    """A pair or a 2x2 block whose mines could swap places with its safe squares.

    A *teller* is an undecided square whose number would show the swap. If all of them are mines,
    nothing can, and one of the two layouts is lost.
    """

    mined: list[int]
    safe: list[int]
    tellers: list[int]

    @property
    def is_block(self) -> bool:
        return len(self.mined) > 1


def _squares_of(tally: LayoutCounts) -> int:
    return mask_of(square for group in tally.groups for square in group)


def _is_sealed(knowledge: Knowledge, tally: LayoutCounts) -> bool:
    """Whether a component has a fixed number of mines and no hidden neighbour that may be safe."""
    if tally.span > 1:
        return False
    squares = _squares_of(tally)
    return knowledge.grid.grow(squares) & (knowledge.undecided | knowledge.safe) == squares


def unavoidable(knowledge: Knowledge, odds: Odds) -> Work[int]:
    """The squares of each 50/50 that no number exposed elsewhere could settle."""
    grid = knowledge.grid
    found = 0
    for tally in odds.tallies:
        if tally.layouts == [2]:
            squares = _squares_of(tally)
            bit_of = {square: 1 << square for square in indices(squares)}
            one, other = yield from list_layouts([tally], [], 0, bit_of)
            telling = differing(grid.block_counts(one), grid.block_counts(other))
            if not telling & (knowledge.undecided | knowledge.safe) & ~squares:
                found |= one ^ other
            yield
    # A pair that always holds one mine may also be part of a larger component.
    traps = possible_traps(knowledge, knowledge.undecided ^ odds.outside, closed=_TELLERS_OF_A_PAIR)
    twins = {(*trap.safe, *trap.mined) for trap in traps}
    for tally in odds.tallies if twins else ():
        for place, group in enumerate(tally.groups):
            if group in twins and all(
                mines == 1 for at, edges in tally.runs if at == place for _, mines, _, _ in edges
            ):
                found |= mask_of(group)
    return found


def unsettleable(knowledge: Knowledge, odds: Odds) -> Work[int]:
    """The squares where waiting gains nothing: true 50/50s and sealed regions."""
    squares = yield from unavoidable(knowledge, odds)
    for tally in odds.tallies:
        if _is_sealed(knowledge, tally):
            squares |= _squares_of(tally)
    return squares


def possible_traps(knowledge: Knowledge, wanted: int, closed: int = 2) -> Iterator[Trap]:
    """Those with a square among `wanted`, and `closed` or more would-be tellers that are off the
    board or proved mines. With fewer than two, a trap is too unlikely to matter."""
    grid, undecided = knowledge.grid, knowledge.undecided
    clear = grid.all ^ undecided ^ knowledge.mines

    def seen(mask: int, step: int) -> int:
        return mask >> step if step >= 0 else mask << -step

    for shape in _SHAPES:
        mined, safe, tellers = ([x + y * grid.stride for x, y in steps] for steps in shape)
        fits, touches = grid.all, 0
        for step in mined + safe:
            fits &= undecided >> step
            touches |= wanted >> step
        # with_open[n]: the places where more than n tellers are undecided.
        with_open = [0] * (len(tellers) - closed + 1)
        if not with_open:
            continue
        for step in tellers:
            fits &= ~seen(clear, step)
            touches |= seen(wanted, step)
            is_open = seen(undecided, step)
            with_open = [more | less & is_open for more, less in zip(with_open, [-1, *with_open])]
        for at in indices(fits & touches & ~with_open[-1]):
            yield Trap(
                [at + step for step in mined],
                [at + step for step in safe],
                [at + step for step in tellers if at + step >= 0 and undecided >> at + step & 1],
            )
