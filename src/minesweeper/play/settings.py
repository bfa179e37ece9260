"""The player's choices."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import NAMED_LEVELS, Level
from minesweeper.game.rules import Rules
from minesweeper.game.words import one_of
from minesweeper.solver.strategies import DEFAULT_STRATEGY, STRATEGIES

# Seconds between the solver's actions.
SPEEDS = {"normal": 0.0, "slow": 0.2, "slowest": 1.0}
ZOOMS = (1, 2, 3, 4)


@dataclass
class Settings:
    level: Level = NAMED_LEVELS["beginner"]
    custom_level: Level = Level(30, 16, 100)  # noqa: RUF009 (a Level is immutable)
    rules: Rules = Rules.CLASSIC
    strategy: str = DEFAULT_STRATEGY
    speed: str = "normal"
    zoom: int = 0  # 0 is whatever suits the screen and the board
    marks: bool = True
    left_chords: bool = False
    sound: bool = False

    def as_text(self) -> dict[str, str]:
        return {field.name: str(getattr(self, field.name)).lower() for field in fields(self)}

    def update(self, stored: Mapping[str, str]) -> None:
        """Take over the values that make sense; the others keep what they have."""
        for name, parse in _PARSERS.items():
            if name in stored:
                with suppress(MinesweeperError):
                    setattr(self, name, parse(stored[name]))


def _switch(text: str) -> bool:
    return one_of(text, ("true", "false"), "switch") == "true"


_PARSERS: dict[str, Callable[[str], object]] = {
    "level": Level.parse,
    "custom_level": Level.parse,
    "rules": Rules.parse,
    "strategy": lambda text: one_of(text, STRATEGIES, "strategy"),
    "speed": lambda text: one_of(text, list(SPEEDS), "speed"),
    "zoom": lambda text: int(one_of(text, [str(zoom) for zoom in (0, *ZOOMS)], "zoom")),
    "marks": _switch,
    "left_chords": _switch,
    "sound": _switch,
}
