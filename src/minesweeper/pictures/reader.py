"""Reading a board from a screenshot.

1. seeds.py finds places where the picture repeats itself.
2. At each, extent.py grows a grid for every look whose colours are there.
3. The look names the squares, says which sides are true edges, and reads the counter.
4. checking.py holds that against the rules. The largest board that passes is the answer.
"""

from math import dist
from random import Random

from PIL import Image

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import NAMED_LEVELS
from minesweeper.pictures.checking import COVERED, Check
from minesweeper.pictures.decoding import decode
from minesweeper.pictures.extent import find_extent
from minesweeper.pictures.lattice import SIDES, Lattice
from minesweeper.pictures.looks.classic import Classic
from minesweeper.pictures.looks.gnome import Gnome
from minesweeper.pictures.looks.google import Google
from minesweeper.pictures.looks.look import Look
from minesweeper.pictures.pixels import Box, colours, cut, median_colour
from minesweeper.pictures.reading import Reading
from minesweeper.pictures.seeds import Seed, find_seeds

_STANDARD_TOTALS = {(8, 8): 10} | {
    (level.width, level.height): level.mines for level in NAMED_LEVELS.values()
}
_MOST_TRIES = 60
_TRIES_AT_A_FRAGMENT = 3
_GLANCE = 60  # squares
_PLAIN_GRID = 40  # a seed's score
# With more than these shares, it is the look that is not understood.
_MOST_DOUBTED_NUMBERS = 0.35
_MOST_DOUBTED_SQUARES = 0.6


def read_picture(source: bytes | Image.Image) -> Reading:
    """Raises MinesweeperError if the picture is damaged or too large, or no board can be read."""
    image = decode(source)
    grey = image.convert("L")
    seeds = find_seeds(grey)
    looks = Classic(image, grey), Google(image, grey), Gnome(image, grey)
    if readings := _read_boards(looks, seeds):
        return max(readings, key=_merit)
    if seeds and seeds[0].score >= _PLAIN_GRID:
        raise MinesweeperError(
            "the picture has a grid, but not in a look that can be read:"
            " those are classic Minesweeper (light or dark), Google's and GNOME Mines"
        )
    raise MinesweeperError("no Minesweeper board was found in the picture")


def _merit(reading: Reading) -> tuple[bool, int]:
    return not reading.cropped, reading.picture.width * reading.picture.height


def _read_boards(looks: tuple[Look, ...], seeds: list[Seed]) -> list[Reading]:
    readings: list[Reading] = []
    tried: list[Seed] = []
    refused: list[tuple[Look, Lattice]] = []
    for seed in seeds:
        if len(tried) >= _MOST_TRIES or (readings and seed.score < tried[0].score / 4):
            break
        # What seems a fragment may be a board whose grid was fitted badly from one seed.
        settled = [
            each for each in readings if not each.cropped or len(readings) >= _TRIES_AT_A_FRAGMENT
        ]
        if any(_is_within(seed, each.box) for each in settled) or any(
            _is_like(seed, each) for each in tried
        ):
            continue
        reach = 1.5 * seed.period
        around = seed.x - reach, seed.y - reach, seed.x + reach, seed.y + reach
        colour = median_colour(
            colours(cut(looks[0].image, around, (11, 11), Image.Resampling.NEAREST))
        )
        suited = [
            look
            for look in looks
            if look.suits(colour)
            and not any(each is look and _is_on(seed, grid) for each, grid in refused)
        ]
        if suited:
            tried.append(seed)
        for look in suited:
            if lattice := find_extent(look, seed):
                if reading := _read_board(look, lattice):
                    readings.append(reading)
                    break
                refused.append((look, lattice))
    return readings


def _is_within(seed: Seed, box: Box) -> bool:
    left, top, right, bottom = box
    reach = 1.5 * seed.period
    return left - reach <= seed.x <= right + reach and top - reach <= seed.y <= bottom + reach


def _is_on(seed: Seed, lattice: Lattice) -> bool:
    return _is_within(seed, lattice.box) and abs(seed.period / lattice.across.period - 1) < 0.1


def _is_like(seed: Seed, other: Seed) -> bool:
    is_near = dist((seed.x, seed.y), (other.x, other.y)) < 2.5 * seed.period
    return is_near and seed.period == other.period


def _read_board(look: Look, lattice: Lattice) -> Reading | None:
    squares = lattice.squares()
    if len(squares) > 2 * _GLANCE and not _is_promising(look, lattice):
        return None
    seen = look.read_squares(lattice, squares)
    if seen is None:
        return None
    cropped = frozenset(side for side in SIDES if not look.is_edge(lattice, side))
    check = Check(seen, cropped)
    if not _is_understood(check):
        return None
    left, top, right, bottom = (round(each) for each in lattice.box)
    box = max(left, 0), max(top, 0), min(right, look.image.width), min(bottom, look.image.height)
    return Reading(
        rows=tuple(
            "".join(check.symbols[x, y] for x in range(lattice.width))
            for y in range(lattice.height)
        ),
        total=None if cropped else _total(look, lattice, check),
        doubtful=frozenset(check.doubtful),
        cropped=cropped,
        box=box,
        picture=look.image.crop(box),
    )


def _is_promising(look: Look, lattice: Lattice) -> bool:
    """A glance at a few squares spares reading the whole of a spreadsheet."""
    seen = look.read_squares(lattice, Random(0).sample(lattice.squares(), _GLANCE)) or {}
    return sum(each.is_sure and each.symbol != "0" for each in seen.values()) >= 3


def _is_understood(check: Check) -> bool:
    symbols = check.symbols
    numbers = {square for square in symbols if symbols[square] in "12345678"}
    has_covered = any(symbols[square] in COVERED for square in symbols.keys() - check.doubtful)
    if not numbers and ("0" in symbols.values() or not has_covered):
        return False
    # One pointer can cast doubt on a handful of numbers, however few there are.
    return len(numbers & check.doubtful) <= max(
        min(8, len(symbols) // 10), _MOST_DOUBTED_NUMBERS * len(numbers)
    ) and len(check.doubtful) <= _MOST_DOUBTED_SQUARES * len(symbols)


def _total(look: Look, lattice: Lattice, check: Check) -> int | None:
    flags = sum(symbol == "F" for symbol in check.symbols.values())
    total = look.read_total(lattice, flags)
    if total is None or not check.allows_total(total.mines):
        return None
    if total.mines == _STANDARD_TOTALS.get((lattice.width, lattice.height)):
        return total.mines
    if total.includes_flags and check.may_miscount_flags:
        return None
    return total.mines if total.is_sure else None
