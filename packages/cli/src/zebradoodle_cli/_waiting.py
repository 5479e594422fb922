"""Telling the player that a call is taking long, while that call holds the thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 1.0  # seconds
_STILL_WORKING = "Still working… Another window or program may be using your save."


@contextmanager
def saying_if_slow(say: Callable[[str], None]) -> Iterator[None]:
    """Call `say`, on another thread, if the block has not ended after `PATIENCE`."""
    timer = threading.Timer(PATIENCE, say, [_STILL_WORKING])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
