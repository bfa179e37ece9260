import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper.cli.arguments import COMMANDS, parse_arguments


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", {"command": "window", "file": None}),
        ("a.evf --zoom 2", {"command": "window", "file": Path("a.evf"), "zoom": 2}),
        ("--seed 1 solve", {"command": "window", "file": Path("solve"), "seed": 1}),
        ("window", {"command": "window", "file": Path("window")}),
        ("analyze - a", {"command": "analyse", "files": ["-", "a"], "json": False}),
        ("analyse a --json b c", {"command": "analyse", "files": ["a", "b", "c"], "json": True}),
        ("review --json -- -a", {"command": "review", "files": ["-a"], "json": True}),
        ("solve --seed -1 a --json", {"command": "solve", "file": "a", "seed": -1}),
    ],
)
def test_released_command_lines(line, expected):
    options = vars(parse_arguments(line.split()))
    assert {name: options[name] for name in expected} == expected


def test_help_lists_every_command_and_each_has_its_own(capsys):
    for words in [], *([name] for name in COMMANDS):
        with pytest.raises(SystemExit, match="0"):
            parse_arguments([*words, "--help"])
        text = capsys.readouterr().out
        assert text.startswith(" ".join(["usage: minesweeper", *words, "[-h]"]))
        assert words or all(f"\n  {name} " in text for name in COMMANDS)


def test_wrong_usage_shows_the_usage_of_that_command(capsys):
    with pytest.raises(SystemExit, match="2"):
        parse_arguments(["review", "a", "--jso"])
    assert "minesweeper review: error: unrecognized arguments: --jso" in capsys.readouterr().err


def test_choosing_the_window_loads_no_other_commands_libraries():
    program = """
import sys
from minesweeper.cli import parse_arguments, window
parse_arguments([])
print(sorted({"tqdm", "multiprocessing", "charset_normalizer"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
