"""Replacing a file in one step."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the old file whole."""
    # Imported here, since the window starts without saving a file.
    import shutil
    import tempfile

    target = Path(os.path.realpath(path))
    descriptor, temporary = tempfile.mkstemp(".tmp", ".minesweeper-", target.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # This refuses a read-only file, and gives a new one the usual mode for us to copy.
        target.open("ab").close()
        with suppress(OSError):  # some network drives have no modes
            shutil.copymode(target, temporary)
        Path(temporary).replace(target)
    finally:
        Path(temporary).unlink(missing_ok=True)
