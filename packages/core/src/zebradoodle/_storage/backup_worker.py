"""Automatic backups, made where no player waits for them."""

import threading
import time
from collections.abc import Callable

# After a backup, rest this many times as long as it took, so that play keeps the disk.
_REST = 20
# How often, in seconds, a resting worker looks to see if the program is ending.
_POLL = 0.05


class BackupWorker:
    """Calls `back_up` soon after it is asked to, and at the latest as the process ends."""

    def __init__(self, back_up: Callable[[], object]) -> None:
        self._back_up = back_up
        self._lock = threading.Lock()
        self._wanted = False
        self._asked = False
        self._thread: threading.Thread | None = None
        self._hurry = threading.Event()

    def ask(self) -> None:
        with self._lock:
            self._wanted = self._asked = True
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="backup", daemon=False)
                self._thread.start()

    def finish(self) -> bool:
        """Wait for any backup that was asked for. Returns whether one ever was."""
        with self._lock:
            thread = self._thread
        if thread:
            self._hurry.set()
            thread.join()
            self._hurry.clear()
        return self._asked

    def _work(self) -> None:
        while self._take_request():
            began = time.monotonic()
            self._back_up()
            rested = time.monotonic() + _REST * (time.monotonic() - began)
            # The main thread counts as ended once the interpreter is waiting for this one.
            while time.monotonic() < rested and threading.main_thread().is_alive():
                if self._hurry.wait(_POLL):
                    break

    def _take_request(self) -> bool:
        with self._lock:
            wanted, self._wanted = self._wanted, False
            if not wanted:
                self._thread = None
            return wanted
