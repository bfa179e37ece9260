"""The move log: a game as it is saved, watched and reviewed."""

from dataclasses import dataclass
from typing import NamedTuple

from minesweeper.game.board import Board
from minesweeper.game.grid import Square
from minesweeper.game.level import Level
from minesweeper.game.move import EXPOSE, Move
from minesweeper.game.position import Position
from minesweeper.game.rules import Rules


class TimedMove(NamedTuple):
    milliseconds: int  # since the first square was exposed; 0 for marks made before that
    move: Move


@dataclass(frozen=True)
class Recording:
    """Every click is a move, wasted ones too. With no moves, this is just a board.

    Moving mines never change an exposed number, so the last layout replays the whole game.
    """

    level: Level
    mines: int | None  # None until they are laid
    rules: Rules = Rules.CLASSIC
    moves: tuple[TimedMove, ...] = ()
    milliseconds: int = 0
    start: Square | None = None  # a first square that is known to be good
    undone: tuple[TimedMove, ...] = ()  # what Redo would play, in order
    revealed_mines: int = 0  # mines that Continue gave away
    aided: bool = False
    player: str = ""

    def __repr__(self) -> str:
        return f"<Recording of {self.level} with {len(self.moves)} moves>"

    def new_board(self) -> Board:
        return Board(self.level, mines=self.mines)

    def final_board(self) -> Board:
        board = self.new_board()
        for _, move in self.moves:
            board.apply(move)
        return board

    def final_position(self) -> Position:
        """What the player last saw. For a board not yet played, what its first square shows."""
        board = self.final_board()
        if self.start and not board.progress.exposed and self.mines is not None:
            board.apply(Move(EXPOSE, self.start))
        return board.position

    def first_square(self) -> Square | None:
        """Where the game started, if that was safe."""
        board = self.new_board()
        for _, move in self.moves:
            board.apply(move)
            if board.progress.exposed:
                return move.square
        return self.start


Document = Recording | Position
