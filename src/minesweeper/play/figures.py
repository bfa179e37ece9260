"""A game's figures for the panel, where they wait until they are asked for."""

from minesweeper.game.statistics import Statistics
from minesweeper.play.events import Command
from minesweeper.play.panel import Button, Figure, Figures, Part, buttons


def figure_parts(statistics: Statistics | None, is_wanted: bool) -> list[Part]:
    toggle = buttons(Button("Hide Figures" if is_wanted else "Show Figures", Command.FIGURES))
    return [toggle, _figures(statistics)] if is_wanted and statistics else [toggle]


def _figures(of: Statistics) -> Figures:
    cleared = of.cleared_bbbv
    bbbv = f"{of.bbbv:,}" if cleared == of.bbbv else f"{cleared:,} of {of.bbbv:,}"
    pace = f"{cleared / of.seconds:.2f}" if of.seconds else "-"
    efficiency = f"{cleared / of.clicks:.0%}" if of.clicks else "-"
    return Figures(
        [
            Figure(
                "Time", f"{of.seconds:.2f} s", "From the release that exposed the first square."
            ),
            Figure("3BV", bbbv, "The fewest left clicks that clear the board."),
            Figure("3BV/s", pace, "The 3BV cleared, divided by the time."),
            Figure("Clicks", f"{of.clicks:,}", "Left, right and chord, wasted ones too."),
            Figure("Efficiency", efficiency, "The 3BV cleared, divided by the clicks."),
        ]
    )
