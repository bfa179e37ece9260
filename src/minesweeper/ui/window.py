"""The main window: it turns Tk's events into the session's, runs frames and shows the scene."""

import gc
import math
import tkinter as tk
from collections.abc import Callable
from functools import partial
from time import perf_counter

from minesweeper.game.errors import NoBoardFoundError
from minesweeper.game.level import Level
from minesweeper.game.move import Move
from minesweeper.game.recording import Recording
from minesweeper.game.rules import Rules
from minesweeper.play import history
from minesweeper.play.database import Database
from minesweeper.play.events import Command, Event, Pointer
from minesweeper.play.game import Game
from minesweeper.play.keeper import Keeper
from minesweeper.play.scene import Scene, scene_of
from minesweeper.play.session import Session
from minesweeper.play.settings import ZOOMS
from minesweeper.ui import sound
from minesweeper.ui.background import when_done
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.custom_dialog import CustomDialog
from minesweeper.ui.dialog import Dialog, line_height, set_style, tell
from minesweeper.ui.documents import Documents
from minesweeper.ui.help_dialogs import AboutDialog, show_controls
from minesweeper.ui.keys import Action, WindowCommand, action_for
from minesweeper.ui.layout import automatic_zoom
from minesweeper.ui.menus import MenuBar, menu_table
from minesweeper.ui.replay_bar import ReplayBar
from minesweeper.ui.sprites import FACE_COLOUR, image_bytes
from minesweeper.ui.statistics_dialog import StatisticsDialog
from minesweeper.ui.status_line import StatusLine

# Python hears of Ctrl+C only while it runs, so even an idle window has a frame now and then.
_LONGEST_WAIT = 0.5
# Lines of text that the title bar, menus, status line and task bar take from the screen.
_LINES_AROUND_BOARD = 12
_LINES_FOR_REPLAY_BAR = 4


