"""Choosing the guess most likely to win. The choice depends on the position alone."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.game.bits import indices
from minesweeper.game.position import Position
from minesweeper.game.work import Work
from minesweeper.solver import endgame
from minesweeper.solver.estimate import estimate
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.lookahead import Lookahead
from minesweeper.solver.odds import Odds
from minesweeper.solver.ranking import (
    WEIGHTS,
    Features,
    better_in_every_case,
    progress,
    rank,
    safest,
)
from minesweeper.solver.traps import is_sealed, unavoidable

_NOTABLE_TRAP = 0.02


class Reason(Enum):
    FIRST = auto()
    ENDGAME = auto()
    SEALED = auto()
    UNAVOIDABLE = auto()
    LOOKAHEAD = auto()
    SAFEST = auto()
    ESTIMATE = auto()
    RANDOM = auto()
    PEEK = auto()


class Guess(NamedTuple):
    square: int
    reason: Reason
    risk: float | None = None  # exact, unless the reason is ESTIMATE
    win_chance: float | None = None
    progress: float | None = None  # the chance that, if safe, it proves another square safe
    breaks_trap: bool = False


@dataclass(frozen=True)
class Tuning:
    """The parts of `best`, so that scripts can measure what each is worth."""

    endgame_layouts: int = 1_000
    endgame_nodes: int = 20_000
    sealed_regions: bool = True
    fifty_fifties_first: bool = True
    looks_ahead: bool = True
    skips_dead: bool = True
    prefers_implied: bool = True
    weights: Features = WEIGHTS


TUNING = Tuning()


def first_square(position: Position) -> int:
    """A corner is the likeliest zero. Where a zero is promised, a little way in opens more."""
    level, grid = position.level, position.grid
    if position.start is not None:
        return position.start
    if position.starts_with_zero:
        inset = 3 if level.area > 256 else 2
        square = min(inset, (level.width - 1) // 2), min(inset, (level.height - 1) // 2)
        if level.has_room_for_zero(grid.bit(square)):
            return grid.index(square)
    return 0


def choose_guess(knowledge: Knowledge, odds: Odds | None, tuning: Tuning) -> Work[Guess]:
    """`knowledge` must hold all that can be proved, and `odds` be counted from just that."""
    if odds is None:
        risks = yield from estimate(knowledge)
        square = safest(knowledge, risks)
        return Guess(square, Reason.ESTIMATE, risks[square])
    grid = knowledge.grid
    nodes = tuning.endgame_nodes
    if tuning.fifty_fifties_first and (squares := (yield from unavoidable(knowledge, odds))):
        square = safest(knowledge, {each: odds.risk(each) for each in indices(squares)})
        return Guess(square, Reason.UNAVOIDABLE, odds.risk(square))
    for tally in odds.tallies if tuning.sealed_regions else ():
        is_small = tally.layouts[0] <= tuning.endgame_layouts and is_sealed(knowledge, tally)
        if is_small and (solved := (yield from endgame.solve(grid, [tally], 0, 0, nodes))):
            return Guess(solved.square, Reason.SEALED, odds.risk(solved.square))
    if solved := (yield from solve_if_small(knowledge, odds, tuning)):
        return Guess(solved.square, Reason.ENDGAME, odds.risk(solved.square), solved.win_chance)
    if tuning.looks_ahead and (
        guess := (yield from _look_ahead(Lookahead(knowledge, odds), tuning))
    ):
        return guess
    square = safest(knowledge, odds.by_index())
    return Guess(square, Reason.SAFEST, odds.risk(square))


def _look_ahead(lookahead: Lookahead, tuning: Tuning) -> Work[Guess | None]:
    ranked = yield from rank(lookahead, tuning.weights, tuning.skips_dead)
    if not ranked:
        return None
    best, risk = ranked[0], lookahead.odds.risk
    better = better_in_every_case(lookahead, best) if tuning.prefers_implied else None
    if better is not None:
        return Guess(better, Reason.LOOKAHEAD, risk(better))
    breaks_trap = best.features.pair_trap + best.features.teller_trap > _NOTABLE_TRAP
    return Guess(
        best.square, Reason.LOOKAHEAD, risk(best.square), None, progress(best.outcomes), breaks_trap
    )


def solve_if_small(
    knowledge: Knowledge, odds: Odds, tuning: Tuning
) -> Work[endgame.Solution | None]:
    if odds.layouts is None or odds.layouts > tuning.endgame_layouts:
        return None
    whole = odds.tallies, odds.outside, odds.spare_mines
    return (yield from endgame.solve(knowledge.grid, *whole, tuning.endgame_nodes))
