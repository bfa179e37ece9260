"""The Tk window and pygame drawing."""

import os
import sys


def _import_pygame() -> None:
    """Without its banner, and without two optional packages that would double the time to start."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    hidden = [name for name in ("pkg_resources", "numpy") if name not in sys.modules]
    # Importing a module that is listed as None fails at once.
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]


_import_pygame()
