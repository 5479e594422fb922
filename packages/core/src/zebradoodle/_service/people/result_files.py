"""Results as CSV, to be written in UTF-8."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from zebradoodle._service.people.attempts import BETWEEN_ATTEMPTS
from zebradoodle._service.people.result_documents import (
    ResultRow,
    ResultsTable,
    WordRow,
    WordsTable,
)
from zebradoodle._wording import normalize


def days_csv(table: ResultsTable) -> str:
    return _rows_csv(list(ResultRow.__annotations__), table["rows"])


def words_csv(table: WordsTable, grid: bool = False) -> str:
    """Its rows or, as a `grid`, a row for each player and a column for each word, with totals."""
    if not grid:
        return _rows_csv(list(WordRow.__annotations__), table["rows"])
    words, players = table["words"], table["players"]
    rows: list[list[object]] = [
        [p["name"], p["right"], p["tried"], *(cell and cell["text"] for cell in p["cells"])]
        for p in players
    ]
    rows.append(["right", None, None, *(word["right"] for word in words)])
    rows.append(["tried", None, None, *(word["tried"] for word in words)])
    return _csv(["player", "right", "tried", *(word["word"] for word in words)], rows)


def _rows_csv(fields: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    return _csv(fields, ([row[name] for name in fields] for row in rows))


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    # Quotes keep a text in one cell even where a spreadsheet parts cells at semicolons.
    quoting = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    is_plain = all(name.isidentifier() for name in header)
    (csv.writer(file) if is_plain else quoting).writerow(map(_cell, header))
    quoting.writerows(map(_cell, row) for row in rows)
    text = file.getvalue()
    # Excel takes a file for UTF-8 only if it has the mark, and ASCII is the same either way.
    return text if text.isascii() else f"\ufeff{text}"


def _cell(value: object) -> object:
    """A spreadsheet would run a text that begins as a formula does."""
    value = BETWEEN_ATTEMPTS.join(value) if isinstance(value, list) else value
    runs = isinstance(value, str) and normalize("NFKC", value).startswith(("=", "+", "-", "@"))
    return f"'{value}" if runs else value
