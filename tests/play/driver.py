"""Driving a session with no window and a clock of our own."""

from minesweeper.game.level import Level
from minesweeper.game.mouse import Button
from minesweeper.play.events import Pointer
from minesweeper.play.scene import scene_of
from minesweeper.play.session import Session
from minesweeper.play.settings import Settings
from tests.helpers import recording_of


def click(x, y, button=Button.LEFT):
    return [Pointer((x, y), button, is_down=True), Pointer((x, y), button)]


class Driver:
    def __init__(self, picture=None, level="beginner", seed=None, **settings):
        self.session = Session(Settings(Level.parse(level), **settings), seed)
        self.now = 100.0
        if picture:
            self.session.open(recording_of(picture))
            self.game.aided = False

    def frame(self, *events, after=0.0):
        self.now += after
        flat = [
            each for event in events for each in (event if isinstance(event, list) else [event])
        ]
        self.session.frame(flat, self.now)

    def do(self, *events, after=0.0):
        """One frame with these events, then frames until the session has to wait."""
        self.frame(*events, after=after)
        for _ in range(100_000):
            if self.session.wait() != 0:
                return self.scene
            self.frame()
        raise AssertionError("the session never came to rest")

    @property
    def game(self):
        return self.session.game

    @property
    def scene(self):
        return scene_of(self.session)

    @property
    def rows(self):
        return " ".join(self.scene.position.rows())
