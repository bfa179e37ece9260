"""Where an unexpected error is written down."""

import sys

from minesweeper.storage.store import data_folder
from minesweeper.version import __version__

LOG_NAME = "errors.log"
LARGEST_LOG = 500_000


def log_error(error: BaseException) -> str:
    """Write the error to the log, and say so in words for the player."""
    import logging.handlers

    path = data_folder() / LOG_NAME
    text = f"Something went wrong: {type(error).__name__}: {error}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            path, maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8"
        )
    except OSError:
        return text
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger = logging.Logger("minesweeper")
    logger.addHandler(handler)
    logger.error("Minesweeper %s on %s", __version__, sys.platform, exc_info=error)
    handler.close()
    return f"{text}\n\nThe details are in {path}."
