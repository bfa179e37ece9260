"""Which guess is best, and why, in plain words."""

from minesweeper.game.bits import Index
from minesweeper.game.words import percent, square_name
from minesweeper.game.work import Work
from minesweeper.solver.analysis import Analysis
from minesweeper.solver.guessing.guess import Guess, Reason
from minesweeper.solver.guessing.lookahead import Lookahead
from minesweeper.solver.guessing.ranking import progress, safest

# Two risks closer than this would be printed alike.
_SAME_RISK = 0.001


def risk_in_words(guess: Guess) -> str:
    """Such as "12.5% risk", or nothing where the strategy does not work it out."""
    if guess.risk is None:
        return ""
    if guess.reason is Reason.ESTIMATE:
        return f"estimated risk about {guess.risk:.0%}"
    chance = "" if guess.win_chance is None else f", {percent(guess.win_chance)} to win"
    return f"{percent(guess.risk)} risk{chance}"


def advise(analysis: Analysis, guess: Guess) -> Work[str]:
    knowledge = analysis.knowledge
    where = square_name(knowledge.grid.square(guess.square))
    if guess.reason is Reason.FIRST:
        if knowledge.position.start is not None:
            why = "this board was dealt to start there"
        elif guess.square:
            why = "the first square will be blank, and there it tends to open the most"
        else:
            why = "a corner has the fewest neighbours, so it is the likeliest to open an area"
        return f"Nothing is exposed yet. Start at {where}: {why}."
    if guess.reason is Reason.ESTIMATE:
        return (
            "No safe square was found, but this position is too hard to count exactly."
            f" The best guess seems to be {where}, with an {risk_in_words(guess)}."
        )
    assert guess.risk is not None
    safer = safest(knowledge, analysis.odds.by_index()) if analysis.odds else guess.square
    if analysis.risk(safer) > guess.risk - _SAME_RISK:
        why = _why_among_the_safest(guess)
    else:
        why = (
            f"{square_name(knowledge.grid.square(safer)).capitalize()} is safer, at"
            f" {percent(analysis.risk(safer))}, but {(yield from _why_not(analysis, guess, safer))}"
        )
    return f"You must guess. The best guess is {where}, with a risk of {percent(guess.risk)}. {why}"


def _why_among_the_safest(guess: Guess) -> str:
    if guess.win_chance is not None:
        chance = percent(guess.win_chance)
        return (
            f"No square is clearly less risky. With perfect play, your chance to win is {chance}."
        )
    if guess.reason is Reason.UNAVOIDABLE:
        return "Nothing that you expose elsewhere can settle it, so waiting gains nothing."
    if guess.progress:
        return (
            "No square is clearly less risky, and if you survive, its number proves another"
            f" square safe {_share_of_the_time(guess.progress)}."
        )
    return "No square is clearly less risky."


def _why_not(analysis: Analysis, guess: Guess, safer: Index) -> Work[str]:
    if guess.win_chance is not None:
        return (
            "it would not win more often. Trying every way to play on shows that this guess gives"
            f" the best chance to win: {percent(guess.win_chance)}."
        )
    if guess.reason is Reason.UNAVOIDABLE:
        return (
            "nothing that you expose elsewhere can settle this one. You must take its risk some"
            " time, and taking it now may spare you other guesses."
        )
    odds = yield from analysis.settled_odds()
    outcomes = Lookahead(analysis.knowledge, odds).outcomes(safer) if odds else None
    if outcomes and len(outcomes) == 1:
        return "it can show only one number, so it would teach you nothing."
    if outcomes and guess.progress and guess.progress > progress(outcomes) + 0.02:
        return (
            "it teaches less: it proves another square safe"
            f" {_share_of_the_time(progress(outcomes))},"
            f" and this guess {_share_of_the_time(guess.progress)}."
        )
    if guess.breaks_trap:
        return "this guess heads off a 50/50 that could otherwise form here."
    return "by the solver's estimate, this guess leaves an easier game, and so wins more often."


def _share_of_the_time(chance: float) -> str:
    """Looking ahead is close but not exact, so the extremes are not put as certainties."""
    if chance < 0.005:
        return "hardly ever"
    return "just about every time" if chance > 0.995 else f"{chance:.0%} of the time"
