import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from minesweeper.game.level import Level
from minesweeper.game.mouse import Button
from minesweeper.game.rules import Rules
from minesweeper.play import database as database_module
from minesweeper.play import history, keeper
from minesweeper.play.database import FILE_NAME, Database
from minesweeper.play.events import Command
from tests.helpers import recording_of
from tests.play.driver import Driver, click

FIXTURES = Path(__file__).parent.parent / "fixtures"
ROW = Level(5, 1, 2)


class Run(Driver):
    """One run of the program: what the window does with stored data, without the window."""

    def __init__(self, folder):
        super().__init__()
        self.database = Database(folder)
        settings, stored = keeper.load(self.database)
        vars(self.session.settings).update(vars(settings))
        self.keeper = keeper.Keeper(self.database, self.session)
        self.session.on_game_over = self.keeper.add_result
        if stored:
            self.keeper.resume(stored)
        self.do()

    def deal(self, picture):
        self.session.open(recording_of(picture))
        self.game.aided = False

    def finish(self, picture, seconds, *squares):
        self.deal(picture)
        self.do(click(squares[0], 0))
        self.do(*(click(x, 0) for x in squares[1:]), after=seconds)
        self.flush()

    def flush(self):
        self.keeper.frame()
        self.database.read(lambda connection: None).result()
        self.keeper.frame()

    def summary(self, level=ROW, rules=Rules.CLASSIC):
        return self.database.read(partial(history.summarise, level=level, rules=rules)).result()

    def notices(self):
        return [self.database.notices.get() for _ in range(self.database.notices.qsize())]


def test_closing_and_reopening_resumes_the_game_with_its_clock_and_undo(home):
    run = Run(home)
    run.session.settings.marks = False
    run.deal("*..*...*")
    run.do(click(1, 0))
    run.do(click(2, 0), click(0, 0, Button.RIGHT), Command.UNDO, after=7.25)
    run.keeper.close()

    run = Run(home)
    assert (run.rows, run.game.clock.read(run.now)) == ("H11HHHHH", 7250)
    assert (run.session.settings.marks, run.game.aided) == (False, True)
    assert run.do(Command.REDO).position.flags == 1
    run.do(Command.UNDO, Command.UNDO)
    assert run.rows == "H1HHHHHH"


def test_a_crash_loses_less_than_a_second(home):
    run = Run(home)
    run.deal("*..*...*")
    run.do(click(1, 0))
    run.flush()
    run.do(click(2, 0), after=0.1)
    assert 0 < run.keeper.frame() < 1
    run.do(after=run.keeper.frame() + 0.001)
    run.flush()
    run.database.close()
    assert Run(home).rows == "H11HHHHH"


def test_only_unaided_wins_on_unseen_boards_are_best_times(home):
    run = Run(home)
    run.finish("*..*.", 1200, 1, 2, 4)
    assert "new best time" in run.scene.status
    run.finish("*..*.", 3, 1, 2, 4)
    run.finish(".*..*", 4, 0, 1)
    run.session.advisor.shows_overlay = True
    run.finish("*.*..", 5, 1, 3, 4)
    assert "best time" not in run.scene.status
    summary = run.summary()
    assert [each.milliseconds for each in summary.best] == summary.times == [1_200_000]
    assert (summary.unaided, summary.overall) == ((2, 1, 0, 1), (4, 3, 1, 2))
    assert run.summary(rules=Rules.OPENING).overall.games == 0
    watched = run.database.read(partial(history.recording_of, number=summary.best[0].number))
    assert watched.result().final_board().won


def test_only_a_faster_win_is_a_new_best_time(home):
    run = Run(home)
    run.finish("*..*.", 5, 1, 2, 4)
    run.finish(".*..*", 6, 0, 2, 3)
    assert "best time" not in run.scene.status
    run.finish("*.*..", 4, 1, 3, 4)
    assert "new best time" in run.scene.status
    assert [each.milliseconds for each in run.summary().best] == [4000, 5000, 6000]


def test_the_clock_of_an_idle_game_survives_a_crash(home):
    run = Run(home)
    run.deal("*..*...*")
    run.do(click(1, 0))
    run.flush()
    run.do(after=30)
    run.flush()
    run.database.close()
    run = Run(home)
    assert run.game.clock.read(run.now) == 30_000


def test_a_game_counts_once_however_often_it_is_continued(home):
    run = Run(home)
    run.finish("*..*.", 1, 1, 0)
    run.do(Command.CONTINUE)
    run.keeper.close()
    run = Run(home)
    assert "won" in run.do(click(2, 0), click(4, 0)).title
    run.keeper.close()
    run = Run(home)
    assert (run.summary().overall, run.game.board.is_dealt) == ((1, 0, 0, 0), False)


