"""Ranking guesses by their safety and by what follows them."""

from collections.abc import Mapping, Sequence
from math import log2
from operator import mul
from typing import NamedTuple

from minesweeper.game.bits import count_at, having, indices, lowest, mask_of
from minesweeper.game.work import Work
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.lookahead import Lookahead, Outcome
from minesweeper.solver.odds import Odds
from minesweeper.solver.traps import pairs_with_few_tellers

_MOST_CANDIDATES = 24
MOST_OUTSIDE = 12


class Weights(NamedTuple):
    """What each feature of a guess adds to the relative chance of winning after surviving it."""

    stuck: float = 0.0
    stuck_risk: float = -0.8
    stuck_second: float = -0.2
    one: float = 0.0
    one_risk: float = 0.0
    two: float = 0.0
    three: float = 0.0
    more_risk: float = 0.0
    zero: float = 0.0
    entropy: float = 0.0
    found_mines: float = 0.0
    rim: float = 0.0
    pair_trap: float = 0.0
    teller_trap: float = 0.0
    own_risk: float = 0.0
    outside: float = 0.0
    near_outside: float = 0.0
    edge: float = 0.0
    stuck_third: float = 0.0
    halves: float = 0.0
    # experiments
    use_dead: float = 0.0
    slack: float = 0.0


class Candidate(NamedTuple):
    score: float
    square: int
    safety: float
    progress: float
    features: Sequence[float]
    implied: set[int]


def safest(knowledge: Knowledge, risks: Mapping[int, float]) -> int:
    """The least risky square; among equals, the likeliest to be a zero."""
    least = min(risks.values())
    return _fewest_neighbours(knowledge, mask_of(s for s, risk in risks.items() if risk == least))


def progress(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.chance for outcome in outcomes if outcome.risks and outcome.risks[0][0] < 1e-12)


def _fewest_neighbours(knowledge: Knowledge, squares: int) -> int:
    crowd = knowledge.grid.block_counts(knowledge.undecided)
    # A block holds the square itself, and one with no neighbour at all teaches nothing.
    return lowest(next(filter(None, (having(crowd, size, squares) for size in (*range(2, 10), 1)))))


def rank(knowledge: Knowledge, odds: Odds, weights: Weights) -> Work[list[Candidate]]:
    """The guesses worth weighing, best first. Empty if none can be looked past."""
    lookahead = Lookahead(knowledge, odds)
    grid = knowledge.grid
    risks = odds.frontier
    dead = set()
    for square in indices(knowledge.undecided & ~grid.grow(odds.outside)) if weights.use_dead else ():
        if lookahead.is_dead(square):
            dead.add(square)
        yield
    pair_traps: dict[int, float] = {}
    teller_traps: dict[int, float] = {}
    if weights.pair_trap or weights.slack:
        for first, second, tellers in pairs_with_few_tellers(knowledge, 2):
            loss = lookahead.chance_all_mined([second, *tellers], first)
            loss *= 1 - risks.get(first, odds.outside_risk)
            for square in first, second:
                pair_traps[square] = pair_traps.get(square, 0) + loss
            for square in tellers:
                teller_traps[square] = teller_traps.get(square, 0) + loss
            yield
    options = []
    for square, risk in risks.items():
        if square not in dead:
            options.append((1 - risk, square))
    if odds.outside and (not options or 1 - odds.outside_risk > 0.85 * max(options)[0]):
        options += [(1 - odds.outside_risk, square) for square in _outside_options(lookahead)]
    def hope(option):
        safety, square = option
        return safety + weights.pair_trap * pair_traps.get(square, 0) + weights.teller_trap * teller_traps.get(square, 0)
    options.sort(key=lambda option: (-hope(option), option[1]))
    rim = set(indices(grid.grow(odds.outside) & grid.grow(grid.grow(knowledge.position.exposed))& knowledge.undecided))
    ranked = []
    best = 0.0
    patterns = set()
    for option in options:
        safety, square = option
        if hope(option) * (1 + weights.slack) <= best or len(ranked) >= _MOST_CANDIDATES:
            break
        near = lookahead.neighbours(square)
        places = lookahead.places
        pattern = (places.get(square), tuple(sorted(places[s][0].groups[places[s][1]] if s in places else () for s in near)), pair_traps.get(square), teller_traps.get(square))
        if pattern in patterns:
            continue
        patterns.add(pattern)
        outcomes = lookahead.outcomes(square)
        yield
        if not outcomes or len(outcomes) < 2:
            continue
        f = _features(outcomes, dead if weights.use_dead else set(), rim)
        x, y = grid.square(square)
        f[12] = pair_traps.get(square, 0) / safety
        f[13] = teller_traps.get(square, 0) / safety
        f[14] = 1 - safety
        f[15] = square not in places
        f[16] = sum(s not in places for s in near)
        f[17] = (x in (0, grid.width - 1)) + (y in (0, grid.height - 1))
        score = safety * (1 + sum(map(mul, f, weights)))
        best = max(best, score)
        ranked.append(Candidate(score, square, safety, 1 - f[0], f, set.intersection(*[{s for r, ss in o.risks if r < 1e-12 for s in ss if s >= 0} for o in outcomes]) - dead if f[0] == 0 else set()))
    ranked.sort(key=lambda candidate: -round(candidate.score, 10))
    return ranked


def _outside_options(lookahead: Lookahead) -> list[int]:
    knowledge, outside = lookahead.knowledge, lookahead.odds.outside
    beside_frontier = knowledge.grid.grow(knowledge.undecided ^ outside) & outside
    options = indices(beside_frontier)
    if inland := outside ^ beside_frontier:
        options.append(_fewest_neighbours(knowledge, inland))
    crowd = knowledge.grid.block_counts(outside)
    options.sort(key=lambda square: count_at(crowd, square))
    return options[:MOST_OUTSIDE]


def _features(outcomes: list[Outcome], dead: set[int], rim: set[int]) -> list[float]:
    f = [0.0] * 20
    for chance, mines, risks in outcomes:
        safe = 0
        on_rim = False
        next_risks: list[float] = []
        for risk, squares in risks:
            live = sum(s not in dead for s in squares) if dead else len(squares)
            if risk < 1e-12:
                safe += live
                on_rim = on_rim or not rim.isdisjoint(squares)
            else:
                next_risks += [risk] * live
                if len(next_risks) >= 3:
                    break
        first, second, third = [min(r, 0.5) for r in [*next_risks, 0.5, 0.5, 0.5][:3]]
        if not safe:
            f[0] += chance
            f[1] += chance * first
            f[2] += chance * second
            f[18] += chance * third
        elif safe == 1:
            f[3] += chance
            f[4] += chance * first
        else:
            if safe < 4:
                f[3 + safe] += chance
            f[7] += chance * first
        if mines == 0:
            f[8] += chance
        f[9] -= chance * log2(chance)
        f[10] += chance * min(4, sum(len(s) for r, s in risks if r > 1 - 1e-9))
        f[11] += chance * (not on_rim)
        f[19] += chance * sum(1 for r, s in risks if len(s) == 2 and abs(r - 0.5) < 1e-9)
    return f
