"""macOS, through Core Graphics."""

import tkinter as tk
from ctypes import CDLL, Structure, byref, c_double, c_uint32

from pygame import Rect

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_MOST_MONITORS = 16


class _Bounds(Structure):
    _fields_ = [(name, c_double) for name in ("x", "y", "width", "height")]


def monitors(widget: tk.Misc) -> list[Rect]:
    graphics = CDLL(_CORE_GRAPHICS)
    graphics.CGDisplayBounds.restype = _Bounds
    displays, count = (c_uint32 * _MOST_MONITORS)(), c_uint32()
    graphics.CGGetActiveDisplayList(_MOST_MONITORS, displays, byref(count))
    bounds = map(graphics.CGDisplayBounds, displays[: count.value])
    return [Rect(each.x, each.y, each.width, each.height) for each in bounds]
