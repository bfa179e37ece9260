"""Weighing very many components in linear time, while much of the board is untouched.

The exact way, in `odds.py`, multiplies all the components' polynomials together, and its cost grows
with the cube of their number. But with plenty of mines and room outside, the total rules nothing
out, so no proof depends on the weights and floats will do. These agree with the exact ones to about
twelve digits.

Suppose that each square were a mine by itself, with the one chance that makes the expected total
right. The components are then independent, and a component's weight for k extra mines is just the
chance that all the rest hold the other `spare - k`. The characteristic function of a sum is the
product of its terms', and the sum is so close to a bell curve that some fifteen points of the
function are enough to turn it back into that chance.
"""

from cmath import rect
from collections.abc import Sequence
from math import ceil, ldexp, pi, prod, sqrt
from operator import mul

from minesweeper.solver.counting.layout_counts import LayoutCounts

_FEWEST_EXTRA_MINES = 100  # below this, the exact way is as quick
_MOST_SPAN = 40
_LEAST_SHARE = 0.05  # of mines outside, and of safe squares
_NEWTON_STEPS = 3
# In standard deviations: past this, a bell curve is lost in rounding.
_REACH = 10


def is_wide_open(components: Sequence[LayoutCounts], outside: int, spare: int) -> bool:
    most_extra = sum(component.span - 1 for component in components)
    if most_extra < _FEWEST_EXTRA_MINES:
        return False
    widest = max(component.span for component in components)
    rarer_kind = min(spare - most_extra, outside - spare)
    return widest <= _MOST_SPAN and rarer_kind >= max(_LEAST_SHARE * outside, widest**2, _REACH**2)


def weights_of(
    components: Sequence[LayoutCounts], outside: int, spare: int
) -> dict[LayoutCounts, Sequence[int]]:
    """For each component, the weight of each number of extra mines in it."""
    odds = spare / (outside - spare)
    for _ in range(_NEWTON_STEPS):
        mean, variance = _moments(components, outside, odds)
        odds *= 1 + (spare - mean) / variance
    chance = odds / (1 + odds)
    step = 2 * pi / (_REACH * sqrt(variance))
    last_angle = _REACH / sqrt(outside * chance * (1 - chance))
    angles = [step * point for point in range(ceil(last_angle / step))]
    turns = [[rect(1, angle * extra) for extra in range(_MOST_SPAN)] for angle in angles]

    functions = []
    for component in components:
        chances = _chances(component, odds)
        functions.append([sum(map(mul, chances, turn)) for turn in turns])
    whole = [
        prod(values) * (1 - chance + rect(chance, angle)) ** outside * rect(1, -angle * spare)
        for angle, values in zip(angles, zip(*functions))
    ]
    whole[0] /= 2  # every other point stands for its mirror image too

    by_extra = list(zip(*turns))
    weights: dict[LayoutCounts, Sequence[int]] = {}
    for component, function in zip(components, functions):
        rest = [value / own for value, own in zip(whole, function)]
        own_weights = [
            odds**extra * sum(map(mul, rest, by_extra[extra])).real
            for extra in range(component.span)
        ]
        least = min(own_weights)
        weights[component] = [int(ldexp(weight / least, 53)) for weight in own_weights]
    return weights


def _chances(component: LayoutCounts, odds: float) -> list[float]:
    """Of each number of extra mines, if every square were a mine by itself at these odds."""
    most = max(component.layouts)
    weights = [ways / most * odds**extra for extra, ways in enumerate(component.layouts)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _moments(components: Sequence[LayoutCounts], outside: int, odds: float) -> tuple[float, float]:
    """The mean and variance of the spare mines in all."""
    mean, variance = outside * odds / (1 + odds), outside * odds / (1 + odds) ** 2
    for component in components:
        chances = _chances(component, odds)
        own = sum([extra * chance for extra, chance in enumerate(chances)])
        mean += own
        variance += sum([(extra - own) ** 2 * chance for extra, chance in enumerate(chances)])
    return mean, variance
