"""What a safe square's number may prove, together with numbers that see the same squares.

    a b c
    1 s .

Say that the 1 sees only a and b, and that s is safe. The two share a and b, and c is s's own. If s
shows 1 then c is safe, and if it shows 2 then c is a mine: either way, one square is proved.
"""

from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import NamedTuple

from minesweeper.solver.clicking.byte_maps import rounded

_MINE_CHANCE = 0.22  # of a square that the other number does not see

# An exposed number, seen from a safe square: how many undecided squares the two share, how many
# the number touches, and how many mines it needs.
Overlap = tuple[int, int, int]


class Outlook(NamedTuple):
    """Chances and means are estimates, in tenths."""

    repeats_one: bool  # it sees just what another number sees, so it teaches nothing
    covers_one: bool
    is_covered: bool
    progress: int  # the chance that it proves something
    all_safe: int  # the chance that its undecided squares hold no mine
    proved: int  # the mean number of squares that it proves


@lru_cache(maxsize=20_000)
def outlook(undecided: int, overlaps: frozenset[Overlap]) -> Outlook:
    """For a safe square that touches so many undecided squares."""
    pairs = [_with_one(undecided, *each) for each in overlaps]
    return Outlook(
        any(shared == touches == undecided for shared, touches, _ in overlaps),
        any(shared == touches < undecided for shared, touches, _ in overlaps),
        any(shared == undecided < touches for shared, touches, _ in overlaps),
        max((progress for progress, _, _ in pairs), default=0),
        min([_tenths((1 - _MINE_CHANCE) ** undecided), *(all_safe for _, all_safe, _ in pairs)]),
        max((proved for _, _, proved in pairs), default=0),
    )


@cache
def _with_one(undecided: int, shared: int, touches: int, needs: int) -> tuple[int, int, int]:
    """The `progress`, `all_safe` and `proved` that one number gives."""
    own, theirs = undecided - shared, touches - shared
    progress = all_safe = proved = 0.0
    for in_own, in_shared in product(range(own + 1), range(min(shared, needs) + 1)):
        in_theirs, shown = needs - in_shared, in_own + in_shared
        # Nothing follows unless the two numbers pin down how many mines they share.
        if in_theirs > theirs or max(0, shown - own, needs - theirs) != min(shared, shown, needs):
            continue
        chance = comb(shared, in_shared) * comb(theirs, in_theirs) / comb(touches, needs)
        chance *= comb(own, in_own) * _MINE_CHANCE**in_own * (1 - _MINE_CHANCE) ** (own - in_own)
        sets = (own, in_own), (shared, in_shared), (theirs, in_theirs)
        decided = sum(size for size, mines in sets if mines in (0, size))
        progress += chance * (decided > 0)
        all_safe += chance * (shown == 0)
        proved += chance * decided
    return _tenths(progress), _tenths(all_safe), _tenths(proved)


def _tenths(amount: float) -> int:
    return rounded(10 * amount)
