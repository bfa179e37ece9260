"""The mines, and what moves do to the squares."""

from typing import NamedTuple, Protocol

from minesweeper.game.bits import NO_COUNTS, count_at, having, masked
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.grid import Square
from minesweeper.game.level import Level
from minesweeper.game.move import CHORD, EXPOSE, FLAG, QUESTION, Move
from minesweeper.game.position import Position
from minesweeper.game.work import Work, finish


class Dealer(Protocol):
    """Decides where the mines lie. All squares are masks."""

    @property
    def starts_with_zero(self) -> bool: ...

    def deal(self, level: Level, first: int) -> Work[int]:
        """The mines for a game whose first square is `first`."""

    def rescue(self, position: Position, mines: int, chosen: int) -> Work[int]:
        """The mines as they lie once the player has chosen squares that include one."""


class Progress(NamedTuple):
    """All that moves change: keeping one is enough to go back to it."""

    exposed: int = 0
    flags: int = 0
    questions: int = 0
    exploded: int = 0


class Board:
    def __init__(self, level: Level, dealer: Dealer | None = None, mines: int | None = None):
        """Without `mines`, the dealer lays them when the first square is exposed."""
        self.level = level
        self.grid = level.grid
        self.dealer = dealer
        self.progress = Progress()
        self.mines = 0
        self.is_dealt = False
        # What the player has been told, as in a position.
        self.start: Square | None = None
        self.revealed_mines = 0
        self._numbers = NO_COUNTS
        self._zeros = 0
        self._safe = self.grid.all
        if mines is not None:
            self.lay(mines)

    def lay(self, mines: int) -> None:
        self.mines = mines
        self.is_dealt = True
        self.revealed_mines &= mines
        if self.start and mines & self.grid.bit(self.start):
            self.start = None
        self._safe = self.grid.all ^ mines
        self._numbers = self.grid.block_counts(mines)
        self._zeros = having(self._numbers, 0, self._safe)

    @property
    def lost(self) -> bool:
        return self.progress.exploded != 0

    @property
    def won(self) -> bool:
        return self.progress.exposed == self._safe and not self.progress.exploded

    @property
    def over(self) -> bool:
        return self.progress.exploded != 0 or self.progress.exposed == self._safe

    @property
    def position(self) -> Position:
        exposed, flags, questions, _ = self.progress
        promised = not self.is_dealt and self.dealer is not None and self.dealer.starts_with_zero
        numbers = masked(self._numbers, exposed)
        start = self.grid.index(self.start) if self.start and not exposed else None
        return Position(
            self.level, exposed, numbers, flags, questions, promised, start, self.revealed_mines
        )

    def has_mine(self, index: int) -> bool:
        return bool(self.mines >> index & 1)

    def play(self, move: Move) -> None:
        finish(self.prepare(self.targets(move)))
        self.apply(move)

    def prepare(self, targets: int) -> Work[None]:
        """Let the dealer lay or move the mines before `targets` are exposed."""
        if not targets or self.dealer is None:
            return
        if not self.is_dealt:
            self.lay((yield from self.dealer.deal(self.level, targets)))
        elif targets & self.mines:
            self.lay((yield from self.dealer.rescue(self.position, self.mines, targets)))

    def apply(self, move: Move) -> None:
        """Make a move on the mines as they lie."""
        if move.action in (EXPOSE, CHORD):
            self.expose(self.targets(move))
            return
        exposed, flags, questions, _ = self.progress
        square = self._bit(move.square)
        if not self.over and not square & exposed:
            flags = flags | square if move.action == FLAG else flags & ~square
            questions = questions | square if move.action == QUESTION else questions & ~square
            self.progress = Progress(exposed, flags, questions)

    def targets(self, move: Move) -> int:
        """The squares that a move would expose, before any flood."""
        square = self._bit(move.square)
        exposed, flags, _, _ = self.progress
        if self.over:
            return 0
        if move.action == EXPOSE:
            return 0 if square & exposed or square & flags else square
        if move.action == CHORD and square & exposed:
            block = self.grid.grow(square)
            if (block & flags).bit_count() == count_at(self._numbers, self.grid.index(move.square)):
                return block ^ block & (exposed | flags)
        return 0

    def expose(self, targets: int) -> None:
        if not targets:
            return
        exposed, flags, questions, _ = self.progress
        exploded = targets & self.mines
        fresh = targets ^ exploded
        exposed |= fresh
        while fresh := fresh & self._zeros:
            reached = self.grid.grow(fresh)
            fresh = reached ^ reached & (exposed | flags)
            exposed |= fresh
        if exposed == self._safe and not exploded:
            self.progress = Progress(exposed, flags=self.mines)
        else:
            self.progress = Progress(exposed, flags, questions and questions & ~exposed, exploded)

    def _bit(self, square: Square) -> int:
        if square not in self.grid:
            raise MinesweeperError(
                f"square {square} is off the {self.level.width}x{self.level.height} board"
            )
        return self.grid.bit(square)
