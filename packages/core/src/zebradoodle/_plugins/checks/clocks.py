"""Finding a rule that reads the clock, which may spoil a game only hours later."""

import datetime as dt
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from zebradoodle._game.puzzle import Puzzle
from zebradoodle._plugins.checks.games import ProblemError

_CLOCKS = {
    (time, name + unit) for name in ("time", "monotonic", "perf_counter") for unit in ("", "_ns")
} | {(dt.date, "today"), *((dt.datetime, name) for name in ("today", "now", "utcnow"))}


@contextmanager
def without_clocks(mode: Puzzle) -> Iterator[None]:
    """Raises `ProblemError` if the puzzle's own package asks for the time meanwhile."""
    classes = set(type(mode).__mro__).difference(Puzzle.__mro__)
    packages = {each.__module__.partition(".")[0] for each in classes} - {"zebradoodle"}
    found = []

    def watch(frame: FrameType, event: str, called: object) -> None:
        if event == "c_call" and frame.f_globals.get("__name__", "").partition(".")[0] in packages:
            owner, name = getattr(called, "__self__", None), getattr(called, "__name__", "")
            if any(owner is clock and name == reading for clock, reading in _CLOCKS):
                found.append(
                    f"{name}() in {Path(frame.f_code.co_filename).name}, line {frame.f_lineno}"
                )

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(before)
    if found:
        raise ProblemError(
            f"A game depends on the clock: it calls {found[0]}. "
            "A deal has chance.date, and a puzzle with a time_limit has at_time"
        )
