"""Which days have a puzzle, and what number each puzzle has."""

import datetime as dt
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from zebradoodle._game.history import FIRST_DAY, daily_number
from zebradoodle._game.streaks import Result
from zebradoodle._lists.own_list import Edition, OwnList

DAY = dt.timedelta(days=1)
_WEEK = range(7)


class _Span(NamedTuple):
    """A run of days that have a puzzle on the same weekdays."""

    first: dt.date
    last: dt.date
    weekdays: Collection[int]
    before: int
    """How many puzzles came before it."""
    unnumbered: int | None
    """How many came before number 1, or None if its numbers are those of any other mode."""


class Schedule:
    """The days of a word list or, with none, of a mode that has a puzzle every day.

    Such a mode's puzzles are numbered from its `first_day`.
    """

    def __init__(self, own: OwnList | None = None, first_day: dt.date = FIRST_DAY) -> None:
        self._first_day = first_day
        own = own or OwnList("", "", "", (Edition(""),))
        born, count = own.editions[0], 0
        # A list with no start has puzzles for the days before it was added, which have no number.
        unnumbered = daily_number(born.since) - 1 if born.calendar and not is_scheduled(born) else 0
        self.is_daily = True
        self._spans: list[_Span] = []
        for first, following in pairwise([*_changes(own), dt.date.max]):
            edition, last = own.on(first), following - DAY
            weekdays = weekdays_from(edition, first)
            # Releases 1 and 2 counted from 1 only while a list had a schedule.
            taken_over = any(day <= first for day in edition.starts.values())
            counts = born.calendar or is_scheduled(edition) or taken_over
            self._spans.append(_Span(first, last, weekdays, count, unnumbered if counts else None))
            count += count_days(first, last, weekdays)
            unnumbered = unnumbered if counts else count
            self.is_daily &= len(weekdays) == len(_WEEK) and not is_scheduled(edition)

    def has_puzzle(self, date: dt.date) -> bool:
        return date >= FIRST_DAY and date.weekday() in self._span(date).weekdays

    def count(self, date: dt.date) -> int:
        """How many puzzles there have been by the end of `date`."""
        if self.is_daily:
            return daily_number(date)
        span = self._span(date)
        return span.before + count_days(span.first, date, span.weekdays)

    def due(self, today: dt.date) -> int:
        """The `count` of the puzzle that a streak needs next: today's, or else the coming one."""
        return self.count(today - DAY) + 1

    def counted(self, results: Iterable[Result]) -> Iterable[Result]:
        """`results` by `count` and not by day, so that a day with no puzzle leaves no gap."""
        if self.is_daily:
            return results
        return ((self.count(FIRST_DAY + (day - 1) * DAY), score) for day, score in results)

    def number(self, date: dt.date) -> int | None:
        """What players call the puzzle of `date`. A list counts its own from 1."""
        if (unnumbered := self._span(date).unnumbered) is None:
            return max((date - self._first_day).days + 1, 0) or None
        return max(self.count(date) - unnumbered, 0) or None

    def next_puzzle(self, after: dt.date) -> dt.date | None:
        for span in self._spans[self._place(after) :]:
            first = max(span.first, after + DAY)
            waits = [(weekday - first.weekday()) % 7 for weekday in span.weekdays]
            if waits and (day := first + min(waits) * DAY) <= span.last:
                return day
        return None

    def _span(self, date: dt.date) -> _Span:
        return self._spans[self._place(date)]

    def _place(self, date: dt.date) -> int:
        return max(0, bisect_right(self._spans, date, key=lambda span: span.first) - 1)


def is_scheduled(edition: Edition) -> bool:
    """Whether it has a first day, and does not just have a puzzle every day."""
    return bool(edition.start or edition.dates)


def weekdays_from(edition: Edition, date: dt.date) -> Collection[int]:
    """The weekdays with a puzzle, from `date` until the next day that `edition` names."""
    if _is_among(edition.off, date):
        return ()
    if _is_among(edition.placed, date) or _is_among(edition.dates, date):
        return _WEEK
    if edition.dates:
        return ()
    return edition.days or _WEEK if date >= (edition.start or FIRST_DAY) else ()


def count_days(first: dt.date, last: dt.date, weekdays: Collection[int]) -> int:
    weeks, rest = divmod(max(0, (last - first).days + 1), 7)
    return weeks * len(weekdays) + sum((first.weekday() + n) % 7 in weekdays for n in range(rest))


def _is_among(dates: Sequence[dt.date], date: dt.date) -> bool:
    return date in dates[(place := bisect_left(dates, date)) : place + 1]


def _changes(own: OwnList) -> list[dt.date]:
    single = {day for e in own.editions for day in (*e.dates, *e.placed, *e.off)}.union(own.shown)
    firsts = {day for e in own.editions for day in (e.since, e.until, e.start) if day}
    firsts.update(*(edition.starts.values() for edition in own.editions))
    days = firsts.union(single, (day + DAY for day in single))
    return [FIRST_DAY, *sorted(day for day in days if day > FIRST_DAY)]


@cache
def every_day(first_day: dt.date = FIRST_DAY) -> Schedule:
    return Schedule(first_day=first_day)
