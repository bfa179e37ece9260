"""What is said when a game has ended."""

from minesweeper.game.recording import Recording
from minesweeper.game.rules import Rules
from minesweeper.game.statistics import measure
from minesweeper.game.words import plural
from minesweeper.play.game import Game
from minesweeper.play.job import Job


class Ending:
    def __init__(self, game: Game, recording: Recording, peeks: int | None) -> None:
        self._game = game
        self._peeks = peeks
        self._statistics = Job(measure(game.board, recording.milliseconds, recording.clicks))

    @property
    def is_busy(self) -> bool:
        return self._statistics.is_running

    def work(self, deadline: float) -> None:
        self._statistics.run(deadline)

    def status(self, last_move: str) -> str:
        lines = self._headline(), last_move, str(self._statistics.result or "")
        return "\n".join(line for line in lines if line)

    def _headline(self) -> str:
        game = self._game
        if game.board.lost and game.rules is Rules.MOVING_MINES:
            return "Game lost. The mines move only for a forced guess. C continues, R reviews."
        if game.board.lost:
            return "Game lost. C continues, R reviews."
        if self._peeks is not None:
            return f"Game won, with {plural(self._peeks, 'peek')}."
        if game.aids:
            return "Game won (aided)."
        is_best = game.standing is not None and game.standing.rank == 1
        return "Game won! A new best time!" if is_best else "Game won!"
