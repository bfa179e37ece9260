"""Windows, through user32."""

import ctypes
import sys
import tkinter as tk
from ctypes import byref, c_size_t, c_void_p, wintypes

from pygame import Rect

assert sys.platform == "win32"

_PRIMARY = 1
_UNICODE_TEXT = 13
_MOVABLE = 2
_user, _kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
_kernel.GlobalAlloc.restype = _kernel.GlobalLock.restype = c_void_p


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("whole", wintypes.RECT),
        ("work_area", wintypes.RECT),
        ("flags", wintypes.DWORD),
    )


def monitors(widget: tk.Misc) -> list[Rect]:
    """Each without its task bar."""
    found: list[Rect] = []

    def add(monitor: int, *unused: object) -> bool:
        info = _MonitorInfo(size=ctypes.sizeof(_MonitorInfo))
        if _user.GetMonitorInfoW(c_void_p(monitor), byref(info)):
            area = info.work_area
            box = Rect(area.left, area.top, area.right - area.left, area.bottom - area.top)
            found.insert(0 if info.flags & _PRIMARY else len(found), box)
        return True

    callback = ctypes.WINFUNCTYPE(wintypes.BOOL, c_void_p, c_void_p, c_void_p, c_void_p)(add)
    _user.EnumDisplayMonitors(None, None, callback, None)
    return found


def copy_text(widget: tk.Misc, text: str) -> bool:
    data = f"{text}\0".replace("\n", "\r\n").encode("utf-16-le")
    return put_on_clipboard(widget, _UNICODE_TEXT, data)


def put_on_clipboard(widget: tk.Misc, kind: int, data: bytes) -> bool:
    """False if another program has the clipboard open."""
    if not _user.OpenClipboard(c_void_p(widget.winfo_id())):
        return False
    try:
        memory = c_void_p(_kernel.GlobalAlloc(_MOVABLE, c_size_t(len(data))))
        ctypes.memmove(_kernel.GlobalLock(memory), data, len(data))
        _kernel.GlobalUnlock(memory)
        _user.EmptyClipboard()
        return bool(_user.SetClipboardData(kind, memory))
    finally:
        _user.CloseClipboard()
