"""Telling the player that a call is taking long, while that call holds the thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from zebradoodle_cli._language import say

PATIENCE = 1.0  # seconds


@contextmanager
def saying_if_slow(tell: Callable[[str], None], text: str | None = None) -> Iterator[None]:
    """Call `tell`, on another thread, if the block has not ended after `PATIENCE`."""
    text = text or say("Still working… The mode may be slow, or your save may be in use.")
    timer = threading.Timer(PATIENCE, tell, [text])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
