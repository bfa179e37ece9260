"""Which pattern a position calls for."""

from collections.abc import Sequence

from minesweeper.coach.deduction import Deduction
from minesweeper.coach.proof import find_proof
from minesweeper.coach.shapes import PATTERNS, Pattern
from minesweeper.game.position import Position
from minesweeper.game.work import Work
from minesweeper.solver.analysis import analyse_position

__all__ = ["PATTERNS", "Pattern", "easiest_pattern", "hardest_in"]


def easiest_pattern(position: Position) -> Work[str | None]:
    """The easiest that, with those before it, proves a square safe. None if nothing does."""
    provable = (yield from analyse_position(position)).knowledge
    return hardest_in((yield from find_proof(provable, provable.safe))) if provable.safe else None


def hardest_in(proof: Sequence[Deduction]) -> str | None:
    return max(proof, key=lambda each: each.difficulty).pattern if proof else None
