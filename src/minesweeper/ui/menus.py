"""The menu bar, built from a table."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from tkinter import font
from typing import TypeVar

from minesweeper.game.level import NAMED_LEVELS
from minesweeper.game.rules import Rules
from minesweeper.play.events import Command
from minesweeper.play.session import Session
from minesweeper.solver.strategies import STRATEGIES
from minesweeper.storage.settings import SPEEDS, ZOOMS, Setting
from minesweeper.ui.keys import LABELS, Action, WindowCommand


@dataclass(frozen=True)
class Item:
    label: str  # & marks the letter that chooses it
    run: Action | Callable[[], None]
    is_on: Callable[[], bool] | None = None
    is_radio: bool = False


@dataclass(frozen=True)
class Submenu:
    label: str
    entries: Sequence["Item | Submenu | None"]  # None is a separator


Entries = Sequence[Item | Submenu | None]


T = TypeVar("T")


def _choice(
    label: str, setting: Setting[T], value: T, run: Callable[[], None] | None = None
) -> Item:
    return Item(label, run or partial(setting.set, value), lambda: setting.value == value, True)


def _switch(label: str, setting: Setting[bool]) -> Item:
    return Item(label, lambda: setting.set(not setting.value), lambda: setting.value)


def menu_table(session: Session) -> list[Submenu]:
    settings = session.context.settings
    levels = [
        _choice(f"&{name.title()}", settings.level, level, partial(session.new_game, level))
        for name, level in NAMED_LEVELS.items()
    ]
    rules = [
        _choice(f"&{each.label}", settings.rules, each, partial(session.new_game, rules=each))
        for each in Rules
    ]
    game: Entries = [
        Item("&New", Command.NEW),
        Item("Res&tart This Board", Command.RESTART),
        Item("&Pause", Command.PAUSE, lambda: session.scene().is_paused),
        None,
        *levels,
        Item(
            "&Custom...",
            WindowCommand.CUSTOM,
            lambda: settings.level.value not in NAMED_LEVELS.values(),
            True,
        ),
        Submenu("&Rules", rules),
        _switch("&Marks (?)", settings.marks),
        None,
        Item("&Open...", WindowCommand.OPEN),
        Item("Save &As...", WindowCommand.SAVE_AS),
        Item("&Statistics...", WindowCommand.STATISTICS),
        None,
        Item("E&xit", WindowCommand.EXIT),
    ]
    edit = [
        Item("&Undo", Command.UNDO),
        Item("&Redo", Command.REDO),
        Item("Con&tinue After Loss", Command.CONTINUE),
        None,
        Item("&Copy Position", WindowCommand.COPY),
        Item("&Paste Position", WindowCommand.PASTE),
    ]
    options: Entries = [
        Item("&Flag Mode", Command.FLAG_MODE, lambda: session.scene().is_flag_mode),
        _switch("&Click on a Number Chords", settings.left_chords),
        _switch("&Sound", settings.sound),
        None,
        Item("Zoom &In", WindowCommand.ZOOM_IN),
        Item("Zoom &Out", WindowCommand.ZOOM_OUT),
        Submenu(
            "&Zoom",
            [
                _choice(f"&{zoom}x" if zoom else "&Automatic", settings.zoom, zoom)
                for zoom in (0, *ZOOMS)
            ],
        ),
    ]
    solver: Entries = [
        Item("&Solve", Command.SOLVE, lambda: session.scene().is_solving),
        Item("S&tep", Command.STEP),
        Item("&Hint", Command.HINT),
        Item(
            "Show &Probabilities",
            Command.PROBABILITIES,
            lambda: session.scene().shows_probabilities,
        ),
        None,
        Item("&Watch Replay", Command.WATCH),
        Item("&Review", Command.REVIEW),
        None,
        Submenu("Spee&d", [_choice(name.title(), settings.speed, name) for name in SPEEDS]),
        Submenu(
            "Strate&gy", [_choice(name.title(), settings.strategy, name) for name in STRATEGIES]
        ),
    ]
    about = [Item("&Controls", WindowCommand.CONTROLS), Item("&About", WindowCommand.ABOUT)]
    return [
        Submenu("&Game", game),
        Submenu("&Edit", edit),
        Submenu("&Options", options),
        Submenu("&Solver", solver),
        Submenu("&Help", about),
    ]


class MenuBar(tk.Menu):
    """Ticks and grey items are worked out as each menu opens, so they are never out of date."""

    def __init__(
        self,
        root: tk.Tk,
        table: list[Submenu],
        perform: Callable[[Action | Callable[[], None]], None],
        is_possible: Callable[[Action], bool],
    ) -> None:
        super().__init__(root, tearoff=False, relief="flat", borderwidth=0, activeborderwidth=0)
        self._perform, self._is_possible = perform, is_possible
        self._fill(self, table)
        text = font.nametofont("TkMenuFont", root)
        # Any narrower, and the titles would wrap onto a second line.
        self.needed_width = sum(text.measure(f"{each.label}n") for each in table)

    def _fill(self, menu: tk.Menu, entries: Entries) -> None:
        items: dict[int, tuple[Item, tk.BooleanVar]] = {}
        for index, entry in enumerate(entries):
            if entry is None:
                menu.add_separator()
                continue
            options: dict[str, object] = {
                "label": entry.label.replace("&", ""),
                "underline": entry.label.find("&"),
            }
            if isinstance(entry, Submenu):
                options["menu"] = submenu = tk.Menu(menu, tearoff=False)
                self._fill(submenu, entry.entries)
                menu.add_cascade(options)
                continue
            items[index] = entry, tk.BooleanVar(menu)
            options["command"] = partial(self._perform, entry.run)
            if not callable(entry.run):
                options["accelerator"] = LABELS.get(entry.run, "")
            if entry.is_on is None:
                menu.add_command(options)
            elif entry.is_radio:
                menu.add_radiobutton(options | {"variable": items[index][1], "value": True})
            else:
                menu.add_checkbutton(options | {"variable": items[index][1]})
        menu.configure(postcommand=partial(self._refresh, menu, items))

    def _refresh(self, menu: tk.Menu, items: dict[int, tuple[Item, tk.BooleanVar]]) -> None:
        for index, (item, variable) in items.items():
            variable.set(bool(item.is_on and item.is_on()))
            is_possible = callable(item.run) or self._is_possible(item.run)
            menu.entryconfigure(index, state="normal" if is_possible else "disabled")
