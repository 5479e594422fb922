"""Rows of cells, whatever file they came from, and the word that a cell holds."""

import re
import unicodedata
from typing import NamedTuple

_INVISIBLE = dict.fromkeys(map(ord, "\0\xad\u200b\u200e\u200f\u2060\ufeff"))
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_PLAIN = _INVISIBLE | _LIGATURES
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")

NUMBERING = re.compile(
    r"(?:[#(]?\d{1,7}(?:\.\d+)* ?[.):\-–—、](?:\)|-)? ?"  # 1. and (1)
    r"|\(?(?:[a-zA-Z]|[ivx]{2,5})[.)] "  # a) and iv.
    r"|[-*+–—] (?:\[[ x]\] )?|[•·▪◦●○■□☐✓\uf0b7] ?)"
)
_BARE_NUMBER = re.compile(r"#?\d{1,7} ")
_NUMBER = re.compile(r"[#(]?\d[\d.]*[.):]?|[a-z][.)]|[-*•·▪◦●\uf0b7]")
_PART_OF_SPEECH = re.compile(r" ?\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_WRAPPING = '"“”„«»*'


class Row(NamedTuple):
    line: int
    cells: list[str]
    """Each is tidy, and one at least is not empty."""
    bold: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    rows: list[Row]
    joiner: str = ""
    """What parted the cells, if it may also stand unquoted inside a definition."""


def tidy_cell(text: str) -> str:
    """`text` on one line, with accents joined to their letters and nothing invisible."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    if text.isascii():
        if text.isalpha():
            return text
        text = text.replace("\0", "")
    else:
        text = unicodedata.normalize("NFC", text.translate(_PLAIN))
    return " ".join(text.split())


def bare(cell: str, numbered: bool = False) -> str:
    """`cell` without its number, bullet, quotes or full stop.

    A number with no sign after it is taken off only in a `numbered` list: "20 words" is a title.
    """
    if cell.isalpha():
        return cell
    if lead := NUMBERING.match(cell) or (numbered and _BARE_NUMBER.match(cell)):
        cell = cell[lead.end() :]
    cell = _PART_OF_SPEECH.sub("", cell).rstrip(".,; ").strip(_WRAPPING).strip()
    return cell[1:-1] if len(cell) > 2 and cell[0] in "'‘" and cell[-1] in "'’" else cell


def is_word(cell: str) -> bool:
    return bare(cell).isalpha()


def is_number(cell: str) -> bool:
    """Whether `cell` is only an item's number or bullet."""
    return _NUMBER.fullmatch(cell) is not None


def is_numbered(row: Row) -> bool:
    first = row.filled[0]
    return is_number(first) or bool(NUMBERING.match(first) or _BARE_NUMBER.match(first))
