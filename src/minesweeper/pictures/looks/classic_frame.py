"""Telling the frame of a classic board from the place where a picture was cut."""

from statistics import median

from PIL import Image

from minesweeper.pictures.lattice import Lattice
from minesweeper.pictures.pixels import column_means, row_means

_SAMPLES = 16  # to a square
_LEAST_DEPTH, _DEEPEST_BEVEL = 3, 6  # in samples


def has_frame(grey: Image.Image, lattice: Lattice, side: str) -> bool:
    """A frame starts with a narrow band of light or shadow, which no line of the grid crosses.

    A page behind a cut-out board has no lines either, but is one colour all the way.
    """
    depth = min(12, round(lattice.room(side, grey.size) * _SAMPLES))
    # Any less could be the bevel of one more row of hidden squares.
    if depth < _LEAST_DEPTH:
        return False
    length = len(lattice.along(side))
    strip = lattice.beyond(grey, side, depth / _SAMPLES, (length * _SAMPLES, depth))
    face = lattice.usual_level(grey)
    contrast = max(8, face / 10)
    if _is_crossed(strip, contrast):
        return False
    levels = row_means(strip)
    if side in ("left", "top"):
        band = min(levels[:4])
        if band > face - contrast and max(levels[:4]) < face + contrast:
            return False
    elif (band := max(levels[:4])) < face + contrast:
        return False
    after = levels[levels.index(band) : _DEEPEST_BEVEL + 2]
    if any(abs(level - band) > contrast for level in after):
        return True
    # The picture ends within the band. A thin margin of plain white or black looks the same.
    return depth <= _DEEPEST_BEVEL and 10 < band < 245


def _is_crossed(strip: Image.Image, contrast: float) -> bool:
    """Whether the grid's lines go on into the strip. Its first row may be blurred with them."""
    for top in range(2, min(strip.height, _DEEPEST_BEVEL + 1), 2):
        along = column_means(strip.crop((0, top, strip.width, min(top + 2, strip.height))))
        average = [median(along[at::_SAMPLES]) for at in range(_SAMPLES)]
        if max(average) - min(average) > contrast:
            return True
    return False
