"""Measure `best`, alone or against other versions on the same boards, with the luck subtracted.

    python compare.py --games 100000 --seed 1 --log run.jsonl
    python compare.py --games 100000 --seed 1 --log run.jsonl --simulated shortlist=1

A version is today's solver with some fields of `Tuning` or `Features` changed, as NAME=VALUE
joined by commas. The versions share each game until their choices differ. Results are added to
the log as they come, and the same command carries on from it. The boards are those of `bench`.
"""

import argparse
import json
import time
from collections import Counter
from dataclasses import asdict, replace
from functools import cache, partial
from math import sqrt
from multiprocessing import Pool
from pathlib import Path
from zlib import crc32

import simulator
from luck import branch, guess, luck, play_to_guess, start
from tqdm import tqdm

from minesweeper.cli.common import positive
from minesweeper.dealing.dealers import make_board
from minesweeper.game.board import Board
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.solver.guessing.fitted import NETWORK
from minesweeper.solver.guessing.tuning import Features, Tuning
from minesweeper.solver.proving.knowledge import Knowledge

BATCH = 250
Z_95 = 1.96
TRUTHS = {"true": True, "false": False}
SETTINGS = asdict(Tuning())
SETTINGS |= SETTINGS.pop("weights")._asdict()


def parse_version(text: str) -> Tuning:
    changes = {}
    for change in text.split(","):
        name, _, value = map(str.strip, change.partition("="))
        if name not in SETTINGS:
            raise ValueError(f"{name!r} is not one of {', '.join(SETTINGS)}")
        kind = type(SETTINGS[name])
        try:
            changes[name] = TRUTHS[value.lower()] if kind is bool else kind(value)
        except (KeyError, ValueError):
            raise ValueError(f"{name} takes a value like {SETTINGS[name]}, not {value!r}") from None
    weights = {name: changes.pop(name) for name in Features._fields if name in changes}
    return replace(Tuning(), weights=Tuning().weights._replace(**weights), **changes)


def play_alone(board: Board, totals: Counter) -> None:
    """Play to the end, for the plain count as well as the adjusted one."""
    tuning = Tuning()
    known = exact = None
    lucky = 0.0
    while stuck := play_to_guess(board, tuning, known):
        known, odds = stuck
        began = time.process_time()
        choice = guess(known, odds, tuning)
        totals["slowest"] = max(totals["slowest"], time.process_time() - began)
        if exact is None:
            exact = choice.win_chance
        if exact is None:
            lucky += luck(board, known, choice.square, choice.risk)
        board.expose(1 << choice.square)
    add(totals, "plain", board.won)
    add(totals, "adjusted", (board.won if exact is None else exact) - lucky)


def play_together(board: Board, versions: list[Tuning], known: Knowledge | None) -> dict:
    """Each version's adjusted outcome from here."""
    stuck = play_to_guess(board, versions[0], known)
    if stuck is None:
        return dict.fromkeys(versions, float(board.won))
    known, odds = stuck
    choices = {version: guess(known, odds, version) for version in versions}
    outcomes = {}
    for square in {choice.square for choice in choices.values()}:
        alike = [version for version in versions if choices[version].square == square]
        # Versions that agree must be scored alike, or the difference would gain noise.
        exact = [choices[version].win_chance for version in alike]
        if None in exact:
            lucky = luck(board, known, square, choices[alike[0]].risk)
            later = play_together(branch(board, square), alike, known)
            outcomes |= {version: outcome - lucky for version, outcome in later.items()}
        else:
            outcomes |= zip(alike, exact)
    return outcomes


def add(totals: Counter, name: str, value: float) -> None:
    totals[name] += value
    totals[f"{name} squared"] += value * value


@cache
def simulator_of(versions: tuple[Tuning, ...]) -> simulator.Simulator:
    return simulator.Simulator(versions)


