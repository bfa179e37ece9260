"""Reading a position as people type it."""

import re
import unicodedata

from minesweeper.game.errors import MinesweeperError
from minesweeper.game.level import SIZE_PATTERN, Level
from minesweeper.game.words import plural, quoted

HIDDEN, FLAGGED = "H", "F"
LONGEST_TEXT = 1_000_000

# "?" is JSMinesweeper's mine shown after a loss. The player did not know of it, so it is hidden.
# Word processors turn three dots into an ellipsis, which normalising turns back.
_SPELLINGS = str.maketrans(".I?O", "HHHF", " \t,;|\"'")
_NOT_A_SQUARE = re.compile("[^0-8HF]")
_PADDING = " \t,;\"'"
# Byte-order marks, zero-width spaces and the end-of-file mark of old editors.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def read_rows(text: str) -> tuple[Level, list[str]]:
    """The level, and its rows spelled with 0 to 8, HIDDEN and FLAGGED only."""
    if not isinstance(text, str):
        raise MinesweeperError(f"a position is text, not {type(text).__name__}")
    if len(text) > LONGEST_TEXT:
        raise MinesweeperError(f"a position can have at most {LONGEST_TEXT:,} characters")
    clean = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    lines = [
        (number, line)
        for number, padded in enumerate(clean.splitlines(), 1)
        if (line := padded.strip(_PADDING)) and not line.startswith(("#", "```"))
    ]
    level, rest = _split_at_size(lines)
    rows = [_read_row(number, line, level) for number, line in rest[: level.height]]
    if len(rows) < level.height:
        raise MinesweeperError(
            f"line {lines[-1][0]}: the position ends after {plural(len(rows), 'row')},"
            f" but {level} needs {level.height}"
        )
    if len(rest) > level.height:
        raise MinesweeperError(
            f"line {rest[level.height][0]}: {level} has only {plural(level.height, 'row')},"
            " but the text goes on"
        )
    return level, rows


def _split_at_size(lines: list[tuple[int, str]]) -> tuple[Level, list[tuple[int, str]]]:
    """The size line's level and the lines after it. Whatever comes before is a title."""
    if not lines:
        raise MinesweeperError("the position is empty")
    for index, (number, line) in enumerate(lines):
        if size := SIZE_PATTERN.fullmatch(line):
            try:
                return Level(*map(int, size.groups())), lines[index + 1 :]
            except MinesweeperError as error:
                raise MinesweeperError(f"line {number}: {error}") from None
    number, line = lines[0]
    raise MinesweeperError(
        f"line {number}: expected the size as WIDTHxHEIGHTxMINES, such as 9x9x10,"
        f" but found {quoted(line)}"
    )


def _read_row(number: int, line: str, level: Level) -> str:
    row = line.upper().translate(_SPELLINGS)
    if stray := _NOT_A_SQUARE.search(row):
        raise MinesweeperError(
            f"line {number}: {quoted(stray.group())} is not a square;"
            " use 0 to 8, H for hidden or F for a flag"
        )
    if len(row) != level.width:
        raise MinesweeperError(
            f"line {number}: this row has {plural(len(row), 'square')},"
            f" but {level} needs {level.width}"
        )
    return row
