"""What exposing a square would lead to, for every number that it may show.

Nothing is counted afresh. The graphs of the components around the square are swept once more
with a second variable in the polynomial: the mines among its neighbours. That gives all its
numbers in one pass. The results only rank guesses; they are never taken as proofs.
"""

from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from math import comb, exp, lgamma
from operator import itemgetter, mul
from typing import NamedTuple

from minesweeper.game.work import finish
from minesweeper.solver.counting.layout_counts import (
    CHOOSE,
    CHOOSE_MINED,
    LayoutCounts,
    sweep_back,
    sweep_forward,
    unpack,
    weighted,
)
from minesweeper.solver.counting.odds import Odds
from minesweeper.solver.proving.knowledge import Knowledge

# With this few mines or safe squares outside, the mine total ties all components together.
_TIGHT = 6
# Limits that keep one sweep well within a frame, and its weights within a float.
_MOST_SWEEP_COST = 4_000
_MOST_SPAN = 30
_MOST_WIDTH = 200


# Sets of like squares, each with its risk.
Risks = list[tuple[float, Sequence[int]]]


class Outcome(NamedTuple):
    """One number that the square may show."""

    chance: float  # given that the square is safe
    changed: Risks  # its neighbours, and all of the components around it
    far_risk: float  # of the other squares that touch no number
    risks: Risks  # those and the safest of the rest, safest first; far squares are negative


