"""What the commands can assume about the terminal."""

import os
import sys


def interactive() -> bool:
    """Whether a person is there to answer."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def full_screen() -> bool:
    return interactive() and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")
