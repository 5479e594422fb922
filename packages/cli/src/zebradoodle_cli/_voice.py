"""The system's own voice, which needs no network."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

_SECONDS = 10


def speak(text: str, language: str) -> bool:
    """Start to say `text`. False if there is no voice of that `language`."""
    # Over SSH, it would be heard in another room.
    command = _command(language) if language and "SSH_CONNECTION" not in os.environ else None
    if command:
        threading.Thread(target=_run, args=(command, text), daemon=True).start()
    return bool(command)


@cache
def _command(language: str) -> tuple[str, ...] | None:
    base = language.partition("-")[0]
    if sys.platform == "darwin" and shutil.which("say"):
        voices = re.findall(rf"(?m)^(.+?) +({base}_\w+) +#", _run(("say", "-v", "?")))
        # The first in the alphabet, such as Albert and Bad News, are novelties.
        voices.sort(key=lambda voice: voice[0] not in ("Daniel", "Samantha"))
        voices.sort(key=lambda voice: voice[1].lower().replace("_", "-") != language)
        if voices:
            return "say", "-v", voices[0][0]
    if shutil.which("espeak-ng") and _run(("espeak-ng", f"--voices={base}")).count("\n") > 1:
        return "espeak-ng", "-s", "130", "-v", language
    return None


def _run(command: tuple[str, ...], text: str = "") -> str:
    """The text goes in as input, where it can't be taken for an option."""
    with suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=_SECONDS)
        return done.stdout.decode(errors="replace")
    return ""
