"""Sets of squares held as the bits of one integer, and arithmetic on all squares at once.

A *mask* has one bit per square. `Counts` holds a small number per square as four masks: the
ones, twos, fours and eights digit. One integer operation then serves the whole board.
"""

from collections.abc import Iterable
from itertools import compress
from operator import xor

Mask = int  # a set of squares
Index = int  # one square, as the number of its bit in a mask
Counts = tuple[Mask, Mask, Mask, Mask]
NO_COUNTS: Counts = (0, 0, 0, 0)

# Changing one bit copies the whole integer, so many bits are quicker to handle as text.
_FEW_BITS = 24
_MANY_BITS = 200
_DENSE = 10
_ONE = ord("1")
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def indices(mask: Mask) -> list[Index]:
    """The set bits, lowest first."""
    found = []
    count = mask.bit_count()
    if count <= _FEW_BITS:
        while mask:
            top = mask.bit_length() - 1
            found.append(top)
            mask ^= 1 << top
        found.reverse()
        return found
    if count * _DENSE > mask.bit_length():
        return list(compress(range(mask.bit_length()), as_switches(mask)))
    digits = bin(mask)[:1:-1]
    index = digits.find("1")
    while index >= 0:
        found.append(index)
        index = digits.find("1", index + 1)
    return found


def as_switches(mask: Mask) -> bytes:
    """One byte per bit, lowest first, for `compress` to pick out a mask's items in C."""
    return bin(mask)[:1:-1].encode().translate(_DIGIT_VALUES)


def mask_of(bits: Iterable[Index]) -> Mask:
    listed = list(bits)
    if len(listed) <= _MANY_BITS:
        mask = 0
        for index in listed:
            mask |= 1 << index
        return mask
    digits = bytearray(b"0") * (max(listed) + 1)
    for index in listed:
        digits[index] = _ONE
    return int(digits[::-1], 2)


def lowest(mask: Mask) -> Index:
    return (mask & -mask).bit_length() - 1


def has(mask: Mask, index: Index) -> bool:
    return bool(mask >> index & 1)


def without(mask: Mask, others: Mask) -> Mask:
    """`mask & ~others`, but quicker: Python copies a long negative integer to work with it."""
    return mask ^ (mask & others)


def count_at(counts: Counts, index: Index) -> int:
    ones, twos, fours, eights = counts
    bit = 1 << index
    return bool(ones & bit) + 2 * bool(twos & bit) + 4 * bool(fours & bit) + 8 * bool(eights & bit)


def masked(counts: Counts, mask: Mask) -> Counts:
    return counts[0] & mask, counts[1] & mask, counts[2] & mask, counts[3] & mask


def differing(left: Counts, right: Counts) -> Mask:
    """The squares whose two counts are not equal."""
    return (left[0] ^ right[0]) | (left[1] ^ right[1]) | (left[2] ^ right[2]) | (left[3] ^ right[3])


def having(counts: Counts, value: int, among: Mask) -> Mask:
    """The squares of `among` whose count is `value`."""
    for digit in counts:
        among = among & digit if value & 1 else without(among, digit)
        value >>= 1
    return among


def subtract(left: Counts, right: Counts) -> tuple[Counts, Mask]:
    """The differences, and the squares where they fell below zero."""
    ones, twos, fours, eights = map(xor, left, right)
    # Where two digits differ, the right one says whether to borrow; elsewhere a borrow passes on.
    from_twos = ones & right[0]
    from_fours = from_twos ^ (twos & (right[1] ^ from_twos))
    from_eights = from_fours ^ (fours & (right[2] ^ from_fours))
    below_zero = from_eights ^ (eights & (right[3] ^ from_eights))
    return (ones, twos ^ from_twos, fours ^ from_fours, eights ^ from_eights), below_zero


def line_counts(mask: Mask, step: int) -> tuple[Mask, Mask]:
    """How many of each square and its two neighbours `step` away are set: (ones, twos)."""
    before, after = mask << step, mask >> step
    one_side = before ^ after
    return one_side ^ mask, (before & after) | (one_side & mask)
