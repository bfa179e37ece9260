"""`best` makes the guesses on record, so that no tidying changes its play unnoticed.

After a change that is meant to, write them anew: python -m tests.solver.test_golden_guesses
"""

from pathlib import Path

from minesweeper.bots.contest import play_quickly
from minesweeper.dealing.dealers import make_board
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.solver.strategies import Best

GOLDEN = Path(__file__).with_name("golden_guesses.txt")
GAMES = [
    ("expert", Rules.CLASSIC, 120),
    ("expert", Rules.OPENING, 20),
    ("intermediate", Rules.CLASSIC, 30),
    ("9x9x22", Rules.CLASSIC, 30),
    ("30x4x22", Rules.CLASSIC, 10),
]


def games_as_lines():
    for level, rules, games in GAMES:
        for seed in range(games):
            board = make_board(Level.parse(level), rules, seed)
            squares = [board.grid.square(guess.square) for guess in play_quickly(board, Best())]
            yield f"{level} {rules} {seed}: " + " ".join(f"{x},{y}" for x, y in squares)


def test_best_makes_the_guesses_on_record():
    assert list(games_as_lines()) == GOLDEN.read_text().splitlines()


if __name__ == "__main__":
    GOLDEN.write_text("".join(f"{line}\n" for line in games_as_lines()))
