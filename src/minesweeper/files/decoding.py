"""Bytes as text, for the formats that declare no encoding."""

import math

# A name is too short to tell many code pages apart: with Cyrillic or all of GBK on the list,
# Western names are misread. Latin-1 takes any bytes, so an unlisted name never costs the game.
_NARROW = ["ascii", "utf_8", "gb2312", "cp1252", "latin_1"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decode_file(data: bytes) -> str:
    # All our formats have digits, and a digit has a zero byte in any wide encoding.
    return _decode(data, _NARROW + _WIDE if 0 in data else _NARROW)


def decode_name(data: bytes) -> str:
    """A player's name within a binary file."""
    return _decode(data, _NARROW)


def _decode(data: bytes, encodings: list[str]) -> str:
    # Imported here, since the window starts without reading any such text.
    from charset_normalizer import from_bytes

    # The usual threshold is for prose, and rejects a board drawn in punctuation.
    matches = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    # Bytes are seldom valid UTF-8 by chance, so that outweighs the library's own order.
    return str(min(matches, key=lambda match: (match.encoding != "utf_8", match)))
