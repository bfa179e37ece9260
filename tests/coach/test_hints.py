from dataclasses import replace

import pytest
from hypothesis import given

from minesweeper import MinesweeperError
from minesweeper.coach.hint import hint, steps_to
from minesweeper.game.work import finish
from minesweeper.solver.analysis import analyse_position
from minesweeper.solver.proving.knowledge import Knowledge
from tests.helpers import around, lattice, position_from, positions_in_play, read, small_boards


def hint_for(position):
    return finish(hint(finish(analyse_position(position))))


def can_be_met(needs, spare=None, free=0):
    """Backtracking, independent of the solver. `needs` is a list of (squares, mines).

    With `spare`, exactly that many mines must be used, of which `free` can lie elsewhere.
    """
    if any(not 0 <= mines <= len(squares) for squares, mines in needs):
        return False
    unsettled = [squares for squares, _ in needs if squares]
    if not unsettled:
        return spare is None or 0 <= spare <= free
    square = min(min(unsettled, key=len))
    return any(
        can_be_met(
            [
                (squares - {square}, mines - is_mine * (square in squares))
                for squares, mines in needs
            ],
            None if spare is None else spare - is_mine,
            free,
        )
        for is_mine in (0, 1)
    )


def follows(position, known, cited, uses_total, squares, is_mine):
    """Whether the cited numbers and what is known leave no other value for the squares."""
    numbers, hidden = read(position)
    unknown = {square for square in hidden if square not in known}
    needs = [
        (around(each) & unknown, numbers[each] - sum(known.get(s, 0) for s in around(each)))
        for each in cited
    ]
    spare = position.level.mines - sum(known.values()) if uses_total else None
    for square in squares:
        if square in unknown:
            supposed = [*needs, ({square}, 1 - is_mine)]
            if can_be_met(
                supposed, spare, len(unknown.difference(*(each for each, _ in supposed)))
            ):
                return False
    return True


def check_hint(position):
    analysis, grid = finish(analyse_position(position)), position.grid
    steps = finish(hint(analysis))
    if not analysis.knowledge.safe:
        assert [step.proves for step in steps] == ["nothing"]
        return steps
    assert steps[-1].proves == "safe"
    known = dict.fromkeys(grid.squares(position.flags & analysis.knowledge.mines), 1)
    for step in steps:
        cited, squares = grid.squares(step.because), grid.squares(step.squares)
        claim = squares, int(step.proves == "mine")
        assert follows(position, known, cited, step.uses_mine_count, *claim), step
        for dropped in cited:
            fewer = [each for each in cited if each != dropped]
            assert not follows(position, known, fewer, step.uses_mine_count, *claim), step
        if step.uses_mine_count:
            assert not follows(position, known, cited, False, *claim), step
        known |= dict.fromkeys(*claim)
    return steps


@pytest.mark.parametrize("seed", range(8))
def test_in_real_play_every_step_follows_and_cites_no_spare_number(seed):
    for number, position in enumerate(
        positions_in_play("expert" if seed % 2 else "12x12x32", seed)
    ):
        mines = finish(analyse_position(position)).knowledge.mines
        check_hint(replace(position, flags=mines if number % 3 == 0 else 0))


@given(small_boards(most_hidden=20))
def test_on_odd_positions_too(board):
    check_hint(board.position)


def test_one_number_is_preferred_to_two():
    steps = hint_for(position_from("HHHHH1H 1121111", 3))
    assert all(step.because.bit_count() == 1 for step in steps)


@pytest.mark.parametrize(
    ("picture", "mines", "words"),
    [
        ("HHHH 11HH", 2, "needs one mine"),
        ("HHHHH 11111", 2, "the 1-1 pattern"),
        ("HHH 121", 2, "the 1-2-1 pattern, whose mines always lie next to the 1s"),
        ("HHHH 1221", 2, "the 1-2-2-1 pattern, whose mines always lie next to the 2s"),
        ("H1HH", 1, "Count the mines: one is left"),
    ],
)
def test_wording(picture, mines, words):
    assert words in " ".join(step.text for step in check_hint(position_from(picture, mines)))


def test_a_longer_proof_is_told_as_a_supposition():
    texts = [
        step.text
        for seed in range(10)
        for position in positions_in_play("expert", seed)
        for step in hint_for(position)[-1:]
        if step.because.bit_count() > 2 and not step.uses_mine_count
    ]
    assert texts
    assert all(text.startswith("If this square were a mine") for text in texts)


def test_a_provable_flag_is_taken_as_known_and_any_other_is_not():
    assert [step.proves for step in hint_for(position_from("1F1HH", 2))] == ["safe"]
    assert [step.proves for step in hint_for(position_from("1H1HH", 2))] == ["mine", "safe"]
    assert [step.proves for step in hint_for(position_from("F1H", 1))] == ["nothing"]


def test_advice_says_why_a_safer_square_is_passed_over():
    passed_over = 0
    for position in (each for seed in range(10) for each in positions_in_play("expert", seed)):
        analysis = finish(analyse_position(position))
        if guess := finish(analysis.best_guess()):
            text = finish(hint(analysis))[0].text
            has_safer = min(analysis.probabilities().values()) < guess.risk - 0.001
            assert ("is safer, at" in text) == has_safer
            passed_over += has_safer
    assert passed_over


def test_a_position_too_hard_to_count_still_gets_a_sound_hint():
    check_hint(lattice(40, 400).position)


def test_a_contradiction_that_only_the_hint_finds_is_a_clear_error():
    uncounted = Knowledge(position_from("HHHH H16H HHHH", 7), safe=1)
    with pytest.raises(MinesweeperError, match="cannot be satisfied"):
        finish(steps_to(uncounted, 1))
