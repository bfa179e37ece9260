import re
import subprocess
import sys
from pathlib import Path

import pytest

import minesweeper
from minesweeper import MinesweeperError, Move, Position, Solver, analyse, new_board

ROOT = Path(__file__).parent.parent


def public(value):
    return {name for name in dir(value) if not name.startswith("_")}


def test_nothing_more_is_offered_than_is_promised():
    assert set(minesweeper.__all__) == {
        "MinesweeperError",
        "Move",
        "Position",
        "Solver",
        "analyse",
        "new_board",
    }
    board = new_board("beginner")
    assert public(board) == {"over", "won", "position", "play"}
    assert public(Solver()) == {"next_move"}
    assert public(Move("flag", (0, 0))) == {"action", "square"}
    assert public(analyse(board.position)) == {"probability", "safe", "mines", "best", "exact"}


def test_importing_loads_no_toolkit():
    check = "import sys, minesweeper; sys.exit(bool({'tkinter', 'pygame'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: new_board("5x5x25"),
        lambda: new_board(None),
        lambda: new_board("expert", rules="easy"),
        lambda: new_board("expert").play((0, 0)),
        lambda: Move("dig", (0, 0)),
        lambda: Move("flag", (0.5, 0)),
        lambda: Solver("clever"),
        lambda: Solver().next_move("3x1x1\nHHH"),
        lambda: analyse(None),
        lambda: Position.parse(None),
    ],
)
def test_bad_input_raises_minesweeper_error(call):
    with pytest.raises(MinesweeperError):
        call()


@pytest.mark.parametrize("page", ["README.md", "docs/scripting.md"])
def test_the_examples_in_the_docs_run(page):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
