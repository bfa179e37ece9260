import pytest

from minesweeper.coach.review import review
from minesweeper.game.work import finish
from minesweeper.solver.analysis import analyse_position
from tests.helpers import recording_of, solver_game

# The pair at the top left is a true 50/50, while the right side has safe squares to spare.
FIFTY = "*.*.. ..*.. ..... ..... ....*"


def reviewed(picture, *moves):
    return finish(review(recording_of(picture, *moves)))


def test_the_first_click_is_not_a_guess():
    assert reviewed("*..", ("flag", 0, 0), ("expose", 2, 0)).verdict == "Won without a guess."
    assert reviewed("*..", ("expose", 0, 0)).verdict == "Lost on the first click."


def test_a_forced_50_50():
    found = reviewed("*..", ("expose", 1, 0), ("expose", 0, 0))
    assert found.verdict == "Lost on a forced 50/50."
    (guess,) = found.guesses
    assert (guess.square, guess.probability, guess.forced, guess.fatal) == (
        (0, 0),
        0.5,
        True,
        True,
    )


def test_a_needless_guess_comes_with_the_hint():
    found = reviewed("*...", ("expose", 1, 0), ("expose", 0, 0))
    assert found.verdict == "Lost on a needless guess. Column 4, row 1 was provably safe."
    assert found.guesses[0].hint[-1].uses_mine_count


def test_a_true_50_50_is_never_needless_even_with_safe_squares_left():
    recording = recording_of(FIFTY, ("expose", 0, 3), ("expose", 0, 0))
    assert finish(analyse_position(recording.final_position())).knowledge.safe
    assert finish(review(recording)).verdict == "Lost on a forced 50/50."


def test_a_click_on_a_proved_mine_is_not_forced():
    found = reviewed(".*.*.", ("expose", 0, 0), ("expose", 1, 0))
    assert (found.guesses[0].probability, found.guesses[0].forced) == (1, False)
    assert "sure to hit a mine" in found.verdict


def test_a_chord_on_an_unproved_flag_takes_all_its_risks_at_once():
    found = reviewed("*.. ... ...", ("expose", 1, 1), ("flag", 0, 0), ("chord", 1, 1))
    assert found.guesses[0].probability == pytest.approx(7 / 8)
    assert found.verdict == "Won with one guess, which was forced."


def test_every_guess_of_the_solver_is_forced():
    guesses = [
        each for seed in range(6) for each in finish(review(solver_game("expert", seed))).guesses
    ]
    assert guesses
    assert all(each.forced and not each.hint for each in guesses)


def test_a_guess_where_counting_gave_up_is_never_called_forced(monkeypatch):
    monkeypatch.setattr("minesweeper.solver.counting.position_counter.MOST_COST", 0)
    found = reviewed("*..", ("expose", 1, 0), ("expose", 2, 0))
    assert found.verdict == "Won with one guess, which was too hard to judge."
    assert "estimated" in str(found.guesses[0])


def test_a_guess_is_judged_by_what_continue_had_revealed_by_then():
    moves = ("expose", 1, 1), ("expose", 1, 0), ("reveal", 0, 0), ("expose", 0, 1)
    found = reviewed("*.. ... ..*", *moves)
    assert [each.probability for each in found.guesses] == [2 / 8]
    assert found.statistics.clicks == 3
