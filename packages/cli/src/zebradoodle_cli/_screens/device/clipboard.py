"""Copying text. Neither way can be relied on, so both are tried."""

import base64
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress


def copy_sequence(text: str) -> str:
    """OSC 52, which asks the terminal to copy, and so works over SSH too."""
    return f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\x07"


def copy_with_system(text: str) -> None:
    """For terminals that ignore OSC 52, such as those of macOS and GNOME."""
    if sys.platform == "win32":
        _copy_on_windows(text)
        return
    tools = [
        (sys.platform == "darwin", ["pbcopy"]),
        ("WAYLAND_DISPLAY" in os.environ, ["wl-copy"]),
        ("DISPLAY" in os.environ, ["xclip", "-selection", "clipboard"]),
        ("DISPLAY" in os.environ, ["xsel", "--input", "--clipboard"]),
    ]
    for suits, command in tools:
        if suits and shutil.which(command[0]):
            with suppress(OSError, subprocess.SubprocessError):
                quiet = subprocess.DEVNULL
                data = text.encode()
                subprocess.run(command, input=data, stdout=quiet, stderr=quiet, timeout=5)
            return


if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _UNICODE_TEXT = 13
    _MOVEABLE = 2

    def _copy_on_windows(text: str) -> None:
        """Not through clip.exe: it copies a byte order mark, and guesses if there is none."""
        user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        for function in (user.CreateWindowExW, kernel.GlobalAlloc, kernel.GlobalLock):
            function.restype = HANDLE
        data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")
        # Only a window can own the clipboard. This one is never shown.
        window = HANDLE(user.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, *[None] * 4))
        try:
            # Another program may have the clipboard open for a moment.
            for _ in range(20):
                if user.OpenClipboard(window):
                    break
                time.sleep(0.05)
            else:
                return
            memory = HANDLE(kernel.GlobalAlloc(_MOVEABLE, ctypes.c_size_t(len(data))))
            if address := kernel.GlobalLock(memory):
                ctypes.memmove(address, data, len(data))
                kernel.GlobalUnlock(memory)
                user.EmptyClipboard()
                user.SetClipboardData(_UNICODE_TEXT, memory)
            user.CloseClipboard()
        finally:
            user.DestroyWindow(window)
