"""Counting a whole position, within a budget."""

from collections.abc import Sequence
from dataclasses import dataclass

from minesweeper.game.bits import mask_of
from minesweeper.game.work import Work
from minesweeper.solver.counting.component import (
    MOST_EDGES,
    Component,
    TooHardError,
    UnsatisfiableError,
    build,
)
from minesweeper.solver.counting.layout_counts import MOST_COST, LayoutCounts, count
from minesweeper.solver.counting.odds import Odds, weigh
from minesweeper.solver.proving.deduce import by_nearby_numbers, settle
from minesweeper.solver.proving.knowledge import Constraint, Knowledge, connected_parts

# The budget for all components of one position together.
_EDGES_PER_POSITION = 3 * MOST_EDGES
# Where a component is too hard, overlapping square patches of it are counted for proofs.
_PATCH_STEP = 4
_EDGES_PER_PATCH = 5_000
_PATCH_ROUNDS = 3


@dataclass(slots=True)
class Part:
    """Constraints that share no square with any others. What was too hard to find is None."""

    constraints: tuple[Constraint, ...]
    component: Component | None
    work: int
    tally: LayoutCounts | None = None


class PositionCounter:
    """Remembers the parts of its last position, since a move changes few of them."""

    def __init__(self) -> None:
        self.parts: list[Part] = []

    def prove_by_numbers(self, knowledge: Knowledge) -> Work[bool]:
        """Learn all that follows from the numbers without the mine total."""
        remembered = {part.constraints: part for part in self.parts}
        budget = _EDGES_PER_POSITION
        parts = []
        constraints = yield from knowledge.constraints()
        # Small parts first, so that a hard one cannot use up their budget.
        for connected in sorted((yield from connected_parts(constraints)), key=len):
            part = remembered.get(connected) if budget > 0 else Part(connected, None, 0)
            if part is None:
                part = yield from _build_part(knowledge, connected, MOST_EDGES)
            budget -= part.work
            parts.append(part)
        self.parts = parts
        return _learn_from(knowledge, parts)

    def odds(self, knowledge: Knowledge, counted: Knowledge) -> Work[Odds | None]:
        """Weigh the parts last built, when the knowledge stood at `counted`, by the mine total.

        Learns what that proves. None means too hard to count.
        """
        budget = MOST_COST
        tallies = []
        for part in self.parts:
            if part.component and not (part.tally and part.tally.cost <= budget):
                try:
                    part.tally = yield from count(part.component, budget)
                except TooHardError:
                    part.tally = None
                yield
            if part.tally:
                budget -= part.tally.cost
                tallies.append(part.tally)
        if len(tallies) < len(self.parts):
            return None
        outside = counted.undecided & ~counted.grid.grow(counted.position.exposed)
        try:
            odds = yield from weigh(counted, tallies, outside)
        except TooHardError:
            return None
        knowledge.learn(odds.safe, odds.mines)
        return odds

    def survey(self, knowledge: Knowledge) -> Work[Odds | None]:
        """Learn everything that can be proved, and return the odds unless they are too hard."""
        for _ in range(_PATCH_ROUNDS):
            yield from settle(knowledge)
            counted = knowledge.copy()
            yield from self.prove_by_numbers(knowledge)
            if odds := (yield from self.odds(knowledge, counted)):
                return odds
            yield from self._prove_in_patches(knowledge)
            self._prove_by_bounds(knowledge, counted)
            if knowledge.undecided == counted.undecided:
                break
        yield from settle(knowledge)
        return None

    def _prove_in_patches(self, knowledge: Knowledge) -> Work[None]:
        """What some of the numbers prove is proved, whatever the others say."""
        yield from by_nearby_numbers(knowledge)
        patches: dict[tuple[int, int], list[Constraint]] = {}
        for part in self.parts:
            for constraint in () if part.component else part.constraints:
                x, y = knowledge.grid.square(constraint.number)
                column, row = x // _PATCH_STEP, y // _PATCH_STEP
                for key in (
                    (column, row),
                    (column + 1, row),
                    (column, row + 1),
                    (column + 1, row + 1),
                ):
                    patches.setdefault(key, []).append(constraint)
            yield
        budget = _EDGES_PER_POSITION
        for key in sorted(patches):
            patch = yield from _build_part(knowledge, tuple(patches[key]), _EDGES_PER_PATCH)
            _learn_from(knowledge, [patch])
            budget -= patch.work
            if budget <= 0:
                return

    def _prove_by_bounds(self, knowledge: Knowledge, counted: Knowledge) -> None:
        """Hold the mine total against numbers that share no square, whose mines simply add up."""
        covered: set[int] = set()
        needed = 0
        for part in self.parts:
            for constraint in part.constraints:
                if covered.isdisjoint(constraint.squares):
                    covered.update(constraint.squares)
                    needed += constraint.mines
        elsewhere = counted.mines_left - needed
        room = counted.undecided.bit_count() - len(covered)
        if not 0 <= elsewhere <= room:
            raise knowledge.wrong_total()
        if elsewhere in (0, room):
            rest = counted.undecided ^ mask_of(covered)
            knowledge.learn(*((0, rest) if elsewhere else (rest, 0)))


def _build_part(
    knowledge: Knowledge, constraints: tuple[Constraint, ...], most_edges: int
) -> Work[Part]:
    yield
    try:
        component = yield from build(constraints, most_edges)
    except TooHardError as error:
        return Part(constraints, None, error.work)
    except UnsatisfiableError as error:
        raise knowledge.unsatisfiable(error.number) from None
    return Part(constraints, component, component.work)


def _learn_from(knowledge: Knowledge, parts: Sequence[Part]) -> bool:
    safe = mines = 0
    for part in parts:
        if part.component:
            safe |= part.component.safe
            mines |= part.component.mines
    return knowledge.learn(safe, mines)
