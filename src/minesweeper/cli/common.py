"""What the commands share: the options' values, reading files, and reporting."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from glob import glob
from pathlib import Path
from random import SystemRandom

from minesweeper.files import formats
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import Level
from minesweeper.game.recording import Document, Recording
from minesweeper.game.rules import Rules
from minesweeper.game.words import one_of, printable, quoted
from minesweeper.solver.strategies import DEFAULT_STRATEGY, STRATEGIES

DEFAULT_LEVEL = "expert"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {quoted(text)}")
    return int(text)


def level_of(options: argparse.Namespace) -> Level:
    return Level.parse(DEFAULT_LEVEL if options.level is None else options.level)


def rules_of(options: argparse.Namespace, default: Rules = Rules.CLASSIC) -> Rules:
    return default if options.rules is None else Rules.parse(options.rules)


def strategy_of(options: argparse.Namespace) -> str:
    return one_of(
        DEFAULT_STRATEGY if options.strategy is None else options.strategy, STRATEGIES, "strategy"
    )


def seed_of(options: argparse.Namespace) -> int:
    """A seed is always chosen, so that it can be printed and the run repeated."""
    return SystemRandom().randrange(10**9) if options.seed is None else int(options.seed)


def complain(cause: object) -> None:
    print(f"minesweeper: {printable(str(cause))}", file=sys.stderr)


def note(text: str) -> None:
    if text:
        print(text, file=sys.stderr)


def print_json(fields: dict[str, object]) -> None:
    print(json.dumps(fields, separators=(",", ":")))


def load(name: str) -> Document:
    """`-` is a position on standard input."""
    if name != "-":
        document = formats.load(Path(name))
        if isinstance(document, Recording) and document.warning:
            complain(f"{name}: {document.warning}")
        return document
    with naming(name):
        data = sys.stdin.buffer.read(formats.LARGEST_FILE + 1) if sys.stdin else b""
        return formats.parse(data, formats.POSITION)


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except MinesweeperError as error:
        raise formats.named_error("standard input" if name == "-" else name, error) from None


def _matching(name: str) -> list[str]:
    """Windows shells leave wildcards to the program. A bracket is an ordinary letter there."""
    if os.path.lexists(name) or not {"*", "?"} & set(name):
        return [name]
    return sorted(glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207 (it may be absolute)


def for_each_file(
    names: Sequence[str], as_json: bool, report: Callable[[str, Document], None]
) -> int:
    """A bad file does not stop the rest. Gives the exit status."""
    names = [match for name in names for match in _matching(name)]
    status = 0
    for number, name in enumerate(names):
        try:
            document = load(name)
            if len(names) > 1 and not as_json:
                if number > 0:
                    print()
                print(f"== {printable(name)} ==")
            with naming(name):
                report(name, document)
        except MinesweeperError as error:
            sys.stdout.flush()
            complain(error)
            status = 1
    return status
