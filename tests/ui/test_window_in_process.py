"""The window on every system, driven through Tk's own events. Each script gets a new process."""

import subprocess
import sys
from textwrap import dedent

import pytest

START = """
import time
from minesweeper.ui import launch

window = launch.make_window(launch.Launch(seed=1))
root, session = window.root, window.session
window.open()

def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        root.update()
        time.sleep(0.005)

def press(key):
    window.view.canvas.focus_force()
    root.update()
    window.view.canvas.event_generate(key)
    root.update()

wait_for(root.winfo_viewable)
"""


@pytest.fixture
def drive(display, home):
    def run(script, start=START):
        command = [sys.executable, "-c", start + dedent(script)]
        done = subprocess.run(command, env=display, capture_output=True, text=True, timeout=200)
        assert (done.returncode, done.stderr) == (0, "")
        assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
        return done.stdout.strip()

    return run


def test_the_window_opens_plays_a_game_and_shows_each_dialog(drive):
    printed = drive("""
        from minesweeper.ui.dialogs.dialog import open_dialogs
        press("<space>")
        wait_for(lambda: " - " in root.title())
        print(root.title())
        for key in "<F1>", "<F4>":
            press(key)
            wait_for(lambda: open_dialogs(root))
            (dialog,) = open_dialogs(root)
            print(dialog.title())
            dialog.close()
        window.close()
    """)
    assert printed.splitlines() == ["Minesweeper - won", "Controls", "Statistics and History"]


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a clipboard manager keeps it")
def test_a_copied_position_outlives_the_game(drive):
    # Ending without Tk's own tidying up, as the end of the process does.
    drive("window.documents.copy(); import os; os._exit(0)")
    assert drive("print(root.clipboard_get()); window.close()").startswith("9x9x10\nHHHHHHHHH")
