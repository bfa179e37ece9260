"""The parts and weights of `best`, named so that scripts/research/compare.py can measure each."""

from dataclasses import dataclass
from typing import NamedTuple

from minesweeper.solver.guessing.fitted import FEATURE_WEIGHTS


class Features(NamedTuple):
    """The first four are summed over the numbers that the square may show, each by its chance."""

    # With no safe square to follow: the three least risks among the live squares.
    least_risk: float
    second_risk: float
    third_risk: float
    # With just one safe square to follow: the least risk after that.
    risk_after_one: float
    # The chance to lose a future 50/50 that cannot form once this square is exposed, because it
    # is one of the pair or block, or because it tells their two layouts apart.
    pair_trap: float
    pair_witness: float
    block_trap: float
    block_witness: float

    @property
    def traps_prevented(self) -> float:
        return self.pair_trap + self.pair_witness + self.block_trap + self.block_witness


WEIGHTS = Features(*FEATURE_WEIGHTS)


@dataclass(frozen=True)
class Tuning:
    """scripts/research/simulator reads these fields in this order."""

    fifty_fifties_first: bool = True
    endgame_layouts: int = 1_000
    endgame_nodes: int = 20_000
    looks_ahead: bool = True
    outside_candidates: int = 11
    skips_dead: bool = True
    prefers_implied: bool = True
    # The network judges up to so many guesses, whose scores are within the margin of the best.
    shortlist: int = 7
    margin: float = 0.07
    weights: Features = WEIGHTS

    def __post_init__(self) -> None:
        if self.shortlist < 1 or min(self.margin, self.outside_candidates) < 0:
            raise ValueError("shortlist starts at 1, and margin and outside_candidates at 0")


TUNING = Tuning()
