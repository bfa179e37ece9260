"""What a review says at each guess and hesitation."""

from collections.abc import Sequence

from minesweeper.coach.hesitations import Hesitation
from minesweeper.coach.review import ReviewedGuess
from minesweeper.game.grid import Grid
from minesweeper.play.panel import MarkKind
from minesweeper.play.playback import Stop
from minesweeper.play.scene import Highlights
from minesweeper.play.slides import Slide, slides_of, topic_of


def kind_of(stop: Stop) -> MarkKind:
    if isinstance(stop, Hesitation):
        return MarkKind.HESITATION
    if stop.fatal:
        return MarkKind.FATAL
    return MarkKind.FORCED if stop.forced else MarkKind.NEEDLESS


def slides_at(stop: Stop, guesses: Sequence[ReviewedGuess], grid: Grid) -> list[Slide]:
    """A fatal click is explained before the safe square that was missed."""
    if isinstance(stop, Hesitation):
        return slides_of(stop.hint, f"Missed for {stop.duration / 1000:.1f} s")
    best = grid.bit(stop.best)
    marks = Highlights(safe=best) if stop.safe_square else Highlights(guess=best)
    heading = f"Guess {guesses.index(stop) + 1} of {len(guesses)}: {stop.grade}"
    return [
        Slide(heading, str(stop), marks._replace(broken=stop.wrong_flags), "Show Why"),
        *(slides_of(stop.why, topic_of(stop.why)) if stop.why else []),
        *(slides_of(stop.hint, "The safe square") if stop.hint else []),
    ]