class Window:
    def __init__(self, root: tk.Tk, session: Session, database: Database) -> None:
        self.root, self.session, self._database = root, session, database
        set_style(root)
        self._unit = line_height(root)
        self._screen = root.winfo_screenwidth(), root.winfo_screenheight()
        self.keeper = Keeper(database, session)
        self.documents = Documents(root, session, self.perform)
        self._speaker = sound.Speaker()
        self._events: list[Event] = []
        self._timer: str | None = None
        self._dialogs: dict[WindowCommand, Dialog] = {}
        session.on_game_over, session.on_no_board = self._on_game_over, self._on_no_board

        self._menu_bar = MenuBar(root, menu_table(session), self.perform, self._is_possible)
        root.configure(menu=self._menu_bar, background=FACE_COLOUR)
        root.resizable(False, False)
        icon = tk.PhotoImage(master=root, data=image_bytes("icon"))
        root.iconphoto(True, icon.zoom(4), icon.zoom(2), icon)
        root.columnconfigure(0, minsize=self._menu_bar.needed_width)
        self.view = BoardView(root, self.perform, self._ask_for_frame)
        self.view.grid(row=0)
        self.replay_bar = ReplayBar(root, session, self.perform)
        self.status = StatusLine(root)
        self.status.grid(row=2, sticky="ew")
        self._shown: tuple[str, bool, Game | None] = "", False, None

        root.bind("<Key>", self._on_key)
        root.bind("<Unmap>", partial(self._on_root_event, Command.AWAY))
        root.bind("<Map>", partial(self._on_root_event, Command.BACK))
        root.bind("<FocusOut>", self._on_focus_out)
        root.protocol("WM_DELETE_WINDOW", root.quit)
        if root.tk.call("tk", "windowingsystem") == "aqua":
            root.createcommand("::tk::mac::Quit", root.quit)

    def run(self) -> None:
        """Shows the window only once it is drawn, and returns when it is closed."""
        root = self.root
        self.frame()
        x = (self._screen[0] - root.winfo_reqwidth()) // 2
        y = (self._screen[1] - root.winfo_reqheight() - 6 * self._unit) // 3
        root.geometry(f"+{max(0, x)}+{max(0, y)}")
        root.deiconify()
        self.view.canvas.focus_force()
        try:
            root.mainloop()
        finally:
            self.close()

    def close(self) -> None:
        # Freed on a worker thread, the Tk objects of closed dialogs would wait for the loop.
        gc.collect()
        self.session.now = perf_counter()
        self.keeper.close()
        self.documents.close()

    def perform(self, action: Action | Pointer | Callable[[], None]) -> None:
        """The one way in for keys, menus, buttons and the mouse."""
        if (
            action is Command.PLAY_FROM_HERE
            and self.session.can(action)
            and self.session.game.is_under_way
        ):
            text = "Playing on from here will end the game that you have under way."
            give_up = partial(self.perform, lambda: self._events.append(Command.PLAY_FROM_HERE))
            tell(self.root, "Play From Here", text, {"Cancel": None, "End That Game": give_up})
        elif isinstance(action, Command | Pointer):
            self._events.append(action)
        else:
            self.session.now = perf_counter()
            if not isinstance(action, WindowCommand):
                action()
            elif self._is_possible(action):
                self._do(action)
        self._ask_for_frame()

    def _ask_for_frame(self, seconds: float = 0) -> None:
        if self._timer:
            self.root.after_cancel(self._timer)
        self._timer = self.root.after(math.ceil(seconds * 1000), self.frame)

    def frame(self) -> None:
        # Set first, so that an error below does not stop the loop for good.
        self._ask_for_frame(_LONGEST_WAIT)
        events, self._events = self._events, []
        self.session.frame(events, perf_counter())
        keeper_wait = self.keeper.frame()
        self._show(scene_of(self.session))
        self.root.update_idletasks()
        waits = (
            self.session.wait(),
            keeper_wait,
            0 if self.view.is_behind else _LONGEST_WAIT,
        )
        self._ask_for_frame(0 if self._events else min(each for each in waits if each is not None))
        if not self._database.notices.empty() and self.root.winfo_viewable():
            tell(self.root, "Stored Data", self._database.notices.get())

    def _room(self, is_replay: bool) -> tuple[int, int]:
        lines = _LINES_AROUND_BOARD + _LINES_FOR_REPLAY_BAR * is_replay
        return self._screen[0] - 3 * self._unit, self._screen[1] - lines * self._unit

    @property
    def _zoom(self) -> int:
        return self.session.settings.zoom or automatic_zoom(
            self.session.position.level, self._room(False)
        )

    def _show(self, scene: Scene) -> None:
        is_replay = self.session.playback is not None
        is_resized = self.view.show(scene, self._zoom, self._room(is_replay))
        title, was_replay, game = self._shown
        self._shown = scene.title, is_replay, self.session.game
        if title != scene.title:
            self.root.title(scene.title)
        if is_replay and not was_replay:
            self.replay_bar.grid(row=1, sticky="ew")
        elif was_replay and not is_replay:
            self.replay_bar.grid_remove()
        self.replay_bar.refresh()
        if is_resized or is_replay != was_replay or game is not self.session.game:
            self.status.show(scene.status)
            widths = self.view.width, self.replay_bar.winfo_reqwidth() * is_replay
            self.status.fit(max(*widths, self._menu_bar.needed_width))
            is_resized = True
        if self.status.show(scene.status) or is_resized:
            self._keep_on_screen()

    def _keep_on_screen(self) -> None:
        root = self.root
        root.update_idletasks()
        x, y = root.winfo_x(), root.winfo_y()
        # Tk knows only the main screen's size, so a window on another is left where it is.
        if root.winfo_viewable() and 0 <= x < self._screen[0] and 0 <= y < self._screen[1]:
            over_right = x + root.winfo_reqwidth() - self._screen[0]
            over_bottom = (
                root.winfo_rooty() + root.winfo_reqheight() + 3 * self._unit - self._screen[1]
            )
            if over_right > 0 or over_bottom > 0:
                # Window managers differ on where a window is, but read back what they were told.
                left, top = map(int, root.geometry().split("+")[1:])
                left, top = left - max(0, over_right), top - max(0, over_bottom)
                root.geometry(f"+{max(0, left)}+{max(0, top)}")

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        # The menu bar's keys arrive here too, from a widget that tkinter knows only by name.
        if isinstance(event.widget, tk.Misc) and not isinstance(event.widget, tk.Menu):
            system = self.root.tk.call("tk", "windowingsystem")
            if action := action_for(event.keysym, int(event.state), system):
                self.perform(action)

    def _on_root_event(self, command: Command, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.root:
            self.perform(command)

    def _on_focus_out(self, event: "tk.Event[tk.Misc]") -> None:
        if not self.root.tk.call("focus"):
            self.perform(Command.FORGET_BUTTONS)

    def _is_possible(self, action: Action) -> bool:
        if isinstance(action, Command):
            return self.session.can(action)
        zoom = self._zoom
        return {
            WindowCommand.ZOOM_IN: zoom < ZOOMS[-1],
            WindowCommand.ZOOM_OUT: zoom > ZOOMS[0],
            # A copy would show the board while the clock stands still.
            WindowCommand.COPY: not self.session.is_paused,
        }.get(action, True)

    def _do(self, command: WindowCommand) -> None:
        root, settings = self.root, self.session.settings
        dialogs: dict[WindowCommand, Callable[[], Dialog]] = {
            WindowCommand.CUSTOM: lambda: CustomDialog(
                root, settings.custom_level, self._play_custom
            ),
            WindowCommand.STATISTICS: lambda: StatisticsDialog(
                root, self._database, settings.level, settings.rules, self._watch_from_history
            ),
            WindowCommand.CONTROLS: lambda: show_controls(root),
            WindowCommand.ABOUT: lambda: AboutDialog(root),
        }
        if command in dialogs:
            if command in self._dialogs:
                self._dialogs[command].destroy()
            self._dialogs[command] = dialog = dialogs[command]()
            dialog.on_close = partial(self.perform, Command.BACK)
            self.perform(Command.AWAY)
        elif command in (WindowCommand.OPEN, WindowCommand.SAVE_AS):
            self.perform(Command.AWAY)
            self.frame()
            (
                self.documents.ask_to_open
                if command is WindowCommand.OPEN
                else self.documents.ask_to_save
            )()
            self.perform(Command.BACK)
        elif command in (WindowCommand.ZOOM_IN, WindowCommand.ZOOM_OUT):
            settings.zoom = self._zoom + (1 if command is WindowCommand.ZOOM_IN else -1)
        else:
            {
                WindowCommand.COPY: self.documents.copy,
                WindowCommand.PASTE: self.documents.paste,
                WindowCommand.EXIT: root.quit,
            }[command]()

    def _play_custom(self, level: Level) -> None:
        self.session.settings.custom_level = level
        self.perform(partial(self.session.new_game, level))

    def _watch_from_history(self, number: int) -> None:
        def watch(recording: Recording | None) -> None:
            if recording:
                self.perform(partial(self.session.open, recording))

        loading = self._database.read(partial(history.recording_of, number=number))
        when_done(
            self.root,
            loading,
            watch,
            lambda error: tell(self.root, "Cannot Watch", f"Sorry: {error}."),
        )

    def _on_game_over(self, game: Game) -> None:
        def tell_if_missing(is_missing: bool) -> None:
            if is_missing:
                tell(
                    self.root,
                    "No Sound",
                    "There is no audio device, so the game goes on without sound.",
                )

        self.keeper.add_result(game)
        if self.session.settings.sound:
            playing = self._speaker.play(sound.fanfare if game.board.won else sound.explosion)
            when_done(self.root, playing, tell_if_missing)

    def _on_no_board(self, error: NoBoardFoundError, move: Move) -> None:
        session, game, level = self.session, self.session.game, self.session.game.level

        def retry(rules: Rules) -> None:
            # The player may have gone on to something else with the dialog open.
            if session.game is game and not game.board.is_dealt:
                session.new_game(level, rules)
                session.play(move)

        tell(
            self.root,
            "No Board Found",
            f"No {level} board was found that logic alone can clear from that square. With Moving"
            " Mines you may have to guess, but a guess that you could not avoid never loses.",
            {
                "Use Moving Mines": partial(self.perform, partial(retry, Rules.MOVING_MINES)),
                "Try Again": partial(self.perform, partial(retry, Rules.NO_GUESS)),
                "Cancel": None,
            },
        )
