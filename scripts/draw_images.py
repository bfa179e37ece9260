"""Draw every file in images/. Run it after changing a drawing: python scripts/draw_images.py"""

import io
import struct
from pathlib import Path

import pixel_art as art
import pygame
from pygame import Rect, Surface

IMAGES = Path(__file__).resolve().parent.parent / "images"
FACE, SHADOW, LIGHT, BLACK, RED = "#c0c0c0", "#808080", "#ffffff", "#000000", "#ff0000"
NUMBER_COLOURS = "#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080"
INKS = {"#": BLACK, "r": RED, "w": LIGHT, "y": "#ffff00", "o": "#808000", "g": SHADOW}
BLUE, GREEN, ORANGE = "#0050e0", "#007a3d", "#d84000"


def blank(width: int, height: int, colour: str | None = None) -> Surface:
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill(colour or (0, 0, 0, 0))
    return surface


def stamp(surface: Surface, drawing: str, x: int, y: int, ink: str = BLACK) -> Surface:
    """Rows are separated by white space; a dot is clear."""
    for down, row in enumerate(drawing.split()):
        for across, mark in enumerate(row):
            if mark != ".":
                surface.set_at((x + across, y + down), ink if mark == "#" else INKS[mark])
    return surface


def bevel(surface: Surface, box: Rect, depth: int, upper: str, lower: str) -> Surface:
    for inset in range(depth):
        ring = box.inflate(-2 * inset, -2 * inset)
        surface.fill(upper, (ring.left, ring.top, ring.width - 1, 1))
        surface.fill(upper, (ring.left, ring.top, 1, ring.height - 1))
        surface.fill(lower, (ring.left + 1, ring.bottom - 1, ring.width - 1, 1))
        surface.fill(lower, (ring.right - 1, ring.top + 1, 1, ring.height - 1))
    return surface


def raised(size: int = 16) -> Surface:
    return bevel(blank(size, size, FACE), Rect(0, 0, size, size), 2, LIGHT, SHADOW)


def flat(colour: str = FACE, size: int = 16) -> Surface:
    surface = blank(size, size, SHADOW)
    surface.fill(colour, (1, 1, size - 1, size - 1))
    return surface


def squares() -> dict[str, Surface]:
    numbers = zip(art.NUMBERS, NUMBER_COLOURS.split())
    return {
        "0": flat(),
        **{str(n): stamp(flat(), shape, 4, 3, ink) for n, (shape, ink) in enumerate(numbers, 1)},
        "hidden": raised(),
        "flag": stamp(raised(), art.FLAG, 3, 3),
        "question": stamp(raised(), art.QUESTION, 5, 3),
        "question_pressed": stamp(flat(), art.QUESTION, 6, 4),
        "mine": stamp(flat(), art.MINE, 2, 2),
        "exploded": stamp(flat(RED), art.MINE, 2, 2),
        "wrong_flag": stamp(stamp(flat(), art.MINE, 2, 2), art.CROSS, 2, 2, RED),
    }


def outline(colour: str, depth: int) -> Surface:
    surface = blank(16, 16)
    pygame.draw.rect(surface, colour, (0, 0, 16, 16), depth)
    return surface


def tinted(colour: str) -> Surface:
    surface = raised()
    surface.fill(colour, (1, 1, 13, 13))
    return surface


def marks() -> dict[str, Surface]:
    """For hints and the overlay. Each differs in shape, so none depends on colour."""
    number = outline("#b07800", 1)
    number.fill("#ffe95c", (1, 1, 14, 14))
    cursor = outline(BLACK, 2)
    for gap in (5, 0, 6, 16), (0, 5, 16, 6):
        cursor.fill((0, 0, 0, 0), gap)
    pygame.draw.rect(cursor, BLACK, (0, 0, 16, 16), 1)
    return {
        "safe": stamp(tinted("#b9f0c8"), art.TICK, 3, 3, GREEN),
        "mine": stamp(tinted("#ffb49e"), art.SMALL_MINE, 3, 3),
        "known_mine": stamp(raised(), art.SMALL_MINE, 3, 3, "#505050"),
        "number": number,
        "guess": outline(BLUE, 2),
        "focus": outline(ORANGE, 1),
        "cursor": cursor,
        "small_flag": stamp(blank(16, 16), art.SMALL_FLAG, 0, 0),
        "estimate": stamp(blank(16, 16), art.TILDE, 4, 1),
        **{
            f"risk_{n}": stamp(blank(5, 7), shape, 0, 0) for n, shape in enumerate(art.SMALL_DIGITS)
        },
    }


