"""A small neural network that corrects a guess's score. scripts/research fits it."""

from collections.abc import Sequence
from functools import cache
from operator import mul

from minesweeper.solver.guessing.fitted import NETWORK


@cache
def layers() -> list[list[list[float]]]:
    """Per layer and unit, the weight of each input and then the bias."""
    return [[list(map(float, unit.split())) for unit in layer.split(";")] for layer in NETWORK]


def correction(inputs: Sequence[float]) -> float:
    *hidden, (output,) = layers()
    values = [*inputs, 1.0]
    for layer in hidden:
        sums = [sum(map(mul, unit, values)) for unit in layer]
        values = [each if each > 0 else 0.0 for each in sums] + [1.0]
    return float(sum(map(mul, output, values)))
