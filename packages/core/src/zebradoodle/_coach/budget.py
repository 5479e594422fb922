"""A limit on the time that one question spends in a mode's own rules.

The coach's own work is counted in table cells. What a stranger's scorer costs can only be timed.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import coach as say

_P = ParamSpec("_P")
_T = TypeVar("_T")
_STEPS = 20
_current: ContextVar["Budget"] = ContextVar("budget")


class OutOfTimeError(ZebradoodleError):
    """The budget is spent."""


@dataclass
class Budget:
    """`progress` is told the share of `seconds` that has gone, in twentieths."""

    title: str
    seconds: float
    progress: Callable[[float], object] | None = None
    ran_out: bool = False
    _spent: float = 0
    _limit: float = 0
    _told: int = 0

    @contextmanager
    def spending(self, share: float = 1) -> Iterator[None]:
        """Once this share of the time has gone, a `timed` rule raises, bar the block's first."""
        self._limit, token = max(self._spent, share * self.seconds), _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def check(self) -> None:
        step = min(_STEPS, int(_STEPS * self._spent / self.seconds))
        if self.progress and step > self._told:
            self._told = step
            self.progress(step / _STEPS)
        if self._spent > self._limit:
            self.ran_out = True
            raise OutOfTimeError(say.TOO_SLOW(title=self.title))


def timed(rule: Callable[_P, _T]) -> Callable[_P, _T]:
    """`rule`, charged to whichever budget is being spent when it is called."""

    def charged(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        if (budget := _current.get(None)) is None:
            return rule(*args, **kwargs)
        budget.check()
        start = time.perf_counter()
        result = rule(*args, **kwargs)
        budget._spent += time.perf_counter() - start
        return result

    return charged
