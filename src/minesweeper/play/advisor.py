"""Hints and the probability overlay for whatever position is showing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from minesweeper.coach.advice import risk_in_words
from minesweeper.coach.hint import MINE, NOTHING, SAFE, Step, hint
from minesweeper.game.bits import Mask
from minesweeper.game.errors import ImpossiblePositionError
from minesweeper.game.grid import Square
from minesweeper.game.position import Position
from minesweeper.game.words import plural, square_name
from minesweeper.game.work import Work
from minesweeper.play.events import Command
from minesweeper.play.job import Job
from minesweeper.play.panel import Button, Buttons, Part, Style, Text, buttons
from minesweeper.play.scene import Highlights, Overlay, Scene
from minesweeper.solver.analysis import Analysis, analyse_position
from minesweeper.solver.clashes import clashing_numbers
from minesweeper.solver.guessing.guess import Guess, Reason

_TEASER, _NUMBERS, _FIRST_STEP = 1, 2, 3
_KEY = (
    "Each percentage is the chance of a mine. A tick is sure to be safe, a small mine is sure to be"
    " a mine, and a frame marks the best guess."
)
_CLASH = "This position is impossible: the marked numbers cannot all be right."
_NO_TOTAL = "The mine total is unknown, so those marked ~ are estimates."
_ESTIMATES = "There is too much to count here, so those marked ~ are estimates."


class _Shown(NamedTuple):
    heading: str
    text: str
    next_label: str
    highlights: Highlights = Highlights()


def highlight(steps: Sequence[Step]) -> Highlights:
    """For the last of these steps."""
    if not steps:
        return Highlights()
    *earlier, step = steps
    known_mines = 0
    for each in earlier:
        known_mines |= each.squares if each.proves == MINE else 0
    safe, mines, guess = (
        step.squares if step.proves == kind else 0 for kind in (SAFE, MINE, NOTHING)
    )
    return Highlights(step.because, safe, mines, guess, known_mines)


def in_brief(steps: Sequence[Step]) -> str:
    """A proof in one go. Mines that one number proves are left to the highlights."""
    told = [
        step for step in steps[:-1] if step.proves == SAFE or step.because.bit_count() in (2, 3)
    ]
    return " ".join(step.text for step in [*told[-2:], *steps[-1:]])


def overlay_of(analysis: Analysis) -> Overlay:
    knowledge, odds = analysis.knowledge, analysis.odds
    risks, other_risk = (odds.frontier, odds.outside_risk) if odds else (analysis.estimates, 0.0)
    return Overlay(knowledge.safe, knowledge.mines, risks, other_risk, analysis.exact)


class Advisor:
    def __init__(self, shows_overlay: bool = False) -> None:
        self.shows_overlay = shows_overlay
        self._overlay: Overlay | None = None
        self.analysis: Analysis | None = None
        self.guess: Guess | None = None
        self._position: Position | None = None
        self._analysing: Job[None] | None = None
        self._hint: Job[list[Step]] | None = None
        self._clashing: Mask = 0
        self._stage = 0

    def look_at(self, position: Position | None) -> None:
        """None where there is nothing to advise on. Work on an earlier position is dropped."""
        earlier, self._position = self._position, position
        if (
            position
            and earlier
            and position.exposed == earlier.exposed
            and position.follows(earlier)
        ):
            # A learner may flag the mines of a hint while reading it.
            if position.flags != earlier.flags and self._stage < _NUMBERS:
                self.dismiss_hint()
            return
        self._clashing = 0
        self.analysis = self.guess = self._overlay = self._analysing = None
        self.dismiss_hint()

    def actions(self) -> dict[Command, Callable[[], None]]:
        actions = {Command.PROBABILITIES: self._toggle_overlay}
        if self._position:
            actions[Command.HINT] = self.ask
        if self.is_hinting:
            actions[Command.CANCEL] = self.dismiss_hint
        if self._stage > _TEASER:
            actions[Command.HINT_BACK] = self._go_back
        return actions

    def _toggle_overlay(self) -> None:
        self.shows_overlay = not self.shows_overlay

    def ask(self) -> None:
        """Give away a little more. After the last step, the steps start over."""
        self._stage += 1
        if self._steps and self._stage > _last_stage(self._steps):
            self._stage = min(_FIRST_STEP, _last_stage(self._steps))

    def ask_why(self, square: Square) -> None:
        pass

    def _go_back(self) -> None:
        self._stage -= 1

    def dismiss_hint(self) -> None:
        self._stage, self._hint = 0, None

    @property
    def is_hinting(self) -> bool:
        return self._stage > 0

    @property
    def is_busy(self) -> bool:
        if self._position is None or self._error:
            return False
        if self.is_hinting and self._steps is None:
            return True
        return self.shows_overlay and (self._analysing is None or self._analysing.is_running)

    @property
    def _error(self) -> Exception | None:
        return next((job.error for job in (self._analysing, self._hint) if job and job.error), None)

    def work(self, deadline: float, near: Square | None) -> None:
        """`near` is where the player is looking, which is where a hint should be."""
        position = self._position
        if position is None or not self.is_busy:
            return
        self._analysing = self._analysing or Job(self._analyse(position))
        self._analysing.run(deadline)
        if self.is_hinting and self.analysis and not self._analysing.is_running:
            # The flags may have changed since the analysis, and a hint builds on them.
            self.analysis.knowledge.position = position
            index = position.grid.index(near) if near else None
            self._hint = self._hint or Job(hint(self.analysis, index))
            self._hint.run(deadline)

    def _analyse(self, position: Position) -> Work[None]:
        try:
            self.analysis = yield from analyse_position(position)
        except ImpossiblePositionError:
            self._clashing = yield from clashing_numbers(position)
            raise
        self._overlay = overlay_of(self.analysis)
        yield
        self.guess = yield from self.analysis.best_guess()

    @property
    def _steps(self) -> list[Step] | None:
        return self._hint.result if self._hint else None

    def with_advice(self, scene: Scene, is_quiet: bool = False) -> Scene:
        """Mark the hint and the overlay on the board. If `is_quiet`, the overlay has no words."""
        scene = scene._replace(shows_probabilities=self.shows_overlay)
        if self._error and (self.is_hinting or self.shows_overlay):
            broken = Highlights(broken=self._clashing)
            return scene._replace(status="No advice can be given.", highlights=broken)
        if self.is_hinting:
            highlights = self._hint_shown().highlights
            pointed_at = highlights.safe | highlights.mines | highlights.guess or highlights.numbers
            in_view = scene.position.grid.squares(pointed_at)[-1] if pointed_at else scene.in_view
            scene = scene._replace(highlights=highlights, in_view=in_view)
        elif not is_quiet:
            scene = scene._replace(status=scene.status or self._overlay_summary())
        if not self.shows_overlay:
            return scene
        if self.guess and not any(scene.highlights):
            scene = scene._replace(highlights=Highlights(guess=1 << self.guess.square))
        return scene._replace(overlay=self._overlay)

    def button_row(self) -> Buttons:
        label = self._hint_shown().next_label if self.is_hinting else "Hint"
        return buttons(Button(label, Command.HINT, is_main=True), Button("Back", Command.HINT_BACK))

    @property
    def overlay_button(self) -> Button:
        verb = "Hide" if self.shows_overlay else "Show"
        return Button(f"{verb} Probabilities", Command.PROBABILITIES)

    def texts(self) -> list[Part]:
        """The words for the panel."""
        if self._error and (self.is_hinting or self.shows_overlay):
            cause = f"No advice can be given: {self._error}."
            return [Text(_CLASH if self._clashing.bit_count() > 1 else cause, Style.WARNING)]
        if self.is_hinting:
            shown = self._hint_shown()
            return [Text(shown.heading, Style.HEADING), Text(shown.text)]
        if not self.shows_overlay or self._position is None:
            return []
        key = _KEY
        if not self._position.has_total:
            key = f"{_NO_TOTAL} {key}"
        elif self.analysis and not self.analysis.exact:
            key = f"{_ESTIMATES} {key}"
        return [Text(self._overlay_summary()), Text(key, Style.NOTE)]

    def _hint_shown(self) -> _Shown:
        steps = self._steps
        if steps is None or self.analysis is None or self._position is None:
            return _Shown("Thinking...", "", "Hint")
        stage = min(self._stage, _last_stage(steps))
        if steps[0].proves == NOTHING:
            if stage > _TEASER or not (self.guess and self._position.exposed):
                return _Shown("The best move", steps[0].text, "Hint", highlight(steps))
            if self.analysis.exact:
                return _Shown("You must guess", "No square is sure to be safe.", "Best Guess")
            return _Shown("No safe square was found", "There is too much to count.", "Best Guess")
        wrong = self._position.flags & self.analysis.knowledge.safe
        count = wrong.bit_count()
        flags = "One of your flags is wrong" if count == 1 else f"{count:,} of your flags are wrong"
        if stage == _TEASER:
            text = f"{flags}." if wrong else "See whether you can find it."
            return _Shown("There is a safe square", text, "Show Where")
        if stage == _NUMBERS:
            return _where_to_look(steps)
        number = stage - _FIRST_STEP + 1
        text, marked = steps[number - 1].text, highlight(steps[:number])
        heading = f"Step {number} of {len(steps)}" if len(steps) > 1 else "Why it is safe"
        if number < len(steps):
            return _Shown(heading, text, "Next Step", marked)
        if wrong:
            where = square_name(self._position.grid.squares(wrong)[0])
            text += f" {flags}: see {where}."
        return _Shown(heading, text, "Start Over" if len(steps) > 1 else "Hint", marked)

    def _overlay_summary(self) -> str:
        if not self.shows_overlay or self._position is None:
            return ""
        if self.analysis is None:
            return "Counting..."
        knowledge, guess = self.analysis.knowledge, self.guess
        if knowledge.safe:
            count = knowledge.safe.bit_count()
            return f"{plural(count, 'square')} {'is' if count == 1 else 'are'} safe."
        if guess is None:
            return "Weighing the guesses..." if self.is_busy else ""
        where = square_name(knowledge.grid.square(guess.square))
        if guess.reason is Reason.FIRST:
            return f"Best start: {where}."
        return f"Best guess: {where} ({risk_in_words(guess)})."


def _last_stage(steps: list[Step]) -> int:
    return _TEASER + 1 if steps[0].proves == NOTHING else _FIRST_STEP + len(steps) - 1


def _where_to_look(steps: list[Step]) -> _Shown:
    if steps[-1].uses_mine_count:
        numbers = steps[-1].because
        what = "the mine counter" + (" and the highlighted numbers" if numbers else "")
    else:
        numbers = 0
        for step in steps:
            numbers |= step.because
        what = "the highlighted number" + ("s" if numbers.bit_count() > 1 else "")
    return _Shown("Where to look", f"Look at {what}.", "Show Why", Highlights(numbers))
