"""Every error that bad input can cause."""


class MinesweeperError(Exception):
    """Bad input, or a request that cannot be met. The message names the cause."""


class ImpossiblePositionError(MinesweeperError):
    """No layout of mines fits the position."""


class NoBoardFoundError(MinesweeperError):
    """The search for a board that needs no guess used up its budget."""
