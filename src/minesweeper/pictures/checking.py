"""Holding a reading against the rules of the game. Whatever is changed is also doubted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from minesweeper.game.grid import Square
from minesweeper.pictures.glyphs import likeness
from minesweeper.pictures.looks.look import Seen

COVERED = "HF?"
# Pressing both buttons pushes in a block of three by three.
_MOST_PRESSED = 9
_PEERS = 7


class Check:
    """Beyond a cropped side there are squares too, of which nothing is known."""

    def __init__(self, seen: Mapping[Square, Seen], cropped: frozenset[str]) -> None:
        self.symbols = {square: each.symbol for square, each in seen.items()}
        self.doubtful = {square for square, each in seen.items() if not each.is_sure}
        self.doubtful |= _unlike_their_kind(seen)
        self.clashes: set[Square] = set()  # numbers that cannot be satisfied
        last_x, last_y = max(seen)
        self._columns = range(-("left" in cropped), last_x + 1 + ("right" in cropped))
        self._rows = range(-("top" in cropped), last_y + 1 + ("bottom" in cropped))
        self._is_mine: dict[Square, bool] = {}
        self._lift_pressed_squares()
        self._deduce()
        self.may_miscount_flags = bool(self.clashes) or any(
            not each.is_sure and each.shape is None for each in seen.values()
        )

    def allows_total(self, total: int) -> bool:
        covered = sum(symbol in COVERED for symbol in self.symbols.values())
        if self.clashes:
            return 0 < total < len(self.symbols)
        mines = sum(self._is_mine.values())
        safe = len(self._is_mine) - mines
        return max(1, mines) <= total <= min(covered - safe, len(self.symbols) - 1)

    def _around(self, square: Square) -> Iterator[Square]:
        for y in range(square[1] - 1, square[1] + 2):
            for x in range(square[0] - 1, square[0] + 2):
                if x in self._columns and y in self._rows and (x, y) != square:
                    yield x, y

    def _lift_pressed_squares(self) -> None:
        """A square held down looks blank, but a true blank touches nothing hidden."""
        blanks = {square for square, symbol in self.symbols.items() if symbol == "0"}
        while blanks:
            patch = [blanks.pop()]
            for square in patch:
                joined = blanks.intersection(self._around(square))
                blanks -= joined
                patch += joined
            contacts = [
                (square, other)
                for square in patch
                for other in self._around(square)
                if self.symbols.get(other, "0") in COVERED
            ]
            if len(patch) <= _MOST_PRESSED and any(
                self.symbols[other] == "H" and other not in self.doubtful for _, other in contacts
            ):
                self.symbols.update(dict.fromkeys(patch, "H"))
                self.doubtful.update(patch)
            else:
                self.doubtful.update(square for pair in contacts for square in pair)

    def _deduce(self) -> None:
        """Settle what each number settles alone. Flags may be wrong, so they prove nothing."""
        covered_near = {
            square: [at for at in self._around(square) if self.symbols.get(at, "H") in COVERED]
            for square, symbol in self.symbols.items()
            if symbol not in COVERED
        }
        settled_by: dict[Square, Square] = {}
        waiting = sorted(covered_near)
        while waiting:
            number = waiting.pop()
            near = covered_near[number]
            open_squares = [at for at in near if at not in self._is_mine]
            needed = int(self.symbols[number]) - sum(self._is_mine.get(at, False) for at in near)
            if not 0 <= needed <= len(open_squares):
                self.clashes.add(number)
            elif needed in (0, len(open_squares)):
                for at in open_squares:
                    self._is_mine[at], settled_by[at] = needed > 0, number
                    waiting += (other for other in self._around(at) if other in covered_near)
        for number in self.clashes:
            # The fault may be in the number, in a neighbour, or in a number that settled one.
            suspects = {number, *self._around(number)}
            suspects |= {settled_by[at] for at in covered_near[number] if at in settled_by}
            self.doubtful |= suspects & self.symbols.keys()


def _unlike_their_kind(seen: Mapping[Square, Seen]) -> set[Square]:
    """One game draws every 3 alike, so one that differs has something in front of it."""
    kinds = defaultdict(list)
    for square, each in seen.items():
        if each.shape is not None:
            kinds[each.symbol].append((square, each.shape))
    odd = set()
    for members in kinds.values():
        if len(members) < 3:
            continue
        peers = members[:: max(1, len(members) // _PEERS)]
        for square, shape in members:
            if max(likeness(shape, other) for at, other in peers if at != square) < 0.8:
                odd.add(square)
    return odd
