"""Perfect play, by searching every line over a list of the layouts.

A *set* of layouts is one integer with a bit for each. Exposing a square keeps the layouts in
which it is safe, and splits them by the number it shows.
"""

from operator import itemgetter
from typing import NamedTuple

from minesweeper.game.bits import indices
from minesweeper.game.work import Work
from minesweeper.solver.counting.component import TooHardError
from minesweeper.solver.counting.layouts import list_layouts
from minesweeper.solver.counting.odds import Odds
from minesweeper.solver.proving.knowledge import Knowledge

MOST_SQUARES = 100
_PAUSE_EVERY = 64


class Solution(NamedTuple):
    square: int
    win_chance: float


class _Square(NamedTuple):
    safe: int  # the layouts in which it is safe
    shows: list[int]  # those, split by its number
    where: int


def solve(knowledge: Knowledge, odds: Odds, most_nodes: int) -> Work[Solution | None]:
    """The guess that wins the most layouts, or None past the budget."""
    grid, region = knowledge.grid, knowledge.undecided
    if region.bit_count() > MOST_SQUARES:
        return None
    order = indices(region)
    bit_of = {square: 1 << place for place, square in enumerate(order)}
    layouts = yield from list_layouts(odds.tallies, indices(odds.outside), odds.spare_mines, bit_of)
    yield
    mined = dict(zip(order, _transposed(layouts, len(order))))
    everything = (1 << len(layouts)) - 1
    squares = []
    for square in order:
        shows = [everything ^ mined[square]]
        for neighbour in grid.around(square, region):
            mine = mined[neighbour]
            shows = [same & ~mine | less & mine for same, less in zip([*shows, 0], [0, *shows])]
        squares.append(_Square(everything ^ mined[square], [*filter(None, shows)], square))
    live = [square for square in squares if len(square.shows) > 1]
    try:
        wins, best = yield from _Search(most_nodes).best(everything, live, 0)
    except TooHardError:
        return None
    if best is None:
        # No line wins more than one layout, and any square that may be safe wins that one.
        best = max(squares, key=lambda square: square.safe.bit_count()).where
    return Solution(best, wins / len(layouts))


def _transposed(layouts: list[int], squares: int) -> list[int]:
    """From a mask of squares per layout to a set of layouts per square. Slicing text is fastest."""
    digits = "".join([bin(layout | 1 << squares)[3:] for layout in layouts])
    return [int(digits[place::squares], 2) for place in reversed(range(squares))]


class _Search:
    def __init__(self, most_nodes: int) -> None:
        self._nodes_left = most_nodes
        self._wins: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def best(
        self, layouts: int, squares: list[_Square], floor: int
    ) -> Work[tuple[int, int | None]]:
        """How many of the layouts perfect play wins, and with which square.

        Only more than `floor` wins are of use to the caller: with no more, the answer is `floor`.
        """
        self._nodes_left -= 1
        if self._nodes_left % _PAUSE_EVERY == 0:
            if self._nodes_left <= 0:
                raise TooHardError
            yield
        live, choices = _choices(layouts, squares)
        most, best = max(floor, 1), None
        tried: list[int] = []
        for bound, (safe, shows, where) in choices:
            if bound <= most:
                break
            safe &= layouts
            # A square that is safe whenever this one is can be played first at no cost.
            if safe in map(safe.__and__, tried):
                continue
            parts = [part for shown in shows if (part := shown & layouts)]
            if len(parts) == 1:
                continue
            tried.append(safe)
            for part in sorted(parts, key=int.bit_count):
                size = part.bit_count()
                needed = size - (bound - most)
                if size == 1:
                    continue
                wins = self._wins.get(part)
                if wins is None and size == 2:
                    wins = self._wins[part] = 1 + _can_tell_apart(part, live)
                elif wins is None:
                    if self._at_most.get(part, size) <= needed:
                        break
                    wins, _ = yield from self.best(part, live, needed)
                    (self._wins if wins > needed else self._at_most)[part] = wins
                if wins <= needed:
                    break
                bound -= size - wins
            else:
                most, best = bound, where
        return most, best


def _choices(
    layouts: int, squares: list[_Square]
) -> tuple[list[_Square], list[tuple[int, _Square]]]:
    """The squares that may still matter, and those to try with the layouts each survives."""
    live: list[_Square] = []
    choices = []
    for place, square in enumerate(squares):
        safe = square[0] & layouts
        if safe == layouts:
            for shown in square[1]:
                if part := shown & layouts:
                    if part != layouts:
                        # A safe square that tells something costs nothing: no other needs trying.
                        return live + squares[place + 1 :], [(layouts.bit_count(), square)]
                    break
        elif safe:
            live.append(square)
            choices.append((safe.bit_count(), square))
    choices.sort(key=itemgetter(0), reverse=True)
    return live, choices


def _can_tell_apart(two_layouts: int, squares: list[_Square]) -> bool:
    for safe, shows, _ in squares:
        if safe & two_layouts == two_layouts:
            for shown in shows:
                if part := shown & two_layouts:
                    if part != two_layouts:
                        return True
                    break
    return False
