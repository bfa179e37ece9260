"""Going over a recorded game: every click that was not provably safe."""

from collections import Counter
from dataclasses import dataclass

from minesweeper.coach.hint import Step, hint
from minesweeper.game.bits import Mask, indices, lowest
from minesweeper.game.grid import Square
from minesweeper.game.recording import Recording, replay
from minesweeper.game.statistics import Statistics, measure
from minesweeper.game.words import listed, percent, plural, square_name
from minesweeper.game.work import Work
from minesweeper.solver.analysis import Analysis, analyse_position
from minesweeper.solver.counting.position_counter import PositionCounter
from minesweeper.solver.proving.deduce import settle
from minesweeper.solver.proving.knowledge import Knowledge


@dataclass(frozen=True)
class ReviewedGuess:
    move_number: int  # how many moves came before it
    milliseconds: int
    square: Square
    probability: float  # of hitting a mine; for a chord, any mine
    least_probability: float  # of any square at the time
    exact: bool
    forced: bool
    fatal: bool
    safe_square: Square | None  # where there was no need to guess
    hint: list[Step]

    @property
    def risk(self) -> str:
        return (
            f"{percent(self.probability)} risk"
            if self.exact
            else (f"estimated risk about {self.probability:.0%}")
        )

    @property
    def kind(self) -> str:
        if not self.forced:
            return "needless"
        return "forced" if self.exact else "too hard to judge"

    @property
    def judgement(self) -> str:
        remarks = []
        if self.probability == 1:
            remarks.append("It was sure to hit a mine.")
        if self.safe_square:
            remarks.append(f"{square_name(self.safe_square).capitalize()} was provably safe.")
        if remarks:
            return " ".join(remarks)
        return "It was forced." if self.exact else "No safe square was found."

    def __str__(self) -> str:
        fate = "fatal" if self.fatal else "survived"
        return f"{square_name(self.square).capitalize()}: {self.risk}, {fate}. {self.judgement}"


@dataclass(frozen=True)
class Review:
    statistics: Statistics
    guesses: list[ReviewedGuess]
    mines_revealed: int  # by Continue, whose fatal clicks are not in the log

    @property
    def verdict(self) -> str:
        if self.mines_revealed:
            return f"{self._outcome()} Continue gave away {plural(self.mines_revealed, 'mine')}."
        return self._outcome()

    def _outcome(self) -> str:
        result = self.statistics.result
        if result == "lost":
            return self._cause_of_loss()
        if not self.statistics.clicks:
            return "No moves were made."
        opening = "Won" if result == "won" else "Unfinished,"
        if not self.guesses:
            return f"{opening} without a guess."
        kinds = Counter(each.kind for each in self.guesses)
        total = plural(len(self.guesses), "guess", "guesses")
        if len(self.guesses) == 1:
            return f"{opening} with one guess, which was {self.guesses[0].kind}."
        if len(kinds) == 1:
            every = "both" if len(self.guesses) == 2 else "all"
            return f"{opening} with {total}, {every} {self.guesses[0].kind}."
        counts = listed([f"{count} {kind}" for kind, count in kinds.items()])
        return f"{opening} with {total}: {counts}."

    def _cause_of_loss(self) -> str:
        if not self.guesses or not self.guesses[-1].fatal:
            return "Lost on the first click."
        last = self.guesses[-1]
        if last.probability == 1:
            return f"Lost on a click that was sure to hit a mine, at {square_name(last.square)}."
        if not last.forced:
            return f"Lost on a needless guess. {last.judgement}"
        if not last.exact:
            return f"Lost on a guess where no safe square was found ({last.risk})."
        return (
            "Lost on a forced 50/50."
            if last.probability == 0.5
            else (f"Lost on a forced guess with a {last.risk}.")
        )


def review(recording: Recording) -> Work[Review]:
    board = recording.new_board()
    counter = PositionCounter()
    known = Knowledge(board.position)
    guesses = []
    for number, (milliseconds, move) in enumerate(replay(board, recording.moves)):
        chosen = board.targets(move) if board.progress.exposed else 0
        if chosen & ~known.safe:
            known = Knowledge(board.position, known.safe, known.mines)
            yield from settle(known)
        if chosen & ~known.safe:
            analysis = yield from analyse_position(board.position, counter)
            known.learn(analysis.knowledge.safe, analysis.knowledge.mines)
            if chosen := chosen & ~known.safe:
                guesses.append(
                    (yield from _judge(analysis, chosen, board.mines, number, milliseconds))
                )
        yield
    statistics = yield from measure(board, recording.milliseconds, recording.clicks)
    return Review(statistics, guesses, board.progress.revealed_mines.bit_count())


def judge_loss(recording: Recording) -> Work[ReviewedGuess | None]:
    """The last move of a lost game. None if it was the first click."""
    board, last = recording.new_board(), recording.moves[-1]
    for _ in replay(board, recording.moves[:-1]):
        yield
    if not board.progress.exposed:
        return None
    analysis = yield from analyse_position(board.position)
    chosen = board.targets(last.move) & ~analysis.knowledge.safe
    number = len(recording.moves) - 1
    return (yield from _judge(analysis, chosen, board.mines, number, last.milliseconds))


def _judge(
    analysis: Analysis, chosen: Mask, mines: Mask, move_number: int, milliseconds: int
) -> Work[ReviewedGuess]:
    knowledge, grid = analysis.knowledge, analysis.knowledge.grid
    square = max(indices(chosen & mines or chosen), key=analysis.risk)
    probability = yield from _chance_of_any_mine(analysis, chosen)
    forced = probability < 1 and (yield from analysis.is_forced(chosen))
    steps = (yield from hint(analysis, square)) if knowledge.safe and not forced else []
    return ReviewedGuess(
        move_number,
        milliseconds,
        grid.square(square),
        probability,
        0.0 if knowledge.safe else min(map(analysis.risk, indices(knowledge.undecided)), default=1),
        analysis.exact or bool(chosen & knowledge.mines),
        forced,
        fatal=bool(chosen & mines),
        safe_square=grid.square(lowest(steps[-1].squares)) if steps else None,
        hint=steps,
    )


def _chance_of_any_mine(analysis: Analysis, chosen: Mask) -> Work[float]:
    """A chord may take several risks at once: each counts given that those before were safe."""
    if chosen & analysis.knowledge.mines:
        return 1.0
    first, *others = indices(chosen)
    chance = analysis.risk(first)
    supposed = analysis.knowledge.copy()
    supposed.learn(safe=1 << first)
    for square in others:
        odds = (yield from analysis.counter.survey(supposed)) if analysis.exact else None
        if supposed.mines & chosen:
            return 1.0
        if supposed.learn(safe=1 << square):
            chance += (1 - chance) * (odds.risk(square) if odds else analysis.risk(square))
    return chance
