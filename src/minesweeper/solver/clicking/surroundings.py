"""What lies around the safe squares, what each is worth, and what each chord would gain.

Amounts are whole tenths of a click. Take a 1 whose mine m is proved but not flagged:

    m a b
    . 1 c

If no opening can reach a, b or c, each is worth 10. The flag and the chord cost 10 each, so the
chord's gain is 30 - 20 = 10. With an even chance of a zero beside b and c, they are worth 5 each,
and the gain is nil.
"""

from minesweeper.game.bits import Index, Mask, as_switches, indices, lowest, without
from minesweeper.solver.proving.knowledge import Knowledge

CLICK = 10

# Rough chances that an undecided square is safe. Counting them exactly at every move is too slow.
_SAFE_ON_FRONTIER = 0.6
_SAFE_OUTSIDE = 0.79
# What an undecided square is taken to add to a chord's gain, once it is decided.
_IF_SAFE = 8
_IF_MINE = -8
_IF_UNCOUNTED = 3
# Nothing here looks further than this many rows from a safe square.
_MARGIN = 4


class Surroundings:
    """The rows near some safe squares, as tables by index. Add `origin` for the board's index.

    A *centre* is a square, exposed or safe, at which a chord might some day open one of them.
    """

    def __init__(self, knowledge: Knowledge, safe: Mask) -> None:
        position = knowledge.position
        self._stride = stride = knowledge.grid.stride
        self._steps = (-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1)
        self.origin = (lowest(safe) // stride - _MARGIN) * stride
        self._size = safe.bit_length() - self.origin + _MARGIN * stride
        safe, exposed = self._crop(safe), self._crop(position.exposed)
        undecided, mines = self._crop(knowledge.undecided), self._crop(knowledge.mines)
        unflagged = without(mines, self._crop(position.flags))
        outside = without(undecided, self._grow(exposed))

        self.is_exposed = self._table(exposed)
        self.is_undecided = self._table(undecided)
        self.is_unflagged = self._table(unflagged)
        self.is_centre = self._table(self._grow(safe) & (safe | exposed))
        self.undecided_near = self._counts(undecided)
        self.outside_near = self._counts(outside)
        self.mines_near = self._counts(mines)
        self.unflagged_near = self._counts(unflagged)
        self._number = position.number
        self._needs: dict[Index, int] = {}

        self.worth = dict.fromkeys(indices(safe), CLICK)
        self.zero_chance = {
            square: _SAFE_OUTSIDE ** self.outside_near[square]
            * _SAFE_ON_FRONTIER ** (self.undecided_near[square] - self.outside_near[square])
            for square in indices(
                without(self._grow(safe) & (safe | undecided), self._grow(mines))
                & ~self._beside_a_mine(exposed, undecided)
            )
        }
        self._discount_for_openings()
        self.centres_of = {square: self.around(square, self.is_centre) for square in self.worth}
        self.opens: dict[Index, list[Index]] = {square: [] for square in self.worth}
        for square, centres in self.centres_of.items():
            for centre in centres:
                self.opens.setdefault(centre, []).append(square)
        self.gain = {centre: self._gain(centre) for centre in self.opens}

    def around(self, square: Index, table: bytes) -> list[Index]:
        return [square + step for step in self._steps if table[square + step]]

    def needs(self, number: Index) -> int:
        """How many of an exposed number's mines are still to be found."""
        if number not in self._needs:
            self._needs[number] = self._number(number + self.origin) - self.mines_near[number]
        return self._needs[number]

    def _beside_a_mine(self, exposed: Mask, undecided: Mask) -> Mask:
        """Squares that are no zero, as they touch every undecided square of the next number."""
        numbers = exposed & self._grow(undecided)
        found = 0
        for along, across in (1, self._stride), (self._stride, 1):
            lines = undecided | undecided << across | undecided >> across
            found |= without(numbers, lines >> along) >> along
            found |= without(numbers, lines << along) << along
        return found

    def _discount_for_openings(self) -> None:
        """A square beside a zero will be exposed for nothing."""
        missed: dict[Index, float] = {}
        for zero, chance in self.zero_chance.items():
            for step in self._steps:
                if zero + step in self.worth:
                    missed[zero + step] = missed.get(zero + step, 1.0) * (1 - chance)
        for square, chance in missed.items():
            self.worth[square] = round(CLICK * chance)

    def _gain(self, centre: Index) -> int:
        gain = -CLICK * (1 + self.unflagged_near[centre])
        for square in self.opens[centre]:
            gain += self.worth[square]
        undecided = self.undecided_near[centre]
        if undecided and self.is_exposed[centre]:
            mines = self.needs(centre)
            return gain + _IF_SAFE * (undecided - mines) + _IF_MINE * mines
        return gain + _IF_UNCOUNTED * undecided

    def _crop(self, mask: Mask) -> Mask:
        moved = mask >> self.origin if self.origin >= 0 else mask << -self.origin
        return moved & (1 << self._size) - 1

    def _grow(self, mask: Mask) -> Mask:
        """As `Grid.grow`, but the margin may lie off the board."""
        wide = mask | mask << 1 | mask >> 1
        return wide | wide << self._stride | wide >> self._stride

    def _table(self, mask: Mask) -> bytes:
        return as_switches(mask).ljust(self._size, b"\0")

    def _counts(self, mask: Mask) -> bytes:
        """How many squares of `mask` lie in each 3x3 block, added up with a byte to a square."""
        squares, row = int.from_bytes(as_switches(mask), "little"), 8 * self._stride
        wide = squares + (squares << 8) + (squares >> 8)
        return (wide + (wide << row) + (wide >> row)).to_bytes(self._size + row, "little")
