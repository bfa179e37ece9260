"""The menu bar, built from a table."""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from tkinter import font

from minesweeper.game.level import NAMED_LEVELS
from minesweeper.game.rules import Rules
from minesweeper.play.events import Command
from minesweeper.play.session import Session
from minesweeper.play.settings import SPEEDS, ZOOMS
from minesweeper.solver.strategies import STRATEGIES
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


def menu_table(session: Session) -> list[Submenu]:
    settings = session.settings

    def choice(label: str, name: str, value: object, run: Callable[[], None] | None = None) -> Item:
        run = run or partial(setattr, settings, name, value)
        return Item(label, run, lambda: getattr(settings, name) == value, is_radio=True)

    def switch(label: str, name: str) -> Item:
        is_on = partial(getattr, settings, name)
        return Item(label, lambda: setattr(settings, name, not is_on()), is_on)

    levels = [
        choice(f"&{name.title()}", "level", level, partial(session.new_game, level))
        for name, level in NAMED_LEVELS.items()
    ]
    rules = [
        choice(f"&{each.label}", "rules", each, partial(session.new_game, rules=each))
        for each in Rules
    ]
    game: Entries = [
        Item("&New", Command.NEW),
        Item("Res&tart This Board", Command.RESTART),
        Item("&Pause", Command.PAUSE, lambda: session.is_paused),
        None,
        *levels,
        Item(
            "&Custom...",
            WindowCommand.CUSTOM,
            lambda: settings.level not in NAMED_LEVELS.values(),
            True,
        ),
        Submenu("&Rules", rules),
        switch("&Marks (?)", "marks"),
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
        Item("&Flag Mode", Command.FLAG_MODE, lambda: session.controls.mouse.flag_mode),
        switch("&Click on a Number Chords", "left_chords"),
        switch("&Sound", "sound"),
        None,
        Item("Zoom &In", WindowCommand.ZOOM_IN),
        Item("Zoom &Out", WindowCommand.ZOOM_OUT),
        Submenu(
            "&Zoom",
            [choice(f"&{zoom}x" if zoom else "&Automatic", "zoom", zoom) for zoom in (0, *ZOOMS)],
        ),
    ]
    solver: Entries = [
        Item("&Solve", Command.SOLVE, lambda: session.autopilot.is_running),
        Item("S&tep", Command.STEP),
        Item("&Hint", Command.HINT),
        Item("Show &Probabilities", Command.PROBABILITIES, lambda: session.advisor.shows_overlay),
        None,
        Item("&Watch Replay", Command.WATCH),
        Item("&Review", Command.REVIEW),
        None,
        Submenu("Spee&d", [choice(name.title(), "speed", name) for name in SPEEDS]),
        Submenu("Strate&gy", [choice(name.title(), "strategy", name) for name in STRATEGIES]),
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