class Lookahead:
    def __init__(self, knowledge: Knowledge, odds: Odds) -> None:
        self.knowledge = knowledge
        self.odds = odds
        self.places = {
            square: (tally, place)
            for tally in odds.tallies
            for place, group in enumerate(tally.groups)
            for square in group
        }
        self._group_of = {
            square: tally.groups[at][0] for square, (tally, at) in self.places.items()
        }
        self._outside = odds.outside.bit_count()
        outside_mines = odds.outside_risk * self._outside
        self._log_scale = _log_choose(self._outside, outside_mines)
        is_tight = min(outside_mines, self._outside - outside_mines) < _TIGHT
        self._always_swept = [tally for tally in odds.tallies if is_tight and tally.span > 1]
        self._beside_outside = knowledge.grid.grow(odds.outside)
        self._dead: dict[int, bool] = {}
        self._neighbours: dict[int, list[int]] = {}
        self.by_risk = sorted(
            (risk, group, tally)
            for tally, risks in zip(odds.tallies, odds.risks)
            for group, risk in zip(tally.groups, risks)
        )

    def neighbours(self, square: int) -> list[int]:
        """The undecided ones."""
        if square not in self._neighbours:
            block = self.knowledge.grid.around(square, self.knowledge.undecided)
            self._neighbours[square] = [other for other in block if other != square]
        return self._neighbours[square]

    def pattern(self, square: int) -> Hashable:
        """Equal for squares that would lead to the same outcomes."""
        groups = self._group_of
        return groups.get(square), *sorted(
            [groups.get(each, -1) for each in self.neighbours(square)]
        )

    def is_dead(self, square: int) -> bool:
        """Whether the square can show only one number, and so teaches nothing."""
        if square not in self._dead:
            is_enclosed = square >= 0 and not self._beside_outside >> square & 1
            sweep = self._sweep(square) if is_enclosed else None
            self._dead[square] = sweep is not None and len(self._weights_by_number(sweep)) < 2
        return self._dead[square]

    def outcomes(self, square: int) -> list[Outcome] | None:
        """None where the components around the square are too large to sweep again."""
        sweep = self._sweep(square)
        if sweep is None:
            return None
        numbers = self._weights_by_number(sweep)
        mined = sweep.mined()
        unchanged = [
            (risk, group) for risk, group, tally in self.by_risk if tally not in sweep.ways
        ]
        near, far = sweep.near_outside, sweep.far_outside
        total = sum(whole for whole, _, _, _ in numbers)
        outcomes = []
        for whole, number, start, weights in numbers:
            changed: Risks = [
                (sum(map(mul, weights, counts[start:])) / whole, squares)
                for squares, counts in mined
            ]
            near_mines = far_mines = 0.0
            for field, share in enumerate(map(mul, weights, sweep.joint[start:]), start):
                if share:
                    inner, extra = divmod(field, sweep.span)
                    near_mines += share * (number - inner)
                    far_mines += share * (sweep.spare - extra - number + inner)
            if near:
                changed.append((near_mines / whole / len(near), near))
            risks = changed + unchanged[:8]
            far_risk = max(0.0, far_mines / whole / far) if far else 0.0
            if far:
                risks.append((far_risk, range(-min(far, 4), 0)))
            risks.sort(key=itemgetter(0))
            outcomes.append(Outcome(whole / total, changed, far_risk, risks))
        return outcomes

    def chance_of(self, mined: Sequence[int], safe: Sequence[int]) -> float:
        """That all of `mined` are mines and none of `safe`, taking components as independent."""
        chance = 1.0
        by_tally: dict[LayoutCounts, list[tuple[int, bool]]] = {}
        for squares, is_mine in (mined, True), (safe, False):
            for square in squares:
                if square in self.places:
                    tally, place = self.places[square]
                    by_tally.setdefault(tally, []).append((place, is_mine))
                else:
                    chance *= self.odds.outside_risk if is_mine else 1 - self.odds.outside_risk
        for tally, fixed in by_tally.items():
            chance *= self._share_with(tally, fixed)
        return chance

    def _share_with(self, tally: LayoutCounts, fixed: list[tuple[int, bool]]) -> float:
        """The chance of so many given squares, by group, being mines or not. 0 if too costly."""
        if len(fixed) == 1:
            [(place, is_mine)] = fixed
            risk = self.odds.frontier[tally.groups[place][0]]
            return risk if is_mine else 1 - risk
        if tally.cost > _MOST_SWEEP_COST:
            return 0.0
        ways = [CHOOSE[len(group)] for group in tally.groups]
        for place, _ in fixed:
            held = fixed.count((place, True))
            free = len(tally.groups[place]) - held - fixed.count((place, False))
            ways[place] = [0] * held + CHOOSE[free]
        packed = finish(sweep_forward(tally, ways, tally.width))[-1]
        weights = self.odds.weights.get(tally, (1,))
        part = weighted(unpack(packed, tally.width, tally.span), weights)
        return part / weighted(tally.layouts, weights)

    def tallies_around(self, square: int) -> list[LayoutCounts]:
        """Those whose risks exposing the square would change."""
        block = square, *self.neighbours(square)
        touched = [self.places[each][0] for each in block if each in self.places]
        return list(dict.fromkeys(touched + self._always_swept))

    def _sweep(self, square: int) -> "_Sweep | None":
        tallies = self.tallies_around(square)
        sweep = _Sweep(tallies)
        cost = sum(tally.cost for tally in tallies) * (1 + sweep.block**2 // 40_000)
        if cost > _MOST_SWEEP_COST or sweep.span > _MOST_SPAN or sweep.width > _MOST_WIDTH:
            return None
        # Components that are not swept are taken to hold their average number of mines.
        sweep.spare = self.odds.spare_mines - sum(
            mean
            for tally, mean in zip(self.odds.tallies, self.odds.mean_extra)
            if tally not in tallies
        )
        sweep.run(square, self.neighbours(square), self.places)
        sweep.far_outside = self._outside - len(sweep.near_outside) - (square not in self.places)
        return sweep

    def _weights_by_number(self, sweep: "_Sweep") -> list[tuple[float, int, int, list[float]]]:
        """Per possible count of watched mines: (its weight, the count, first field, the weights
        of the polynomial's fields from there on)."""
        span, near, far = sweep.span, len(sweep.near_outside), sweep.far_outside
        far_ways = [
            exp(_log_choose(far, mines) - self._log_scale) if -1 < mines < far + 1 else 0.0
            for mines in [sweep.spare - used for used in range(span + near)]
        ]
        rows = [
            [ways * CHOOSE[near][outer] for ways in far_ways[outer : outer + span]]
            for outer in range(near + 1)
        ]
        most_inner = len(sweep.joint) // span - 1
        numbers = []
        for number in range(most_inner + near + 1):
            first = max(0, number - near)
            weights = []
            for inner in range(first, min(number, most_inner) + 1):
                weights += rows[number - inner]
            if whole := sum(map(mul, weights, sweep.joint[first * span :])):
                numbers.append((whole, number, first * span, weights))
        return numbers


class _Sweep:
    """Some tallies, end to end, with one square safe and the mines on watched squares counted.

    Field `inner * span + extra` of a polynomial counts the layouts that have `inner` mines on the
    watched squares of these tallies, and `extra` mines in all beyond the fewest.
    """

    def __init__(self, tallies: list[LayoutCounts]) -> None:
        self.width = sum([tally.width for tally in tallies]) or 1
        self.span = 1 + sum([tally.span - 1 for tally in tallies])
        self.block = self.width * self.span
        self.ways: dict[LayoutCounts, list[Sequence[int]]] = {
            tally: [CHOOSE[len(group)] for group in tally.groups] for tally in tallies
        }
        self.spare = 0.0
        self.near_outside: list[int] = []
        self.far_outside = 0
        self.joint: list[int] = []
        self._splits: dict[tuple[LayoutCounts, int], tuple[list[int], list[int]]] = {}
        self._reaching: dict[LayoutCounts, list[int]] = {}

    def run(
        self, square: int, watched: Collection[int], places: dict[int, tuple[LayoutCounts, int]]
    ) -> None:
        self.near_outside = [each for each in watched if each not in places]
        for tally, place in {places[each] for each in (square, *watched) if each in places}:
            group = tally.groups[place]
            near = [each for each in group if each in watched]
            rest = [each for each in group if each not in watched and each != square]
            self._splits[tally, place] = near, rest
            self.ways[tally][place] = _split_ways(len(near), len(rest), self.block)
        packed = 1
        for tally, ways in self.ways.items():
            reaching = self._reaching[tally] = finish(
                sweep_forward(tally, ways, self.width, packed)
            )
            packed = reaching[-1]
        blocks = -(-packed.bit_length() // self.block)
        self.joint = unpack(packed, self.width, blocks * self.span)

    def mined(self) -> list[tuple[Sequence[int], list[int]]]:
        """For each set of like squares, the fields of the layouts that mine one given square."""
        block = self.block
        packed: list[tuple[Sequence[int], int]] = []
        end = 1
        for tally, ways in reversed(self.ways.items()):
            end, through = finish(sweep_back(tally, ways, self.width, self._reaching[tally], end))
            for place, (group, by_mines) in enumerate(zip(tally.groups, through)):
                if (tally, place) not in self._splits:
                    packed.append((group, weighted(by_mines, CHOOSE_MINED[len(group)])))
                    continue
                near, rest = self._splits[tally, place]
                if near:
                    others = _split_ways(len(near) - 1, len(rest), block)
                    packed.append((near, weighted(by_mines[1:], others) << block))
                if rest:
                    others = _split_ways(len(near), len(rest) - 1, block)
                    packed.append((rest, weighted(by_mines[1:], others)))
        return [(squares, unpack(each, self.width, len(self.joint))) for squares, each in packed]


@lru_cache(maxsize=4096)
def _split_ways(near: int, rest: int, block: int) -> tuple[int, ...]:
    """For each number of mines in a group, its fillings by how many lie on the `near` squares."""
    return tuple(
        sum(
            comb(near, inner) * comb(rest, mines - inner) << inner * block
            for inner in range(mines + 1)
        )
        for mines in range(9)
    )


def _log_choose(squares: int, mines: float) -> float:
    return lgamma(squares + 1) - lgamma(mines + 1) - lgamma(squares - mines + 1)
