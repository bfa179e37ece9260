"""A step's words must agree with what it proves."""

import re
from functools import cache

import pytest

from minesweeper.coach.hint import hint, steps_to
from minesweeper.game.bits import indices
from minesweeper.game.work import finish
from minesweeper.solver.analysis import analyse_position
from tests.helpers import position_from, positions_in_play

VERDICT = re.compile(r"\b(?:is|are) (safe|a mine|mines)\b")
SUPPOSITION = re.compile(r"squares? were (safe|a mine)")


def kind_named(words):
    return "safe" if words == "safe" else "mine"


@cache
def steps_from_real_play():
    """Hints, and proofs of mines, which a hint never ends with."""
    steps = []
    for seed in range(12):
        for position in positions_in_play("expert" if seed % 2 else "9x9x20", seed):
            analysis = finish(analyse_position(position))
            steps += finish(hint(analysis))
            for mine in indices(analysis.knowledge.mines)[-1:]:
                steps += finish(steps_to(analysis.knowledge, 1 << mine))
    return [step for step in steps if step.proves != "nothing"]


def test_every_step_concludes_what_it_proves():
    kinds_seen = set()
    for step in steps_from_real_play():
        if "no square can be spared" in step.text:
            assert step.proves == "mine"
        else:
            assert set(map(kind_named, VERDICT.findall(step.text))) == {step.proves}, step.text
        kinds_seen.add((step.proves, min(step.because.bit_count(), 3)))
    assert kinds_seen >= {(kind, numbers) for kind in ("safe", "mine") for numbers in (1, 2, 3)}


def test_a_supposition_is_the_opposite_of_what_is_proved():
    supposing = [step for step in steps_from_real_play() if SUPPOSITION.search(step.text)]
    assert supposing
    for step in supposing:
        assert kind_named(SUPPOSITION.search(step.text)[1]) != step.proves, step.text


@pytest.mark.parametrize(
    ("picture", "ending"),
    [
        ("1H1HH HH1HH H422H HHH2H H2HHH", "then the 2 would have too many mines."),
        ("1H1HH HH1HH H232H HHHHH HHHHH", "then the left 1 would have too few mines."),
        ("01HHH 12HHH HH23H H2HHH HH3HH", "would have to put too many mines next to the 2."),
        ("01H2H 13HHH HHH3H HH21H HHHHH", "would not let the 3 have enough mines."),
    ],
)
def test_a_contradiction_says_which_way_the_number_breaks(picture, ending):
    (step,) = finish(hint(finish(analyse_position(position_from(picture, 6)))))
    assert step.text.endswith(f"{ending} So it is safe.")
