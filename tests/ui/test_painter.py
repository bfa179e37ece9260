import sys
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.game.level import Level
from minesweeper.game.mouse import Button
from minesweeper.play.events import Command, Pointer
from minesweeper.ui import keys, sound
from minesweeper.ui.layout import SQUARE, Layout, automatic_zoom
from minesweeper.ui.painter import Painter
from minesweeper.ui.sprites import images_folder, sprite
from tests.desktop import pixels
from tests.play.driver import Driver, click
from tests.play.test_session import EVENTS

SCREEN = 1920, 1000


def painted(scene, layout=None, origin=(0, 0)):
    painter = Painter(layout or Layout.fitting(scene.position.level, 1, SCREEN))
    list(painter.paint(scene, origin))
    return painter


def side_by_side(rows, folder, size):
    surface = pygame.Surface((size[0] * len(rows[0]), size[1] * len(rows)))
    for y, row in enumerate(rows):
        for x, name in enumerate(row):
            surface.blit(sprite(f"{folder}/{name}"), (x * size[0], y * size[1]))
    return pixels(surface)


@pytest.mark.parametrize(
    ("folder", "size", "count"),
    [
        ("squares", (16, 16), 16),
        ("digits", (13, 23), 11),
        ("smiley", (26, 26), 5),
        ("border", (10, 10), 11),
    ],
)
def test_sprites_have_their_classic_sizes(folder, size, count):
    sprites = [sprite(f"{folder}/{path.stem}") for path in (images_folder() / folder).iterdir()]
    assert [each.get_size() for each in sprites] == [size] * count
    assert folder == "border" or len({pixels(each) for each in sprites}) == count


def test_a_lost_board_pixel_for_pixel():
    driver = Driver("*.*.* ..... ....*")
    driver.do(*(click(x, 0, Button.RIGHT) for x in (0, 1, 3, 3)), click(0, 2))
    driver.do(*(click(x, y, Button.RIGHT) for x, y in [(4, 1), (4, 2)]))
    painter = painted(driver.do(click(2, 0), after=12))
    expected = [
        ["flag", "wrong_flag", "exploded", "question", "mine"],
        ["1", "2", "1", "3", "wrong_flag"],
        ["0", "0", "0", "1", "flag"],
    ]
    part, layout = painter.surface.subsurface, painter.layout
    assert pixels(part(layout.field)) == side_by_side(expected, "squares", (16, 16))
    assert pixels(part(layout.counter)) == side_by_side([[0, 0, 0]], "digits", (13, 23))
    assert pixels(part(layout.timer)) == side_by_side([[0, 1, 2]], "digits", (13, 23))
    assert pixels(part(layout.face)) == pixels(sprite("smiley/dead"))


