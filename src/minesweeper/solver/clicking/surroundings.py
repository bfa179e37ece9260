"""Describing the squares near the options, in small whole numbers for the network.

All chances here are rough, as counting them exactly at every move would be too slow and would save
hardly a click. They only put safe moves in order. Take a 1 whose mine m is proved but not flagged:

    m a b
    . 1 c

If no opening can reach a, b or c, each is *worth* a click. The flag and the chord cost one each, so
the chord's *gain* is one click. With an even chance of a zero beside b and c, those are worth half
a click each, and the gain is nil.

The fitted weights depend on every figure here: after any change, fit them again.
"""

from enum import IntEnum
from math import exp, log

from minesweeper.game.bits import Index, Mask, indices, lowest, without
from minesweeper.solver.clicking.byte_maps import MOST_TO_ADD, Band, ByteMap, rounded, table, where
from minesweeper.solver.clicking.overlap import outlook
from minesweeper.solver.proving.knowledge import Knowledge


class Kind(IntEnum):
    """A square is *ready* once none of its neighbours is undecided."""

    READY_NUMBER = 0
    WAITING_NUMBER = 1
    READY_SAFE = 2
    WAITING_SAFE = 3
    UNDECIDED = 4
    MINE = 5


# A square's description starts with these.
KIND, UNDECIDED_NEAR, NEEDS, WORTH = range(4)

# Worth and gain count this many points to a click, and chances this many to a certainty.
CLICK = 15
_CERTAIN = MOST_TO_ADD
# A flag often serves two chords.
_FLAG = 10

# How far a number *leans* its squares towards being mines, by 16 x its needs + its undecided
# squares. Leans are logarithms of odds, so those of several numbers can be added.
_USUAL_LOG_ODDS = -1.33
_NO_LEAN = 8


def _lean(byte: int) -> float:
    needs, undecided = divmod(byte, 16)
    if not 0 < needs < undecided:
        return _NO_LEAN
    return _NO_LEAN + 6 * (log(needs / (undecided - needs)) - _USUAL_LOG_ODDS)


_LEAN = table(_lean)
_RISK = table(lambda leans: _CERTAIN / (1 + exp(-_USUAL_LOG_ODDS - (leans - 8 * _NO_LEAN) / 10)))

# To multiply the chances that several things do not happen, add up their *threats*.
_THREAT = table(lambda chance: -12 * log(1 - min(chance, _CERTAIN - 0.5) / _CERTAIN))
_CHANCE_OF_NONE = table(lambda threats: _CERTAIN * exp(-threats / 12))
_WORTH = table(lambda threats: CLICK * exp(-threats / 12))
_THREAT_OF_RIVALS = table(lambda promise: 12 * log(1 + promise / 16))
_CAPPED = table(lambda threats: threats, 100)

# A byte cannot go below 0, so a chord is credited with a flag for each neighbour that needs none.
_FLAG_SPARED = table(lambda risk: _FLAG * (1 - risk / _CERTAIN))
_GAIN = table(lambda credit: (credit - 8 * _FLAG + 2 * CLICK) / 3, 60)
_PROMISE = table(lambda credit: (credit - 9 * _FLAG) / 2)  # the gain, if it is about nil or more
_THIRD = table(lambda amount: amount / 3)

# No square further off than this has any bearing on a description.
_REACH = 7


def describe(knowledge: Knowledge, squares: Mask) -> dict[Index, bytes]:
    """For each of the squares and maybe a few more: its kind, and then the network's inputs."""
    grid, exposed = knowledge.grid, knowledge.position.exposed
    waiting_safe = squares & knowledge.safe & grid.grow(knowledge.undecided)
    squares |= grid.grow(grid.grow(waiting_safe) & knowledge.undecided) & exposed
    top, bottom = lowest(squares) // grid.stride, squares.bit_length() // grid.stride + 1
    band = Band(grid, top - _REACH, bottom + _REACH)
    descriptions = band.read(_maps(knowledge, band), squares)
    for square in indices(waiting_safe):
        descriptions[square] += _outlook(knowledge, square, descriptions)
    return descriptions


