"""Copying text. Neither way can be relied on, so both are tried."""

import base64
import os
import shutil
import subprocess
import sys
from contextlib import suppress


def copy_sequence(text: str) -> str:
    """OSC 52, which asks the terminal to copy, and so works over SSH too."""
    return f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\x07"


def copy_with_system(text: str) -> None:
    """For terminals that ignore OSC 52, such as those of macOS and GNOME."""
    tools = [
        (sys.platform == "darwin", ["pbcopy"], "utf-8"),
        (sys.platform == "win32", ["clip"], "utf-16"),
        ("WAYLAND_DISPLAY" in os.environ, ["wl-copy"], "utf-8"),
        ("DISPLAY" in os.environ, ["xclip", "-selection", "clipboard"], "utf-8"),
        ("DISPLAY" in os.environ, ["xsel", "--input", "--clipboard"], "utf-8"),
    ]
    for suits, command, encoding in tools:
        if suits and shutil.which(command[0]):
            with suppress(OSError, subprocess.SubprocessError):
                quiet = subprocess.DEVNULL
                data = text.encode(encoding)
                subprocess.run(command, input=data, stdout=quiet, stderr=quiet, timeout=5)
            return
