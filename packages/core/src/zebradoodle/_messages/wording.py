"""Putting a message into one language."""

import datetime as dt
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from zebradoodle._messages import formats
from zebradoodle._messages.po_file import Entry
from zebradoodle._messages.template import EnglishFormatter, Message, Template

_DATES = {
    "date": formats.DATE,
    "day": formats.DAY_AND_MONTH,
    "month": formats.MONTH_AND_YEAR,
    "weekday": formats.WEEKDAY_AND_DATE,
}
# A plugin's catalogue may have a slip, which must not cost the player the message.
_SLIPS = (LookupError, ValueError, AttributeError, TypeError, ArithmeticError)
# Sums and flags have no direction of their own, and would be drawn backwards among Arabic words.
_LEFT_TO_RIGHT = r"(?<!\w)(?:[(\d][\d²³()]*(?:[-+*/=][\d²³()]+)+|[-:]+[a-z][a-z-]*|-\d+)"


class Wording(EnglishFormatter):
    """With `isolate`, a value keeps its own direction within a right-to-left sentence."""

    def __init__(self, entries: Mapping[str, Entry], isolate: bool = False) -> None:
        self._entries = entries
        self._isolate = isolate
        separators = [char for char in self._text(formats.NUMBER) if not char.isdigit()]
        group, point = ["", "", *separators][-2:]
        self._separators = str.maketrans({",": group, ".": point or "."})

    def word(self, message: Message) -> str:
        text = self._sentence(message)
        return re.sub(_LEFT_TO_RIGHT, "\u2066\\g<0>\u2069", text) if self._isolate else text

    def _sentence(self, message: Message) -> str:
        template, values = message.template, message.values
        if not values:
            return self._text(template)
        entry = self._entries.get(template.text)
        english = template.plural if template.plural and values["count"] != 1 else template.text
        with suppress(*_SLIPS):
            if entry:
                index = entry.plural_index(values["count"]) if template.plural else 0  # type: ignore[arg-type]
                return self.vformat(entry.forms[index], (), values)
        return self.vformat(english, (), values)

    def date(self, date: dt.date, style: str = "date") -> str:
        """`style` is date, day, month or weekday."""
        return self._filled(
            _DATES[style],
            day=date.day,
            month=self._names(formats.MONTHS)[date.month - 1],
            year=date.year,
            weekday=self._names(formats.WEEKDAYS)[date.weekday()],
        )

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("list", "and", "sentences"):
            return self._joined([self.format_field(part, "") for part in value], format_spec)
        if isinstance(value, Message):
            return format(self._sentence(value), format_spec)
        if isinstance(value, dt.date) and not isinstance(value, dt.datetime):
            return self.date(value, format_spec or "date")
        text = super().format_field(value, format_spec)
        if isinstance(value, int | float):
            return text.translate(self._separators)
        return f"\u2068{text}\u2069" if self._isolate else text

    def _joined(self, parts: list[str], how: str) -> str:
        if how == "sentences" or not parts:
            return " ".join(parts)
        comma = self._filled(formats.LIST, first="", next="")
        if how == "list" or len(parts) == 1:
            return comma.join(parts)
        return self._filled(formats.AND, first=comma.join(parts[:-1]), last=parts[-1])

    def _filled(self, pattern: Template, **values: object) -> str:
        with suppress(*_SLIPS):
            return self._text(pattern).format(**values)
        return pattern.text.format(**values)

    def _names(self, template: Template) -> list[str]:
        names, english = self._text(template).split(","), template.text.split(",")
        return names if len(names) == len(english) else english

    def _text(self, template: Template) -> str:
        entry = self._entries.get(template.text)
        return entry.forms[0] if entry else template.text
