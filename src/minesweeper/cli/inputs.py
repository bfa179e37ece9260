"""Reading the files that a command is given."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from glob import glob
from pathlib import Path

from minesweeper.cli.common import complain
from minesweeper.files import formats
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.recording import Document, Recording
from minesweeper.game.words import printable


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
