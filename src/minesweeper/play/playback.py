"""Watching a recorded game, with its review."""

from bisect import bisect_right
from dataclasses import replace

from minesweeper.coach.review import Review, ReviewedGuess, review
from minesweeper.game.aid import Aid
from minesweeper.game.grid import Square
from minesweeper.game.move_log import MoveLog
from minesweeper.game.recording import Recording
from minesweeper.play.events import Command
from minesweeper.play.job import Job

PLAYBACK_SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Playback:
    def __init__(self, recording: Recording, log: MoveLog) -> None:
        self.recording = recording
        self.log = log
        self.duration = recording.milliseconds
        self.milliseconds: float = self.duration
        self.speed = 1.0
        self.is_playing = False
        self.guess: ReviewedGuess | None = None  # the guess about to be made, after a jump to it
        self._review = Job(review(recording))
        self._last_frame: float | None = None

    @property
    def review(self) -> Review | None:
        return self._review.result if self._review.is_done else None

    @property
    def is_at_end(self) -> bool:
        return self.log.cursor == len(self.log.moves)

    @property
    def last_square(self) -> Square | None:
        return self.log.moves[self.log.cursor - 1].move.square if self.log.cursor else None

    def frame(self, now: float, deadline: float) -> None:
        self._review.run(deadline)
        if self.is_playing and self._last_frame is not None:
            self.go_to_time(self.milliseconds + (now - self._last_frame) * 1000 * self.speed)
            self.is_playing = self.milliseconds < self.duration
        self._last_frame = now if self.is_playing else None

    def obey(self, command: Command) -> bool:
        """Act on the commands that mean something else in a replay. False for all others."""
        match command:
            case Command.SOLVE:
                self.toggle()
            case Command.STEP | Command.RIGHT | Command.LEFT:
                self.step(forward=command is not Command.LEFT)
            case Command.UP | Command.DOWN:
                self.step_to_guess(forward=command is Command.DOWN)
            case Command.WATCH:
                self._go_to_move(0)
                self.is_playing = True
            case Command.REVIEW:
                self._go_to_move(len(self.log.moves))
            case _:
                # A hint needs the position to stay still.
                self.is_playing &= command is not Command.HINT
                return False
        return True

    def toggle(self) -> None:
        if not self.is_playing and self.is_at_end:
            self._go_to_move(0)
        self.is_playing = not self.is_playing

    def go_to_time(self, milliseconds: float) -> None:
        self.milliseconds = min(max(milliseconds, 0), self.duration)
        self.guess = None
        self.log.seek(
            bisect_right(self.log.moves, self.milliseconds, key=lambda each: each.milliseconds)
        )

    def step(self, forward: bool) -> None:
        if forward:
            self._go_to_move(self.log.one_forward() or len(self.log.moves))
        else:
            self._go_to_move(self.log.one_back() or 0)

    def go_to_guess(self, guess: ReviewedGuess) -> None:
        self._go_to_move(guess.move_number)
        self.milliseconds, self.guess = guess.milliseconds, guess

    def step_to_guess(self, forward: bool) -> None:
        """The next or previous guess, going round at the ends."""
        guesses = self.review.guesses if self.review else []
        cursor = self.log.cursor
        if forward:
            later = [
                each for each in guesses if each.move_number >= cursor and each is not self.guess
            ]
            choices = later[:1] or guesses[:1]
        else:
            choices = [each for each in guesses if each.move_number < cursor][-1:] or guesses[-1:]
        for guess in choices:
            self.go_to_guess(guess)

    def _go_to_move(self, cursor: int) -> None:
        self.log.seek(cursor)
        self.milliseconds = self.log.moves[cursor - 1].milliseconds if cursor else 0
        self.is_playing, self.guess = False, None

    def so_far(self) -> Recording:
        """The game up to here, to be played on with the board already seen."""
        return replace(
            self.recording,
            moves=tuple(self.log.moves[: self.log.cursor]),
            milliseconds=int(self.milliseconds),
            start=self.log.first_square or self.recording.start,
            undone=(),
            aids=frozenset([Aid.OPENED]),
            player="",
        )
