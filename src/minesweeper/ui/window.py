"""The main window: it turns Tk's events into the session's, and shows the scene."""

import gc
import tkinter as tk
from collections.abc import Callable
from functools import cached_property, partial
from time import perf_counter
from typing import TYPE_CHECKING

from pygame import Rect

from minesweeper.game.level import Level
from minesweeper.play.events import Command, Request
from minesweeper.play.modes.mode import Ask, GameEnded
from minesweeper.play.scene import Scene
from minesweeper.play.session import Session
from minesweeper.storage import history
from minesweeper.storage.settings import ZOOMS
from minesweeper.storage.store import Store
from minesweeper.ui import desktop, placement, sound
from minesweeper.ui.attention import Attention
from minesweeper.ui.background import when_done
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.dialog import Dialog, line_height, set_style, show_message
from minesweeper.ui.game_loop import GameLoop
from minesweeper.ui.keys import Action, WindowCommand, action_for, key_name
from minesweeper.ui.layout import automatic_zoom
from minesweeper.ui.menus import MenuBar, menu_table
from minesweeper.ui.replay_bar import ReplayBar
from minesweeper.ui.sprites import FACE_COLOUR, image_bytes
from minesweeper.ui.status_line import StatusLine

if TYPE_CHECKING:
    from minesweeper.ui.documents import Documents

# Lines of text that the title bar, menus, status line and task bar take from the screen.
_LINES_AROUND_BOARD = 12
_LINES_FOR_REPLAY_BAR = 4


