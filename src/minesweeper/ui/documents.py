"""Open, Save As, copy and paste. Files are read and written on a thread."""

import sys
import tkinter as tk
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tkinter import filedialog

from minesweeper.files import formats
from minesweeper.game.errors import MinesweeperError
from minesweeper.game.position import Position
from minesweeper.game.recording import Document
from minesweeper.game.words import printable
from minesweeper.game.work import finish
from minesweeper.play.session import Session
from minesweeper.solver.analysis import analyse_position
from minesweeper.ui.background import when_done
from minesweeper.ui.dialog import tell


class Documents:
    def __init__(
        self, root: tk.Tk, session: Session, perform: Callable[[Callable[[], None]], None]
    ) -> None:
        self._root, self._session, self._perform = root, session, perform
        self._thread = ThreadPoolExecutor(max_workers=1)

    def _hide_dot_files(self) -> None:
        """Tk's own dialog, used on Linux, takes this setting only once its code is loaded."""
        if self._root.tk.call("tk", "windowingsystem") == "x11":
            self._root.tk.eval(
                "auto_load ::tk::dialog::file::;"
                " set ::tk::dialog::file::showHiddenBtn 1; set ::tk::dialog::file::showHiddenVar 0"
            )

    def ask_to_open(self) -> None:
        self._hide_dot_files()
        extensions = [each for kind in formats.FORMATS for each in kind.extensions]
        kinds = [
            ("Minesweeper files", extensions),
            *((kind.name, kind.extensions) for kind in formats.FORMATS),
        ]
        # Tk's own dialog on Linux matches letter case.
        patterns = [(name, [*each, *map(str.upper, each)]) for name, each in kinds]
        if name := filedialog.askopenfilename(
            parent=self._root, filetypes=[*patterns, ("All files", "*")]
        ):
            self.open(Path(name))

    def open(self, path: Path) -> None:
        def show(document: Document) -> None:
            self._perform(partial(self._session.open, document, formats.is_saved_game(path)))

        loading = self._thread.submit(_load_and_check, path)
        when_done(self._root, loading, show, partial(self._refuse, "Cannot Open"))

    def ask_to_save(self) -> None:
        self._hide_dot_files()
        document = self._session.document()
        kinds = [formats.POSITION] if isinstance(document, Position) else formats.WRITABLE
        chosen = tk.StringVar(self._root, kinds[0].name)
        name = filedialog.asksaveasfilename(
            parent=self._root,
            filetypes=[(kind.name, kind.extensions[0]) for kind in kinds],
            typevariable=chosen,
            # Windows then adds the extension of the chosen type; elsewhere that is done below.
            defaultextension=kinds[0].extensions[0] if sys.platform == "win32" else "",
        )
        if not name:
            return
        path = Path(name)
        if not path.suffix:
            kind = next((each for each in kinds if chosen.get().startswith(each.name)), kinds[0])
            path = path.with_suffix(kind.extensions[0])
            if path.exists():
                question = f"{printable(path.name)} already exists. Replace it?"
                tell(
                    self._root,
                    "Save As",
                    question,
                    {"Cancel": None, "Replace": partial(self.save, document, path)},
                )
                return
        self.save(document, path)

    def save(self, document: Document, path: Path) -> None:
        def report(left_out: str) -> None:
            self._perform(
                partial(self._session.tell, f"Saved as {printable(path.name)}. {left_out}")
            )

        saving = self._thread.submit(formats.save, document, path)
        when_done(self._root, saving, report, partial(self._refuse, "Cannot Save"))

    def copy(self) -> None:
        self._root.clipboard_clear()
        self._root.clipboard_append(str(self._session.position))
        self._session.tell("Position copied.")

    def paste(self) -> None:
        try:
            text = self._root.clipboard_get()
        except tk.TclError:
            text = ""

        def show(position: Position) -> None:
            self._perform(partial(self._session.open, position))

        reading = self._thread.submit(_parse_and_check, text)
        when_done(self._root, reading, show, partial(self._refuse, "Cannot Paste"))

    def _refuse(self, title: str, error: MinesweeperError) -> None:
        tell(self._root, title, f"{error}.")

    def close(self) -> None:
        self._thread.shutdown()


def _load_and_check(path: Path) -> Document:
    document = formats.load(path)
    if isinstance(document, Position):
        _check_possible(document, str(path))
    return document


def _parse_and_check(text: str) -> Position:
    try:
        position = Position.parse(text)
    except MinesweeperError as error:
        raise formats.named_error("The clipboard", error) from None
    _check_possible(position, "The clipboard")
    return position


def _check_possible(position: Position, source: str) -> None:
    """Refused here, a contradiction never reaches the overlay or the hints."""
    try:
        finish(analyse_position(position))
    except MinesweeperError as error:
        raise formats.named_error(source, error) from None
