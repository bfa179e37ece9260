"""The look of Windows and its many copies, light or dark.

A hidden square is raised: it is lit along its left and top. An exposed one is flat, with a dark
line there. Either way the picture gets brighter on entering a square from the left or from above.
"""

from collections.abc import Mapping, Sequence
from math import dist
from operator import sub
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageChops

from minesweeper.game.grid import Square
from minesweeper.pictures.counter import read_counter
from minesweeper.pictures.glyphs import (
    Palette,
    ink_of,
    is_sure,
    match_coloured,
    match_shape,
    peak,
    shape_of,
)
from minesweeper.pictures.lattice import Lattice, strongest_line
from minesweeper.pictures.looks.frame import has_frame
from minesweeper.pictures.looks.look import Look, Seen, Total
from minesweeper.pictures.pixels import (
    Colour,
    brightness,
    colours,
    mean_colour,
    median_colour,
    rgb,
    saturation,
    transposed,
)
from minesweeper.pictures.strokes import MINE


def _palette(*inks: str) -> Palette:
    return {
        symbol: [rgb(code) for code in codes.split()]
        for symbol, codes in zip("12345678?" + MINE, inks)
    }


_LIGHT_INKS = _palette("0000ff", "008000", "ff0000", "000080", "800000", "008080", *["000000"] * 4)
_DARK_INKS = _palette(
    "7cc0ff", "66c266 6fd083", "ff7788 ff8f8f", "ee88ff c9a5ff", "ddaa22 f0b45a", "60d0d0",
    *["e0e4e8"] * 4,
)  # fmt: skip
_DARKEST_LIGHT_FACE = 125
_INSIDE_BEVEL = 0.2, 0.2, 0.8, 0.8
_INSIDE_LINES = 0.12, 0.12, 0.92, 0.92
_FAINTEST_INK = 30
_FAINTEST_BEVEL = 12
_LEAST_TINT, _STRONG_TINT = 32, 110


class _Measures(NamedTuple):
    paper: Colour  # behind the ink
    has_lines: bool
    left_light: float  # the brightness of the lit edges, if the square is raised
    top_light: float


