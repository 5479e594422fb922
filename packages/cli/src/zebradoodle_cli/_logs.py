"""Log records on stderr: all of ours with --debug, and otherwise a short report of a bug."""

import logging
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version

from zebradoodle_cli._private import excerpt, printable

_OURS = logging.getLogger("zebradoodle")
_DETAILED = logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
_MOST_HELD = 10_000

log = logging.getLogger("zebradoodle.cli")


@contextmanager
def to_stderr() -> Iterator[None]:
    """Show the process's log. An exception that nothing caught is logged, and exits with 1."""
    # On the root logger, to take in what Flask and waitress say of a request that failed.
    handler = _Handler()
    logging.getLogger().addHandler(handler)
    try:
        yield
    except Exception:
        log.exception("The command stopped")
        sys.exit(1)
    finally:
        handler.flush()


def start_debugging() -> None:
    """Show every record of ours from now on, and tracebacks in full."""
    _OURS.setLevel(logging.DEBUG)
    log.debug("Zebradoodle %s, Python %s, on %s", version("zebradoodle"), sys.version, sys.platform)


class _Handler(logging.Handler):
    """Holds records back while the full-screen app has the terminal."""

    def __init__(self) -> None:
        super().__init__()
        self._held: deque[str] = deque(maxlen=_MOST_HELD)

    def emit(self, record: logging.LogRecord) -> None:
        try:
            text = _text(record)
        except Exception:
            self.handleError(record)
            return
        self._held += map(printable, text.splitlines())
        if not _screen_in_use():
            self.flush()

    def flush(self) -> None:
        # If stderr can't be written, there is nowhere left to say so.
        with suppress(OSError, ValueError):
            while self._held and sys.stderr:
                print(self._held.popleft(), file=sys.stderr, flush=True)


def _text(record: logging.LogRecord) -> str:
    if _OURS.isEnabledFor(logging.DEBUG):
        return _DETAILED.format(record)
    if record.levelno >= logging.ERROR and record.exc_info and (error := record.exc_info[1]):
        cause = excerpt(f"{type(error).__name__}: {error}".removesuffix(": "), 200)
        return (
            f"Error: Zebradoodle met an unexpected error ({cause}).\n"
            "To see the details for a bug report, put --debug before the command."
        )
    # What we warn of, the player has already been told in their own words.
    return "" if record.name.partition(".")[0] == _OURS.name else record.getMessage()


def _screen_in_use() -> bool:
    # Not imported here, since most commands never load prompt_toolkit.
    current = sys.modules.get("prompt_toolkit.application.current")
    running = getattr(current, "get_app_or_none", None)
    return bool(running and running() and sys.stderr and sys.stderr.isatty())
