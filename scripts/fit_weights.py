"""Fit the weights with which `best` ranks guesses, and print them for solver/tuning.py.

    python scripts/fit_weights.py --games 100000 --seed 1

Wherever a game has several close candidates, up to three are each played out on the same board.
The differences between their luck-adjusted outcomes are regressed on the differences between their
features. Comparing only within a position cancels whatever makes the position itself good or bad.
"""

import argparse
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from operator import mul
from random import Random

from luck import branch, guess, luck, play_to_guess, start, strategy, worth_after_surviving
from tqdm import tqdm

from minesweeper.dealing.dealers import make_board
from minesweeper.game.board import Board
from minesweeper.game.level import NAMED_LEVELS
from minesweeper.game.rules import Rules
from minesweeper.game.work import finish
from minesweeper.solver.guess import Reason
from minesweeper.solver.knowledge import Knowledge
from minesweeper.solver.lookahead import Lookahead
from minesweeper.solver.ranking import Candidate, rank
from minesweeper.solver.tuning import TUNING, Features

# A shorter endgame search makes the many play-outs cheaper.
PLAYER = replace(TUNING, endgame_layouts=300)
MARGIN = 0.04
# Openings recur in game after game, and would swamp all other positions.
OPENING_SQUARES, OPENING_SHARE = 3, 0.35

Row = tuple[list[float], float]


def outcome(board: Board, known: Knowledge | None, seen: dict[int, float]) -> float:
    """Luck-adjusted, from here. Lines that part often meet again, which `seen` makes use of."""
    known = play_to_guess(board, PLAYER, known)
    if known is None:
        return float(board.won)
    exposed = board.progress.exposed
    if exposed not in seen:
        choice = guess(known, PLAYER, PLAYER)
        if choice.win_chance is None:
            seen[exposed] = outcome_of(board, known, choice.square, choice.risk, seen)
        else:
            seen[exposed] = choice.win_chance
    return seen[exposed]


def outcome_of(board: Board, known: Knowledge, square: int, risk: float, seen: dict) -> float:
    return outcome(branch(board, square), known, seen) - luck(board, known, square, risk)


def close_candidates(known: Knowledge, random: Random) -> list[Candidate]:
    ranked = finish(rank(Lookahead(known, strategy(PLAYER).odds), PLAYER, margin=MARGIN))
    by_score = {round(each.score, 7): each for each in reversed(ranked)}
    close = [
        each for each in reversed(by_score.values()) if each.score > ranked[0].score * (1 - MARGIN)
    ]
    return close[:2] + random.sample(close[2:6], min(1, len(close[2:6])))


def rows_of_game(seed: int, game: int) -> list[Row]:
    board = make_board(NAMED_LEVELS["expert"], Rules.CLASSIC, f"fit {seed}/{game}")
    random, seen, known, rows = Random(f"{seed}/{game}"), {}, None, []
    start(board)
    while known := play_to_guess(board, PLAYER, known):
        choice = guess(known, PLAYER, PLAYER)
        is_opening = board.progress.exposed.bit_count() <= OPENING_SQUARES
        if choice.reason is Reason.LOOKAHEAD and (
            not is_opening or random.random() < OPENING_SHARE
        ):
            worth, group = worth_after_surviving(known), []
            for each in close_candidates(known, random):
                won = outcome_of(board, known, each.square, 1 - each.safety, seen)
                scale = worth * each.safety
                group.append([*(scale * feature for feature in each.features), won - scale])
            means = [sum(column) / len(group) for column in zip(*group)]
            centred = [[value - mean for value, mean in zip(row, means)] for row in group]
            rows += [(row[:-1], row[-1]) for row in centred if len(group) > 1]
        board.expose(1 << choice.square)
    return rows


def least_squares(rows: list[Row]) -> tuple[list[float], list[float]]:
    """The weights and their standard errors, from the normal equations by elimination."""
    columns, targets = list(zip(*(row for row, _ in rows))), [target for _, target in rows]
    size = len(columns)
    matrix = [
        [sum(map(mul, column, other)) for other in (*columns, targets)]
        + [float(at == each) for each in range(size)]
        for at, column in enumerate(columns)
    ]
    for at in range(size):
        matrix[at] = pivot = [value / matrix[at][at] for value in matrix[at]]
        for other in set(range(size)) - {at}:
            matrix[other] = [
                value - matrix[other][at] * each for value, each in zip(matrix[other], pivot)
            ]
    weights = [row[size] for row in matrix]
    # Centring a group of two or three leaves it about three fifths of its degrees of freedom.
    variance = sum((target - sum(map(mul, row, weights))) ** 2 for row, target in rows) / (
        0.6 * len(rows)
    )
    return weights, [(variance * matrix[at][size + 1 + at]) ** 0.5 for at in range(size)]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with Pool(arguments.jobs) as pool:
        games = pool.imap(partial(rows_of_game, arguments.seed), range(arguments.games), 100)
        rows = [row for game in tqdm(games, total=arguments.games, disable=None) for row in game]
    weights, errors = least_squares(rows)
    for name, weight, error in zip(Features._fields, weights, errors):
        print(f"{name}: {weight:+.2f}, standard error {error:.2f}")
    print(f"WEIGHTS = Features({', '.join(f'{weight:.2f}' for weight in weights)})")


if __name__ == "__main__":
    main()
