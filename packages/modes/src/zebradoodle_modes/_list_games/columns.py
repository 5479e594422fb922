"""A table's columns of facts, with their numbers and dates as values."""

from collections.abc import Mapping
from typing import NamedTuple

from zebradoodle import ListRow, ListTable, column_values

_UNKNOWN = ("", "-", "–", "—", "?", "n/a", "unknown")
_NUMBERING = ("#", "id", "no", "no.", "nr")


class Column(NamedTuple):
    heading: str
    values: Mapping[str, float]
    """For each text, if the column is of one measure."""
    is_date: bool = False
    """Whether it is the table's own column of dates."""

    def text(self, row: ListRow) -> str:
        """Empty if the table does not say."""
        text = str(row.date or "") if self.is_date else row.cells.get(self.heading, "")
        return "" if text.lower() in _UNKNOWN else text

    def value(self, row: ListRow) -> float | None:
        return self.values.get(self.text(row))


def columns_of(table: ListTable) -> list[Column]:
    """All but those of pictures, and one that only numbers the rows."""
    plain = [Column(heading, {}) for heading in table.columns]
    plain.append(Column(table.headings.get("date", "Date"), {}, is_date=True))
    numbering, found = [str(n) for n in range(1, len(table.rows) + 1)], []
    for column in plain:
        texts = list(map(column.text, table.rows))
        counts_rows = texts == numbering and column.heading.lower() in _NUMBERING
        if any(texts) and not counts_rows and table.pictures.keys().isdisjoint(texts):
            pairs = zip(texts, column_values(texts) or (), strict=False)
            found.append(column._replace(values={t: v for t, v in pairs if v is not None}))
    return found
