"""Slow requests are answered in other processes, so that a guess never waits for them.

Threads would not do. A guess lets go of the interpreter's lock at each call to SQLite or the
socket, and would queue for it again every time behind a search or an export.
"""

import json
import logging
import multiprocessing
import os
import re
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from zebradoodle import message
from zebradoodle_web._api.dispatch import handle, needs, translated
from zebradoodle_web._api.exchange import Reply, Role
from zebradoodle_web._private import Service

AT_ONCE = {"coach": 4, "progress": 2, "lists": 2, "results": 2, "sites": 1}
"""How many requests of each kind of slow work run at once, each in a process of its own."""

STOPPED = message("That stopped before it was done. Memory may have run out.")

# Play comes first, but not by much, since a worker may be holding the save's lock.
_NICENESS = 5
_T = TypeVar("_T")
_service_at = cache(Service)


class Call(NamedTuple):
    """What `handle` takes after the service."""

    method: str
    path: str
    query: str
    body: bytes
    allowed: frozenset[str]
    role: Role


def encode(reply: Reply) -> tuple[bytes, int]:
    """Its body and status. A worker does this, since an export is slow to encode."""
    text = json.dumps(reply.document, separators=(",", ":"), check_circular=False)
    return text.encode(), reply.status


def slow_work(method: str, path: str) -> str | None:
    """The kind of slow work that a request is, if any."""
    if needs(path, "coach"):
        return "coach"
    changes = method not in ("GET", "HEAD")
    # These read every player's save, and their pages ask again every few seconds.
    if not changes and re.fullmatch("api/(room|modes/[^/]+/results)", path.strip("/")):
        return "results"
    if path.strip("/") == "api/progress" or (changes and needs(path, "import")):
        return "progress"
    return "lists" if changes and needs(path, "lists") else None


class Workers:
    """Starts each process when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pools: dict[str, ProcessPoolExecutor] = {}
        # The workers end when this closes, so they never outlive even a killed server.
        self._watched, self._held = multiprocessing.Pipe(duplex=False)

    def answer(self, kind: str, service: Service, call: Call) -> tuple[bytes, int]:
        """A worker opens the save of `service`'s player for itself, by the system's clock."""
        reply = self.submit(kind, _answer, service.home, service.player_id, call)
        try:
            return reply.result()
        except BrokenExecutor:
            return encode(translated(Reply(503, {"error": STOPPED}), call.query))

    def submit(self, kind: str, work: Callable[..., _T], *arguments: object) -> Future[_T]:
        with self._lock:
            try:
                return self._pools[kind].submit(work, *arguments)
            except (KeyError, BrokenExecutor):
                self._pools[kind] = self._new_pool(kind)
                return self._pools[kind].submit(work, *arguments)

    def stop(self) -> None:
        self._held.close()
        for pool in list(self._pools.values()):
            pool.shutdown()

    def _new_pool(self, kind: str) -> ProcessPoolExecutor:
        level = logging.getLogger("zebradoodle").getEffectiveLevel()
        # A fork would copy the server's sockets, and any lock that another thread holds.
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(AT_ONCE[kind], spawn, _prepare, (self._watched, level))


def _prepare(server: Any, log_level: int) -> None:
    def end_with_server() -> None:
        with suppress(EOFError, OSError):
            server.recv()
        os._exit(0)

    # Ctrl+C is for the server.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if log_level <= logging.DEBUG:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s (worker): %(message)s")
        logging.getLogger("zebradoodle").setLevel(log_level)


def _answer(home: Path, player_id: str, call: Call) -> tuple[bytes, int]:
    return encode(handle(_service_at(home).players.service(player_id), *call))
