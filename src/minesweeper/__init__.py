"""Minesweeper and its solver. Only the names here are public; every submodule is private."""

from minesweeper.api import Solver, analyse, new_board
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.move import Move
from minesweeper.game.position import Position

__all__ = ["MinesweeperError", "Move", "Position", "Solver", "analyse", "new_board"]
