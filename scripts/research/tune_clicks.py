"""Measure the strategy `efficient`, or fit the networks that choose its clicks.

    python tune_clicks.py measure --games 5000 --seed 1
    python tune_clicks.py fit --rounds 10 --games 4000 --seed 2

`measure` plays `efficient` and `best` on the boards of `bench`. `fit` starts from the weights in
force, and rewrites solver/clicking/fitted.py after each round.
"""

import argparse
import time
from collections import deque
from collections.abc import Iterator
from copy import copy
from math import sqrt
from pathlib import Path
from random import Random
from textwrap import fill
from typing import NamedTuple

import numpy as np
from tqdm import trange

from minesweeper.cli.common import positive
from minesweeper.dealing.dealers import make_board
from minesweeper.game.bits import has, lowest
from minesweeper.game.board import Board
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.game.statistics import measure as statistics_of
from minesweeper.game.work import finish
from minesweeper.solver.clicking import fitted
from minesweeper.solver.clicking.network import HIDDEN_SCALE, OUTPUT_SCALE, Network
from minesweeper.solver.clicking.planner import (
    Networks,
    Option,
    fitted_networks,
    list_options,
    move_towards,
    prove_more,
)
from minesweeper.solver.move_chooser import MoveChooser
from minesweeper.solver.proving.knowledge import Knowledge
from minesweeper.solver.strategies import Best, Cheat, Strategy, make_strategy

Z_95 = 1.96
OPTIONS_TRIED = 4
MOST_CHOICES = 5_000_000
# Part of the old score stays in the target, which widens the gaps between nearly equal options.
KEPT_SCORE = 0.5
BATCH = 128
EPOCHS = 2
LEARNING_RATE = 0.002


class Outcome(NamedTuple):
    won: bool
    bbbv: int
    clicks: int
    cpu_seconds: float
    longest_slice: float


def play(board: Board, strategy: Strategy) -> Outcome:
    chooser = MoveChooser(strategy)
    clicks, longest = 0, 0.0
    began = time.process_time()
    while not board.over:
        work, move = chooser.decide(board.position), None
        while move is None:
            resumed = time.process_time()
            try:
                next(work)
            except StopIteration as stop:
                move = stop.value.move
            longest = max(longest, time.process_time() - resumed)
        board.play(move)
        clicks += 1
    seconds = time.process_time() - began
    return Outcome(board.won, finish(statistics_of(board, 0, 0)).bbbv, clicks, seconds, longest)


def measure(arguments: argparse.Namespace) -> None:
    winners = []
    for name in "efficient", "best":
        strategy = make_strategy(name)
        games = [
            play(make_board(arguments.level, arguments.rules, f"{arguments.seed}/{game}"), strategy)
            for game in trange(arguments.games, leave=False, disable=None)
        ]
        won = [game for game in games if game.won]
        winners.append([game.won for game in games])
        print(f"{name}: won {len(won):,} of {len(games):,}")
        if won:
            clicks = sum(game.clicks for game in won)
            efficiency = sum(game.bbbv for game in won) / clicks
            error = sqrt(sum((game.bbbv - efficiency * game.clicks) ** 2 for game in won)) / clicks
            print(f"  efficiency {efficiency:.4f} +/- {Z_95 * error:.4f} (95%)")
        cpu = sum(game.cpu_seconds for game in games) / len(games)
        print(f"  {1000 * cpu:.1f} ms of CPU a game")
        slices = sorted(1000 * game.longest_slice for game in games)
        print(
            f"  longest slice: {slices[len(slices) * 99 // 100]:.1f} ms or less"
            f" in 99% of games, {slices[-1]:.1f} ms in all"
        )
    print(f"Games won by only one of them: {sum(a != b for a, b in zip(*winners))}")


class Trial(NamedTuple):
    """One option of a position, and the score that it should have had."""

    is_chord: bool
    inputs: np.ndarray
    target: float


class PlayOuts:
    """Plays one board from many positions. It peeks in place of guessing, so that all are won."""

    def __init__(self, board: Board, networks: Networks) -> None:
        self._networks = networks
        self._strategy = Cheat(board.has_mine)
        # Two lines of play soon meet again, and the rest is then known.
        self._clicks_left: dict[tuple[int, int], int] = {}

    def look(self, board: Board, earlier: Knowledge) -> tuple[Knowledge, list[Option]]:
        """The options, best first. Where nothing is safe, the only one is the square peeked at."""
        chooser = MoveChooser(self._strategy, earlier)
        known = finish(chooser.prove(board.position))
        if not known.safe:
            known.learn(safe=finish(chooser.choose_squares(board.position))[0])
            return known, [Option(0, lowest(known.safe), ())]
        finish(prove_more(known, board.progress.exposed ^ earlier.position.exposed))
        return known, sorted(finish(list_options(known, self._networks)), reverse=True)

    def clicks_to_win(self, board: Board, known: Knowledge, option: Option) -> int:
        board = copy(board)
        clicks = carry_out(board, known, option)
        passed = {}
        while not board.over:
            exposed, flags = board.progress.exposed, board.progress.flags
            useful_flags = flags & board.grid.grow(board.grid.all ^ exposed ^ board.mines)
            if (exposed, useful_flags) in self._clicks_left:
                clicks += self._clicks_left[exposed, useful_flags]
                break
            passed[exposed, useful_flags] = clicks
            known, options = self.look(board, known)
            clicks += carry_out(board, known, options[0])
        self._clicks_left |= {state: clicks - spent for state, spent in passed.items()}
        return clicks