def digits() -> dict[str, Surface]:
    lit = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g"
    drawn = {}
    for name, segments in zip([*"0123456789", "minus"], lit.split()):
        drawn[name] = blank(13, 23, BLACK)
        for segment, (shape, x, y) in art.SEGMENTS.items():
            stamp(drawn[name], shape, x, y, RED if segment in segments else "#240000")
    return drawn


def smileys() -> dict[str, Surface]:
    def button(mood: str) -> Surface:
        surface = blank(26, 26, SHADOW)
        surface.blit(raised(24), (1, 1))
        return stamp(stamp(surface, art.HEAD, 4, 4), mood, 4, 4)

    pressed = blank(26, 26, SHADOW)
    pressed.blit(flat(size=24), (1, 1))
    stamp(stamp(pressed, art.HEAD, 5, 5), art.MOODS["happy"], 5, 5)
    return {name: button(mood) for name, mood in art.MOODS.items()} | {"pressed": pressed}


def border() -> dict[str, Surface]:
    """Cut from a frame around two sunken panels, each 10 pixels square."""
    frame = bevel(blank(30, 50, FACE), Rect(0, 0, 30, 50), 2, LIGHT, SHADOW)
    for top in 8, 28:
        bevel(frame, Rect(8, top, 14, 14), 2, SHADOW, LIGHT)
    places = {
        **{"top_left": (0, 0), "top": (1, 0), "top_right": (2, 0), "left": (0, 1), "right": (2, 1)},
        **{"middle_left": (0, 2), "middle": (1, 2), "middle_right": (2, 2)},
        **{"bottom_left": (0, 4), "bottom": (1, 4), "bottom_right": (2, 4)},
    }
    return {name: frame.subsurface(x * 10, y * 10, 10, 10) for name, (x, y) in places.items()}


def buttons() -> dict[str, Surface]:
    play = stamp(blank(9, 9), art.PLAY, 2, 0)
    forward = stamp(stamp(blank(9, 9), art.PLAY, 0, 0), "## " * 9, 6, 0)
    return {
        "play": play,
        "pause": stamp(blank(9, 9), "###.### " * 9, 1, 0),
        "forward": forward,
        "back": pygame.transform.flip(forward, True, False),
    }


def windows_icon(icon: Surface) -> bytes:
    """An .ico file is a directory followed by one PNG per size."""
    sizes = 16, 32, 48, 64, 256
    directory, pictures = struct.pack("<3H", 0, 1, len(sizes)), b""
    for size in sizes:
        png = io.BytesIO()
        pygame.image.save(pygame.transform.scale(icon, (size, size)), png, "icon.png")
        offset = 6 + 16 * len(sizes) + len(pictures)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, png.tell(), offset)
        pictures += png.getvalue()
    return directory + pictures


def main() -> None:
    for draw in squares, marks, digits, smileys, border, buttons:
        folder = IMAGES / ("smiley" if draw is smileys else draw.__name__)
        folder.mkdir(parents=True, exist_ok=True)
        for name, surface in draw().items():
            pygame.image.save(surface, folder / f"{name}.png")
    icon = stamp(bevel(blank(16, 16, FACE), Rect(0, 0, 16, 16), 1, LIGHT, SHADOW), art.MINE, 1, 1)
    pygame.image.save(icon, IMAGES / "icon.png")
    (IMAGES / "icon.ico").write_bytes(windows_icon(icon))


if __name__ == "__main__":
    main()