def _maps(knowledge: Knowledge, band: Band) -> tuple[ByteMap, ...]:
    """One for each byte of a description, in order."""
    grid, position = knowledge.grid, knowledge.position
    around, through = band.around, band.through
    exposed, safe = band.ones(position.exposed), band.ones(knowledge.safe)
    undecided = band.ones(knowledge.undecided)
    outside = band.ones(without(knowledge.undecided, grid.grow(position.exposed)))
    unflagged = band.ones(without(knowledge.mines, position.flags))
    waiting = band.ones(grid.grow(knowledge.undecided)) & (exposed | safe)
    unopened = safe | undecided
    kinds = waiting + safe * Kind.READY_SAFE + undecided * Kind.UNDECIDED
    kinds += unflagged * Kind.MINE

    # The chances of mines, and from those the chances of zeros.
    undecided_near = around(undecided)
    needs = band.counts(knowledge.check(), position.exposed)
    leans = around(through(_LEAN, needs * 16 + undecided_near))
    density = knowledge.mines_left / max(1, knowledge.undecided.bit_count())
    risk = where(undecided - outside, through(_RISK, leans))
    risk += outside * rounded(_CERTAIN * density)
    mine_here = through(_THREAT, risk)
    mine_near = around(mine_here)
    may_be_clear = band.ones(without(grid.all, _beside_an_undecided_mine(knowledge)))
    all_safe = where(may_be_clear, through(_CHANCE_OF_NONE, mine_near))
    may_be_zero = may_be_clear & unopened & ~band.ones(grid.grow(knowledge.mines))
    zero = where(may_be_zero, through(_CHANCE_OF_NONE, mine_near + mine_here))

    # A square needs no click if it is a mine, or lies beside a zero.
    needless = around(through(_THREAT, zero)) + mine_here
    worth = where(unopened, through(_WORTH, needless))
    credit = around(through(_FLAG_SPARED, risk) + worth - unflagged * _FLAG)
    promise = where(unopened | exposed, through(_PROMISE, credit))
    promise_near = around(promise)
    # A square that promising chords could open is no reason to make another.
    contested = through(_CAPPED, needless) + through(_THREAT_OF_RIVALS, promise_near)
    uncontested_worth = where(unopened, through(_WORTH, contested))
    ready_promise = where((exposed | safe) - waiting, promise)
    demand_for_flag = where(unflagged, through(_THIRD, promise_near))
    return (
        kinds,
        undecided_near,
        needs + risk,  # only numbers have the one, and only undecided squares the other
        worth,
        around(outside),
        around(safe),
        around(unflagged),
        around(risk),
        all_safe,
        zero,
        around(where(safe, worth)),
        through(_GAIN, credit),
        promise,
        promise_near,
        around(ready_promise),
        around(demand_for_flag),
        around(uncontested_worth),
        around(where(undecided, undecided_near)),
    )


def _beside_an_undecided_mine(knowledge: Knowledge) -> Mask:
    """Squares that touch every undecided square of the number next to them."""
    grid, undecided = knowledge.grid, knowledge.undecided
    numbers = knowledge.position.exposed & grid.grow(undecided)
    found = 0
    for along, across in (1, grid.stride), (grid.stride, 1):
        lines = undecided | undecided << across | undecided >> across
        found |= without(numbers, lines >> along) >> along
        found |= without(numbers, lines << along) << along
    return found


def _outlook(knowledge: Knowledge, square: Index, descriptions: dict[Index, bytes]) -> bytes:
    grid, exposed = knowledge.grid, knowledge.position.exposed
    undecided = grid.around(square, knowledge.undecided)
    shared: dict[Index, int] = {}
    for each in undecided:
        for number in grid.around(each, exposed):
            shared[number] = shared.get(number, 0) + 1
    overlaps = [
        (count, descriptions[number][UNDECIDED_NEAR], descriptions[number][NEEDS])
        for number, count in shared.items()
    ]
    return bytes(outlook(len(undecided), frozenset(overlaps)))
