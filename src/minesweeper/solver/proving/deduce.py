"""Cheap deduction. Each rule adds to the knowledge and says whether it found anything."""

from collections.abc import Sequence
from functools import lru_cache

from minesweeper.game.bits import differing, indices, line_counts, mask_of
from minesweeper.game.work import Work
from minesweeper.solver.proving.knowledge import Constraint, Knowledge, by_square

_PAUSE_EVERY = 32


def by_single_numbers(knowledge: Knowledge) -> bool:
    """A number with no square to spare is all mines; one with all its mines is all safe."""
    grid, position = knowledge.grid, knowledge.position
    exposed, numbers = position.exposed, position.numbers
    undecided = knowledge.undecided
    spare = differing(grid.block_counts(knowledge.mines | undecided), numbers)
    mines = grid.grow(exposed ^ exposed & spare) & undecided
    wanting = differing(grid.block_counts(knowledge.mines | mines), numbers)
    return knowledge.learn(grid.grow(exposed ^ exposed & wanting), mines)


def by_adjacent_pairs(knowledge: Knowledge) -> bool:
    """The 1-1 and 1-2 patterns, for every two numbers that share an edge.

    Such numbers see the same squares but for a line of three at each end, so they differ by what
    those lines hold. Where that takes one line full and the other empty, both are decided.
    """
    stride, exposed = knowledge.grid.stride, knowledge.position.exposed
    number = knowledge.position.numbers[:3]
    undecided = knowledge.undecided
    safe = mines = 0
    for along, across in (1, stride), (stride, 1):
        # Only pairs with an undecided square in the line at one end can prove anything.
        open_lines = undecided | undecided << across | undecided >> across
        pairs = exposed & exposed >> along & (open_lines << along | open_lines >> 2 * along)
        if not pairs:
            continue
        least = line_counts(knowledge.mines, across)
        most = line_counts(knowledge.mines | undecided, across)
        partner = [digit >> along for digit in number]
        for near, far in (most, least), (least, most):
            left = _add(number, far[0] >> 2 * along, far[1] >> 2 * along)
            right = _add(partner, near[0] << along, near[1] << along)
            unequal = left[0] ^ right[0] | left[1] ^ right[1] | left[2] ^ right[2]
            decided = pairs ^ pairs & unequal
            if not decided:
                continue
            lines = decided | decided << across | decided >> across
            near_lines, far_lines = lines >> along, lines << 2 * along
            mines |= near_lines if near is most else far_lines
            safe |= far_lines if near is most else near_lines
    return knowledge.learn(safe, mines)


def _add(digits: Sequence[int], ones: int, twos: int) -> tuple[int, int, int]:
    """Add modulo 8, which is enough: the sums compared never differ by more than 6."""
    carry = digits[0] & ones
    partial = digits[1] ^ twos
    return digits[0] ^ ones, partial ^ carry, digits[2] ^ (digits[1] & twos | partial & carry)


def by_nearby_numbers(knowledge: Knowledge) -> Work[bool]:
    """Try every way to place one number's mines, dropping those that break a nearby number."""
    constraints = yield from knowledge.constraints()
    touching = by_square(constraints)
    safe, mines = [], []
    for done, constraint in enumerate(constraints, 1):
        shared: dict[Constraint, int] = {}
        for place, square in enumerate(constraint.squares):
            for other in touching[square]:
                shared[other] = shared.get(other, 0) | 1 << place
        limits = frozenset(
            (overlap, other.mines - len(other.squares) + overlap.bit_count(), other.mines)
            for other, overlap in shared.items()
        )
        verdict = _agreed_by_all_ways(len(constraint.squares), constraint.mines, limits)
        if verdict is None:
            raise knowledge.unsatisfiable(constraint.number)
        safe += [constraint.squares[place] for place in verdict[0]]
        mines += [constraint.squares[place] for place in verdict[1]]
        if done % _PAUSE_EVERY == 0:
            yield
    return knowledge.learn(mask_of(safe), mask_of(mines))


@lru_cache(maxsize=20_000)
def _agreed_by_all_ways(
    size: int, mines: int, limits: frozenset[tuple[int, int, int]]
) -> tuple[list[int], list[int]] | None:
    """The places mined in no way and in every way that keeps each (places, least, most) limit."""
    ways = [way for way in range(1 << size) if way.bit_count() == mines]
    for overlap, least, most in limits:
        ways = [way for way in ways if least <= (way & overlap).bit_count() <= most]
    if not ways:
        return None
    never = always = (1 << size) - 1
    for way in ways:
        never &= ~way
        always &= way
    return indices(never), indices(always)


def settle(knowledge: Knowledge) -> Work[None]:
    """Apply the two whole-board rules until neither finds more."""
    while True:
        safe = knowledge.safe
        by_single_numbers(knowledge)
        # That rule finds mines before safe squares, so only a new safe square can give it more.
        if knowledge.safe == safe and not by_adjacent_pairs(knowledge):
            return
        yield
