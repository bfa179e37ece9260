"""The player's hands: where the pointer and the keyboard cursor are, and the moves they make."""

from minesweeper.game.grid import Square
from minesweeper.game.mouse import Button, Held, Mouse
from minesweeper.game.move import CHORD, EXPOSE, Move
from minesweeper.game.position import Position
from minesweeper.game.words import square_name
from minesweeper.play.events import Command, Pointer

ARROWS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}


class Controls:
    def __init__(self) -> None:
        self.mouse = Mouse()
        self.pointer = Pointer()
        self.cursor: Square = (0, 0)
        self.shows_cursor = False

    @property
    def presses_face(self) -> bool:
        return self.pointer.on_face and self.mouse.held is Held.LEFT

    @property
    def is_pressing(self) -> bool:
        return self.mouse.held in (Held.LEFT, Held.CHORD)

    def point(self, pointer: Pointer, position: Position) -> Move | Command | None:
        if pointer.square and pointer.square not in position.grid:
            # It was aimed at the board that an earlier event of this frame replaced.
            pointer = Pointer(None, pointer.button, pointer.is_down)
        self.pointer = pointer
        if pointer.button is None:
            return None
        if pointer.is_down:
            self.shows_cursor = False
            self.cursor = pointer.square or self.cursor
            return self.mouse.press(pointer.button, pointer.square, position, pointer.shift)
        is_face_click = self.presses_face and pointer.button is Button.LEFT
        move = self.mouse.release(pointer.button, pointer.square, position)
        return Command.NEW if is_face_click else move

    def type(self, command: Command, position: Position) -> Move | None:
        """The first key only shows the cursor: nothing is done to a square that nobody can see."""
        was_shown, self.shows_cursor = self.shows_cursor, True
        if not was_shown:
            return None
        if command in ARROWS:
            moved = self.cursor[0] + ARROWS[command][0], self.cursor[1] + ARROWS[command][1]
            self.cursor = moved if moved in position.grid else self.cursor
            return None
        if command is Command.MARK_SQUARE:
            return self.mouse.next_mark(self.cursor, position)
        return Move(
            CHORD if position.exposed & position.grid.bit(self.cursor) else EXPOSE, self.cursor
        )

    def fit(self, position: Position) -> None:
        """Carry on with another board."""
        level = position.level
        self.cursor = min(self.cursor[0], level.width - 1), min(self.cursor[1], level.height - 1)
        self.pointer = Pointer(on_face=self.pointer.on_face)
        self.mouse.reset()

    def describe_cursor(self, position: Position) -> str:
        grid = position.grid
        bit = grid.bit(self.cursor)
        if position.exposed & bit:
            state = str(position.number(grid.index(self.cursor)) or "blank")
        elif position.flags & bit:
            state = "flagged"
        else:
            state = "question mark" if position.questions & bit else "hidden"
        return f"{square_name(self.cursor).capitalize()}: {state}"
