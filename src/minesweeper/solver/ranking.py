"""Ranking guesses by their safety and by what follows them.

A guess scores its safety times the relative chance of winning once it is survived. That chance
is 1 plus a weighted sum of `Features`; scripts/fit_weights.py fits the weights to played games.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import mul
from typing import NamedTuple

from minesweeper.game.bits import having, indices, lowest, mask_of
from minesweeper.game.grid import Grid
from minesweeper.game.work import Work
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.lookahead import Lookahead, Outcome
from minesweeper.solver.odds import Odds
from minesweeper.solver.traps import pairs_with_few_tellers
from minesweeper.solver.tuning import Features, Tuning

_MOST_CANDIDATES = 60
_KINDS_OF_FAR_SQUARE = 3
# Squares less safe than this share of the safest are worth a look only for the traps they break.
_LEAST_RELATIVE_SAFETY = 0.85
_WORST_RISK = 0.5
_NO_RISK = 1e-12
_SAME_RISK = 1e-9


class Candidate(NamedTuple):
    score: float
    square: int
    safety: float
    features: Features
    outcomes: list[Outcome]


def safest(knowledge: Knowledge, risks: Mapping[int, float]) -> int:
    """The least risky square; among equals, the likeliest to be a zero."""
    least = min(risks.values())
    squares = mask_of([square for square, risk in risks.items() if risk == least])
    return lowest(_by_crowding(knowledge, squares)[0])


def progress(outcomes: Sequence[Outcome]) -> float:
    """The chance that a safe guess proves another square safe."""
    return sum(each.chance for each in outcomes if each.risks and each.risks[0][0] < _NO_RISK)


def better_in_every_case(lookahead: Lookahead, candidate: Candidate) -> int | None:
    """A safer live square that is safe whenever the candidate is, and so is free to play first."""
    always_safe = set.intersection(
        *(
            {
                square
                for risk, squares in each.risks
                if risk < _NO_RISK
                for square in squares
                if square >= 0
            }
            for each in candidate.outcomes
        )
    )
    risk = lookahead.odds.risk
    safer = [
        each for each in sorted(always_safe) if risk(each) < risk(candidate.square) - _SAME_RISK
    ]
    return min((each for each in safer if not lookahead.is_dead(each)), key=risk, default=None)


def rank(lookahead: Lookahead, tuning: Tuning, margin: float = 0) -> Work[list[Candidate]]:
    """The best guess first, then others that came within `margin` of it, and perhaps more."""
    knowledge, odds, weights = lookahead.knowledge, lookahead.odds, tuning.weights
    pair_traps, teller_traps = yield from _traps(lookahead, weights)
    # What follows a guess can only lower its score, so its safety and traps give a ceiling.
    ceilings = {square: 1 - risk for square, risk in odds.frontier.items()}
    if 1 - odds.outside_risk > _LEAST_RELATIVE_SAFETY * max(ceilings.values(), default=0):
        ceilings |= dict.fromkeys(
            _outside_candidates(knowledge, odds, tuning), 1 - odds.outside_risk
        )
    for square in ceilings.keys() & pair_traps.keys():
        ceilings[square] += weights.pair_trap * pair_traps[square]
    for square in ceilings.keys() & teller_traps.keys():
        ceilings[square] += weights.teller_trap * teller_traps[square]

    dead = _DeadSquares(lookahead) if tuning.skips_dead else defaultdict(bool)
    ranked: list[Candidate] = []
    patterns = set()
    best = 0.0
    for square in sorted(ceilings, key=lambda each: (-round(ceilings[each], 12), each)):
        if ceilings[square] * (1 + margin) <= best or len(ranked) == _MOST_CANDIDATES:
            break
        pattern = lookahead.pattern(square), ceilings[square]
        if pattern in patterns:
            continue
        patterns.add(pattern)
        outcomes = lookahead.outcomes(square)
        yield
        if outcomes is None and not ranked:
            return []
        if outcomes and len(outcomes) > 1:
            safety = 1 - odds.risk(square)
            traps = pair_traps.get(square, 0) / safety, teller_traps.get(square, 0) / safety
            features = Features._make([*_risks_that_follow(outcomes, dead), *traps])
            score = safety * (1 + sum(map(mul, weights, features)))
            best = max(best, score)
            ranked.append(Candidate(score, square, safety, features, outcomes))
    # Rounding lets equal scores tie, whatever order their sums were taken in.
    return sorted(ranked, key=lambda each: -round(each.score, 10))


class _DeadSquares(dict[int, bool]):
    """Whether each square can show only one number, worked out when first asked."""

    def __init__(self, lookahead: Lookahead) -> None:
        self._lookahead = lookahead
        self._open = lookahead.knowledge.grid.grow(lookahead.odds.outside)

    def __missing__(self, square: int) -> bool:
        is_enclosed = square >= 0 and not self._open >> square & 1
        self[square] = is_enclosed and self._lookahead.is_dead(square)
        return self[square]


def _risks_that_follow(outcomes: Sequence[Outcome], dead: Mapping[int, bool]) -> list[float]:
    sums = [0.0] * 4
    for chance, risks in outcomes:
        least: list[float] = []
        for risk, squares in risks:
            if risk >= _WORST_RISK or len(least) >= 3:
                break
            for square in squares:
                if not dead[square]:
                    least.append(risk)
        first, second, third, *_ = *least, _WORST_RISK, _WORST_RISK, _WORST_RISK
        if first >= _NO_RISK:
            sums[0] += chance * first
            sums[1] += chance * second
            sums[2] += chance * third
        else:
            sums[3] += chance * second
    return sums


def _traps(
    lookahead: Lookahead, weights: Features
) -> Work[tuple[dict[int, float], dict[int, float]]]:
    """The chance of a loss to 50/50s that may form, for the squares of the pair and the tellers."""
    pair_traps: dict[int, float] = defaultdict(float)
    teller_traps: dict[int, float] = defaultdict(float)
    if weights.pair_trap or weights.teller_trap:
        for first, second, tellers in pairs_with_few_tellers(lookahead.knowledge, 2):
            loss = lookahead.chance_all_mined([second, *tellers], given_safe=first)
            loss *= 1 - lookahead.odds.risk(first)
            for square in first, second:
                pair_traps[square] += loss
            for square in tellers:
                teller_traps[square] += loss
            yield
    return pair_traps, teller_traps


def _outside_candidates(knowledge: Knowledge, odds: Odds, tuning: Tuning) -> list[int]:
    """Those with the fewest unknown neighbours: many beside the frontier, and a few far from it."""
    grid, outside = knowledge.grid, odds.outside
    beside = grid.grow(knowledge.undecided ^ outside) & outside
    crowds = grid.block_counts(outside)
    near = [square for size in range(1, 10) for square in indices(having(crowds, size, beside))]
    far = _by_crowding(knowledge, outside ^ beside)[:_KINDS_OF_FAR_SQUARE]
    # Far squares of one kind score alike. The nearest to what is known measures a little better.
    known = knowledge.position.exposed if tuning.prefers_near else 0
    return [_nearest(grid, alike, known) for alike in far] + near[: tuning.outside_candidates]


def _by_crowding(knowledge: Knowledge, squares: int) -> list[int]:
    """Split by undecided neighbours, fewest first; but with none, a square teaches nothing."""
    # Each block holds its own square too.
    crowds = knowledge.grid.block_counts(knowledge.undecided)
    return list(filter(None, (having(crowds, size, squares) for size in (*range(2, 10), 1))))


def _nearest(grid: Grid, squares: int, reach: int) -> int:
    while reach and not reach & squares:
        reach = grid.grow(reach)
    return lowest(reach & squares or squares)