class Window:
    def __init__(self, root: tk.Tk, session: Session, store: Store) -> None:
        self.root, self.session, self._store = root, session, store
        self._settings = session.context.settings
        set_style(root)
        self._unit = line_height(root)
        self._monitor = desktop.monitors(root)[0]
        self.loop = GameLoop(root, session, self._show)
        self._attention = Attention(root, self.loop)
        self._speaker = sound.Speaker()
        self._dialogs: dict[Callable[[], Dialog], Dialog] = {}

        self._menu_bar = MenuBar(root, menu_table(session), self.perform, self._is_possible)
        root.configure(menu=self._menu_bar, background=FACE_COLOUR)
        root.resizable(False, False)
        icon = tk.PhotoImage(master=root, data=image_bytes("icon"))
        root.iconphoto(True, icon.zoom(4), icon.zoom(2), icon)
        root.columnconfigure(0, minsize=self._menu_bar.needed_width)
        self.view = BoardView(root, self.loop.post, self.loop.ask_for_frame)
        self.view.grid(row=0)
        self.replay_bar = ReplayBar(root, self.perform)
        self.status = StatusLine(root)
        self.status.grid(row=2, sticky="ew")
        self._shown = Scene(session.mode.position, title="")

        root.bind("<Key>", self._on_key)
        root.protocol("WM_DELETE_WINDOW", root.quit)
        if root.tk.call("tk", "windowingsystem") == "aqua":
            root.createcommand("::tk::mac::Quit", root.quit)
            root.createcommand("::tk::mac::ReopenApplication", root.deiconify)

    @cached_property
    def documents(self) -> "Documents":
        # Like the dialogs, it is imported only when needed, so that the window opens sooner.
        from minesweeper.ui.documents import Documents

        return Documents(self.root, self.session, self.loop, self._attention)

    def open(self) -> None:
        """The window is shown only once it is drawn."""
        root = self.root
        self.loop.frame()
        box = placement.over(self._monitor, (root.winfo_reqwidth(), root.winfo_reqheight()))
        placement.move(root, placement.kept_on(box, self._monitor, 6 * self._unit))
        root.deiconify()
        self.view.canvas.focus_force()

    def close(self) -> list[str]:
        """Gives what the player has yet to be told."""
        # Storing may have to wait for a lock, and a window that stayed would look frozen.
        self.root.withdraw()
        self.root.update_idletasks()
        # Freed on a worker thread, the Tk objects of closed dialogs would wait for the loop.
        gc.collect()
        self.documents.close()
        self.session.close(perf_counter())
        notices = self._store.notices
        return [notices.get() for _ in range(notices.qsize())]

    def perform(self, action: Action | Request | Callable[[], object], stamp: int = 0) -> None:
        """The one way in for keys, menus and buttons."""
        if isinstance(action, Command | Request):
            self.loop.post(action, stamp)
        elif not isinstance(action, WindowCommand):
            self.loop.call(action)
        elif run := self._actions().get(action):
            self.loop.call(run)

    def _actions(self) -> dict[WindowCommand, Callable[[], object]]:
        """One that is absent is greyed out."""
        actions: dict[WindowCommand, Callable[[], object]] = {
            WindowCommand.CUSTOM: partial(self._open_dialog, self._custom_dialog),
            WindowCommand.STATISTICS: partial(self._open_dialog, self._statistics_dialog),
            WindowCommand.CONTROLS: partial(self._open_dialog, self._controls_dialog),
            WindowCommand.ABOUT: partial(self._open_dialog, self._about_dialog),
            WindowCommand.OPEN: lambda: self.documents.ask_to_open(),
            WindowCommand.SAVE_AS: lambda: self.documents.ask_to_save(),
            WindowCommand.PASTE: lambda: self.documents.paste(),
            WindowCommand.EXIT: self.root.quit,
        }
        # A copy would show the board while the clock stands still.
        if not self._shown.is_paused:
            actions[WindowCommand.COPY] = lambda: self.documents.copy()
        if self._zoom < ZOOMS[-1]:
            actions[WindowCommand.ZOOM_IN] = partial(self._settings.zoom.set, self._zoom + 1)
        if self._zoom > ZOOMS[0]:
            actions[WindowCommand.ZOOM_OUT] = partial(self._settings.zoom.set, self._zoom - 1)
        return actions

    def _is_possible(self, action: Action) -> bool:
        return action in (
            self.session.actions() if isinstance(action, Command) else self._actions()
        )

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        # The menu bar's keys arrive here too, from a widget that tkinter knows only by name.
        if isinstance(event.widget, tk.Misc) and not isinstance(event.widget, tk.Menu):
            system = self.root.tk.call("tk", "windowingsystem")
            if action := action_for(key_name(event, system), int(event.state), system):
                self.perform(action, event.time)

    def _room(self, is_replay: bool) -> tuple[int, int]:
        lines = _LINES_AROUND_BOARD + _LINES_FOR_REPLAY_BAR * is_replay
        return self._monitor.width - 3 * self._unit, self._monitor.height - lines * self._unit

    @property
    def _zoom(self) -> int:
        level = self.session.mode.position.level
        return self._settings.zoom.value or automatic_zoom(level, self._room(False))

    def _show(self) -> bool:
        before, scene = self._shown, self.session.scene()
        self._shown = scene
        is_replay = scene.timeline is not None
        is_resized = self.view.show(scene, self._zoom, self._room(is_replay))
        if before.title != scene.title:
            self.root.title(scene.title)
        if scene.timeline:
            self.replay_bar.grid(row=1, sticky="ew")
            self.replay_bar.show(scene.timeline, self._is_possible(Command.PLAY_FROM_HERE))
        elif before.timeline:
            self.replay_bar.grid_remove()
        self.status.show(scene.status)
        if is_resized or is_replay != (before.timeline is not None):
            widths = self.view.width, self.replay_bar.winfo_reqwidth() * is_replay
            self.status.fit(max(*widths, self._menu_bar.needed_width))
            self._keep_on_screen()
        self._attention.update()
        while self.session.for_window:
            self._carry_out(self.session.for_window.pop(0))
        if not self._store.notices.empty() and self.root.winfo_viewable():
            show_message(self.root, "Stored Data", self._store.notices.get())
        return self.view.is_behind

    def _keep_on_screen(self) -> None:
        root = self.root
        root.update_idletasks()
        if root.winfo_viewable():
            # Window managers differ on where a window is, but read back what they were told.
            left, top = map(int, root.geometry().split("+")[1:])
            box = Rect(left, top, root.winfo_reqwidth(), root.winfo_reqheight())
            kept = placement.kept_on(box, placement.monitor_of(root), 6 * self._unit)
            if kept != box:
                placement.move(root, kept)

    def _carry_out(self, effect: Ask | GameEnded) -> None:
        if isinstance(effect, Ask):
            choices = {
                label: partial(self.perform, request) if request else None
                for label, request in effect.choices.items()
            }
            show_message(self.root, effect.title, effect.text, choices)
        elif self._settings.sound.value:
            playing = self._speaker.play(
                sound.fanfare if effect.game.board.won else sound.explosion
            )
            when_done(self.root, playing, self._mention_missing_device)

    def _mention_missing_device(self, is_missing: bool) -> None:
        if is_missing:
            text = "There is no audio device, so the game goes on without sound."
            show_message(self.root, "No Sound", text)

    def _open_dialog(self, make: Callable[[], Dialog]) -> None:
        if make in self._dialogs:
            self._dialogs[make].destroy()
        self._dialogs[make] = make()

    def _controls_dialog(self) -> Dialog:
        from minesweeper.ui.help_dialogs import show_controls

        return show_controls(self.root)

    def _about_dialog(self) -> Dialog:
        from minesweeper.ui.help_dialogs import AboutDialog

        return AboutDialog(self.root)

    def _custom_dialog(self) -> Dialog:
        from minesweeper.ui.custom_dialog import CustomDialog

        def play(level: Level) -> None:
            self._settings.custom_level.set(level)
            self.perform(partial(self.session.new_game, level))

        return CustomDialog(self.root, self._settings.custom_level.value, play)

    def _statistics_dialog(self) -> Dialog:
        from minesweeper.ui.statistics_dialog import StatisticsDialog

        def watch(number: int) -> None:
            reading = partial(self._store.read, partial(history.recording_of, number=number))
            when_done(
                self.root,
                self._store.submit(reading),
                lambda recording: self.perform(partial(self.session.open, recording)),
                lambda error: show_message(self.root, "Cannot Watch", f"Sorry: {error}."),
            )

        game = self.session.playing.game
        return StatisticsDialog(self.root, self._store, game.level, game.rules, watch)
