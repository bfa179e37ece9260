"""Finding the easiest proof: one number, then two, then chains, then the mine total.

Anything harder than one number is learnt a step at a time, and the easy rules are run again
after each. So no step cites a number that it could do without.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from minesweeper.game.bits import Index, Mask, differing, having, indices, mask_of
from minesweeper.game.work import Work
from minesweeper.solver.counting.component import TooHardError, UnsatisfiableError, build
from minesweeper.solver.counting.layout_counts import LayoutCounts, count
from minesweeper.solver.counting.odds import weigh
from minesweeper.solver.proving.knowledge import Constraint, Knowledge, by_square, connected_parts

Numbers = tuple[Constraint, ...]
Proved = tuple[Mask, Mask]  # safe squares and mines

_MOST_FINALS = 200
_MOST_CANDIDATES = 30
_MOST_TRIPLES = 1_500
_MOST_CHAIN_TARGETS = 6
_MOST_EDGES = 5_000
_LONGEST_CHAIN = 80
_MOST_ROUNDS = 300


@dataclass(frozen=True, eq=False)
class Deduction:
    is_safe: bool
    indices: Sequence[Index]  # a mask each would be too much to keep on the largest boards
    numbers: Numbers
    before: Knowledge  # what was known when it was made
    round: int
    uses_total: bool = False

    @property
    def squares(self) -> Mask:
        return mask_of(self.indices)

    def premises(self) -> Mask:
        """The squares, decided earlier, on which it leans."""
        decided = self.before.safe | self.before.mines
        if self.uses_total:
            return decided
        return decided & self.before.grid.grow(mask_of(each.number for each in self.numbers))


def find_proof(provable: Knowledge, goal: Mask, near: Index | None = None) -> Work[list[Deduction]]:
    """Deductions that end with a `goal` square, given all that is `provable`.

    Among equally short proofs, the nearest to the index `near`. Empty if the position is too hard.
    """
    try:
        return (yield from _Search(provable, goal, near).run())
    except UnsatisfiableError as error:
        # Where the whole was too hard to count, a contradiction may come to light only here.
        raise provable.unsatisfiable(error.number) from None


class _Search:
    def __init__(self, provable: Knowledge, goal: Mask, near: Index | None) -> None:
        position = provable.position
        self._grid = position.grid
        self._goal = goal
        self._near = self._grid.square(near or 0)
        self._provable = provable
        self._known = Knowledge(position, mines=position.flags & provable.mines & ~goal)
        self._given = self._known.mines
        self._sources: dict[Index, list[Deduction]] = {}
        self._proved_by: dict[Numbers, Proved] = {}
        self._no_chain = 0
        self._round = 0

    def run(self) -> Work[list[Deduction]]:
        goals = set(indices(self._goal))
        hard_rounds = 0
        while hard_rounds < _MOST_ROUNDS:
            self._round += 1
            found = yield from self._by_one_number()
            is_easy = bool(found)
            if not found:
                hard_rounds += 1
                constraints = yield from self._known.constraints()
                for method in self._by_few_numbers, self._by_chain, self._by_total:
                    found = found or (yield from method(constraints))
            if not found:
                break
            if finals := [each for each in found if not goals.isdisjoint(each.indices)]:
                return (yield from self._shortest(finals))
            for deduction in found if is_easy else [min(found, key=self._distance_to_goal)]:
                self._learn(deduction)
                yield
        return []

    def _learn(self, deduction: Deduction) -> None:
        self._known = self._known.copy()
        squares = deduction.squares
        if deduction.is_safe:
            self._known.learn(safe=squares)
        else:
            self._known.learn(mines=squares)
        for square in deduction.indices:
            self._sources.setdefault(square, []).append(deduction)

    def _deductions(self, numbers: Numbers, proved: Proved, total: bool = False) -> list[Deduction]:
        return [
            Deduction(is_safe, indices(squares), numbers, self._known, self._round, total)
            for is_safe, squares in zip((True, False), proved)
            if squares
        ]

    def _by_one_number(self) -> Work[list[Deduction]]:
        known = self._known
        needs = known.check()
        has_spare = differing(needs, self._grid.block_counts(known.undecided))
        decisive = having(needs, 0, self._grid.all) | (self._grid.all & ~has_spare)
        return [
            Deduction(not each.mines, each.squares, (each,), known, self._round)
            for each in (yield from known.constraints(decisive))
        ]

    def _by_few_numbers(self, constraints: Sequence[Constraint]) -> Work[list[Deduction]]:
        """All that two numbers prove or, failing that, three."""
        touching = by_square(constraints)
        linked = _Links(touching)
        open_proofs = (self._provable.safe | self._provable.mines) & self._known.undecided
        by_distance = sorted(indices(open_proofs), key=self._distance)
        useful = list(dict.fromkeys(each for at in by_distance for each in touching.get(at, ())))
        for sets in _pairs(useful, linked), _triples(useful, linked):
            found = []
            for numbers in sets:
                safe, mines = yield from self._proves(numbers)
                if len(numbers) > 2:
                    # A longer proof is told as a story about one square.
                    safe, mines = self._one_of(safe), self._one_of(mines)
                found += self._deductions(numbers, (safe, mines))
                yield
            if found:
                return found
        return []

    def _one_of(self, squares: Mask) -> Mask:
        squares = squares & self._goal or squares
        return squares & -squares

    def _by_chain(self, constraints: Sequence[Constraint]) -> Work[list[Deduction]]:
        """The shortest chain to any of a few squares, goals first."""
        touching = by_square(constraints)
        linked = _Links(touching)
        open_proofs = (self._provable.safe | self._provable.mines) & self._known.undecided
        targets = [each for each in indices(open_proofs & ~self._no_chain) if each in touching]
        targets.sort(key=lambda each: (not self._goal >> each & 1, self._distance(each)))
        found: list[Deduction] = []
        for target in targets:
            numbers = list(touching[target])
            while not any(each >> target & 1 for each in (yield from self._proves(tuple(numbers)))):
                wider = list(dict.fromkeys(numbers + [b for a in numbers for b in linked[a]]))
                if len(wider) == len(numbers) or len(numbers) > _LONGEST_CHAIN:
                    self._no_chain |= 1 << target
                    break
                numbers = wider
            else:
                needed, (safe, mines) = yield from _pared(tuple(numbers), target, self._proves)
                found += self._deductions(needed, (safe & 1 << target, mines & 1 << target))
                if len(found) == _MOST_CHAIN_TARGETS or len(needed) <= 4:
                    break
        return [min(found, key=lambda each: len(each.numbers))] if found else []

    def _by_total(self, constraints: Sequence[Constraint]) -> Work[list[Deduction]]:
        goals = self._goal & self._known.undecided
        away = goals & ~self._grid.grow(self._known.position.exposed)
        options = []
        for target in {*indices(away)[:1], *indices(goals ^ away)[:3]}:
            numbers = tuple(sorted(constraints, key=lambda each: target not in each.squares))
            if len(numbers) > _LONGEST_CHAIN * 4:
                break
            needed, proved = yield from _pared(numbers, target, self._proves_with_total)
            found = self._deductions(needed, proved, total=True)
            options += [each for each in found if each.squares >> target & 1]
        return [min(options, key=lambda each: len(each.numbers))] if options else []

    def _proves(self, numbers: Numbers) -> Work[Proved]:
        if numbers not in self._proved_by:
            try:
                component = yield from build(numbers, _MOST_EDGES)
                self._proved_by[numbers] = component.safe, component.mines
            except TooHardError:
                self._proved_by[numbers] = 0, 0
        return self._proved_by[numbers]

    def _proves_with_total(self, numbers: Numbers) -> Work[Proved]:
        covered = mask_of(square for each in numbers for square in each.squares)
        try:
            components = yield from count_parts(numbers)
            odds = yield from weigh(self._known, components, self._known.undecided ^ covered)
        except TooHardError:
            return 0, 0
        return odds.safe, odds.mines

    def _distance(self, index: Index) -> int:
        x, y = self._grid.square(index)
        return (x - self._near[0]) ** 2 + (y - self._near[1]) ** 2

    def _distance_to_goal(self, deduction: Deduction) -> int:
        reach = deduction.squares
        for rings in range(_MOST_CANDIDATES):
            if reach & self._goal:
                return rings
            reach = self._grid.grow(reach)
        return _MOST_CANDIDATES

    def _shortest(self, finals: list[Deduction]) -> Work[list[Deduction]]:
        def distance(final: Deduction) -> int:
            return self._distance(final.numbers[0].number) if final.numbers else 0

        finals = sorted(finals, key=distance)[:_MOST_FINALS]
        finals.sort(key=lambda each: (each.premises() & ~self._given).bit_count())
        proofs = []
        for final in finals[:_MOST_CANDIDATES]:
            proofs.append((yield from self._with_premises(final)))
        return min(proofs, key=lambda proof: sum(len(each.numbers) ** 2 for each in proof))

    def _with_premises(self, final: Deduction) -> Work[list[Deduction]]:
        """The final deduction, after as few earlier ones as give all it leans on."""
        proof = [final]
        covered = self._given
        wanted = final.premises()
        while missing := wanted & ~covered:
            sources = self._sources[missing.bit_length() - 1]
            source = max(sources, key=lambda each: (each.squares & missing).bit_count())
            proof.append(source)
            covered |= source.squares
            wanted |= source.premises()
            yield
        return sorted(proof, key=lambda each: each.round)


class _Links(dict[Constraint, list[Constraint]]):
    """The other numbers with which each shares a square, worked out when first asked for."""

    def __init__(self, touching: dict[Index, list[Constraint]]) -> None:
        self._touching = touching

    def __missing__(self, constraint: Constraint) -> list[Constraint]:
        others = {other for square in constraint.squares for other in self._touching[square]}
        self[constraint] = sorted(others - {constraint})
        return self[constraint]


def _pairs(useful: Sequence[Constraint], linked: _Links) -> Iterator[Numbers]:
    pairs = (tuple(sorted((one, other))) for one in useful[:_MOST_TRIPLES] for other in linked[one])
    yield from dict.fromkeys(pairs)


def _triples(useful: Sequence[Constraint], linked: _Links) -> Iterator[Numbers]:
    seen = set()
    for one in useful:
        around = combinations(linked[one], 2)
        onward = ((two, three) for two in linked[one] for three in linked[two] if three != one)
        for two, three in (*around, *onward):
            if (triple := tuple(sorted((one, two, three)))) not in seen:
                seen.add(triple)
                yield triple
        if len(seen) > _MOST_TRIPLES:
            return


def _pared(
    numbers: Numbers, target: Index, proves: Callable[[Numbers], Work[Proved]]
) -> Work[tuple[Numbers, Proved]]:
    """Drop numbers, the last first, for as long as the rest still decide the target."""
    proved = yield from proves(numbers)
    if not (proved[0] | proved[1]) >> target & 1:
        return numbers, proved
    for dropped in reversed(numbers):
        fewer = tuple(each for each in numbers if each is not dropped)
        still = yield from proves(fewer)
        if (still[0] | still[1]) >> target & 1:
            numbers, proved = fewer, still
        yield
    return tuple(sorted(numbers)), proved


def count_parts(numbers: Numbers) -> Work[list[LayoutCounts]]:
    components = []
    for part in (yield from connected_parts(numbers)):
        components.append((yield from count((yield from build(part, _MOST_EDGES)))))
    return components
