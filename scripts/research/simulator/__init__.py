"""`best` once more in C++, for the millions of games that fitting and comparing need.

It plays some thirty times as fast as the real solver, on boards of up to 30x16, and takes its
settings and weights from it. A test holds the two to the same games. It is built on first use,
with g++ 12 or later.
"""

import ctypes
import hashlib
import os
import subprocess
from collections.abc import Sequence
from dataclasses import astuple
from functools import cache
from pathlib import Path

from minesweeper.dealing.dealers import make_board
from minesweeper.game.board import Board
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.solver.guessing.guess import first_square
from minesweeper.solver.guessing.network import layers
from minesweeper.solver.guessing.tuning import Tuning

MOST_WIDTH, MOST_HEIGHT, MOST_LAYOUTS = 30, 16, 8_000
MOST_DENSITY = 0.3  # where fewer than 1 safe square in 15,000 shows an 8
_MOST_INPUTS = 64
_SOURCES = Path(__file__).parent
_BUILD = _SOURCES.parents[2] / "build"
_COMPILE = ["g++", "-std=c++20", "-O3", "-march=native", "-Wno-psabi", "-shared", "-fPIC"]


def check(level: Level, versions: Sequence[Tuning]) -> None:
    """Its arrays are of a fixed size, and it looks ahead as if no square could show an 8."""
    if level.width > MOST_WIDTH or level.height > MOST_HEIGHT:
        raise ValueError(f"the simulator plays boards of up to {MOST_WIDTH}x{MOST_HEIGHT}")
    if level.mines > MOST_DENSITY * level.area and min(level.width, level.height) > 2:
        raise ValueError(f"the simulator plays boards of up to {MOST_DENSITY:.0%} mines")
    if any(version.endgame_layouts > MOST_LAYOUTS for version in versions):
        raise ValueError(f"the simulator searches endgames of up to {MOST_LAYOUTS:,} layouts")


def build() -> Path:
    """Call this before starting workers, or each will compile its own copy."""
    sources = b"".join(path.read_bytes() for path in sorted(_SOURCES.glob("*pp")))
    built = _BUILD / f"simulator-{hashlib.sha256(sources).hexdigest()[:12]}.so"
    if not built.exists():
        _BUILD.mkdir(exist_ok=True)
        partial = built.with_suffix(f".{os.getpid()}")
        try:
            subprocess.run([*_COMPILE, _SOURCES / "exports.cpp", "-o", partial], check=True)
        except (FileNotFoundError, subprocess.CalledProcessError) as error:
            raise SystemExit(f"The simulator needs g++ 12 or later: {error}") from None
        partial.replace(built)
    return built


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(build()))
    for layer in layers():
        if len(layer[0]) > _MOST_INPUTS:
            raise ValueError(f"the simulator's layers take up to {_MOST_INPUTS} inputs")
        weights = [weight for unit in layer for weight in unit]
        library.add_layer(_array(ctypes.c_float, weights), len(layer[0]), len(layer))
    return library


def _array(kind: type, values: Sequence[float]) -> ctypes.Array:
    return (kind * len(values))(*values)


class Simulator:
    """Only the latest made in a process may be used."""

    def __init__(self, versions: Sequence[Tuning]) -> None:
        self._versions = versions
        fields = []
        for *settings, weights in map(astuple, versions):
            fields += [*settings, *weights]
        _library().set_versions(_array(ctypes.c_double, fields), len(versions))

    def play(self, board: Board, rules: Rules) -> dict[Tuning, float]:
        """Each version's luck-adjusted outcome on a board whose mines are laid."""
        stride, row = board.grid.stride, (1 << board.level.width) - 1
        rows = [board.mines >> y * stride & row for y in range(MOST_HEIGHT)]
        outcomes = _array(ctypes.c_double, [0] * len(self._versions))
        _checked(_library().play(_level(board.level, rules), _array(ctypes.c_uint, rows), outcomes))
        return dict(zip(self._versions, outcomes))

    def play_out(self, level: Level, rules: Rules, seed: int, game: int, layouts: int) -> bytes:
        """Wherever a game looks ahead, try the first version's shortlist on random layouts.

        The second version plays on. Gives a row of 32-bit floats for each candidate: its place on
        the shortlist, its mean outcome, and its inputs to the network.
        """
        rows = ctypes.c_void_p()
        size = _library().play_out(_level(level, rules), seed, game, layouts, ctypes.byref(rows))
        return ctypes.string_at(rows, _checked(size) * ctypes.sizeof(ctypes.c_float))


@cache
def _level(level: Level, rules: Rules) -> ctypes.Array:
    first = level.grid.square(first_square(make_board(level, rules).position))
    sizes = level.width, level.height, level.mines
    return _array(ctypes.c_int, [*sizes, rules is Rules.OPENING, *first])


def _checked(result: int) -> int:
    if result < 0:
        raise ValueError("a position was too hard for the simulator to count")
    return result