def play_batch(arguments: argparse.Namespace, first: int) -> dict:
    today = Tuning()
    versions = {text: parse_version(text) for text in arguments.versions}
    distinct = tuple(dict.fromkeys([today, *versions.values()]))
    totals = Counter(first=first)
    began = time.process_time()
    for game in range(first, min(first + BATCH, arguments.games)):
        board = make_board(arguments.level, arguments.rules, f"{arguments.seed}/{game}")
        start(board)
        totals["games"] += 1
        if arguments.simulated:
            outcomes = simulator_of(distinct).play(board, arguments.rules)
        elif versions:
            outcomes = play_together(board, list(distinct), None)
        else:
            play_alone(board, totals)
            continue
        add(totals, "adjusted", outcomes[today])
        for text, version in versions.items():
            add(totals, text, outcomes[version] - outcomes[today])
    totals["cpu"] = time.process_time() - began
    return dict(totals)


def open_log(arguments: argparse.Namespace) -> list[dict]:
    """The batches already played. A line that a crash cut short is dropped."""
    run = [str(arguments.level), arguments.rules, arguments.seed, arguments.games]
    solver = [asdict(Tuning()), crc32("".join(NETWORK).encode()), arguments.simulated]
    header = json.dumps([*run, arguments.versions, *solver])
    lines = arguments.log.read_text().split("\n")[:-1] if arguments.log.exists() else []
    if lines and lines[0] != header:
        raise SystemExit(f"{arguments.log} is the log of another run: {lines[0]}")
    arguments.log.write_text("\n".join([header, *lines[1:], ""]))
    return [json.loads(line) for line in lines[1:]]


def report(batches: list[dict], versions: list[str]) -> None:
    totals = Counter()
    for batch in batches:
        totals.update(batch)
    games = totals["games"]

    def spread(name: str) -> tuple[float, float, float]:
        mean = totals[name] / games
        variance = max(0, totals[f"{name} squared"] / games - mean**2)
        return 100 * mean, 100 * sqrt(variance / games), variance

    print(f"{games:,} games, {1000 * totals['cpu'] / games:.1f} ms of CPU a game")
    if "plain" in totals:
        slowest = max(each.get("slowest", 0) for each in batches)
        print(f"{totals['plain']:,} won; slowest guess {slowest:.2f} s")
    for name in ["plain", "adjusted"] if "plain" in totals else ["adjusted"]:
        mean, error, variance = spread(name)
        print(f"{name}: {mean:.3f}% +/- {Z_95 * error:.3f} (95%), variance {variance:.4f}")
    for name in versions:
        mean, error, _ = spread(name)
        print(f"{name}: {mean:+.3f} points, standard error {error:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("versions", nargs="*", metavar="NAME=VALUE[,...]")
    parser.add_argument("--level", type=Level.parse, default="expert")
    parser.add_argument(
        "--rules", type=Rules, choices=[Rules.CLASSIC, Rules.OPENING], default="classic"
    )
    parser.add_argument("--games", type=positive, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--jobs", type=positive)
    parser.add_argument("--log", type=Path, required=True)
    parser.add_argument(
        "--simulated", action="store_true", help="play with scripts/research/simulator"
    )
    arguments = parser.parse_args()
    try:
        versions = list(map(parse_version, arguments.versions))
        if arguments.simulated:
            simulator.check(arguments.level, versions)
            simulator.build()
    except ValueError as error:
        parser.error(str(error))

    batches = open_log(arguments)
    played = {batch["first"] for batch in batches}
    todo = [first for first in range(0, arguments.games, BATCH) if first not in played]
    with Pool(arguments.jobs) as pool, arguments.log.open("a") as log:
        results = pool.imap_unordered(partial(play_batch, arguments), todo)
        for batch in tqdm(results, total=len(todo), unit="batch", disable=None):
            batches.append(batch)
            print(json.dumps(batch), file=log, flush=True)
    report(batches, arguments.versions)


if __name__ == "__main__":
    main()
