"""`minesweeper convert`."""

import argparse
from pathlib import Path

from minesweeper.cli import common
from minesweeper.files import formats


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="IN", help="any file that the game opens")
    parser.add_argument(
        "target", metavar="OUT", type=Path, help="a .json, .mine, .mbf or .evf file"
    )


def run(options: argparse.Namespace) -> int:
    common.note(formats.save(common.load(options.source), options.target))
    return 0
