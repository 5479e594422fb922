"""A column of dates, as people and spreadsheets write them. None is guessed."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAY_OR_TIME = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[ t]\d\d?:\d\d.*")
_PART = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)")
_ORDERS = ("dmy", "mdy", "ymd")
_EXCEL_EPOCH = dt.date(1899, 12, 30)


def is_date(cell: str) -> bool:
    # Such as 46083 and 1.2.10 are dates only in a column that is headed as dates.
    return not re.fullmatch(r"\D*|\w+|(?:\d\d?\.){2}\d\d", cell) and bool(_readings(cell))


def is_past(cell: str) -> bool:
    """Whether `cell` is a year or a date from before any daily, and so a fact about its word."""
    found = _readings(cell).values()
    return max(found) < FIRST_DAY if found else bool(re.search(r"^\d+$|\d{3}", cell))


def read_dates(cells: Sequence[tuple[int, str]]) -> dict[str, dt.date]:
    """The date of each text, given with its line. The column settles what comes first."""
    readings = []
    orders = set(_ORDERS[:2])
    for line, text in cells:
        found = _readings(text)
        if not found:
            raise ZebradoodleError(say.NOT_A_DATE(line=line, text=excerpt(text)))
        orders &= found.keys()
        if not orders:
            raise ZebradoodleError(say.MIXED_DATES(line=line, text=excerpt(text)))
        readings.append(found)
    dates = {}
    for (line, text), found in zip(cells, readings, strict=True):
        dates[text], *others = sorted({found[order] for order in orders})
        if others:
            both = {"one": dates[text], "other": others[0]}
            raise ZebradoodleError(say.AMBIGUOUS_DATE(line=line, text=excerpt(text), **both))
    return dates


def _readings(cell: str) -> dict[str, dt.date]:
    """What `cell` means to a writer who puts the day first, and to one who puts the month first."""
    text = _WEEKDAY_OR_TIME.sub("", cell[:60].lower())
    parts = [number or name for number, name in _PART.findall(text) if name != "of"]
    if len(parts) == 1 and re.fullmatch(r"[45]\d{4}", parts[0]):
        return dict.fromkeys(_ORDERS, _EXCEL_EPOCH + dt.timedelta(int(parts[0])))
    if len(parts) == 1 and len(parts[0]) == 8:
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    if len(parts) != 3:
        return {}
    if parts[0].isdigit() and len(parts[0]) == 4:
        orders = ["ymd"]
    else:
        # Nobody who puts the month first writes 03.04.2026.
        orders = ["dmy"] if re.search(r"\d\. ?\d", text) else ["dmy", "mdy"]
    found = {}
    for order in orders:
        year, month, day = (parts[order.index(field)] for field in "ymd")
        with suppress(ValueError, OverflowError):
            number = _MONTHS.index(month[:3]) + 1 if month.isalpha() else int(month)
            if len(year) in (2, 4):
                found[order] = dt.date(int(year.rjust(3, "0").rjust(4, "2")), number, int(day))
    plain = len(orders) == 1 or not all(map(str.isdigit, parts))
    return dict.fromkeys(_ORDERS, *found.values()) if plain and len(found) == 1 else found
