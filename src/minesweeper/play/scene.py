"""What the window should show, as plain values."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.game.grid import Square
from minesweeper.game.position import Position
from minesweeper.game.rules import Rules
from minesweeper.game.words import plural
from minesweeper.play.advisor import Highlights, highlight, in_brief
from minesweeper.play.playback import Playback
from minesweeper.play.session import Session
from minesweeper.solver.analysis import Analysis

_MOST_SECONDS = 999
_INVITATIONS = {
    Rules.CLASSIC: "Click a square to start. H gives a hint, and space lets the solver play.",
    Rules.OPENING: "Opening rules: your first square opens an area.",
    Rules.NO_GUESS: "No Guess rules: start anywhere, and logic alone will clear the board.",
    Rules.MOVING_MINES: "Moving Mines rules: a guess that you cannot avoid never loses.",
}


class Face(StrEnum):
    HAPPY = "happy"
    PRESSED = "pressed"
    SURPRISED = "surprised"
    DEAD = "dead"
    COOL = "cool"


class Scene(NamedTuple):
    position: Position
    counter: int
    seconds: int = 0
    face: Face = Face.HAPPY
    is_tinted: bool = False
    is_paused: bool = False
    pressed: int = 0
    mines: int = 0  # shown after a loss
    exploded: int = 0
    cursor: int = 0
    highlights: Highlights = Highlights()
    overlay: Analysis | None = None
    in_view: Square | None = None  # a square that a scrolled board should keep showing
    title: str = "Minesweeper"
    status: str = ""


def scene_of(session: Session) -> Scene:
    position, board, playback = session.position, session.board, session.playback
    controls, advisor, grid = session.controls, session.advisor, position.grid
    milliseconds = playback.milliseconds if playback else session.game.clock.read(session.now)
    scene = Scene(
        position,
        counter=position.level.mines - position.flags.bit_count(),
        seconds=0 if session.studied else min(int(milliseconds) // 1000, _MOST_SECONDS),
        face=_face(session),
        is_tinted=controls.mouse.flag_mode,
        title=_title(session),
    )
    if session.is_paused:
        status = "Paused. Click or press F3 to play on."
        return scene._replace(position=Position(position.level), is_paused=True, status=status)

    lines, highlights = _replay_lines(playback) if playback else _game_lines(session)
    if advisor.is_hinting:
        text, highlights = advisor.hint_shown()
        lines = [text]
    elif not session.reason:
        lines.append(advisor.overlay_summary())
    if advisor.shows_overlay and advisor.guess and not any(highlights):
        highlights = Highlights(guess=1 << advisor.guess.square)

    cursor = controls.cursor if controls.shows_cursor else None
    if playback:
        cursor = playback.guess.square if playback.guess else playback.last_square
    elif cursor and not (board and board.over):
        lines.append(controls.describe_cursor(position))
    elif position.start is not None:
        cursor = grid.square(position.start)
    pointed_at = highlights.safe | highlights.mines | highlights.guess or highlights.numbers
    is_racing = session.autopilot.is_running and session.settings.speed == "normal"
    in_view = cursor or (None if is_racing else session.focus)
    if pointed_at and (advisor.is_hinting or not (cursor or is_racing)):
        in_view = grid.square(pointed_at.bit_length() - 1)
    return scene._replace(
        pressed=controls.mouse.pressed(controls.pointer.square, position)
        if session.takes_moves
        else 0,
        mines=board.mines if board and board.lost else 0,
        exploded=board.progress.exploded if board else 0,
        cursor=grid.bit(cursor) if cursor else 0,
        highlights=highlights,
        overlay=advisor.analysis if advisor.shows_overlay else None,
        in_view=in_view,
        status="\n".join(filter(None, lines)),
    )


def _face(session: Session) -> Face:
    board = session.board
    if session.controls.presses_face and not session.autopilot.is_active:
        return Face.PRESSED
    if board and board.over:
        return Face.COOL if board.won else Face.DEAD
    return Face.SURPRISED if session.takes_moves and session.controls.is_pressing else Face.HAPPY


def _title(session: Session) -> str:
    board = session.board
    notes = ["replay"] if session.playback else ["position"] if session.studied else []
    if not notes and session.game.rules is not Rules.CLASSIC:
        notes.append(session.game.rules.label)
    if board and board.over:
        notes.append("won" if board.won else "lost")
    if session.is_paused:
        notes.append("paused")
    return "Minesweeper" + (f" - {', '.join(notes)}" if notes else "")


def _game_lines(session: Session) -> tuple[list[str], Highlights]:
    board = session.board
    if session.is_busy and session.busy_with:
        return [session.busy_with], Highlights()
    if board is None:
        return [
            session.message or "Studying a position. H gives a hint; Esc goes back."
        ], Highlights()
    if not board.over:
        lines = [session.message, in_brief(session.reason), session.notice]
        if session.controls.mouse.flag_mode and not any(lines):
            lines = ["Flag Mode: a click flags. M turns it off."]
        elif not (board.progress.exposed or any(lines) or session.controls.shows_cursor):
            lines = [_INVITATIONS[session.game.rules]]
        return lines, highlight(session.reason)
    game, peeks = session.game, session.autopilot.peeks
    if board.lost:
        unforced = " The mines move only for a forced guess." * (game.rules is Rules.MOVING_MINES)
        headline = f"Game lost.{unforced} C continues, R reviews."
    elif peeks is not None:
        headline = f"Game won, with {plural(peeks, 'peek')}."
    elif game.aided:
        headline = "Game won (aided)."
    else:
        headline = "Game won! A new best time!" if game.is_best_time else "Game won!"
    # A win's last move is of no interest, unless the rules had something to say about it.
    last = session.message if board.lost else session.notice
    return [headline, last, str(session.statistics or "")], Highlights()


def _replay_lines(playback: Playback) -> tuple[list[str], Highlights]:
    review, guess = playback.review, playback.guess
    if review and guess:
        heading = f"Guess {review.guesses.index(guess) + 1} of {len(review.guesses)}. {guess}"
        return [heading, in_brief(guess.hint)], highlight(guess.hint)
    if not playback.is_at_end:
        player = f" by {playback.recording.player}" if playback.recording.player else ""
        return [
            f"Replay{player}: move {playback.log.cursor:,} of {len(playback.log.moves):,}"
        ], Highlights()
    if review is None:
        return ["Reviewing..."], Highlights()
    pointer = " Click a mark to see a guess." if review.guesses else ""
    return [review.verdict + pointer, str(review.statistics)], Highlights()
