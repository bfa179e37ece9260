import os
import stat
import sys

import pytest

from minesweeper.files.writing import write_atomically

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes and links")


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_file_keeps_its_mode_and_its_link(mode, tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_text("old")
    real.chmod(mode)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (real.read_text(), mode_of(real), link.is_symlink()) == ("new", mode, True)


def test_a_new_file_gets_the_usual_mode(tmp_path):
    before = os.umask(0o027)
    try:
        write_atomically(tmp_path / "new.json", b"new")
    finally:
        os.umask(before)
    assert [(each.name, mode_of(each)) for each in tmp_path.iterdir()] == [("new.json", 0o640)]
