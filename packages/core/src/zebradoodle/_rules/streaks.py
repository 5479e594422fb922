"""Streaks, derived from finished dailies and never counted up."""

import datetime as dt
from collections.abc import Iterable

Outcome = tuple[dt.date, bool]
"""A finished daily's date, and whether it was won."""


def current_streak(newest_first: Iterable[Outcome], today: dt.date, yesterday_open: bool) -> int:
    """Count back from today, reading no further than the streak goes.

    Today does not end a streak until it is lost. Nor does yesterday, while its daily
    is under way and can still be won.
    """
    latest = today.toordinal()
    earliest = latest - (2 if yesterday_open else 1)
    streak = 0
    for date, won in newest_first:
        day = date.toordinal()
        if not won or day < earliest:
            break
        streak += 1
        earliest = day - 1
    return streak


def best_streak(newest_first: Iterable[Outcome]) -> int:
    best = streak = previous = 0
    for date, won in newest_first:
        day = date.toordinal()
        streak = (streak + 1 if day == previous - 1 else 1) if won else 0
        best = max(best, streak)
        previous = day
    return best
