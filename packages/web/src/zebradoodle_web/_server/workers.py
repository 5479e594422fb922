"""Slow requests are answered in other processes, so that a guess never waits for them.

Threads would not do. A guess lets go of the interpreter's lock at each call to SQLite or the
socket, and would queue for it again every time behind a search or an export.
"""

import itertools
import json
import logging
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple

from zebradoodle import message
from zebradoodle_web._api import Reply, Role, handle, needs, translated
from zebradoodle_web._private import Service, excerpt

SWITCH_INTERVAL = 0.0005
"""How soon a busy thread hands over the interpreter, in seconds. Python's default is 0.005."""

THREADS = {"coach": 16, "progress": 2, "lists": 2}
"""How many requests of each kind of slow work run at once. A file may take much memory."""

# Ctrl+C is for the server, which then closes the worker's input. The path is the server's, so
# that both find the same packages and plugins.
_START = f"""
import sys
sys.path[:] = sys.argv[2:]
import signal
signal.signal(signal.SIGINT, signal.SIG_IGN)
from {__name__} import serve
serve(int(sys.argv[1]))
"""
# Play comes first, but not by much, since a worker may be holding the save's lock.
_NICENESS = 5
_STOPPED = Reply(
    503, {"error": message("That stopped before it was done. Memory may have run out.")}
)
_CRASHED = Reply(500, {"error": message("That went wrong. The server's terminal shows why.")})
_UNEXPECTED = (
    "Error: Zebradoodle met an unexpected error ({}).\n"
    "To see the details for a bug report, put --debug before the command."
)
_log = logging.getLogger("zebradoodle.web")


class Call(NamedTuple):
    """What `handle` takes after the service."""

    method: str
    path: str
    query: str
    body: bytes
    allowed: frozenset[str]
    role: Role


class Encoded(NamedTuple):
    status: int
    body: bytes


def encode(reply: Reply) -> Encoded:
    text = json.dumps(reply.document, separators=(",", ":"), check_circular=False)
    return Encoded(reply.status, text.encode())


def slow_work(method: str, path: str) -> str | None:
    """The kind of slow work that a request is, if any. Each kind has a process of its own."""
    if needs(path, "coach"):
        return "coach"
    changes = method not in ("GET", "HEAD")
    if path.strip("/") == "api/progress" or (changes and needs(path, "import")):
        return "progress"
    return "lists" if changes and needs(path, "lists") else None


class Workers:
    """Starts each process when it is first needed, and again if it has died."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: dict[str, _Worker] = {}

    def answer(self, kind: str, service: Service, call: Call) -> Encoded:
        """A worker opens the save of `service`'s player for itself, by the system's clock."""
        with self._lock:
            if kind not in self._running or self._running[kind].ended:
                self._running[kind] = _Worker()
            worker = self._running[kind]
        reply = worker.answer(service.home, service.player_id, call)
        return reply or encode(translated(_STOPPED, call.query))

    def stop(self) -> None:
        with self._lock:
            while self._running:
                self._running.popitem()[1].stop()


class _Worker:
    """Calls go down a pipe with a number, and their replies come back in any order."""

    def __init__(self) -> None:
        # The worker ends when its input closes, so it never outlives even a killed server.
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, str(_log.getEffectiveLevel()), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self._process.stdin
        self._calls = self._process.stdin
        self._lock = threading.Lock()
        self._numbers = itertools.count()
        self._waiting: dict[int, Future[Encoded | None]] = {}
        self.ended = False
        self._listener = threading.Thread(target=self._listen, name="worker", daemon=True)
        self._listener.start()

    def answer(self, home: Path, player_id: str, call: Call) -> Encoded | None:
        """None if the process ended before it replied."""
        reply = Future[Encoded | None]()
        with self._lock:
            if self.ended:
                return None
            self._waiting[number := next(self._numbers)] = reply
            # If the process has gone, the listener gives the reply.
            with suppress(OSError, ValueError):
                _send(self._calls, (number, home, player_id, call))
        return reply.result()

    def stop(self) -> None:
        with suppress(OSError):
            self._calls.close()
        self._listener.join()

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(OSError), self._process:
            while received := _receive(self._process.stdout):
                number, answer = received
                self._waiting.pop(number).set_result(answer)
        with self._lock:
            self.ended = True
        for reply in self._waiting.values():
            reply.set_result(None)


def serve(log_level: int) -> None:
    """A worker's whole life: each call gets a thread, so that a quick one passes a slow one."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # Whatever a plugin prints must not get into the pipe.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    debugging = log_level <= logging.DEBUG
    if debugging:
        logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s (worker): %(message)s")
        logging.getLogger("zebradoodle").setLevel(log_level)
    lock, service_at = threading.Lock(), cache(Service)

    def answer(number: int, service: Service, call: Call) -> None:
        try:
            reply = encode(handle(service, *call))
        except BaseException as error:
            _log.debug("%s %s stopped", call.method, excerpt(call.path, 200), exc_info=True)
            if not debugging:
                print(_UNEXPECTED.format(excerpt(repr(error), 200)), file=sys.stderr, flush=True)
            reply = encode(translated(_CRASHED, call.query))
        with lock, suppress(OSError):
            _send(replies, (number, reply))

    while received := _receive(sys.stdin.buffer):
        number, home, player_id, call = received
        service = service_at(home).players.service(player_id)
        threading.Thread(target=answer, args=[number, service, call], daemon=True).start()


def _send(pipe: IO[bytes], value: object) -> None:
    pickle.dump(value, pipe)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> Any:
    try:
        return pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        return None