class Classic(Look):
    def suits(self, colour: Colour) -> bool:
        return saturation(colour) <= 30 and 25 <= brightness(colour) <= 228

    def find_start(self, squares: Image.Image) -> float:
        return strongest_line(
            squares, lambda row, at: sum(row[at : at + 2]) - row[at - 1] - row[at - 2]
        )

    def is_square(self, lattice: Lattice, square: Square) -> bool:
        return _has_lines(self._entries(lattice, square))

    def _entries(self, lattice: Lattice, square: Square) -> list[bytes]:
        """Three paths into a square from the left and three from above, in sixteenths."""
        left = lattice.cut(self.grey, square, (-3 / 16, 0.2, 3 / 16, 0.8), (6, 3))
        top = lattice.cut(self.grey, square, (0.2, -3 / 16, 0.8, 3 / 16), (3, 6))
        data = left.tobytes() + transposed(top).tobytes()
        return [data[at : at + 6] for at in range(0, len(data), 6)]

    def is_edge(self, lattice: Lattice, side: str) -> bool:
        return has_frame(self.grey, lattice, side)

    def read_total(self, lattice: Lattice, flags: int) -> Total | None:
        counter = read_counter(self.image, lattice)
        return counter and Total(counter.mines + flags, counter.is_sure, includes_flags=True)

    def read_squares(self, lattice: Lattice) -> Mapping[Square, Seen] | None:
        overall = median(
            lattice.cut(
                self.grey, (0, 0), (0, 0, lattice.width, lattice.height), (32, 32)
            ).tobytes()
        )
        is_dark = overall < _DARKEST_LIGHT_FACE
        measured = {square: self._measure(lattice, square, is_dark) for square in lattice.squares()}
        usual = median_colour(each.paper for each in measured.values())
        if not self.suits(usual):
            return None

        def lift(each: _Measures) -> float:
            face = max(brightness(usual), brightness(each.paper)) if is_dark else brightness(usual)
            return min(each.left_light, each.top_light) - face

        lifts = {square: lift(each) for square, each in measured.items()}
        full_lift = _typical_lift(list(lifts.values()))
        raised = {square for square in lifts if lifts[square] > full_lift / 2}
        papers = {
            kind: median_colour(
                each.paper for at, each in measured.items() if (at in raised) == kind
            )
            for kind in (True, False)
        }
        seen = {}
        for square, each in measured.items():
            paper = papers[square in raised]
            read = self._read_raised if square in raised else self._read_flat
            found = read(lattice, square, paper, is_dark)
            is_suspect = not found.is_sure or dist(each.paper, paper) > _STRONG_TINT
            if is_suspect and (tint := self._tint(lattice, square)):
                seen[square] = self._read_tinted(lattice, square, tint)
                continue
            is_plain = each.has_lines and abs(lifts[square] / full_lift - 0.5) > 0.1
            seen[square] = found if is_plain else found._replace(is_sure=False)
        return seen

    def _measure(self, lattice: Lattice, square: Square, is_dark: bool) -> _Measures:
        entries = self._entries(lattice, square)
        lights = [
            max(path[2] + path[3], path[3] + path[4], path[4] + path[5]) / 2 for path in entries
        ]
        inside = sorted(
            colours(lattice.cut(self.image, square, (0.16, 0.16, 0.86, 0.86), (6, 6))), key=sum
        )
        paper = inside[4] if is_dark else inside[-5]
        return _Measures(paper, _has_lines(entries), median(lights[:3]), median(lights[3:]))

    def _read_raised(self, lattice: Lattice, square: Square, paper: Colour, is_dark: bool) -> Seen:
        patch = lattice.cut(self.image, square, _INSIDE_BEVEL, (10, 10))
        grey, face = patch.convert("L"), brightness(paper)
        if _is_bare(grey, face):
            return Seen("H", True)
        if _is_flag(patch, paper):
            return Seen("F", True)
        if saturation(mean_colour(patch)) < saturation(paper) + 12:
            whole = lattice.cut(self.grey, square, (0.2, 0.15, 0.8, 0.85), (12, 14))
            match = match_shape(shape_of(ink_of(whole, face, is_dark)), "?127" + MINE)
            if match.symbol == "?" and match.likeness > 0.7:
                return Seen("?", is_sure(match))
        return Seen("H", False)

    def _read_flat(self, lattice: Lattice, square: Square, paper: Colour, is_dark: bool) -> Seen:
        patch = lattice.cut(self.image, square, _INSIDE_LINES, (16, 16))
        grey, face = patch.convert("L"), brightness(paper)
        if _is_bare(grey.crop((2, 2, 14, 14)).reduce(2), face):
            return Seen("0", True)
        ink = ink_of(grey, face, is_dark)
        shape = shape_of(ink)
        match = match_coloured(
            shape, mean_colour(patch), paper, _DARK_INKS if is_dark else _LIGHT_INKS
        )
        if _is_crossed_out(patch):
            return Seen("F", True)
        if match.symbol == MINE:
            # Where the cross of a wrong flag is blurred, its red is all that is left.
            is_red = _redness(patch).reduce(16).tobytes()[0] > 14
            return Seen("F", False) if is_red else Seen("H", is_sure(match))
        return Seen(match.symbol, is_sure(match), shape)

    def _tint(self, lattice: Lattice, square: Square) -> Colour | None:
        """The square's own colour, if it is coloured all round its ink."""
        block = colours(lattice.cut(self.image, square, (0.1, 0.1, 0.9, 0.9), (7, 7)))
        rim = [each for at, each in enumerate(block) if {at % 7, at // 7} & {0, 6}]
        return median_colour(rim) if sorted(map(saturation, rim))[3] > _LEAST_TINT else None

    def _read_tinted(self, lattice: Lattice, square: Square, tint: Colour) -> Seen:
        """The mine that exploded, a wrong flag, or a square that a solver has marked."""
        patch = lattice.cut(self.image, square, _INSIDE_BEVEL, (10, 10))
        if _is_flag(patch, tint):
            return Seen("F", False)
        grey = lattice.cut(self.grey, square, _INSIDE_LINES, (16, 16))
        ink = ImageChops.difference(grey, Image.new("L", grey.size, round(brightness(tint))))
        if peak(ink.crop((3, 3, 13, 13))) < _FAINTEST_INK:
            return Seen("H", False)
        match = match_shape(shape_of(ink), "12345678" + MINE)
        if match.symbol != MINE and match.likeness >= 0.75:
            return Seen(match.symbol, False)
        is_red = tint[0] > 2 * max(tint[1:])
        return Seen("H", is_red and match.symbol == MINE)


def _has_lines(entries: Sequence[bytes]) -> bool:
    return all(max(map(sub, path[2:], path)) >= max(4, max(path) / 24) for path in entries)


def _typical_lift(lifts: Sequence[float]) -> float:
    """How much brighter than its face a raised square's edge is, in this picture."""
    highest = sorted(lifts)[-min(3, len(lifts))]
    high = [each for each in lifts if each >= 0.6 * highest]
    return max(2 * _FAINTEST_BEVEL, median(high) if high else 0)


def _is_bare(grey: Image.Image, face: float) -> bool:
    values = grey.tobytes()
    return face - _FAINTEST_INK < min(values) and max(values) < face + _FAINTEST_INK


def _redness(patch: Image.Image) -> Image.Image:
    red, green, blue = patch.split()
    return ImageChops.subtract(red, ImageChops.lighter(green, blue))


def _is_flag(patch: Image.Image, paper: Colour) -> bool:
    """Red above, and a foot that is not red below."""
    reddened = _redness(patch).resize((1, 2), Image.Resampling.BOX).tobytes()
    upper, lower = (each - max(0, paper[0] - max(paper[1:])) for each in reddened)
    foot = mean_colour(patch.crop((3, 8, 8, 10)))
    has_foot = abs(brightness(foot) - brightness(paper)) > _FAINTEST_INK
    return upper >= 10 and upper >= 2 * lower and has_foot


def _is_crossed_out(patch: Image.Image) -> bool:
    """Whether all four corners are redder than the middles of all four sides."""
    thirds = _redness(patch).crop((1, 1, 15, 15)).resize((3, 3), Image.Resampling.BOX).tobytes()
    return min(thirds[0::2]) > max(thirds[1::2]) + 10
