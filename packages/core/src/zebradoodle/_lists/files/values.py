"""A column's cells as amounts that can be compared: numbers as people write them, or dates."""

import re
from collections.abc import Sequence
from contextlib import suppress

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.files.dates import is_date, read_dates
from zebradoodle._lists.files.grid import SAMPLE, most
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

_AMOUNT = re.compile(
    r"(?:c\. ?|~|AD )?([-−+]?)[$€£¥]? ?"
    r"(\d(?:[\d.,]|[ '’](?=\d{3})){0,40}(?:E[-+]\d\d)?) ?([^\d,;]{0,12})"
)
_FACTORS = {"bc": -1, "bce": -1, "k": 10**3, "million": 10**6, "bn": 10**9, "billion": 10**9}
_NO_UNIT = ("", "ad", "ce", "st", "nd", "rd", "th")
_DECIMAL_COMMA = re.compile(r",(?!\d{3}(?!\d))|^0,|\..*[.,]")
_BLANKS = ("", "-", "–", "—", "?", "n/a", "unknown")
_EITHER = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def is_figure(cell: str) -> bool:
    """Whether `cell` is a date or an amount, and no numbered word such as "1. ox"."""
    found = _AMOUNT.fullmatch(cell)
    return is_date(cell) or bool(found and len(found[3]) < 3 and ". " not in cell)


def column_values(cells: Sequence[str]) -> list[float | None] | None:
    """A number for each cell that is not blank, or None if the column is not of one measure.

    A date counts days. The whole column settles whether a comma marks thousands or decimals.
    """
    filled = {cell for cell in cells if cell.lower() not in _BLANKS}
    values: dict[str, float] = {}
    with suppress(ZebradoodleError, ValueError):
        if all(map(is_date, filled)):
            dates = read_dates([(0, cell) for cell in filled])
            values = {cell: date.toordinal() for cell, date in dates.items()}
        else:
            values = _amounts(filled)
    return [values.get(cell) for cell in cells] if values else None


def doubt_about(heading: str, cells: Sequence[str]) -> str | None:
    """What to say of a column of figures, if it may not compare as its author expects."""
    if not most(map(is_figure, cells[:SAMPLE])):
        return None
    if column_values(cells) is None:
        odd = (cell for cell in cells if cell.lower() not in _BLANKS and not is_figure(cell))
        return say.NOT_FIGURES(name=excerpt(heading), text=excerpt(next(odd, cells[0])))
    pointed = [cell for cell in cells if not cell.isdigit()]
    if 0 < len(pointed) < len(cells) and all(map(_EITHER.fullmatch, pointed)):
        return say.DECIMAL_POINT(name=excerpt(heading), text=pointed[0])
    return None


def _amounts(cells: set[str]) -> dict[str, float]:
    found = {cell: match.groups() for cell in cells if (match := _AMOUNT.fullmatch(cell))}
    units = {unit.lower() for _, _, unit in found.values()}.difference(_FACTORS, _NO_UNIT)
    if len(found) < len(cells) or len(units) > 1:
        return {}
    comma = any(_DECIMAL_COMMA.search(digits) for _, digits, _ in found.values())
    plain = str.maketrans(",", ".", ". '’") if comma else str.maketrans("", "", ", '’")
    return {
        cell: float(sign.replace("−", "-") + digits.translate(plain))
        * _FACTORS.get(unit.lower(), 1)
        for cell, (sign, digits, unit) in found.items()
    }
