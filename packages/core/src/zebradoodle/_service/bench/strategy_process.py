"""Someone's strategy, in a process of its own, so that a hang or a crash costs only one game.

It is not a `multiprocessing` process, since a cluster's worker may be forbidden to start those.
"""

import json
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import traceback
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from types import ModuleType
from typing import IO, Any

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.blame import cause, located
from zebradoodle._wording import excerpt

#: A function of the view, or `FILE.py:FUNCTION`.
Strategy = Callable[[dict[str, Any]], object] | str

# Loading may read a model, so it gets the time of this many moves.
_LOADING_MOVES = 10


class BrokeOffError(Exception):
    """Why a player gave no move."""


class StrategyProcess:
    """Runs a pickled `Strategy`. It starts when it is first asked, and again after it has died."""

    def __init__(self, strategy: bytes, timeout: float, debug: bool) -> None:
        self._strategy, self._timeout, self._debug = strategy, timeout, debug
        self._child: _Child | None = None

    def ask(self, view: dict[str, object], seed: int | None) -> str:
        """The strategy's move. With a `seed`, the shared random generators start from it."""
        if self._child is None or not self._child.stop.alive:
            self._child = _Child()
            try:
                self._child.ask((self._strategy, self._debug), _LOADING_MOVES * self._timeout)
            except BrokeOffError as error:
                raise ZebradoodleError(f"Can't load the strategy. {error}") from None
        return self._child.ask((json.dumps(view), seed), self._timeout)

    def close(self) -> None:
        if self._child:
            self._child.stop()


class _Child:
    def __init__(self) -> None:
        # A fixed hash seed keeps the order of a set the same in every job.
        settings = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", f"import {__name__} as it; it.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | settings,
        )
        self.stop = weakref.finalize(self, _stop, self._process)
        assert self._process.stdout
        self._replies = _messages(self._process.stdout, lambda queue: queue.put(None))

    def ask(self, request: object, timeout: float) -> str:
        assert self._process.stdin
        with suppress(OSError):  # If it has died, the reply says so.
            _send(self._process.stdin, request)
        try:
            reply = self._replies.get(timeout=min(timeout, threading.TIMEOUT_MAX))
        except Empty:
            self.stop()
            raise BrokeOffError(f"It took over {timeout:g} s, which is the timeout") from None
        if reply is None:
            self.stop()
            raise BrokeOffError(f"Its process ended with code {self._process.returncode}")
        move, error = reply
        if error:
            raise BrokeOffError(error)
        return str(move)


def serve() -> None:
    """The child's side. What the strategy prints goes to stderr, and it has no input."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # It ends with its parent, even in the middle of a move.
    requests = _messages(os.fdopen(os.dup(0), "rb"), lambda _: os._exit(0))
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    (pickled, debug), strategy = requests.get(), None
    while True:
        move: object = ""
        try:
            if strategy is None:
                strategy = _loaded(pickle.loads(pickled))
            else:
                view, seed = requests.get()
                _reseed(seed)
                move = strategy(json.loads(view))
            error = (
                None
                if isinstance(move, str)
                else f"It returned {type(move).__name__}, not a string"
            )
        except BaseException as raised:
            error = _described(raised)
            if debug:
                traceback.print_exc()
        try:
            _send(replies, ("" if error else str(move), error))
        except OSError:  # The parent has ended, and the thread that reads has yet to notice.
            os._exit(0)
        if strategy is None:
            return


def _loaded(strategy: Strategy) -> Callable[[dict[str, Any]], object]:
    """As in a script, a file may import its neighbours."""
    if not isinstance(strategy, str):
        return strategy
    file, _, name = strategy.rpartition(":")
    if not file or not name.isidentifier():
        raise ZebradoodleError(f"Give it as FILE.py:FUNCTION, not “{strategy}”")
    if not (path := Path(file)).is_file():
        raise ZebradoodleError(f"There is no file called {file}")
    module = sys.modules["zebradoodle_strategy"] = ModuleType("zebradoodle_strategy")
    module.__file__ = str(path.resolve())
    sys.path.append(str(path.resolve().parent))
    # Compiled afresh, since cached bytecode misses an edit made within the same second.
    exec(compile(path.read_bytes(), file, "exec"), vars(module))
    function: Callable[[dict[str, Any]], object] | None = getattr(module, name, None)
    if not callable(function):
        raise ZebradoodleError(f"{file} has no function called {name}")
    return function


def _reseed(seed: int | None) -> None:
    if seed is not None:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)


def _described(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"It called exit({excerpt(repr(error.code))})"
    return cause(error) if type(error) is ZebradoodleError else f"It raised {located(error)}"


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _messages(pipe: IO[bytes], at_end: Callable[[SimpleQueue[Any]], object]) -> SimpleQueue[Any]:
    """What comes down a pipe. A thread reads it, since not every system can wait on one."""
    queue: SimpleQueue[Any] = SimpleQueue()

    def read() -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                queue.put(pickle.load(pipe))
        at_end(queue)

    threading.Thread(target=read, daemon=True).start()
    return queue


def _stop(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
    process.kill()
    process.wait()
