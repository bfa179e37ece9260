"""The game loop: one call a frame routes the input and gives each piece of long work its slice."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from time import perf_counter

from minesweeper.coach.hint import Step
from minesweeper.game.aid import Aid
from minesweeper.game.board import Board
from minesweeper.game.errors import NoBoardFoundError
from minesweeper.game.grid import Square
from minesweeper.game.level import Level
from minesweeper.game.move import Move
from minesweeper.game.move_log import MoveLog
from minesweeper.game.position import Position
from minesweeper.game.recording import Document, Recording
from minesweeper.game.rules import Rules
from minesweeper.game.statistics import Statistics, measure
from minesweeper.game.words import square_name
from minesweeper.game.work import Work
from minesweeper.play.advisor import Advisor
from minesweeper.play.autopilot import Autopilot
from minesweeper.play.controls import ARROWS, Controls
from minesweeper.play.events import Command, Event, Pointer
from minesweeper.play.game import Game
from minesweeper.play.job import Job
from minesweeper.play.playback import Playback
from minesweeper.play.settings import SPEEDS, Settings

_SLICE = 0.008
_PLAYBACK_FRAME = 1 / 60
_SOLVER_COMMANDS = (Command.SOLVE, Command.STEP)
_BOARD_KEYS = (*ARROWS, Command.OPEN_SQUARE, Command.MARK_SQUARE)


class Session:
    """A game, which a replay or a position to study may cover for a while."""

    def __init__(self, settings: Settings, seed: int | None = None) -> None:
        self.settings = settings
        self.controls = Controls()
        self.advisor = Advisor()
        self.playback: Playback | None = None
        self.studied: Position | None = None
        self.now = 0.0
        self.busy_with = ""  # the job below, in words
        self._job: Job[None] | None = None
        self._deadline = 0.0
        # The window hears of these through callbacks, as they happen.
        self.on_game_over: Callable[[Game], None] = lambda game: None
        self.on_no_board: Callable[[NoBoardFoundError, Move], None] = lambda error, move: None
        self.begin(Game.new(settings.level, settings.rules, seed), seed)

    def begin(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.autopilot = Autopilot(game, self.settings.strategy, seed)
        self.settings.level, self.settings.rules = game.level, game.rules
        self.paused_by: Command | None = None
        self._statistics: Job[Statistics] | None = None
        self._show(None)
        self.advisor.look_at(None)
        if game.board.start and not game.board.progress.exposed:
            self.controls.cursor = game.board.start
            self.tell(f"Start at {square_name(game.board.start)}.")

    def _show(self, cover: Playback | Position | None) -> None:
        if self.playback or self.studied:
            # Left on, it would spoil the game underneath.
            self.advisor.shows_overlay = False
        self.playback = cover if isinstance(cover, Playback) else None
        self.studied = cover if isinstance(cover, Position) else None
        self.autopilot.stop()
        self._job = None
        self.focus: Square | None = None  # the latest move
        self.tell("")
        self.controls.fit(self.position)

    def tell(self, message: str, reason: Sequence[Step] = (), notice: str = "") -> None:
        """What was done, why it was right, and what the rules have to say about it."""
        self.message, self.reason, self.notice = message, reason, notice

    @property
    def is_covered(self) -> bool:
        return self.playback is not None or self.studied is not None

    @property
    def is_paused(self) -> bool:
        return self.paused_by is not None and not self.is_covered

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def board(self) -> Board | None:
        """The one that is showing. A studied position has none."""
        return (
            None if self.studied else self.playback.log.board if self.playback else self.game.board
        )

    @property
    def position(self) -> Position:
        return self.studied or (self.board or self.game.board).position

    @property
    def statistics(self) -> Statistics | None:
        return self._statistics.result if self._statistics and self._statistics.is_done else None

    @property
    def takes_moves(self) -> bool:
        return self.can(Command.SOLVE) and not (
            self.is_covered or self.autopilot.is_active or self._job
        )

    def document(self) -> Document:
        """What Save As should write."""
        return self.studied or (
            self.playback.recording if self.playback else self.game.recording(self.now)
        )

    def new_game(self, level: Level | None = None, rules: Rules | None = None) -> None:
        self.begin(Game.new(level or self.settings.level, rules or self.settings.rules))

    def open(self, document: Document, may_continue: bool = True) -> None:
        """Study a position, play a board or an unfinished game, or watch a replay."""
        if isinstance(document, Position):
            own = self.game.board.position
            self.game.aided |= self.game.is_under_way and (
                own.follows(document) or document.follows(own)
            )
            self._show(document)
            self.advisor.shows_overlay = True
        else:
            self._start_job(self._opening(document, may_continue), "Opening...")

    def resume(
        self, recording: Recording, message: str, then: Callable[[Game], None] = lambda game: None
    ) -> None:
        def resuming() -> Work[None]:
            self.begin((yield from Game.load(recording)))
            self.tell(self.message or message)
            then(self.game)

        self._start_job(resuming(), "Opening...")

    def _opening(self, recording: Recording, may_continue: bool) -> Work[None]:
        seen = recording.aided or recording.mines is not None
        game = yield from Game.load(
            replace(recording, aids=frozenset([Aid.OPENED] if seen else []))
        )
        if recording.mines is None or not recording.moves or (may_continue and not game.board.over):
            self.begin(game)
            self.tell(self.message or "Opened. It counts as an aided game." * game.aided)
        else:
            self.game.aided |= self.game.is_under_way and recording.mines == self.game.board.mines
            yield from self._watching(recording, from_start=True)

    def _watching(self, recording: Recording, from_start: bool) -> Work[None]:
        recording = replace(recording, undone=())
        self._show(playback := Playback(recording, (yield from MoveLog.load(recording))))
        if from_start:
            playback.toggle()

    def can(self, command: Command) -> bool:
        game, board, playback = self.game, self.board, self.playback
        is_playing = not self.is_covered and not self.is_paused
        is_open = not self.is_paused and not (board and board.over)
        match command:
            case Command.RESTART:
                return not self.is_covered and game.board.is_dealt
            case Command.PAUSE:
                return not self.is_covered and game.is_under_way
            case Command.UNDO:
                return is_playing and game.can_undo
            case Command.REDO:
                return is_playing and game.log.one_forward() is not None
            case Command.CONTINUE:
                return is_playing and game.board.lost
            case Command.SOLVE | Command.STEP:
                return playback is not None or (is_playing and is_open)
            case Command.HINT:
                return is_open and not self.autopilot.is_active
            case Command.WATCH | Command.REVIEW:
                return playback is not None or (is_playing and game.board.over)
            case Command.PLAY_FROM_HERE:
                return playback is not None and is_open
            case Command.LEAVE:
                return self.is_covered
        return True

    def frame(self, events: Sequence[Event], now: float) -> None:
        self.now, self._deadline = now, perf_counter() + _SLICE
        mouse = self.controls.mouse
        mouse.marks, mouse.left_chords = self.settings.marks, self.settings.left_chords
        if self.autopilot.strategy != self.settings.strategy:
            self.autopilot.use(self.settings.strategy)

        if not self.is_covered and any(event in _SOLVER_COMMANDS for event in events):
            # A solver command takes the board before any click or key of the same frame.
            mouse.reset()
            self.controls.shows_cursor = False
            events = [
                each for each in events if isinstance(each, Command) and each not in _BOARD_KEYS
            ]
        for event in events:
            if isinstance(event, Pointer):
                self._point(event)
            elif self.can(event):
                self._obey(event)
            self._settle()
        self._work()
        self._settle()

    def wait(self) -> float | None:
        """Seconds until the next frame is due, or None if only input can change anything."""
        playback = self.playback
        is_measuring = self._statistics is not None and not self._statistics.is_done
        if self._job or self.advisor.is_busy or is_measuring or (playback and not playback.review):
            return 0.0
        waits = [_PLAYBACK_FRAME] if playback and playback.is_playing else []
        if self.autopilot.is_active and not self.is_paused:
            waits.append(self.autopilot.wait(self.now, SPEEDS[self.settings.speed]))
        if self.game.clock.is_running:
            waits.append(1 - self.game.clock.read(self.now) % 1000 / 1000)
        return min(waits, default=None)

    def _point(self, pointer: Pointer) -> None:
        action = self.controls.point(pointer, self.position)
        if isinstance(action, Command):
            self._obey(action)
        elif self.is_paused and pointer.button and not pointer.is_down:
            self.paused_by = None
        elif action and self.takes_moves:
            self.play(action)
        elif action and self.studied:
            self.tell("A position has no mines behind it, so its squares cannot be played.")

    def _obey(self, command: Command) -> None:
        if self.playback and (self.playback.obey(command) or command in _BOARD_KEYS):
            return
        game = self.game
        if command in _BOARD_KEYS and not self.is_paused:
            if not self.autopilot.is_active:
                self.tell("")
            if (move := self.controls.type(command, self.position)) and self.takes_moves:
                self.play(move)
        elif command in (Command.UNDO, Command.REDO, Command.CONTINUE):
            self._show(None)
        match command:
            case Command.NEW:
                self.new_game()
            case Command.RESTART:
                self.begin(game.restarted())
            case Command.UNDO:
                game.undo()
            case Command.REDO:
                game.redo()
            case Command.CONTINUE:
                game.continue_after_loss(self.now)
                self.tell("That click is taken back, and the mine is flagged.")
            case Command.PAUSE:
                self.paused_by = None if self.paused_by else command
            case Command.AWAY if game.is_under_way:
                self.paused_by = self.paused_by or command
            case Command.BACK if self.paused_by is Command.AWAY:
                self.paused_by = None
            case Command.FLAG_MODE:
                self.controls.mouse.flag_mode = not self.controls.mouse.flag_mode
                self.tell("")
            case Command.FORGET_BUTTONS:
                self.controls.mouse.reset()
            case Command.SOLVE:
                self.advisor.dismiss_hint()
                self._job = None
                self.autopilot.toggle()
            case Command.STEP:
                self.advisor.dismiss_hint()
                self.autopilot.step_once()
            case Command.HINT:
                self.tell("")
                self.advisor.ask()
            case Command.PROBABILITIES:
                self.advisor.shows_overlay = not self.advisor.shows_overlay
            case Command.WATCH | Command.REVIEW:
                self._start_job(
                    self._watching(game.recording(self.now), command is Command.WATCH), "Opening..."
                )
            case Command.PLAY_FROM_HERE if self.playback:
                self.resume(self.playback.so_far(), "You play on from here, as an aided game.")
            case Command.LEAVE:
                self._show(None)
            case Command.CANCEL:
                self._cancel()

    def _cancel(self) -> None:
        if self._job or self.autopilot.is_active or self.advisor.is_hinting:
            self._job = None
            self.autopilot.stop()
            self.advisor.dismiss_hint()
        elif self.is_covered:
            self._show(None)
        else:
            self.paused_by = None
            self.controls.shows_cursor = False
            self.tell("")

    def play(self, move: Move, summary: str = "", reason: Sequence[Step] = ()) -> None:
        is_dealing = not self.game.board.is_dealt and self.game.rules is Rules.NO_GUESS
        text = "Looking for a board that needs no guess... Esc cancels." if is_dealing else ""
        self._start_job(self._playing(move, summary, reason), text)

    def _playing(self, move: Move, summary: str, reason: Sequence[Step]) -> Work[None]:
        try:
            notice = yield from self.game.prepare(move)
        except NoBoardFoundError as error:
            self.autopilot.stop()
            self.tell("No board was found that needs no guess.")
            self.on_no_board(error, move)
            return
        if self.game.play(move, self.now):
            self.focus = move.square
            self.tell(summary, reason, notice)

    def _start_job(self, work: Work[None], text: str) -> None:
        """Most jobs end at once, so that the next event of this frame sees their result."""
        self._job, self.busy_with = Job(work), text
        self._run_job(max(self._deadline, perf_counter() + _SLICE / 2))

    def _run_job(self, deadline: float) -> None:
        job = self._job
        if job and job.run(deadline) and self._job is job:
            self._job = None

    def _work(self) -> None:
        near = self._near()
        if self._job:
            self._run_job(self._deadline)
        elif self.playback:
            self.playback.frame(self.now, self._deadline)
        elif self.autopilot.is_active and not self.is_paused:
            delay = SPEEDS[self.settings.speed]
            if plan := self.autopilot.step(self.now, delay, self._deadline, near):
                self.game.aided = True
                self.play(plan.move, plan.summary, plan.steps)
        self._settle()
        self.advisor.work(self._deadline, near)
        if self._statistics:
            self._statistics.run(self._deadline)

    def _near(self) -> int | None:
        """Where the player is looking, which is where a hint should be."""
        square = self.controls.cursor if self.controls.shows_cursor else self.focus
        if self.playback:
            square = (
                self.playback.guess.square if self.playback.guess else self.playback.last_square
            )
        return self.position.grid.index(square) if square else None

    def _settle(self) -> None:
        """Bring all that follows from the state up to date."""
        game, board = self.game, self.board
        game.is_held = self.is_covered or self.paused_by is not None
        game.keep_time(self.now)
        self.advisor.look_at(None if self.is_paused or (board and board.over) else self.position)
        if not self.is_covered and not game.board.over:
            game.aided |= self.advisor.is_hinting or (
                self.advisor.shows_overlay and game.is_under_way
            )
        if not game.board.over:
            self._statistics = None
        elif self._statistics is None:
            self.autopilot.stop()
            self._statistics = Job(measure(game.board, game.clock.read(self.now), game.log.cursor))
            self.on_game_over(game)
