"""Set up a private environment in .venv, then play or test. It needs nothing but Python.

python scripts/run.py play [ARGUMENTS FOR minesweeper]
python scripts/run.py test [ARGUMENTS FOR pytest]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What each command installs, and the module that it then runs.
COMMANDS = {"play": (".", "minesweeper"), "test": (".[test]", "pytest")}


def set_up(command):
    """Quick when nothing has changed since the last time."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + sys.version.encode()
    stamp = HOME / f"ready-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if not stamp.exists():
        print("Setting up .venv; this happens only once.", file=sys.stderr)
        # Some Pythons, such as uv's on macOS, cannot find their library once they are copied.
        venv.create(HOME, clear=True, with_pip=True, symlinks=os.name != "nt")
        stamp.mkdir()
    if not (stamp / command).exists():
        install = ["install", "--quiet", "--disable-pip-version-check", "--editable"]
        subprocess.run([PYTHON, "-m", "pip", *install, COMMANDS[command][0]], cwd=ROOT, check=True)
        point_at_source(HOME, ROOT / "src")
        subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "src"], check=True)
        (stamp / command).touch()


def point_at_source(home, source):
    """Python 3.11 on Windows reads .pth files in the ANSI code page, so ours must be ASCII."""
    for path in home.glob("**/site-packages/*minesweeper*.pth"):
        path.write_text(os.path.relpath(source, path.parent), encoding="ascii")


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        return __doc__
    if sys.version_info < (3, 11):  # noqa: UP036 (this may be started by any Python)
        return "Minesweeper needs Python 3.11 or later."
    command, *arguments = sys.argv[1:]
    try:
        set_up(command)
    except (OSError, subprocess.CalledProcessError) as error:
        return f"Could not set up {HOME}: {error}"
    line = [PYTHON, "-m", COMMANDS[command][1], *arguments]
    return subprocess.run(line, cwd=ROOT if command == "test" else None).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
