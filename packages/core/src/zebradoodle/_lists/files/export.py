"""A table as CSV. Its header marks it as a file whose cells are to be read as they stand."""

import csv
import io
import re
from collections.abc import Sequence

from zebradoodle._plugins.list_game import ListTable

ROLES = ("word", "clue", "set", "date")
_OWN_HEADING = r'(?: \(.{1,500}\))?"?'
_HEADER = re.compile(
    rf'"?word{_OWN_HEADING}([,;\t])"?clue{_OWN_HEADING}\1"?set{_OWN_HEADING}\1"?date\b'
)
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*(?:[=@]|[+-](?![\d.,]*$))")


def as_csv(table: ListTable) -> bytes:
    """It has a byte order mark, without which Excel misreads UTF-8."""
    own = table.headings
    header = [*(f"{role} ({own[role]})" if role in own else role for role in ROLES), *table.columns]
    writer = csv.writer(text := io.StringIO())
    writer.writerow(map(_guarded, header))
    for row in table.rows:
        others = (row.cells.get(column, "") for column in table.columns)
        writer.writerow(map(_guarded, [row.word, row.clue, row.set, str(row.date or ""), *others]))
    return text.getvalue().encode("utf-8-sig")


def separator_of(text: str) -> str:
    """What parts the cells, if `text` is an export. A spreadsheet may have saved it again."""
    found = _HEADER.match(text)
    return found[1] if found else ""


def own_headings(header: Sequence[str]) -> list[str] | None:
    """What the table called its columns, if this is the header of an export."""
    if not separator_of(",".join(header[: len(ROLES)])):
        return None
    own = (cell[len(role) + 2 : -1] or role for role, cell in zip(ROLES, header, strict=False))
    return [*own, *header[len(ROLES) :]]


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell
