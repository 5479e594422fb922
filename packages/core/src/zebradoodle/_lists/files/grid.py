"""Lines of cells, whatever file they came from."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from zebradoodle._lists import limits
from zebradoodle._lists.table import Omission
from zebradoodle._wording import normalize

Kind = Literal["entry", "header", "heading", "out"]
"""A header names the columns, and a heading names the entries below it."""

SAMPLE = 1000
"""How many lines show what is usual in a file."""

_INVISIBLE = dict.fromkeys(map(ord, "\0\xad\u200b\u200e\u200f\u2060\ufeff"))
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_PLAIN = _INVISIBLE | _LIGATURES
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


@dataclass(slots=True)
class Line:
    number: int
    """From 1. A header that the file's format implies is line 0."""
    cells: list[str]
    sheet: str = ""
    bold: bool = False
    kind: Kind = "entry"
    reason: str = ""
    """Why it is out."""

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    tabs: list[list[Line]]
    """No line is blank, and every cell is tidy."""
    separator: str = ""
    encoding: str = ""
    sheets: Sequence[str] = ()
    lost: Sequence[Omission] = ()
    """What the file has that is in no line."""


def lines_of(records: Iterable[tuple[int, Iterable[str]]]) -> list[Line]:
    """The records that are not blank, each given with its number."""
    lines = []
    for number, fields in records:
        cells = [*map(tidy, fields)]
        if any(cells):
            lines.append(Line(number, cells))
            if len(lines) > limits.MAX_ROWS:
                raise limits.too_many_words()
    return lines


def tidy(text: str) -> str:
    """`text` on one line, with accents joined to their letters and nothing invisible."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    if text.isascii():
        if text.isalpha():
            return text
        text = text.replace("\0", "")
    else:
        text = normalize("NFC", text.translate(_PLAIN))
    return " ".join(text.split())


def most(found: Iterable[object]) -> bool:
    """Whether more than half are true."""
    truths = [*map(bool, found)]
    return 2 * sum(truths) > len(truths)
