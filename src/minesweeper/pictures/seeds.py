"""Places where a picture repeats itself, at the same distance across and down.

The edges of a grid of period 16 match themselves when shifted by 16, and do not when shifted by 8.
The difference is the score, for every block of the picture and every period. Text repeats only
downwards, and so scores nothing.
"""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from minesweeper.pictures.pixels import edges, shifted, transposed

# Longer periods are found in a picture that is reduced until they are in this range.
_PERIODS = range(11, 24)
_REDUCTIONS = 1, 2, 4, 8
_BLOCK = 24
_LEAST_SCORE = 6


class Seed(NamedTuple):
    score: int
    x: float
    y: float
    period: float


def find_seeds(grey: Image.Image) -> list[Seed]:
    """The most regular first."""
    seeds = []
    for reduction in _REDUCTIONS:
        if min(grey.size) < 2 * _BLOCK * reduction:
            break
        small = grey.reduce(reduction)
        scores = [
            ImageChops.darker(across, transposed(down)).tobytes()
            for across, down in zip(_repeats(small), _repeats(transposed(small)))
        ]
        columns, side = -(-small.width // _BLOCK), _BLOCK * reduction
        for block, by_period in enumerate(zip(*scores)):
            if (best := max(by_period)) >= _LEAST_SCORE:
                row, column = divmod(block, columns)
                period = _PERIODS[by_period.index(best)] * reduction
                seeds.append(Seed(best, (column + 0.5) * side, (row + 0.5) * side, period))
    return sorted(seeds, reverse=True)


def _repeats(grey: Image.Image) -> list[Image.Image]:
    """For each period, a picture with one pixel a block: how well it repeats from left to right."""
    strips = edges(grey.reduce((1, 4))).reduce((1, _BLOCK // 4))
    # A period that is not whole must still match the nearest that is.
    strips = Image.blend(strips, shifted(strips, 1), 0.5)

    def mismatch(distance: int) -> Image.Image:
        half = distance // 2
        change = ImageChops.difference(shifted(strips, half), shifted(strips, half - distance))
        return change.reduce((_BLOCK, 1)).filter(ImageFilter.BoxBlur(1))

    return [ImageChops.subtract(mismatch(period // 2), mismatch(period)) for period in _PERIODS]
