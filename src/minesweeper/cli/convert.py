"""`minesweeper convert`."""

import argparse

from minesweeper.cli import common
from minesweeper.files import formats


def run(options: argparse.Namespace) -> int:
    common.note(formats.save(common.load(options.source), options.target))
    return 0
