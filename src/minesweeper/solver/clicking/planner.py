"""Choosing the next click or chord among squares that are proved safe."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from minesweeper.game.bits import Index, Mask, has, lowest
from minesweeper.game.move import CHORD, EXPOSE, FLAG, UNFLAG, Move
from minesweeper.game.work import Work
from minesweeper.solver.clicking import fitted
from minesweeper.solver.clicking.inputs import Describer, Inputs
from minesweeper.solver.clicking.network import Network
from minesweeper.solver.clicking.surroundings import Surroundings
from minesweeper.solver.counting.component import TooHardError, UnsatisfiableError, build
from minesweeper.solver.proving.deduce import settle
from minesweeper.solver.proving.knowledge import Knowledge

# However large the board, one choice looks at no more safe squares and rows than this.
_MOST_SQUARES = 48
_MOST_ROWS = 16
# A change further off than this hardly moves an option's score.
_RESCORE_RADIUS = 2
# The patch of numbers that is counted after a move.
_MOST_FRESH_NUMBERS = 40
_PATCH_RADIUS = 3
_EDGES_PER_PATCH = 2_000
_PAUSE_EVERY = 16


class Networks(NamedTuple):
    click: Network
    chord: Network


class Option(NamedTuple):
    """A click on a safe square, or a chord on an exposed one, with the flags that it needs."""

    score: float
    square: Index
    inputs: Inputs


@cache
def fitted_networks() -> Networks:
    return Networks(Network(fitted.CLICK), Network(fitted.CHORD))


class ClickPlanner:
    """Remembers its last options, to keep to a chord and to score only those that have changed."""

    def __init__(self) -> None:
        self._known: Knowledge | None = None
        self._options: list[Option] = []

    def choose(self, knowledge: Knowledge) -> Work[Index]:
        """The square to click or chord. `knowledge` must hold a safe square, and may learn more."""
        position, earlier = knowledge.position, self._known
        if earlier and not position.follows(earlier.position):
            earlier = None
        fresh = position.exposed ^ (earlier.position.exposed if earlier else 0)
        if earlier and not fresh and _is_proved(knowledge, max(self._options).square):
            return max(self._options).square
        yield from prove_more(knowledge, fresh)
        kept = self._unchanged(knowledge, earlier) if earlier else {}
        self._options = yield from list_options(knowledge, fitted_networks(), kept)
        self._known = knowledge.copy()
        return max(self._options).square

    def _unchanged(self, knowledge: Knowledge, earlier: Knowledge) -> dict[Index, Option]:
        reach = knowledge.changed_since(earlier)
        reach |= knowledge.position.flags ^ earlier.position.flags
        for _ in range(_RESCORE_RADIUS):
            reach = knowledge.grid.grow(reach)
        return {each.square: each for each in self._options if not reach >> each.square & 1}


def prove_more(knowledge: Knowledge, fresh: Mask) -> Work[None]:
    """Follow up the numbers just exposed: the more is proved, the more chords are on offer."""
    grid = knowledge.grid
    if not grid.grow(fresh) & knowledge.undecided:
        return
    yield from settle(knowledge)
    # Counting the whole frontier at every move would cost far more, and prove little else.
    patch = fresh & grid.grow(knowledge.undecided)
    if not patch or patch.bit_count() > _MOST_FRESH_NUMBERS:
        knowledge.check()
        return
    for _ in range(_PATCH_RADIUS):
        patch = grid.grow(patch)
    constraints = yield from knowledge.constraints(patch)
    try:
        component = yield from build(constraints, _EDGES_PER_PATCH)
    except TooHardError:
        return
    except UnsatisfiableError as error:
        raise knowledge.unsatisfiable(error.number) from None
    if knowledge.learn(component.safe, component.mines):
        yield from settle(knowledge)
        knowledge.check()


def _is_proved(knowledge: Knowledge, square: Index) -> bool:
    """Whether a click or a chord there would open something, and only what is proved safe."""
    if not has(knowledge.position.exposed, square):
        return has(knowledge.safe, square)
    block = knowledge.grid.grow(1 << square)
    return bool(block & knowledge.safe) and not block & knowledge.undecided


def list_options(
    knowledge: Knowledge, networks: Networks, kept: Mapping[Index, Option] | None = None
) -> Work[list[Option]]:
    """Every click, and every chord that takes no more clicks than the squares that it opens."""
    near = Surroundings(knowledge, _in_focus(knowledge))
    yield
    describer = Describer(near)
    options = []
    for centre, opened in near.opens.items():
        is_chord, square = near.is_exposed[centre], centre + near.origin
        if is_chord and (near.undecided_near[centre] or len(opened) <= near.unflagged_near[centre]):
            continue
        if kept and square in kept:
            options.append(kept[square])
            continue
        inputs = describer.chord(centre) if is_chord else describer.click(centre)
        network = networks.chord if is_chord else networks.click
        options.append(Option(network.score(inputs), square, inputs))
        if len(options) % _PAUSE_EVERY == 0:
            yield
    return options


def _in_focus(knowledge: Knowledge) -> Mask:
    """The safe squares, or if they are many or far apart, those at the top."""
    safe, grid = knowledge.safe, knowledge.grid
    first = lowest(safe)
    safe &= (1 << first + _MOST_ROWS * grid.stride) - 1
    if safe.bit_count() <= _MOST_SQUARES:
        return safe
    reach = 1 << first
    for _ in range(_MOST_ROWS):
        wider = grid.grow(reach)
        if (wider & safe).bit_count() > _MOST_SQUARES:
            break
        reach = wider
    return reach & safe


def move_towards(knowledge: Knowledge, square: Index) -> Move:
    """The click or chord on that square, once the flags are right for it."""
    position, grid = knowledge.position, knowledge.grid
    is_chord = has(position.exposed, square)
    touched = grid.grow(1 << square) if is_chord else 1 << square
    if wrong_flags := touched & knowledge.safe & position.flags:
        return Move(UNFLAG, grid.square(lowest(wrong_flags)))
    if to_flag := touched & knowledge.mines & ~position.flags:
        return Move(FLAG, grid.square(lowest(to_flag)))
    return Move(CHORD if is_chord else EXPOSE, grid.square(square))
