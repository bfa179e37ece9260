"""What a player knows."""

from dataclasses import dataclass

from minesweeper.game.bits import NO_COUNTS, Counts, Index, Mask, count_at, having, indices, masked
from minesweeper.game.grid import Grid
from minesweeper.game.level import Level
from minesweeper.game.position_text import FLAGGED, HIDDEN, read_rows


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Size, mine total, exposed numbers and marks. It never holds hidden mines.

    `Position.parse(text)` and `str(position)` are public; the fields are not.
    """

    level: Level
    exposed: Mask = 0
    numbers: Counts = NO_COUNTS
    flags: Mask = 0
    questions: Mask = 0
    starts_with_zero: bool = False
    start: Index | None = None  # a first square that is known to be good
    revealed_mines: Mask = 0  # mines that exploded, and were then taken back by Continue
    has_total: bool = True  # if not, `level.mines` means nothing

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read a `WIDTHxHEIGHTxMINES` line and rows of `0` to `8`, `H` (hidden) and `F` (flag)."""
        level, rows = read_rows(text)
        backwards = HIDDEN.join(rows)[::-1]

        def where(symbols: str) -> Mask:
            digits = {ord(each): "01"[each in symbols] for each in "012345678" + HIDDEN + FLAGGED}
            return int(backwards.translate(digits), 2)

        numbers = where("1357"), where("2367"), where("4567"), where("8")
        return cls(level, where("012345678"), numbers, where(FLAGGED))

    def __str__(self) -> str:
        return "\n".join([str(self.level), *self.rows(), ""])

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def rows(self) -> list[str]:
        grid = self.grid
        symbols = [HIDDEN] * (grid.stride * grid.height)
        for index in indices(self.flags):
            symbols[index] = FLAGGED
        for number in range(9):
            for index in indices(having(self.numbers, number, self.exposed)):
                symbols[index] = str(number)
        starts = range(0, len(symbols), grid.stride)
        return ["".join(symbols[start : start + grid.width]) for start in starts]

    @property
    def grid(self) -> Grid:
        return self.level.grid

    @property
    def hidden(self) -> Mask:
        return self.level.grid.all ^ self.exposed

    @property
    def is_untouched(self) -> bool:
        """Whether the next move is a first square, rather than a guess to be weighed."""
        return not self.exposed and (self.start is not None or not self.revealed_mines)

    def number(self, index: Index) -> int:
        return count_at(self.numbers, index)

    def follows(self, earlier: "Position") -> bool:
        """Whether this shows all that `earlier` showed, so that its proofs still hold."""
        return (
            (self.level is earlier.level or self.level == earlier.level)
            and self.exposed & earlier.exposed == earlier.exposed
            and self.revealed_mines & earlier.revealed_mines == earlier.revealed_mines
            and masked(self.numbers, earlier.exposed) == earlier.numbers
        )
