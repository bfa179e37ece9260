"""Studying a position that has no mines behind it."""

from minesweeper.game.move import Move
from minesweeper.game.position import Position
from minesweeper.play.advisor import Advisor
from minesweeper.play.events import Command
from minesweeper.play.modes.mode import Actions, Context, Mode
from minesweeper.play.panel import Panel, buttons
from minesweeper.play.scene import Scene, title_with


class Studying(Mode):
    def __init__(self, context: Context, position: Position) -> None:
        self._context = context
        self._position = position
        self._advisor = Advisor(shows_overlay=True)
        self._advisor.look_at(position)
        self._message = ""

    @property
    def position(self) -> Position:
        return self._position

    def actions(self) -> Actions:
        cursor_keys = self._context.controls.cursor_keys(self._position, self.on_move)
        return {**cursor_keys, **self._advisor.actions()}

    def on_move(self, move: Move) -> None:
        self._message = "A position has no mines behind it, so its squares cannot be played."

    def tick(self) -> None:
        self._advisor.work(self._context.deadline, self._context.controls.shown_cursor)

    def wait(self) -> float | None:
        return 0.0 if self._advisor.is_busy else None

    def scene(self) -> Scene:
        advisor = self._advisor
        parts = [advisor.button_row(), buttons(advisor.overlay_button), *advisor.texts()]
        scene = Scene(
            self._position,
            title=title_with("position"),
            status=self._message,
            panel=Panel("Position", parts, Command.LEAVE),
        )
        return advisor.with_advice(self._context.controls.with_cursor(scene))
