"""50/50s: those that nothing can ever settle, and those that may yet form."""

from collections.abc import Iterator

from minesweeper.game.bits import differing, indices, line_counts, mask_of
from minesweeper.game.work import Work
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.layouts import list_layouts
from minesweeper.solver.odds import Odds
from minesweeper.solver.tally import Tally


def _squares_of(tally: Tally) -> int:
    return mask_of(square for group in tally.groups for square in group)


def _is_sealed(knowledge: Knowledge, tally: Tally) -> bool:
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
    twins = {(a, b) for a, b, _ in pairs_with_few_tellers(knowledge, 0)}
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


def pairs_with_few_tellers(knowledge: Knowledge, most: int) -> Iterator[tuple[int, int, list[int]]]:
    """Undecided squares side by side, with the squares that could tell which holds a mine.

    A *teller* touches just one of the two. If all of them are mines, the pair is a trap.
    Only pairs with at most `most` (0 or 2) tellers are given, all of them undecided.
    """
    grid, undecided = knowledge.grid, knowledge.undecided
    clear = grid.all ^ undecided ^ knowledge.mines
    for along, across in (1, grid.stride), (grid.stride, 1):
        told = clear | clear << across | clear >> across
        ones, twos = line_counts(undecided, across)
        ones_a, twos_a, ones_b, twos_b = (
            ones << along,
            twos << along,
            ones >> 2 * along,
            twos >> 2 * along,
        )
        if most:
            crowded = twos_a & (ones_a | ones_b | twos_b) | twos_b & (ones_a | ones_b)
        else:
            crowded = ones_a | twos_a | ones_b | twos_b
        pairs = undecided & undecided >> along & ~(crowded | told << along | told >> 2 * along)
        for first in indices(pairs):
            second = first + along
            tellers = {*grid.around(first, undecided)} ^ {*grid.around(second, undecided)}
            yield first, second, sorted(tellers)
