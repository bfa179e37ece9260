"""The parts and weights of `best`, named so that scripts/compare.py can measure each."""

from dataclasses import dataclass
from typing import NamedTuple


class Features(NamedTuple):
    """The first four are summed over the numbers that the square may show, each by its chance."""

    # With no safe square to follow: the three least risks among the live squares.
    least_risk: float = 0.0
    second_risk: float = 0.0
    third_risk: float = 0.0
    # With just one safe square to follow: the least risk after that.
    risk_after_one: float = 0.0
    # The chance to lose a future 50/50 that cannot form once this square is exposed, because it
    # is one of the pair, or because it tells them apart.
    pair_trap: float = 0.0
    teller_trap: float = 0.0


# From scripts/fit_weights.py.
WEIGHTS = Features(-0.58, -0.28, -0.23, -0.36, 0.65, 0.50)


@dataclass(frozen=True)
class Tuning:
    fifty_fifties_first: bool = True
    endgame_layouts: int = 1_000
    endgame_nodes: int = 20_000
    looks_ahead: bool = True
    outside_candidates: int = 40
    prefers_near: bool = True
    skips_dead: bool = True
    prefers_implied: bool = True
    weights: Features = WEIGHTS


TUNING = Tuning()
