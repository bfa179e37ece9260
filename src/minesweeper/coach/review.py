"""Going over a recorded game: every click that was not provably safe."""

from collections import Counter
from dataclasses import dataclass

from minesweeper.coach.hint import Step, hint
from minesweeper.game.bits import indices, lowest
from minesweeper.game.grid import Square
from minesweeper.game.position import Position
from minesweeper.game.recording import Recording
from minesweeper.game.statistics import Statistics, measure
from minesweeper.game.words import listed, percent, place, plural
from minesweeper.game.work import Work
from minesweeper.solver import counter
from minesweeper.solver.findings import Findings, study
from minesweeper.solver.player import Player
from minesweeper.solver.strategies import Best
from minesweeper.solver.traps import unsettleable


@dataclass(frozen=True)
class Gamble:
    move_number: int  # how many moves came before it
    milliseconds: int
    square: Square
    probability: float  # of hitting a mine; for a chord, any mine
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
        findings = ["It was sure to hit a mine."] * (self.probability == 1)
        if self.safe_square:
            findings.append(f"{place(self.safe_square).capitalize()} was provably safe.")
        if findings:
            return " ".join(findings)
        return "It was forced." if self.exact else "No safe square was found."

    def __str__(self) -> str:
        fate = "fatal" if self.fatal else "survived"
        return f"{place(self.square).capitalize()}: {self.risk}, {fate}. {self.judgement}"


@dataclass(frozen=True)
class Review:
    statistics: Statistics
    gambles: list[Gamble]

    @property
    def verdict(self) -> str:
        result = self.statistics.result
        if result == "lost":
            return self._cause_of_loss()
        if not self.statistics.clicks:
            return "No moves were made."
        opening = "Won" if result == "won" else "Unfinished,"
        if not self.gambles:
            return f"{opening} without a guess."
        kinds = Counter(each.kind for each in self.gambles)
        guesses = plural(len(self.gambles), "guess", "guesses")
        if len(self.gambles) == 1:
            return f"{opening} with one guess, which was {self.gambles[0].kind}."
        if len(kinds) == 1:
            every = "both" if len(self.gambles) == 2 else "all"
            return f"{opening} with {guesses}, {every} {self.gambles[0].kind}."
        counts = listed([f"{count} {kind}" for kind, count in kinds.items()])
        return f"{opening} with {guesses}: {counts}."

    def _cause_of_loss(self) -> str:
        if not self.gambles or not self.gambles[-1].fatal:
            return "Lost on the first click."
        last = self.gambles[-1]
        if last.probability == 1:
            return f"Lost on a click that was sure to hit a mine, at {place(last.square)}."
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
    prover = Player(Best())
    gambles = []
    for number, (milliseconds, move) in enumerate(recording.moves):
        unproved = board.targets(move) if board.progress.exposed else 0
        while unproved:
            safe = (yield from prover.prove(board.position, unproved)).safe
            if not safe & unproved:
                judged = _judge(board.position, unproved, board.mines, number, milliseconds)
                if gamble := (yield from judged):
                    gambles.append(gamble)
                break
            unproved &= ~safe
        board.apply(move)
        yield
    statistics = yield from measure(board, recording.milliseconds, len(recording.moves))
    return Review(statistics, gambles)


def _judge(
    position: Position, chosen: int, mines: int, move_number: int, milliseconds: int
) -> Work[Gamble | None]:
    findings = yield from study(position)
    knowledge, grid = findings.knowledge, position.grid
    chosen &= ~knowledge.safe
    if not chosen:
        return None
    square = max(indices(chosen & mines or chosen), key=findings.risk)
    probability = yield from _chance_of_any_mine(findings, chosen)
    forced = probability < 1
    if forced and knowledge.safe:
        odds = yield from findings.settled_odds()
        forced = odds is not None and not chosen & ~(yield from unsettleable(knowledge, odds))
    steps = (yield from hint(findings, square)) if knowledge.safe and not forced else []
    return Gamble(
        move_number,
        milliseconds,
        grid.square(square),
        probability,
        findings.exact or bool(chosen & knowledge.mines),
        forced,
        fatal=bool(chosen & mines),
        safe_square=grid.square(lowest(steps[-1].squares)) if steps else None,
        hint=steps,
    )


def _chance_of_any_mine(findings: Findings, chosen: int) -> Work[float]:
    """A chord may take several risks at once: each counts given that those before were safe."""
    if chosen & findings.knowledge.mines:
        return 1.0
    first, *others = indices(chosen)
    chance = findings.risk(first)
    supposed = findings.knowledge.copy()
    supposed.learn(safe=1 << first)
    for square in others:
        odds = (yield from counter.Counter().survey(supposed)) if findings.exact else None
        if supposed.mines & chosen:
            return 1.0
        if supposed.learn(safe=1 << square):
            chance += (1 - chance) * (odds.risk(square) if odds else findings.risk(square))
    return chance