def test_two_windows_lose_none_of_each_others_results_games_or_settings(home):
    one, two = Run(home), Run(home)
    one.session.settings.sound, two.session.settings.speed = True, "slow"
    one.finish("*..*.", 1, 1, 2, 4)
    two.finish(".*..*", 2, 0, 2, 3)
    for run, picture in (one, "*..*.."), (two, "*..*..."):
        run.deal(picture)
        run.do(click(1, 0))
        run.keeper.close()
    run = Run(home)
    assert run.summary().unaided.wins == 2
    assert (run.session.settings.sound, run.session.settings.speed) == (True, "slow")
    assert run.rows == "H1HHHHH"
    run.do(Command.NEW)
    run.keeper.close()
    assert Run(home).rows == "H1HHHH"


def stored_file(home):
    home.mkdir()
    return Path(shutil.copy(FIXTURES / "data-v1.sqlite3", home / FILE_NAME))


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_version_1_of_the_database_still_opens(home):
    stored_file(home)
    run = Run(home)
    settings = run.session.settings
    assert (settings.speed, settings.zoom, str(settings.custom_level)) == ("slow", 3, "8x8x10")
    assert (run.rows, run.game.clock.read(run.now)) == ("H11HHHHH", 7250)
    assert run.session.can(Command.REDO)
    assert [each.milliseconds for each in run.summary().best] == [12_500]
    assert run.database.read(partial(history.recording_of, number=2)).result().final_board().lost
    assert run.notices() == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database, but something of the user's" * 50),
        lambda path: path.write_bytes(path.read_bytes()[:6000]),
        lambda path: execute(path, "DROP TABLE settings"),
        lambda path: execute(path, "PRAGMA user_version = 0"),
    ],
)
def test_a_damaged_file_is_set_aside_whole(home, damage):
    path = stored_file(home)
    (home / "damaged-1.sqlite3").write_text("an earlier one")
    damage(path)
    damaged = path.read_bytes()
    run = Run(home)
    run.finish("*..*.", 1, 1, 2, 4)
    assert (home / "damaged-2.sqlite3").read_bytes() == damaged
    assert (home / "damaged-1.sqlite3").read_text() == "an earlier one"
    (notice,) = run.notices()
    assert "damaged-2.sqlite3" in notice
    assert run.summary().overall.wins == 1


def test_an_unreadable_game_costs_neither_the_history_nor_the_settings(home):
    execute(stored_file(home), "UPDATE games_in_progress SET recording = x'00'")
    run = Run(home)
    assert (len(run.notices()), run.summary().overall.games, run.session.settings.zoom) == (1, 2, 3)
    run.keeper.close()
    assert Run(home).notices() == []


def test_a_second_window_leaves_the_first_ones_game_alone(home):
    one = Run(home)
    one.deal("*..*..")
    one.do(click(1, 0), Command.PAUSE)
    one.flush()
    two = Run(home)
    assert not two.game.board.is_dealt
    two.do(Command.NEW)
    two.keeper.close()
    one.keeper.close()
    run = Run(home)
    assert run.scene.is_paused
    run.do(Command.PAUSE)
    assert run.rows == "H1HHHH"


def test_a_file_from_a_newer_version_is_left_untouched(home):
    path = stored_file(home)
    execute(path, "PRAGMA user_version = 2")
    before = path.read_bytes()
    run = Run(home)
    run.finish("*..*.", 1, 1, 2, 4)
    run.keeper.close()
    (notice,) = run.notices()
    assert "newer version" in notice
    assert (list(home.glob("*.*")), path.read_bytes(), run.game.board.won) == ([path], before, True)


def test_a_folder_that_cannot_be_made_is_told_once_and_results_wait_for_it(home):
    home.write_text("a file is in the way")
    run = Run(home)
    run.finish("*..*.", 1, 1, 2, 4)
    run.finish(".*..*", 9, 0, 2, 3)
    (notice,) = run.notices()
    assert "Cannot write" in notice
    home.unlink()
    run.keeper.close()
    assert Run(home).summary().overall.wins == 2


def test_a_read_only_file_is_still_read(home, monkeypatch):
    path = stored_file(home)
    # Permissions would not stop a test that runs as root.
    connect = partial(sqlite3.connect, f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)
    monkeypatch.setattr(database_module.sqlite3, "connect", lambda *_, **__: connect())
    run = Run(home)
    assert run.rows == "H11HHHHH"
    run.finish("*..*.", 1, 1, 2, 4)
    (notice,) = run.notices()
    assert "readonly" in notice


FULL_DISK = """
import resource, signal, sys
from pathlib import Path
from tests.play.test_stored_data import Run
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
run = Run(Path(sys.argv[1]))
run.finish("*..*.", 1, 1, 2, 4)
run.keeper.close()
print(run.game.board.won, *run.notices(), sep="\\n")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_costs_nothing_that_was_stored(home):
    path = stored_file(home)
    before = path.read_bytes()
    command = [sys.executable, "-B", "-c", FULL_DISK, home]
    done = subprocess.run(
        command, cwd=FIXTURES.parent.parent, capture_output=True, text=True, check=True
    )
    won, notice = done.stdout.splitlines()
    assert (won, path.read_bytes()) == ("True", before)
    assert "Cannot write" in notice