def carry_out(board: Board, known: Knowledge, option: Option) -> int:
    """Make the click, or the chord and its flags, and say how many moves that took."""
    before, clicks = board.progress.exposed, 0
    while board.progress.exposed == before:
        board.play(move_towards(Knowledge(board.position, known.safe, known.mines), option.square))
        clicks += 1
    return clicks


def trials_of_game(board: Board, networks: Networks, random: Random) -> Iterator[list[Trial]]:
    """At each choice, the best few options and one other, each played to the end."""
    board.play(finish(MoveChooser(Best()).decide(board.position)).move)
    play_outs = PlayOuts(board, networks)
    known = Knowledge(board.position)
    while not board.over:
        known, options = play_outs.look(board, known)
        if len(options) > OPTIONS_TRIED:
            options[OPTIONS_TRIED - 1 :] = [random.choice(options[OPTIONS_TRIED - 1 :])]
        if len(options) > 1:
            yield [
                Trial(
                    has(board.progress.exposed, option.square),
                    np.array(option.inputs, np.int16),
                    KEPT_SCORE * option.score - play_outs.clicks_to_win(board, known, option),
                )
                for option in options
            ]
        carry_out(board, known, options[0])


class Learner:
    """One network as floats, trained by Adam. Each layer's last weights are its biases."""

    def __init__(self, network: Network) -> None:
        *hidden, output = network.units
        self._layers = [np.array(hidden).T / HIDDEN_SCALE, np.array(output) / OUTPUT_SCALE]
        # Inputs differ widely in size, so each weight moves in proportion to its input's others.
        self._step_sizes = [np.abs(self._layers[0]).mean(axis=1, keepdims=True), 1]
        self._means = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.zeros_like(layer) for layer in self._layers]

    def scores(self, inputs: list[np.ndarray]) -> np.ndarray:
        rows = np.reshape(inputs, (len(inputs), len(self._layers[0]) - 1))
        self._inputs = np.c_[rows, np.ones(len(rows))]
        self._hidden = np.c_[np.maximum(self._inputs @ self._layers[0], 0), np.ones(len(rows))]
        return self._hidden @ self._layers[1]

    def learn(self, errors: np.ndarray, rate: float) -> None:
        """One step, given by how much each of the last scores was too high."""
        blame = np.outer(errors, self._layers[1][:-1]) * (self._hidden[:, :-1] > 0)
        for n, slope in enumerate([self._inputs.T @ blame, self._hidden.T @ errors]):
            self._means[n] += 0.1 * (slope - self._means[n])
            self._squares[n] += 0.01 * (slope**2 - self._squares[n])
            step = self._means[n] / (np.sqrt(self._squares[n]) + 1e-3)
            self._layers[n] -= rate * self._step_sizes[n] * step

    def text(self) -> str:
        units = [*(self._layers[0].T * HIDDEN_SCALE), self._layers[1] * OUTPUT_SCALE]
        return "; ".join(" ".join(str(round(weight)) for weight in unit) for unit in units)


def train(learners: list[Learner], choices: list[list[Trial]], random: Random) -> None:
    """Least squares on the differences between the options of one position."""
    steps = EPOCHS * len(choices) // BATCH
    for step in range(steps):
        batch = random.choices(choices, k=BATCH)
        trials = [trial for choice in batch for trial in choice]
        owners = np.repeat(range(BATCH), list(map(len, batch)))
        kinds = np.array([trial.is_chord for trial in trials])
        errors = -np.array([trial.target for trial in trials])
        for kind, learner in enumerate(learners):
            inputs = [trial.inputs for trial in trials if trial.is_chord == kind]
            errors[kinds == kind] += learner.scores(inputs)
        errors -= (np.bincount(owners, errors) / np.bincount(owners))[owners]
        for kind, learner in enumerate(learners):
            learner.learn(errors[kinds == kind], LEARNING_RATE * (1 - step / steps))


def write_weights(path: Path, click: str, chord: str) -> None:
    lines = ['"""Fitted weights. See network.py, and scripts/research/tune_clicks.py."""', ""]
    for name, text in ("CLICK", click), ("CHORD", chord):
        lines += [f'{name} = """', fill(text, 100, break_on_hyphens=False), '"""']
    path.write_text("\n".join([*lines, ""]))


def fit(arguments: argparse.Namespace) -> None:
    random, networks = Random(arguments.seed), fitted_networks()
    learners = list(map(Learner, networks))
    choices: deque[list[Trial]] = deque(maxlen=MOST_CHOICES)
    for turn in range(arguments.rounds):
        for game in trange(arguments.games, leave=False, disable=None):
            board = make_board(arguments.level, arguments.rules, f"{arguments.seed}/{turn}/{game}")
            choices.extend(trials_of_game(board, networks, random))
        train(learners, list(choices), random)
        texts = [learner.text() for learner in learners]
        networks = Networks(*map(Network, texts))
        write_weights(arguments.output, *texts)
        print(f"Round {turn + 1}: fitted to {len(choices):,} choices")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=["measure", "fit"])
    parser.add_argument("--level", type=Level.parse, default="expert")
    parser.add_argument(
        "--rules", type=Rules, choices=[Rules.CLASSIC, Rules.OPENING], default="classic"
    )
    parser.add_argument("--games", type=positive, required=True, help="for fit, in each round")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--rounds", type=positive, default=1)
    parser.add_argument("--output", type=Path, default=fitted.__file__)
    arguments = parser.parse_args()
    (fit if arguments.command == "fit" else measure)(arguments)


if __name__ == "__main__":
    main()
