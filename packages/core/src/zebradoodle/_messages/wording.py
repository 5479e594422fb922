"""Putting a message into one language."""

import datetime as dt
from collections.abc import Mapping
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


class Wording(EnglishFormatter):
    """With `isolate`, a value keeps its own direction within a right-to-left sentence."""

    def __init__(self, entries: Mapping[str, Entry], isolate: bool = False) -> None:
        self._entries = entries
        self._isolate = isolate
        separators = [char for char in self._text(formats.NUMBER) if not char.isdigit()]
        group, point = ["", "", *separators][-2:]
        self._separators = str.maketrans({",": group, ".": point or "."})

    def word(self, message: Message) -> str:
        template, values = message.template, message.values
        if not values:
            return self._text(template)
        entry = self._entries.get(template.text)
        english = template.plural if template.plural and values["count"] != 1 else template.text
        try:
            if entry:
                index = entry.plural_index(values["count"]) if template.plural else 0  # type: ignore[arg-type]
                return self.vformat(entry.forms[index], (), values)
        except (LookupError, ValueError, AttributeError, TypeError):
            # A plugin's catalogue may have a slip, which must not cost the player the message.
            pass
        return self.vformat(english, (), values)

    def date(self, date: dt.date, style: str = "date") -> str:
        """`style` is date, day, month or weekday."""
        return self._text(_DATES[style]).format(
            day=date.day,
            month=self._text(formats.MONTHS).split(",")[date.month - 1],
            year=date.year,
            weekday=self._text(formats.WEEKDAYS).split(",")[date.weekday()],
        )

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in ("list", "and", "sentences"):
            return self._joined([self.format_field(part, "") for part in value], format_spec)
        if isinstance(value, Message):
            return format(self.word(value), format_spec)
        if isinstance(value, dt.date) and not isinstance(value, dt.datetime):
            return self.date(value, format_spec or "date")
        text = super().format_field(value, format_spec)
        if isinstance(value, int | float):
            return text.translate(self._separators)
        return f"\u2068{text}\u2069" if self._isolate else text

    def _joined(self, parts: list[str], how: str) -> str:
        if how == "sentences" or not parts:
            return " ".join(parts)
        comma = self._text(formats.LIST).format(first="", next="")
        if how == "list" or len(parts) == 1:
            return comma.join(parts)
        return self._text(formats.AND).format(first=comma.join(parts[:-1]), last=parts[-1])

    def _text(self, template: Template) -> str:
        entry = self._entries.get(template.text)
        return entry.forms[0] if entry else template.text
