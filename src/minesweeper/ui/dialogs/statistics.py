"""Game > Statistics."""

import time
import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from tkinter import ttk

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import NAMED_LEVELS, Level
from minesweeper.game.rules import Rules
from minesweeper.storage import history
from minesweeper.storage.history import Result, Summary
from minesweeper.storage.store import Store
from minesweeper.ui.background import when_done
from minesweeper.ui.dialogs.dialog import Dialog
from minesweeper.ui.style import theme_of

_SCORE_ROWS = "Games", "Won", "Win rate", "Streak", "Longest streak"
_NOTE = "3BV: the fewest clicks that clear a board. Aided: with help, or a board seen before."


class StatisticsDialog(Dialog):
    def __init__(
        self,
        parent: tk.Misc,
        store: Store,
        level: Level,
        rules: Rules,
        watch: Callable[[int], None],
    ) -> None:
        super().__init__(parent, "Statistics")
        self._store = store
        self._current_level = level
        self._chosen: int | None = None
        unit = self.unit

        pickers = ttk.Frame(self.body)
        pickers.grid(row=0, columnspan=2, sticky="w")
        self._level = self._picker(pickers, "Level", [], _title(level))
        self._rules = self._picker(pickers, "Rules", [each.label for each in Rules], rules.label)

        scores = ttk.Frame(self.body)
        scores.grid(row=1, column=0, sticky="nw", pady=(unit, 0))
        self.cells = {}
        for row, name in enumerate(_SCORE_ROWS, 1):
            ttk.Label(scores, text=name).grid(row=row, column=0, sticky="w", pady=1)
        for column, name in enumerate(("Unaided", "All"), 1):
            ttk.Label(scores, text=name, style="Heading.TLabel").grid(
                row=0, column=column, sticky="e"
            )
            scores.columnconfigure(column, minsize=5 * unit)
            self.cells[name] = [ttk.Label(scores) for _ in _SCORE_ROWS]
            for row, cell in enumerate(self.cells[name], 1):
                cell.grid(row=row, column=column, sticky="e")
        chart = self._section("Latest unaided wins", row=2, column=0)
        self._chart = tk.Canvas(
            chart,
            width=16 * unit,
            height=9 * unit,
            background=theme_of(self).field,
            highlightthickness=0,
        )
        self._chart.bind("<<ThemeChanged>>", lambda event: self._refresh())
        self._chart.pack(fill="both", expand=True)
        self.best = self._table(
            self._section("Best times", row=1, column=1), "Rank", history.BEST_TIMES
        )
        self.recent = self._table(self._section("Recent games", row=2, column=1), "Result", 6)

        self._note = ttk.Label(self.body, text=_NOTE, style="Note.TLabel", wraplength=44 * unit)
        self._note.grid(columnspan=2, sticky="w", pady=(unit // 2, 0))
        self.show({"Watch": lambda: watch(self._chosen or 0), "Close": None}, focus=self._level)
        self._refresh()

    def _picker(self, parent: tk.Misc, label: str, values: list[str], chosen: str) -> ttk.Combobox:
        ttk.Label(parent, text=label).pack(side="left")
        box = ttk.Combobox(parent, values=values, state="readonly", width=14)
        box.set(chosen)
        box.pack(side="left", padx=(self.unit // 2, self.unit))
        box.bind("<<ComboboxSelected>>", lambda event: self._refresh())
        return box

    def _section(self, title: str, row: int, column: int) -> ttk.Frame:
        frame = ttk.Frame(self.body)
        frame.grid(
            row=row,
            column=column,
            sticky="nsew",
            padx=(column * 2 * self.unit, 0),
            pady=(self.unit, 0),
        )
        ttk.Label(frame, text=title, style="Heading.TLabel").pack(
            anchor="w", pady=(0, self.unit // 4)
        )
        return frame

    def _table(self, parent: tk.Misc, first: str, rows: int) -> ttk.Treeview:
        widths = {first: 5.5, "Time": 5, "3BV": 3, "3BV/s": 4, "Date": 8.5}
        table = ttk.Treeview(
            parent, columns=list(widths), show="headings", height=rows, selectmode="browse"
        )
        for name, width in widths.items():
            table.heading(name, text=name)
            table.column(name, width=round(width * self.unit), anchor="center")
        table.pack(side="left")
        if rows > history.BEST_TIMES:
            bar = ttk.Scrollbar(parent, command=table.yview)
            table.configure(yscrollcommand=bar.set)
            bar.pack(side="left", fill="y")
        table.bind("<<TreeviewSelect>>", lambda event: self._select(table))
        table.bind("<Double-1>", lambda event: self.buttons["Watch"].invoke())
        return table

    def _select(self, table: ttk.Treeview) -> None:
        if table.selection():
            self._chosen = int(table.selection()[0])
            (self.recent if table is self.best else self.best).selection_set(())
            self.buttons["Watch"].state(["!disabled"])

    def _refresh(self) -> None:
        self.buttons["Watch"].state(["disabled"])
        level, rules = Level.parse(self._level.get()), list(Rules)[self._rules.current()]
        reading = partial(self._store.read, partial(history.summarise, level=level, rules=rules))
        when_done(self, self._store.submit(reading), self._fill, self._show_error)

    def _show_error(self, error: MinesweeperError) -> None:
        """Nothing is shown that could be taken for the history."""
        self._note.configure(text=f"{error}.", style="Error.TLabel")
        for cell in self.cells["Unaided"] + self.cells["All"]:
            cell.configure(text="")
        for table in self.best, self.recent:
            _list(table, [], [])
        self._chart.delete("all")

    def _fill(self, summary: Summary) -> None:
        self._note.configure(text=_NOTE, style="Note.TLabel")
        levels = dict.fromkeys([*NAMED_LEVELS.values(), self._current_level, *summary.levels])
        self._level.configure(values=[_title(level) for level in levels])
        for name, score in ("Unaided", summary.unaided), ("All", summary.overall):
            rate = f"{score.wins / score.games:.0%}" if score.games else "-"
            values = f"{score.games:,}", f"{score.wins:,}", rate, score.streak, score.longest_streak
            for cell, value in zip(self.cells[name], values):
                cell.configure(text=str(value))
        _list(self.best, summary.best, [str(rank + 1) for rank in range(len(summary.best))])
        _list(self.recent, summary.recent, [_outcome(result) for result in summary.recent])
        self._draw_chart([milliseconds / 1000 for milliseconds in summary.times])

    def _draw_chart(self, times: list[float]) -> None:
        chart, unit = self._chart, self.unit
        theme = theme_of(self)
        chart.configure(background=theme.field)
        chart.delete("all")
        width, height = chart.winfo_width(), chart.winfo_height()
        if not times:
            chart.create_text(width / 2, height / 2, text="None yet", fill=theme.note)
            return
        left, right, top, bottom = 3.4 * unit, width - unit, unit, height - unit
        ceiling = _round_up(max(times))
        for share in 0, 0.5, 1:
            y = bottom - share * (bottom - top)
            chart.create_line(left, y, right, y, fill=theme.edge)
            chart.create_text(
                left - unit / 2, y, text=f"{share * ceiling:g} s", anchor="e", fill=theme.note
            )
        step = (right - left) / len(times)
        points = [
            (left + step * (place + 0.5), bottom - seconds / ceiling * (bottom - top))
            for place, seconds in enumerate(times)
        ]
        if len(points) > 1:
            chart.create_line(points, fill=theme.accent)
        for x, y in points:
            radius = unit / 8
            chart.create_rectangle(
                x - radius, y - radius, x + radius, y + radius, fill=theme.accent, width=0
            )


def _title(level: Level) -> str:
    return level.name.capitalize()


def _outcome(result: Result) -> str:
    outcome = "Won" if result.won else "Lost"
    return f"{outcome}, aided" if result.aided else outcome


def _round_up(seconds: float) -> int:
    scale = 1
    while seconds > 8 * scale:
        scale *= 10
    return next(each * scale for each in (1, 2, 3, 4, 6, 8) if each * scale >= seconds)


def _list(table: ttk.Treeview, results: Sequence[Result], labels: Sequence[str]) -> None:
    table.delete(*table.get_children())
    for result, label in zip(results, labels):
        seconds = result.milliseconds / 1000
        pace = f"{result.bbbv / seconds:.2f}" if result.won and seconds else ""
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(result.finished_at))
        table.insert(
            "",
            "end",
            str(result.number),
            values=(label, f"{seconds:.2f} s", result.bbbv, pace, date),
        )
