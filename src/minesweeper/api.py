"""The public Python interface: thin fronts, so that nothing else is promised."""

from functools import cached_property

from minesweeper.dealing.dealers import make_board
from minesweeper.game.board import Board as _Board
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.grid import Square
from minesweeper.game.level import Level
from minesweeper.game.move import Move
from minesweeper.game.position import Position
from minesweeper.game.rules import Rules
from minesweeper.game.work import finish
from minesweeper.solver.analysis import Analysis as _Analysis
from minesweeper.solver.analysis import analyse_position
from minesweeper.solver.move_chooser import MoveChooser
from minesweeper.solver.strategies import DEFAULT_STRATEGY, make_strategy


class Board:
    """One game, as returned by `new_board`."""

    def __init__(self, board: _Board) -> None:
        self._board = board

    @property
    def position(self) -> Position:
        """What a player can see now."""
        return self._board.position

    @property
    def over(self) -> bool:
        return self._board.over

    @property
    def won(self) -> bool:
        return self._board.won

    def play(self, move: Move) -> None:
        """Make a move. As in the window, one that has nothing to do does nothing."""
        _expect(move, Move)
        self._board.play(move)


def new_board(level: str, rules: str = "classic", seed: int | None = None) -> Board:
    """A new game at `beginner`, `intermediate`, `expert` or `WIDTHxHEIGHTxMINES`.

    The same seed and the same moves give the same game.
    """
    return Board(make_board(Level.parse(level), Rules.parse(rules), seed))


class Solver:
    """Chooses moves by the strategy `best`, `density` or `basic`."""

    def __init__(self, strategy: str = DEFAULT_STRATEGY, seed: int | None = None) -> None:
        self._chooser = MoveChooser(make_strategy(strategy, seed))

    def next_move(self, position: Position) -> Move:
        """One action, for any position of any game."""
        _expect(position, Position)
        return finish(self._chooser.decide(position)).move


class Analysis:
    """What `analyse` found."""

    def __init__(self, analysis: _Analysis) -> None:
        self._analysis = analysis
        self._grid = analysis.knowledge.grid

    @cached_property
    def probability(self) -> dict[Square, float]:
        """The chance of a mine on each hidden square. It is 0 or 1 only where that is proved."""
        return self._analysis.probabilities()

    @cached_property
    def safe(self) -> frozenset[Square]:
        """The hidden squares that are proved safe."""
        return frozenset(self._grid.squares(self._analysis.knowledge.safe))

    @cached_property
    def mines(self) -> frozenset[Square]:
        """The squares that are proved to be mines."""
        return frozenset(self._grid.squares(self._analysis.knowledge.mines))

    @property
    def exact(self) -> bool:
        """False if the position was too hard to count, so that the unproved are estimates."""
        return self._analysis.exact

    @cached_property
    def best(self) -> Square | None:
        """A safe square, or else the best guess. None once the game is won."""
        square = finish(self._analysis.best_square())
        return None if square is None else self._grid.square(square)


def analyse(position: Position) -> Analysis:
    """Probabilities, proofs and the best move. Flags never change the answer."""
    _expect(position, Position)
    return Analysis(finish(analyse_position(position)))


def _expect(value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise MinesweeperError(f"expected a {kind.__name__}, not {type(value).__name__}")
