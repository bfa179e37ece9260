"""Hints: the steps that lead to a safe square, or advice on the guess."""

from dataclasses import dataclass
from itertools import groupby

from minesweeper.coach.advice import advise
from minesweeper.coach.proof import Deduction, find_proof
from minesweeper.coach.sentences import explain
from minesweeper.game.bits import Index, Mask, lowest, mask_of
from minesweeper.game.move import CHORD, FLAG, Move
from minesweeper.game.work import Work
from minesweeper.solver.analysis import Analysis
from minesweeper.solver.proving.knowledge import Knowledge

SAFE, MINE, NOTHING = "safe", "mine", "nothing"
# More like steps than this in a row are told as one.
_MOST_EASY_STEPS = 3


@dataclass(frozen=True)
class Step:
    """A step that proves nothing has the best guess as its square."""

    proves: str
    squares: Mask
    because: Mask
    uses_mine_count: bool
    text: str


def hint(analysis: Analysis, near: Index | None = None) -> Work[list[Step]]:
    """The easiest proof of a safe square, preferring those `near` an index."""
    knowledge = analysis.knowledge
    if knowledge.safe:
        return (yield from steps_to(knowledge, knowledge.safe, near))
    guess = yield from analysis.best_guess()
    if guess is None:
        return [Step(NOTHING, 0, 0, False, "Every safe square is exposed: the game is won.")]
    return [Step(NOTHING, 1 << guess.square, 0, False, (yield from advise(analysis, guess)))]


def steps_to(provable: Knowledge, goal: Mask, near: Index | None = None) -> Work[list[Step]]:
    """The easiest proof of any `goal` square. Goals are provable, and all of one kind."""
    proof = yield from find_proof(provable, goal, near)
    if not proof:
        is_safe = bool(goal & provable.safe)
        text = (
            f"This square is {'safe' if is_safe else 'a mine'}: every layout that fits the numbers"
            " and the mine total agrees on it, but the proof is too long to spell out."
        )
        numbers = provable.position.exposed & provable.grid.grow(provable.position.hidden)
        return [Step(SAFE if is_safe else MINE, 1 << lowest(goal), numbers, True, text)]
    steps = []
    for is_easy, run in groupby(proof[:-1], _is_easy_mine):
        deductions = list(run)
        if is_easy and len(deductions) > _MOST_EASY_STEPS:
            steps.append((yield from _merged(deductions)))
        else:
            for deduction in deductions:
                steps.append((yield from _step(deduction)))
    return [*steps, (yield from _step(proof[-1]))]


def _is_easy_mine(deduction: Deduction) -> int:
    """Nonzero, and the same within a round, for mines that one number proves."""
    is_easy = len(deduction.numbers) == 1 and not deduction.is_safe and not deduction.uses_total
    return deduction.round if is_easy else 0


def _step(deduction: Deduction) -> Work[Step]:
    return Step(
        SAFE if deduction.is_safe else MINE,
        deduction.squares,
        mask_of(each.number for each in deduction.numbers),
        deduction.uses_total,
        (yield from explain(deduction)),
    )


def _merged(deductions: list[Deduction]) -> Work[Step]:
    # later[n]: the squares that the deductions from n on prove.
    later = [0]
    for deduction in reversed(deductions):
        later.append(later[-1] | deduction.squares)
    later.reverse()
    squares = because = 0
    for deduction, rest in zip(deductions, later[1:]):
        if deduction.squares & ~(squares | rest):
            squares |= deduction.squares
            because |= 1 << deduction.numbers[0].number
        yield
    text = "Each of these numbers has no square to spare, so all of their squares are mines."
    return Step(MINE, squares, because, False, text)


def reason_for(move: Move, analysis: Analysis) -> Work[list[Step]]:
    """Why a move of the solver's that is not a guess is right."""
    knowledge, grid = analysis.knowledge, analysis.knowledge.grid
    goal = grid.bit(move.square)
    if move.action == CHORD:
        goal = grid.grow(goal)
    goal &= (
        knowledge.mines ^ knowledge.position.revealed_mines
        if move.action == FLAG
        else knowledge.safe
    )
    return (yield from steps_to(knowledge, goal, grid.index(move.square))) if goal else []
