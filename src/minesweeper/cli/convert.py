"""`minesweeper convert`."""

import argparse

from minesweeper.cli import common, inputs
from minesweeper.files import formats


def run(options: argparse.Namespace) -> int:
    common.note(formats.save(inputs.load(options.source, options.mines), options.target))
    return 0
