"""Arithmetic on a small number for every square at once.

A *byte map* is an integer with one byte to a square, as a mask has one bit. Adding two maps adds
square by square, so long as no byte passes 255 or falls below 0.
"""

from collections.abc import Callable, Iterable

from minesweeper.game.bits import Counts, Index, Mask, indices
from minesweeper.game.grid import Grid

ByteMap = int

# Nine of these still fit in a byte.
MOST_TO_ADD = 28


def rounded(amount: float) -> int:
    # Exact halves are common, and must not be left to the floats' last digit.
    return int(amount + 0.501)


def table(rule: Callable[[int], float], most: int = MOST_TO_ADD) -> bytes:
    """A function of one byte, rounded and kept between 0 and `most`, for `Band.through`."""
    return bytes(max(0, min(most, rounded(rule(byte)))) for byte in range(256))


def where(ones: ByteMap, values: ByteMap) -> ByteMap:
    """The values on the squares where `ones` is 1, and 0 elsewhere."""
    return values & ones * 255


class Band:
    """Some rows of a board, so that a large board costs little more than a small one."""

    def __init__(self, grid: Grid, top: int, bottom: int) -> None:
        """From row `top` up to but not including `bottom`, as far as the board goes."""
        # A rim of squares off the board gives every square eight neighbours.
        self._origin = (max(top, 0) - 1) * grid.stride - 1
        self._size = (min(bottom, grid.height) + 1) * grid.stride - self._origin
        self._row_bits = 8 * grid.stride
        self._ones = int.from_bytes(b"\1" * self._size)
        self._full = self._ones * 255

    def ones(self, mask: Mask) -> ByteMap:
        """1 on the squares of the mask."""
        moved = mask >> self._origin if self._origin >= 0 else mask << -self._origin
        # The characters "0" and "1" differ in their lowest bit.
        digits = bin(moved & (1 << self._size) - 1)[2:]
        return int.from_bytes(digits.encode()) & self._ones

    def counts(self, counts: Counts, among: Mask) -> ByteMap:
        digits = enumerate(digit & among for digit in counts)
        return sum(self.ones(digit) << place for place, digit in digits if digit)

    def around(self, values: ByteMap) -> ByteMap:
        """The sum over each square's eight neighbours."""
        wide = values + (values << 8) + (values >> 8)
        return (wide + (wide << self._row_bits) + (wide >> self._row_bits) - values) & self._full

    def through(self, lookup: bytes, values: ByteMap) -> ByteMap:
        """Each square's value, replaced by its entry in a `table`."""
        return int.from_bytes(values.to_bytes(self._size).translate(lookup))

    def read(self, maps: Iterable[ByteMap], squares: Mask) -> dict[Index, bytes]:
        """For each of the squares, its byte from each of the maps."""
        origin, size = self._origin, self._size
        joined = b"".join([each.to_bytes(size, "little") for each in maps])
        return {square: joined[square - origin :: size] for square in indices(squares)}
