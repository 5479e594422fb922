"""A word list as a table, whatever file it came from and whatever game it makes."""

import datetime as dt
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class ListRow(NamedTuple):
    """One row. Its text is as its author spelt it, with case, accents and punctuation."""

    word: str
    clue: str = ""
    set: str = ""
    """The name of its week, lesson or tab."""
    date: dt.date | None = None
    """The date that the table gives it. A word with two dates has two rows."""
    cells: Mapping[str, str] = {}
    """Its other cells by heading, without the empty ones. A picture's cell has its file name."""
    line: int = 0
    """Where it is in its file, for a report. This is not stored."""


class ListTable(NamedTuple):
    rows: Sequence[ListRow]
    """In the file's order."""
    columns: Sequence[str] = ()
    """The headings of the other columns, in order. Each is distinct, and none is empty."""
    headings: Mapping[str, str] = {}
    """What the file calls "word", "clue", "set" and "date", where it has a heading for them."""
    pictures: Mapping[str, bytes] = {}
    """The pictures that came with it, by file name."""


class Omission(NamedTuple):
    """Something in a file that is not in the list, and why."""

    line: int
    text: str
    reason: str
