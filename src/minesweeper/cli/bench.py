"""`minesweeper bench`."""

import argparse
import math
import os
import signal
import sys
import time
from collections.abc import Iterator
from functools import cache, partial
from multiprocessing import Pool, parent_process
from threading import Thread
from typing import NamedTuple

from tqdm import tqdm

from minesweeper.cli import common
from minesweeper.dealing.dealers import make_board, missing_zero_notice
from minesweeper.game.board import Board
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.game.work import finish
from minesweeper.solver.guessing.guess import Guess
from minesweeper.solver.move_chooser import MoveChooser
from minesweeper.solver.strategies import Best, Strategy, make_strategy

_Z_95 = 1.959964
_SQUARES_PER_BATCH = 25_000
_MOST_JOBS = 61  # what Windows can wait on at once


class Plan(NamedTuple):
    level: Level
    rules: Rules
    strategy: str
    seed: int


class Totals(NamedTuple):
    games: int = 0
    wins: int = 0
    guesses: int = 0
    cpu_seconds: float = 0.0


def run(options: argparse.Namespace) -> int:
    plan = Plan(
        common.level_of(options),
        common.rules_of(options),
        common.strategy_of(options),
        common.seed_of(options),
    )
    common.note(missing_zero_notice(plan.level, plan.rules, first=1))
    # Its watcher thread would be running as the workers are forked.
    tqdm.monitor_interval = 0
    games = wins = guesses = 0
    cpu_seconds = 0.0
    with tqdm(total=options.games, unit="game", leave=False, disable=None) as bar:
        for batch in _play_all(plan, options.games, options.jobs or os.cpu_count() or 1):
            games, wins, guesses = games + batch.games, wins + batch.wins, guesses + batch.guesses
            cpu_seconds += batch.cpu_seconds
            bar.set_postfix_str(f"won {wins / games:.2%}", refresh=False)
            bar.update(batch.games)

    low, high = wilson_interval(wins, games)
    risks = "peeks" if plan.strategy == "cheat" else "guesses"
    if options.json:
        common.print_json(
            {
                "games": games,
                "wins": wins,
                "win_rate": wins / games,
                "interval": [low, high],
                "cpu_ms_per_game": 1000 * cpu_seconds / games,
                f"{risks}_per_game": guesses / games,
                "seed": plan.seed,
            }
        )
    else:
        print(f"{plan.strategy} on {plan.level.name}, {plan.rules} rules, seed {plan.seed}")
        print(
            f"Won {wins:,} of {games:,}: {wins / games:.2%} (95% interval {low:.2%} to {high:.2%})"
        )
        print(
            f"{guesses / games:.2f} {risks} and {1000 * cpu_seconds / games:.2f} ms of CPU a game"
        )
    return 0


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual two standard errors, it holds up when nearly all games go one way."""
    centre = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    half = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return 0.0 if wins == 0 else centre - half, 1.0 if wins == games else centre + half


def _play_all(plan: Plan, games: int, jobs: int) -> Iterator[Totals]:
    size = max(1, min(_SQUARES_PER_BATCH // plan.level.area, games // jobs))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    jobs = min(jobs, games, _MOST_JOBS)
    if jobs == 1:
        yield from map(partial(_play_batch, plan), batches)
        return
    with Pool(jobs, _prepare_worker) as pool:
        yield from pool.imap_unordered(partial(_play_batch, plan), batches)


def _prepare_worker() -> None:
    """A worker ends with its parent, however that ends, and without a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends the workers on Ctrl+C
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=end_with_parent, daemon=True).start()


def _play_batch(plan: Plan, games: range) -> Totals:
    began = time.process_time()
    wins = guesses = 0
    for game in games:
        # Each game has its own seed, so it does not matter which process plays it.
        seed = f"{plan.seed}/{game}"
        board = make_board(plan.level, plan.rules, seed)
        is_best = plan.strategy == "best"
        strategy = _best() if is_best else make_strategy(plan.strategy, seed, board.has_mine)
        guesses += len(play_quickly(board, strategy)) - 1
        wins += board.won
    return Totals(len(games), wins, guesses, time.process_time() - began)


@cache
def _best() -> Best:
    """One for the whole run, so that it works out each opening only once."""
    return Best()


def play_quickly(board: Board, strategy: Strategy) -> list[Guess]:
    """Play to the end, exposing all proved squares at once. Gives the first square and guesses."""
    chooser = MoveChooser(strategy)
    guesses = []
    while not board.over:
        squares, guess = finish(chooser.choose_squares(board.position))
        if guess:
            guesses.append(guess)
            finish(board.prepare(squares))
        board.expose(squares)
    return guesses
