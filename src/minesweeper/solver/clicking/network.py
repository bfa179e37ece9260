"""The network that scores a click or a chord, from the squares within two steps of it.

    . . . . .
    . m a b .        An option at c: a chord if c is exposed, and else a click, on which a chord
    . 1 c d .        might follow. It would flag m and open a, b and d.
    . . 2 . .

A chord pays by what it opens, but also by what it does to other chords. So m, a, b and d each
*speak* to the squares around them, and so does c, which *leads*. Each square that might itself be
chorded *listens*, and adds what it hears to its own units: the 1 learns that its mine is flagged
and that a is gone. The listeners' units are pooled, and a top layer turns the pool and c's
description into the score. Each kind of square has its own weights for each of these roles.

It runs hundreds of times a game, so all the units lie side by side in one long integer. With 8 bits
and two units, the weights 3 and 5 would be 0x0503, and an input of 2 gives 0x0A06: both products
by one multiplication.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import compress
from operator import getitem, mul
from struct import Struct

from minesweeper.game.bits import Index, Mask, indices, without
from minesweeper.solver.clicking.fitted import WEIGHTS
from minesweeper.solver.clicking.surroundings import KIND, Kind, describe
from minesweeper.solver.proving.knowledge import Knowledge

SCALE = 10_000  # the weights are whole multiples of one over this
UNITS, TOP_UNITS = 48, 32
# The pool keeps the highest value of each of these first units, and the sum of each other one.
HIGHEST_UNITS = 16

Units = int
_BITS = 32
_POOL, _TOP = Struct(f"<{UNITS}i"), Struct(f"<{TOP_UNITS}i")
# The pool drops its last few bits, so that its products with weights still fit in a unit.
_DROPPED_BITS = 8


def _side_by_side(values: Sequence[int]) -> Units:
    return sum(value << _BITS * place for place, value in enumerate(values))


# Half the range is added to each unit, so that a negative one borrows nothing from the next.
_HALVES = _side_by_side([1 << _BITS - 1] * UNITS)
_TOP_HALVES = _side_by_side([1 << _BITS - 1] * TOP_UNITS)
_ALL_TOP = (1 << _BITS * TOP_UNITS) - 1
_HIGHEST = (1 << _BITS * HIGHEST_UNITS) - 1
_NOT_DROPPED = _side_by_side([(1 << _BITS - _DROPPED_BITS) - 1] * UNITS)
_POOL_SCALE = SCALE >> _DROPPED_BITS


def rows_of(name: str) -> list[list[int]]:
    """A row of weights for each input, with a weight for each unit."""
    return [list(map(int, row.split())) for row in WEIGHTS[name].split(";")]


class _Multiples(dict[int, Units]):
    """Of one row of weights. Looking a product up is quicker than working it out."""

    def __init__(self, row: Sequence[int]) -> None:
        self._row = _side_by_side(row)

    def __missing__(self, factor: int) -> Units:
        self[factor] = product = factor * self._row
        return product


@cache
def _weights_for(role: str, kind: int) -> list[Mapping[int, Units]]:
    bias, *rows = rows_of(f"{Kind(kind).name} {role}")
    # The kind comes first in a description, and so looks up the bias.
    return [{kind: _side_by_side(bias)}, *map(_Multiples, rows)]


def _units(role: str, description: bytes) -> Units:
    return sum(filter(None, map(getitem, _weights_for(role, description[KIND]), description)))


@cache
def _top_weights(action: str) -> tuple[list[Units], list[int]]:
    return list(map(_side_by_side, rows_of(f"{action} pool"))), rows_of(f"{action} output")[0]


def speakers_and_listeners(knowledge: Knowledge) -> tuple[Mask, Mask]:
    """The squares that a chord would open, flag or wait for, and those that might be chorded."""
    grid, position, safe = knowledge.grid, knowledge.position, knowledge.safe
    unopened = safe | (knowledge.undecided & grid.grow(position.exposed))
    speakers = unopened | without(knowledge.mines, position.flags)
    return speakers, safe | (grid.grow(unopened) & position.exposed)


class Scorer:
    """For some options of one position."""

    def __init__(self, knowledge: Knowledge, options: Mask) -> None:
        self._grid = grid = knowledge.grid
        speakers, listeners = speakers_and_listeners(knowledge)
        self._speakers = speakers = speakers & grid.grow(options)
        listeners &= grid.grow(speakers | options)
        self._descriptions = described = describe(knowledge, speakers | listeners | options)
        self._listeners_of = {
            each: grid.around(each, listeners) for each in indices(speakers | options)
        }
        self._before_hearing = {
            each: _units("listening", described[each]) + _HALVES for each in indices(listeners)
        }
        self._messages: dict[Index, Units] = {}

    def score(self, centre: Index) -> float:
        """Higher is better. Only differences between scores mean anything."""
        description = self._descriptions[centre]
        rows, outputs = _top_weights("chord" if description[KIND] == Kind.READY_NUMBER else "click")
        pool = self._pool(centre)
        own = _units("centre", description) * _POOL_SCALE + _TOP_HALVES
        top = sum(map(mul, compress(rows, pool), filter(None, pool)), own)
        # If a freak position overflows a unit, the worst that follows is a wasted click.
        units = _TOP.unpack(((top ^ _TOP_HALVES) & _ALL_TOP).to_bytes(_TOP.size, "little"))
        total: int = sum([weight * unit for weight, unit in zip(outputs, units) if unit > 0])
        return total / (_POOL_SCALE * SCALE**2)

    def _pool(self, centre: Index) -> Sequence[int]:
        before, messages = self._before_hearing, self._messages
        message = _units("leading", self._descriptions[centre])
        heard = {each: before[each] + message for each in self._listeners_of[centre]}
        for speaker in self._grid.around(centre, self._speakers):
            if speaker != centre:
                if speaker not in messages:
                    messages[speaker] = _units("speaking", self._descriptions[speaker])
                message = messages[speaker]
                for each in self._listeners_of[speaker]:
                    heard[each] = (heard[each] if each in heard else before[each]) + message
        pool = 0
        for units in heard.values():
            # Adding how far a unit rises above the highest so far keeps the highest.
            rise = units - (pool & _HIGHEST)
            # A unit's top bit is still set if it is 0 or more. The others are dropped.
            top_bits = rise & _HALVES
            bits_below_them = top_bits - (top_bits >> _BITS - 1)
            pool += rise & bits_below_them
        pool = (pool >> _DROPPED_BITS) & _NOT_DROPPED
        return _POOL.unpack(pool.to_bytes(_POOL.size, "little"))
