"""A network with one hidden layer, which scores a click or a chord.

It runs a thousand times a game, so each input's weights for all the hidden units lie side by side
in one long integer, 32 bits each. With 8 bits and two units, the weights 3 and 5 would be 0x0503,
and an input of 2 gives 0x0A06: both products by one multiplication.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from operator import mul
from struct import Struct

# The hidden and the output weights are whole multiples of one over these.
HIDDEN_SCALE = 10_000
OUTPUT_SCALE = 1_000

_BITS = 32
_REMEMBERED = 2_000  # a move leaves most options as they were


class Network:
    def __init__(self, text: str) -> None:
        """Units are parted by semicolons, the output last. Each has its weights, then its bias."""
        self.units = [list(map(int, unit.split())) for unit in text.split(";")]
        *hidden, (*self._output, self._output_bias) = self.units
        *self._columns, biases = map(_side_by_side, zip(*hidden))
        # Half the range is added to each sum, so that a negative one borrows nothing from the next.
        self._halves = _side_by_side([1 << _BITS - 1] * len(hidden))
        self._start = biases + self._halves
        self._layout = Struct(f"<{len(hidden)}i")
        self.score = lru_cache(_REMEMBERED)(self._score)

    def _score(self, inputs: tuple[int, ...]) -> float:
        """In clicks, higher being better. Only differences between scores mean anything."""
        products = map(mul, compress(self._columns, inputs), filter(None, inputs))
        packed = sum(products, self._start) ^ self._halves
        sums = self._layout.unpack(packed.to_bytes(self._layout.size, "little"))
        total: int = sum([weight * each for weight, each in zip(self._output, sums) if each > 0])
        return (total / HIDDEN_SCALE + self._output_bias) / OUTPUT_SCALE


def _side_by_side(values: Sequence[int]) -> int:
    return sum(value << _BITS * place for place, value in enumerate(values))
