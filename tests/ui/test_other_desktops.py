"""Two monitors, other keyboards and window managers. Each test has a display to itself."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tests.desktop import Desktop, dialog, wait_for


@pytest.fixture
def desktop(desktop):
    screen = Desktop("2000x1600")
    yield screen
    screen.close()


def need(*tools):
    if not all(map(shutil.which, tools)):
        pytest.skip(f"it needs {' and '.join(tools)}")


def run(desktop, line):
    need(line.split()[0])
    subprocess.run(line.split(), env=desktop.environment, check=True, capture_output=True)


@contextmanager
def window_manager(desktop, *command):
    need(*(word for word in command if not word.startswith("-")))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=desktop.environment, start_new_session=True, **quiet)
    try:
        wait_for(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
        yield
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def test_the_window_opens_on_the_main_monitor_and_its_dialogs_follow_it(desktop, launch):
    run(desktop, "xrandr --setmonitor *main 1000/260x800/210+1000+800 screen")
    run(desktop, "xrandr --setmonitor above 1000/260x800/210+0+0 none")
    window = launch()
    assert desktop.box_of(window.id).clip(1000, 800, 1000, 800) == desktop.box_of(window.id)
    desktop.xdotool("windowmove", "--sync", window.id, 50, 50, "key", "F4")
    box = desktop.box_of(dialog(desktop, "Statistics"))
    assert box.clip(0, 0, 1000, 800) == box


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_letter_keys_and_undo_work_on_other_layouts(desktop, window, layout):
    run(desktop, f"setxkbmap {layout}")
    control, key_z, key_c = 37, 52, 54
    window.click(4, 4)
    window.click(0, 0, button=3)
    window.expect(0, 0, "flag")
    desktop.xdotool("keydown", control, "key", key_z, "keyup", control)
    window.expect(0, 0, "hidden")
    window.click(0, 0)
    window.expect_end()
    window.key(key_c)
    window.expect(0, 0, "flag")


def test_minimising_on_gnome_pauses(desktop, launch):
    with window_manager(desktop, "dbus-run-session", "mutter", "--x11", "--sm-disable"):
        window = launch("--seed", 1)

        def is_paused_once_minimised():
            # Under Xvfb, mutter does not repaint, and drops input while it shows a new window.
            desktop.xdotool("windowactivate", "--sync", window.id)
            window.click(4, 4)
            desktop.xdotool("sleep", 0.5, "windowminimize", window.id, "sleep", 0.5)
            return "paused" in window.title

        wait_for(is_paused_once_minimised, "the pause")
        desktop.xdotool("windowactivate", window.id)
        wait_for(lambda: window.title == "Minesweeper", "the pause to end")


def test_full_screen_fills_the_monitor_and_comes_back(desktop, launch):
    with window_manager(desktop, "openbox", "--sm-disable"):
        window = launch()
        size = window.size
        window.key("F11")
        wait_for(lambda: window.locate() == 128, "the largest squares")
        assert abs(window.face.centerx - 1000) <= 1
        window.key("F11")
        wait_for(lambda: window.locate() == size, "the earlier size")