@pytest.mark.parametrize(("value", "digits"), [(-1, ["minus", 0, 1]), (-200, ["minus", 9, 9])])
def test_a_negative_counter(value, digits):
    scene = Driver(level="expert").scene
    flags = scene.position.grid.mask((at % 30, at // 30) for at in range(99 - value))
    painter = painted(scene._replace(position=replace(scene.position, flags=flags)))
    shown = painter.surface.subsurface(painter.layout.counter)
    assert pixels(shown) == side_by_side([digits], "digits", (13, 23))


@given(st.lists(st.lists(EVENTS, max_size=3), max_size=15))
def test_sending_only_the_changed_parts_gives_the_whole_picture(frames):
    driver = Driver(level="5x4x4", seed=1)
    painter = Painter(Layout.fitting(driver.scene.position.level, 1, SCREEN))
    screen = pygame.Surface(painter.layout.size)
    for events in [[], *frames]:
        driver.frame(*events, after=0.4)
        scene = driver.scene
        for part in painter.paint(scene, (0, 0)):
            screen.blit(painter.surface, part, part)
        assert pixels(screen) == pixels(painted(scene).surface)


def test_a_press_redraws_only_its_square_and_the_smiley():
    driver = Driver(level="expert")
    painter = painted(driver.scene)
    parts = painter.paint(driver.do(Pointer((3, 2), Button.LEFT, is_down=True)), (0, 0))
    assert sorted(part.size for part in parts) == [(16, 16), (26, 26)]


def test_only_the_part_in_view_of_a_large_board_is_drawn():
    driver = Driver(level="255x255x9000", seed=1)
    scene = driver.do(click(254, 254, Button.RIGHT))
    layout = Layout.fitting(scene.position.level, 4, SCREEN)
    assert (layout.size[0] * 4 <= SCREEN[0], layout.size[1] * 4 <= SCREEN[1]) == (True, True)
    painter = painted(scene, layout, (255 - layout.columns, 255 - layout.rows))
    corner = painter.surface.subsurface((layout.field.right - 16, layout.field.bottom - 16, 16, 16))
    assert pixels(corner) == pixels(sprite("squares/flag"))


@pytest.mark.parametrize("zoom", [1, 2, 3, 4])
@pytest.mark.parametrize("level", [Level(9, 9, 10), Level(1, 1, 0)], ids=str)
def test_edge_pixels_hit_the_right_square(level, zoom):
    layout = Layout.fitting(level, zoom, SCREEN)
    left, top, side = layout.field.left * zoom, layout.field.top * zoom, SQUARE * zoom
    for offset in range(-1, level.width * side + 1):
        expected = (offset // side,) * 2 if 0 <= offset < level.width * side else None
        assert layout.square_at(left + offset, top + offset, (0, 0)) == expected


def test_the_default_zoom_suits_the_screen():
    rooms = (1320, 590), (1875, 900), (2500, 1230), (3750, 1800)
    assert [automatic_zoom(Level(9, 9, 10), each) for each in rooms] == [2, 2, 3, 4]
    assert [automatic_zoom(Level(30, 16, 99), each) for each in rooms] == [1, 2, 3, 4]
    assert automatic_zoom(Level(255, 255, 1), rooms[1]) == 2


def test_no_key_is_bound_twice_and_modifiers_count():
    keysyms = [each for key in keys.ALL_KEYS for each in key.keysyms.split()]
    assert len(keysyms) == len(set(keysyms))
    shift, caps_lock, control, bit_8 = 1, 2, 4, 8
    assert keys.action_for("H", caps_lock, "x11") is Command.HINT
    assert keys.action_for("h", bit_8, "x11") is None  # Alt
    assert keys.action_for("h", bit_8, "win32") is Command.HINT  # Num Lock
    assert keys.action_for("Z", control | shift, "x11") is Command.REDO


@pytest.mark.parametrize(
    ("system", "keysym", "number", "code", "name"),
    [
        ("x11", "Cyrillic_er", 0x6D2, 43, "h"),
        ("x11", "Greek_zeta", 0x7E6, 52, "z"),
        ("x11", "Cyrillic_yu", 0x6C0, 60, "period"),
        ("x11", "d", ord("d"), 43, "d"),  # Dvorak
        ("x11", "F2", 0xFFBF, 68, "F2"),
        ("win32", "??", "??", 90, "z"),
        ("win32", "Cyrillic_ze", 0x6DA, 80, "p"),
        ("aqua", "Cyrillic_softsign", 0x6D8, 46 << 24 | 0x44C, "m"),
        ("aqua", "Greek_pi", 0x7F0, 35 << 24 | 0x3C0, "p"),
    ],
)
def test_letter_keys_work_on_any_layout(system, keysym, number, code, name):
    event = SimpleNamespace(keysym=keysym, keysym_num=number, keycode=code)
    assert keys.key_name(event, system) == name


@pytest.mark.parametrize("make", [sound.explosion, sound.fanfare])
def test_sounds_are_audible_and_end_without_a_click(make):
    samples = list(make())
    assert 0.3 < max(map(abs, samples)) <= 1
    assert max(abs(samples[0]), abs(samples[-1])) < 0.02


def test_a_missing_audio_device_is_reported_once(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = sound.Speaker()
    results = [speaker.play(sound.fanfare).result() for _ in range(3)]
    # Windows plays through its own device, if it has one.
    assert results == [True, False, False] or (sys.platform == "win32" and not any(results))
