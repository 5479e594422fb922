"""Automatic backups, made where no player waits for them."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from zebradoodle._errors import SaveError

# After a backup, rest this many times as long as it took, so that play keeps the disk.
_REST = 20


class Keeper:
    """Backs the save up soon after it is asked to, and at the latest as the process ends."""

    def __init__(self, back_up: Callable[[], object]) -> None:
        self._back_up = back_up
        self._lock = threading.Lock()
        self._wanted = False
        self._working = False

    def ask(self) -> None:
        # In a browser there are no threads, and a copy would be no safer than the save.
        if sys.platform == "emscripten":
            return
        with self._lock:
            self._wanted = True
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="backup", daemon=False).start()

    def _work(self) -> None:
        while self._take_request():
            began = time.monotonic()
            # A disk that fails here fails the next guess too, and the player is told then.
            # Damage is noted, and dealt with at the next start.
            with suppress(SaveError):
                self._back_up()
            # This wait ends early once the interpreter is waiting for us to finish.
            threading.main_thread().join(_REST * (time.monotonic() - began))

    def _take_request(self) -> bool:
        with self._lock:
            self._working, self._wanted = self._wanted, False
            return self._working
