"""Drawing a scene on an off-screen surface, and saying which parts changed."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from minesweeper.game.grid import Square
from minesweeper.game.words import whole_percent
from minesweeper.play.scene import Overlay, Scene
from minesweeper.ui.layout import BORDER, DIGIT_WIDTH, HEADER, SQUARE, Layout
from minesweeper.ui.sprites import FACE_COLOUR, Look, sprite, tile

_FLAG_MODE_TINT = "#ffb8a8"
_NUMBERS = [Look(f"squares/{number}") for number in range(9)]
_HIDDEN = Look("squares/hidden")


class Painter:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.surface = Surface(layout.size, depth=32)
        self._is_tinted: bool | None = None
        self._header: dict[str, object] = {}
        self._view: object = None
        self._layers: tuple[int, ...] = ()
        self._looks: list[list[Look | None]] = []
        self._stale_rows: set[int] = set()

    @property
    def is_behind(self) -> bool:
        return bool(self._stale_rows)

    def paint(self, scene: Scene, origin: Square) -> Iterator[Rect]:
        """Yields each part as it is drawn. Rows not reached are drawn by the next call."""
        self._find_stale_rows(scene, origin)
        frame = (
            self._paint_frame(scene.is_flag_mode) if scene.is_flag_mode != self._is_tinted else []
        )
        yield from frame + self._paint_header(scene)
        for row in sorted(self._stale_rows):
            self._stale_rows.remove(row)
            if changed := self._paint_row(
                row, _looks(scene, origin[0], origin[1] + row, self.layout.columns)
            ):
                yield changed

    def _find_stale_rows(self, scene: Scene, origin: Square) -> None:
        layout, position, layers = self.layout, scene.position, _layers(scene)
        if not self._looks:
            self._looks = [[None] * layout.columns for _ in range(layout.rows)]
        view = position.level, origin, scene.overlay, scene.is_paused
        if view != self._view:
            self._stale_rows.update(range(layout.rows))
        elif layers != self._layers:
            changed = 0
            for now, before in zip(layers, self._layers):
                changed |= now ^ before
            stride = position.grid.stride
            changed >>= origin[1] * stride
            self._stale_rows.update(
                row for row in range(layout.rows) if changed >> row * stride & (1 << stride) - 1
            )
        self._view, self._layers = view, layers

    def _paint_row(self, row: int, looks: list[Look]) -> Rect | None:
        shown, field = self._looks[row], self.layout.field
        columns = [column for column, look in enumerate(looks) if look != shown[column]]
        top = field.top + row * SQUARE
        for column in columns:
            shown[column] = looks[column]
            self.surface.blit(tile(looks[column]), (field.left + column * SQUARE, top))
        if not columns:
            return None
        return Rect(
            field.left + columns[0] * SQUARE, top, (columns[-1] + 1 - columns[0]) * SQUARE, SQUARE
        )

    def _paint_frame(self, is_tinted: bool) -> list[Rect]:
        self._is_tinted, self._header = is_tinted, {}
        surface, field = self.surface, self.layout.field
        width, height = self.layout.size
        around_field = [
            Rect(0, 0, width, field.top),
            Rect(0, field.top, field.left, field.height),
            Rect(field.right, field.top, width - field.right, field.height),
            Rect(0, field.bottom, width, height - field.bottom),
        ]
        for part in around_field:
            surface.fill(FACE_COLOUR, part)
        right = width - BORDER
        for name, top in ("top", 0), ("middle", BORDER + HEADER), ("bottom", height - BORDER):
            self._stretch(name, Rect(BORDER, top, width - 2 * BORDER, BORDER))
            surface.blit(sprite(f"border/{name}_left"), (0, top))
            surface.blit(sprite(f"border/{name}_right"), (right, top))
        for top, length in (BORDER, HEADER), (field.top, field.height):
            self._stretch("left", Rect(0, top, BORDER, length))
            self._stretch("right", Rect(right, top, BORDER, length))
        for display in self.layout.counter, self.layout.timer:
            surface.fill(
                "#808080",
                (display.left - 1, display.top - 1, display.width + 1, display.height + 1),
            )
            surface.fill(
                "#ffffff", (display.left, display.top, display.width + 1, display.height + 1)
            )
        for part in around_field if is_tinted else ():
            surface.fill(_FLAG_MODE_TINT, part, pygame.BLEND_RGB_MULT)
        return around_field

    def _stretch(self, name: str, box: Rect) -> None:
        self.surface.blit(pygame.transform.scale(sprite(f"border/{name}"), box.size), box)

    def _paint_header(self, scene: Scene) -> list[Rect]:
        layout, changed = self.layout, []
        for name, value, box in (
            ("counter", scene.counter, layout.counter),
            ("timer", scene.seconds, layout.timer),
        ):
            if self._header.get(name) != value:
                self._header[name] = value
                self._paint_number(value, box)
                changed.append(box)
        if self._header.get("face") != scene.face:
            self._header["face"] = scene.face
            self.surface.blit(sprite(f"smiley/{scene.face}"), layout.face)
            changed.append(layout.face)
        return changed

    def _paint_number(self, value: int, box: Rect) -> None:
        length = box.width // DIGIT_WIDTH
        lowest = 1 - 10 ** (length - 1)
        for place, digit in enumerate(f"{max(value, lowest):0{length}d}"):
            name = "digits/minus" if digit == "-" else f"digits/{digit}"
            self.surface.blit(sprite(name), (box.left + place * DIGIT_WIDTH, box.top))


def _layers(scene: Scene) -> tuple[int, ...]:
    position = scene.position
    # After a loss every flag may change its look, whether or not a mine is under it.
    wrong_flags = position.flags & ~scene.mines if scene.exploded else 0
    return (
        *(position.exposed, *position.numbers, position.flags, position.questions, wrong_flags),
        *(scene.pressed, scene.mines, scene.exploded, scene.cursor, *scene.highlights),
    )


def _looks(scene: Scene, left: int, y: int, columns: int) -> list[Look]:
    """The looks of part of one row."""
    if scene.is_paused:
        return [_NUMBERS[0]] * columns
    start = scene.position.grid.index((left, y))
    row = [layer >> start & (1 << columns) - 1 for layer in _layers(scene)]
    exposed, ones, twos, fours, eights, flags, questions, wrong_flags, *rest = row
    pressed, mines, exploded, cursor, cited, safe, proved_mines, guess, known_mines = rest
    looks = []
    for column in range(columns):
        bit = 1 << column
        if exposed & bit:
            number = ones >> column & 1 | (twos >> column & 1) << 1 | (fours >> column & 1) << 2
            look = _NUMBERS[8 if eights & bit else number]
            if cited & bit:
                look = Look(look.base, ("marks/number",))
        elif (exploded | wrong_flags | mines & ~flags) & bit:
            kind = "exploded" if exploded & bit else "mine" if mines & bit else "wrong_flag"
            look = Look(f"squares/{kind}")
        elif pressed & bit:
            look = Look("squares/question_pressed") if questions & bit else _NUMBERS[0]
        elif safe & bit:
            look = Look("marks/safe", ("marks/small_flag",) if flags & bit else ())
        elif proved_mines & bit:
            look = Look("squares/flag" if flags & bit else "marks/mine", ("marks/focus",))
        elif known_mines & ~flags & bit:
            look = Look("marks/known_mine")
        elif scene.overlay:
            look = _overlaid(scene.overlay, start + column, bool(flags & bit))
        elif (flags | questions) & bit:
            look = Look("squares/flag" if flags & bit else "squares/question")
        else:
            look = _HIDDEN
        if (safe & exposed | guess | cursor) & bit:
            outline = "guess" if guess & bit else "cursor" if cursor & bit else "focus"
            look = look._replace(marks=(*look.marks, f"marks/{outline}"))
        looks.append(look)
    return looks


def _overlaid(overlay: Overlay, square: int, is_flagged: bool) -> Look:
    if overlay.mines >> square & 1:
        return Look("squares/flag" if is_flagged else "marks/mine")
    marks = ("marks/small_flag",) if is_flagged else ()
    if overlay.safe >> square & 1:
        return Look("marks/safe", marks)
    return Look(
        "squares/hidden",
        marks if overlay.is_exact else (*marks, "marks/estimate"),
        whole_percent(overlay.risks.get(square, overlay.other_risk)),
    )
