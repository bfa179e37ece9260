"""A private X display, driven with xdotool and read pixel by pixel, as a player would."""

import mmap
import os
import shutil
import struct
import subprocess
import tempfile
import time
from pathlib import Path

import pygame

from minesweeper.ui.layout import BORDER, FACE, HEADER, SQUARE, Layout
from minesweeper.ui.sprites import images_folder, sprite

TOOLS = "Xvfb", "xdotool"
PATIENCE = 60
YELLOW = 255, 255, 0


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


def wait_for(condition, what, pause=0.03):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(pause)
    return result


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class Desktop:
    def __init__(self, size="1600x1000"):
        self._folder = tempfile.TemporaryDirectory()
        options = ["-screen", "0", f"{size}x24", "-dpi", "96", "-fbdir", self._folder.name]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.display = f":{self._server.stdout.readline().decode().strip()}"
        self.environment = os.environ | {"DISPLAY": self.display}

    def close(self):
        self._server.terminate()
        self._server.communicate()
        self._folder.cleanup()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def windows(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def box_of(self, window):
        lines = self.xdotool("getwindowgeometry", "--shell", window).split()
        values = dict(line.split("=") for line in lines)
        return pygame.Rect([int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    def shows_smiley(self):
        """Far cheaper than a screenshot, so that watching for it does not slow the program."""
        with (
            Path(self._folder.name, "Xvfb_screen0").open("rb") as file,
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
        ):
            return screen.find(b"\0\xff\xff\0" * 8) >= 0

    def screenshot(self):
        """Xvfb keeps its screen in an XWD file: a header, a colour table, then the pixels."""
        data = Path(self._folder.name, "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">25I", data)
        start, size = header[0] + 12 * header[19], (header[4], header[5])
        bgrx = data[start : start + 4 * size[0] * size[1]]
        rgb = bytearray(3 * size[0] * size[1])
        rgb[0::3], rgb[1::3], rgb[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
        return pygame.image.frombytes(bytes(rgb), size, "RGB")


class GameWindow:
    """Finds the board by its smiley, so it needs no help from the program under test."""

    def __init__(self, desktop, columns=9):
        self.desktop = desktop
        self.id = wait_for(lambda: desktop.windows("^Minesweeper"), "the window")[0]
        self.locate(columns)
        desktop.xdotool("windowfocus", self.id)

    def locate(self, columns):
        def yellow_disc():
            mask = pygame.mask.from_threshold(self.desktop.screenshot(), YELLOW, (1, 1, 1))
            return max(mask.get_bounding_rects(), key=lambda box: box.width, default=None)

        disc = wait_for(yellow_disc, "the smiley")
        self.columns, self.zoom = columns, disc.width // 16
        self.face = disc.inflate((FACE - 16) * self.zoom, (FACE - 16) * self.zoom)
        self.left = disc.centerx - columns * SQUARE * self.zoom // 2
        self.top = disc.centery + (HEADER // 2 + BORDER) * self.zoom

    @property
    def title(self):
        return self.desktop.xdotool("getwindowname", self.id)

    @property
    def width(self):
        return self.desktop.box_of(self.id).width

    def box(self, x, y):
        side = SQUARE * self.zoom
        return pygame.Rect(self.left + x * side, self.top + y * side, side, side)

    def point(self, x, y):
        self.desktop.xdotool("mousemove", *self.box(x, y).center)

    def click(self, x, y, button=1):
        self.desktop.xdotool("mousemove", *self.box(x, y).center, "click", button)

    def key(self, *keys):
        self.desktop.xdotool("key", *keys)

    def _sprite_at(self, box, folder, screenshot):
        seen = pixels(screenshot.subsurface(box))
        for path in (images_folder() / folder).iterdir():
            if pixels(pygame.transform.scale(sprite(f"{folder}/{path.stem}"), box.size)) == seen:
                return path.stem
        return None

    def square(self, x, y):
        """The name of the sprite that the square equals, pixel for pixel."""
        return self._sprite_at(self.box(x, y), "squares", self.desktop.screenshot())

    def squares(self, columns=9, rows=9):
        screenshot = self.desktop.screenshot()
        boxes = {(x, y): self.box(x, y) for y in range(rows) for x in range(columns)}
        return {at: self._sprite_at(box, "squares", screenshot) for at, box in boxes.items()}

    def smiley(self):
        return self._sprite_at(self.face, "smiley", self.desktop.screenshot())

    def expect(self, x, y, name):
        wait_for(lambda: self.square(x, y) == name, f"{name} at {x, y}")

    def expect_end(self):
        wait_for(lambda: "won" in self.title or "lost" in self.title, "the end of the game")

    def expect_counter(self, digits):
        counter = Layout(self.columns, 1, self.zoom).counter
        face = Layout(self.columns, 1, self.zoom).face

        def shown():
            screenshot, size = self.desktop.screenshot(), (13 * self.zoom, 23 * self.zoom)
            left = self.face.left + (counter.left - face.left) * self.zoom
            top = self.face.top + (counter.top - face.top) * self.zoom
            boxes = [pygame.Rect((left + at * size[0], top), size) for at in range(3)]
            return [self._sprite_at(box, "digits", screenshot) for box in boxes]

        wait_for(lambda: shown() == [*digits], f"the counter to show {digits}")


def dialog(desktop, title):
    found = wait_for(lambda: desktop.windows(title), title)[0]
    desktop.xdotool("windowfocus", found)
    return found


def close_dialog(window, title, *keys):
    dialog(window.desktop, title)
    window.key(*keys)
    wait_for(lambda: not window.desktop.windows(title), f"{title} to close")
