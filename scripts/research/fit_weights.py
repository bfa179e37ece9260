"""Fit the weights and the network with which `best` ranks guesses, and write its `fitted.py`.

    python scripts/research/fit_weights.py --games 200000 --seed 1 --keep build/play-outs

Wherever a simulated game looks ahead, every guess on the shortlist is played out on the same random
layouts. The results are kept in the folder as they come, and the same command carries on from them;
empty it after changing the solver. It needs the `fit` extra.
"""

import argparse
import textwrap
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import simulator
from tqdm import tqdm
from training import Layer, Positions, fit_linear, fit_network

from minesweeper.cli.common import positive
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.solver.guessing import fitted
from minesweeper.solver.guessing.inputs import INPUTS
from minesweeper.solver.guessing.tuning import TUNING, Features

# Doing without the network and the larger endgames makes play-outs several times cheaper.
QUICK = replace(TUNING, shortlist=1, endgame_layouts=256, endgame_nodes=2_000)
LAYOUTS = 16
BATCH = 1_000
FEWEST_GAMES = 50_000
SHIPPED = Path(fitted.__file__)
# Mostly classic Expert, with enough of the rest that the network knows them too.
GAMES = [
    *[("expert", Rules.CLASSIC)] * 14,
    *[("expert", Rules.OPENING), ("intermediate", Rules.CLASSIC)] * 2,
    ("beginner", Rules.CLASSIC),
    ("12x12x36", Rules.CLASSIC),
]


def play_batch(arguments: argparse.Namespace, games: range) -> Path:
    path = arguments.keep / f"{arguments.seed}-{games.start}-{games.stop}.rows"
    if not path.exists():
        player, rows = simulator.Simulator([TUNING, QUICK]), b""
        for game in games:
            level, rules = GAMES[game % len(GAMES)]
            rows += player.play_out(Level.parse(level), rules, arguments.seed, game, LAYOUTS)
        path.with_suffix(".part").write_bytes(rows)
        path.with_suffix(".part").replace(path)
    return path


def read_positions(paths: list[Path]) -> Positions:
    rows = np.concatenate([np.fromfile(path, "f4") for path in paths]).reshape(-1, 2 + len(INPUTS))
    return Positions(rows[:, 2:], rows[:, 1], np.flatnonzero(rows[:, 0] == 0))


def fit(positions: Positions, epochs: int, seed: int) -> tuple[np.ndarray, list[Layer]]:
    features = positions.inputs[:, : len(Features._fields)]
    by_safety = np.log1p(-positions.inputs[:, INPUTS.index("risk")])
    weights = fit_linear(positions, features, by_safety).round(2)
    return weights, fit_network(positions, by_safety + features @ weights, epochs, seed)


def as_source(weights: np.ndarray, layers: list[Layer]) -> str:
    lines = [
        '"""Written by scripts/research. See tuning.py and network.py for the meaning."""',
        "",
        f"FEATURE_WEIGHTS = {tuple(weights.tolist())}",
        "NETWORK = (",
    ]
    for layer in layers:
        text = "; ".join(" ".join(f"{weight:.4g}" for weight in unit) for unit in layer.T)
        body = textwrap.indent(textwrap.fill(text, 96, break_on_hyphens=False), "    ")
        lines += ['    """', body, '    """,']
    return "\n".join([*lines, ")", ""])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=positive, required=True)
    parser.add_argument("--seed", type=positive, required=True)
    parser.add_argument("--keep", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--epochs", type=positive, default=20)
    parser.add_argument("--jobs", type=positive)
    parser.add_argument("--output", type=Path, default=SHIPPED)
    arguments = parser.parse_args()
    if arguments.games < FEWEST_GAMES and arguments.output == SHIPPED:
        parser.error(f"a fit to under {FEWEST_GAMES:,} games is mostly noise; give an --output")
    if not arguments.output.parent.is_dir():
        parser.error(f"there is no folder {arguments.output.parent}")

    simulator.build()
    arguments.keep.mkdir(parents=True, exist_ok=True)
    batches = [range(arguments.games)[at : at + BATCH] for at in range(0, arguments.games, BATCH)]
    with Pool(arguments.jobs) as pool:
        played = pool.imap(partial(play_batch, arguments), batches)
        paths = list(tqdm(played, total=len(batches), unit="batch", disable=None))
    positions = read_positions(paths)
    arguments.output.write_text(as_source(*fit(positions, arguments.epochs, arguments.seed)))
    print(f"Fitted to {len(positions.starts):,} positions, and written to {arguments.output}")


if __name__ == "__main__":
    main()
