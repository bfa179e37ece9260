"""Released programs rely on a seed dealing the same board. Never change these values."""

import json
from hashlib import sha256

import pytest

from minesweeper import Move, Solver, new_board
from minesweeper.cli import main

SEEDS = [*range(20), -1, 10**20]
CASES = [
    ("beginner", "classic", (0, 0), "901468ee7e2d24a2"),
    ("expert", "classic", (17, 9), "623db0ad274c2c48"),
    ("9x9x60", "classic", (4, 4), "4d33fd605b685c03"),
    ("expert", "opening", (3, 3), "4fe90d877deaf6e7"),
    ("5x5x21", "opening", (2, 2), "f776f2bc70010b38"),
    ("beginner", "no-guess", (4, 4), "a30bfe18e37ae5a2"),
    ("intermediate", "no-guess", (0, 0), "7a5b3036ffc0e500"),
    ("expert", "no-guess", (3, 3), "07fe99af3a0a062b"),
    ("expert", "no-guess", (0, 0), "f378ef02ac8c4319"),
    ("beginner", "moving-mines", (0, 0), "901468ee7e2d24a2"),
    ("expert", "moving-mines", (0, 0), "20c3e113848234d2"),
]


def digest_of_boards(level, rules, square):
    """Of each board after its first click and at its end, through the public names alone."""
    digest = sha256()
    for seed in SEEDS:
        board, solver = new_board(level, rules, seed), Solver()
        board.play(Move("expose", square))
        digest.update(str(board.position).encode())
        while not board.over:
            board.play(solver.next_move(board.position))
        digest.update(str(board.position).encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize(("level", "rules", "square", "digest"), CASES)
def test_a_seed_deals_the_released_boards(level, rules, square, digest):
    assert digest_of_boards(level, rules, square) == digest


GENERATED = {
    "classic": [[[4, 0], [5, 1], [2, 4], [0, 5]], [[3, 1], [0, 3], [2, 5], [5, 5]]],
    "opening": [[[1, 0], [5, 0], [1, 5], [4, 5]], [[4, 0], [5, 1], [2, 4], [4, 4]]],
    "no-guess": [[[1, 0], [5, 0], [1, 5], [4, 5]], [[4, 0], [5, 1], [2, 4], [4, 4]]],
    "moving-mines": [[[4, 0], [5, 1], [2, 4], [0, 5]], [[3, 1], [0, 3], [2, 5], [5, 5]]],
}


@pytest.mark.parametrize("rules", GENERATED)
def test_generate_deals_the_released_boards(rules, capsys):
    main(["generate", "--level=6x6x4", f"--rules={rules}", "--seed=7", "--count=2", "--json"])
    boards = map(json.loads, capsys.readouterr().out.splitlines())
    assert [board["mines"] for board in boards] == GENERATED[rules]
