"""Starting the window, and the last resort for errors in it."""

import gc
import signal
import sys
import time
import tkinter as tk
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tkinter import messagebox

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import Level
from minesweeper.game.rules import Rules
from minesweeper.play import keeper
from minesweeper.play.database import Database, data_folder
from minesweeper.play.session import Session
from minesweeper.ui.dialog import tell
from minesweeper.ui.window import Window
from minesweeper.version import __version__

LOG_NAME = "errors.log"


@dataclass(frozen=True)
class Launch:
    """What the command line asked for. None leaves it as it was last time."""

    file: Path | None = None
    level: Level | None = None
    rules: Rules | None = None
    strategy: str | None = None
    seed: int | None = None
    zoom: int | None = None


def run(launch: Launch) -> None:
    window = make_window(make_root(), launch)
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: window.root.quit())
    # What has been loaded so far stays for good, so the collector need not pause to look at it.
    gc.freeze()
    window.run()
    window.root.destroy()


def make_root() -> tk.Tk:
    if sys.platform == "win32":
        import ctypes

        # Otherwise Windows stretches the window on a dense screen, which blurs it.
        ctypes.windll.user32.SetProcessDPIAware()
    try:
        root = tk.Tk(className="Minesweeper")
    except tk.TclError as error:
        raise MinesweeperError(
            f"cannot open a window ({str(error).splitlines()[0]}). Start it from a desktop,"
            " or use a command that needs none, such as: minesweeper solve"
        ) from None
    root.withdraw()
    return root


def make_window(root: tk.Tk, launch: Launch) -> Window:
    told: set[str] = set()

    def on_error(kind: type[BaseException], error: BaseException, trace: object) -> None:
        # An error in every frame must not bury the screen in dialogs.
        if repr(error) not in told:
            told.add(repr(error))
            tell(root, "Unexpected Error", _logged(error))

    root.report_callback_exception = on_error
    # Every call to Tk lets a busy disk thread in, and a frame must not wait 5 ms for each.
    sys.setswitchinterval(0.0005)
    database = Database(data_folder())
    settings, stored = keeper.load(database)
    for name in "level", "rules", "strategy", "zoom":
        setattr(settings, name, getattr(launch, name) or getattr(settings, name))
    window = Window(root, Session(settings, launch.seed), database)
    if launch.file:
        window.documents.open(launch.file)
    elif stored and launch.seed is None:
        # A game of another kind than was asked for stays stored for another time.
        level, rules = stored.recording.level, stored.recording.rules
        if launch.level in (None, level) and launch.rules in (None, rules):
            window.keeper.resume(stored)
    return window


def report_failure(error: Exception) -> None:
    """For an error that stops the window opening. The executable has no console to print it on."""
    text = f"{error}." if isinstance(error, MinesweeperError) else _logged(error)
    with suppress(MinesweeperError):
        messagebox.showerror("Minesweeper", text, parent=make_root())


def _logged(error: BaseException) -> str:
    """Write the error to the log, and say so in words for the player."""
    path = data_folder() / LOG_NAME
    text = f"Something went wrong: {type(error).__name__}: {error}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            print(time.strftime("%Y-%m-%d %H:%M:%S"), __version__, sys.platform, file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return text
    return f"{text}\n\nThe details are in {path}."
