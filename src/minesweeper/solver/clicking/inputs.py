"""Describing a click or a chord to the network, in whole numbers.

The order is part of the fitted weights: after any change here, fit them again.
"""

from operator import add

from minesweeper.game.bits import Index
from minesweeper.solver.clicking.overlap import Overlap, outlook
from minesweeper.solver.clicking.surroundings import CLICK, Surroundings

Inputs = tuple[int, ...]

# Gains are counted up from here, so that 0 stands for both "hopeless" and "none".
_HOPELESS = -2 * CLICK
# A centre that is still hidden may need a click of its own.
_TO_REACH = CLICK // 2
# What an undecided square adds to a chord's gain, beyond the usual, if all turn out safe.
_IF_ALL_SAFE = 5
_NO_SQUARE: Inputs = (0,) * 20  # as many as describe one square


class Describer:
    def __init__(self, near: Surroundings) -> None:
        self._near = near
        self._numbers_of: dict[Index, list[Index]] = {}
        self._centres_of: dict[Index, list[Index]] = {}
        self._squares: dict[Index, Inputs] = {}

    def click(self, square: Index) -> Inputs:
        """The square itself, and the chord that could follow on it."""
        near = self._near
        return (
            *self._chord_alone(square, self._to_flag(square)),
            len(near.around(square, near.is_exposed)),
            near.undecided_near[square] == 1,
            near.mines_near[square] == 0,
            *(self._squares.get(square) or self._square(square)),
        )

    def chord(self, centre: Index) -> Inputs:
        to_flag = self._to_flag(centre)
        return self._chord_alone(centre, to_flag) + self._effects(centre, to_flag)

    def _to_flag(self, centre: Index) -> list[Index]:
        near = self._near
        return near.around(centre, near.is_unflagged) if near.unflagged_near[centre] else []

    def _square(self, square: Index) -> Inputs:
        """What it is worth, what it may teach, and which chords could open it."""
        near, gains = self._near, self._near.gain
        undecided = near.undecided_near[square]
        # The best centre beside it of each kind: exposed or hidden, with all decided or not.
        best = [0, 0, 0, 0]
        paying = 0
        for centre in near.centres_of[square]:
            gain = gains[centre]
            kind = (0 if near.is_exposed[centre] else 2) + (near.undecided_near[centre] > 0)
            if gain - _HOPELESS > best[kind]:
                best[kind] = gain - _HOPELESS
            paying += gain >= 0
        teaches = outlook(undecided, self._overlaps(square))
        gain_if_all_safe = max(0, gains[square] + _IF_ALL_SAFE * undecided) if undecided else 0
        self._squares[square] = inputs = (
            1,
            near.worth[square],
            round(10 * near.zero_chance.get(square, 0)),
            undecided > 0,
            undecided,
            near.outside_near[square],
            teaches.all_safe * gain_if_all_safe // 10,
            max(0, gains[square] + CLICK),
            *best,
            paying,
            *teaches,
        )
        return inputs

    def _overlaps(self, square: Index) -> tuple[Overlap, ...]:
        near = self._near
        if near.undecided_near[square] == near.outside_near[square]:
            return ()
        shared: dict[Index, int] = {}
        for each in near.around(square, near.is_undecided):
            if each not in self._numbers_of:
                self._numbers_of[each] = near.around(each, near.is_exposed)
            for number in self._numbers_of[each]:
                shared[number] = shared.get(number, 0) + 1
        return tuple(
            sorted([(count, near.undecided_near[n], near.needs(n)) for n, count in shared.items()])
        )

    def _chord_alone(self, centre: Index, to_flag: list[Index]) -> Inputs:
        """The sum of the squares that it opens, and what it costs."""
        near = self._near
        totals, best_next = _NO_SQUARE, -CLICK
        for square in near.opens[centre]:
            inputs = self._squares.get(square) or self._square(square)
            totals = inputs if totals is _NO_SQUARE else tuple(map(add, totals, inputs))
            if near.gain[square] > best_next:
                best_next = near.gain[square]
        return (
            *totals,
            len(to_flag),
            sum(map(near.undecided_near.__getitem__, to_flag)),
            near.mines_near[centre],
            near.gain[centre],
            best_next + CLICK,
        )

    def _effects(self, centre: Index, to_flag: list[Index]) -> Inputs:
        """What it does for other chords: its flags help them, and it takes their squares."""
        near = self._near
        opened = near.opens[centre]
        changes = dict.fromkeys(opened, 0)
        for square in opened:
            worth = near.worth[square]
            for other in near.centres_of[square]:
                changes[other] = changes.get(other, 0) - worth
        for mine in to_flag:
            if mine not in self._centres_of:
                self._centres_of[mine] = near.around(mine, near.is_centre)
            for other in self._centres_of[mine]:
                changes[other] = changes.get(other, 0) + CLICK
        del changes[centre]

        best_after = [0, 0, 0, 0]  # opened by this chord or not, with all decided or not
        best_spoilt = [0, 0]
        helped = harmed = 0
        for other, change in changes.items():
            before, kind = near.gain[other], int(near.undecided_near[other] > 0)
            is_opened = other in opened
            if not (is_opened or near.is_exposed[other]):
                before -= _TO_REACH
            after = before + change
            if change < 0 and before - _HOPELESS > best_spoilt[kind]:
                best_spoilt[kind] = before - _HOPELESS
            if not is_opened:
                kind += 2
            if after - _HOPELESS > best_after[kind]:
                best_after[kind] = after - _HOPELESS
            if change > 0 and after > 0:
                helped += min(change, after)
            elif change < 0 and before > 0:
                harmed += min(-change, before)
        return (*best_after, *best_spoilt, helped, harmed)
