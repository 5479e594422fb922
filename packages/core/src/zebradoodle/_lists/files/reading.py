"""From a file to a table. This is a pure function of its bytes and of the choices given."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PureWindowsPath

from zebradoodle._decoding import decode
from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.dictionary import Lenders
from zebradoodle._lists.files.delimited import read_delimited
from zebradoodle._lists.files.draft import Choices, Draft, Edit, draft_of
from zebradoodle._lists.files.entries import Entries
from zebradoodle._lists.files.grid import Grid
from zebradoodle._lists.files.json_table import is_json, read_json
from zebradoodle._lists.files.pictures import Finder, with_pictures
from zebradoodle._lists.files.values import doubt_about
from zebradoodle._lists.files.workbook import read_workbook
from zebradoodle._lists.table import Omission
from zebradoodle._messages import list_files as say
from zebradoodle._plugins.list_game import ListTable
from zebradoodle._wording import excerpt

_OTHER_FORMATS = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"\x1f\x8b": "gzip",
}
_MARKUP = re.compile(r"\s*<(?:[!?]|html|head|body|meta|table|[uo]l>|\w+>\s*\n)", re.IGNORECASE)


@dataclass
class Source:
    """A file, and what its owner says about how to read it."""

    data: bytes
    filename: str = ""
    choices: Choices = field(default_factory=Choices)
    edits: Mapping[int, Edit] = field(default_factory=dict)
    pictures: Finder | None = None
    kept: Mapping[str, bytes] = field(default_factory=dict)
    """The pictures that the list has already."""
    lenders: Lenders | None = None
    dated: bool = True
    """Whether the list may follow the file's dates. If not, they need not be readable."""

    @cached_property
    def grid(self) -> Grid:
        if len(self.data) > limits.MAX_BYTES:
            raise ZebradoodleError(say.TOO_LARGE(megabytes=limits.MAX_BYTES // 2**20))
        # What a file holds says more than its name: people rename files to convert them.
        if self.data.startswith(b"PK\x03\x04"):
            return read_workbook(self.data, self.choices.sheet)
        if self.choices.sheet:
            raise ZebradoodleError(say.NO_SHEETS(name=excerpt(self.choices.sheet)))
        for start, kind in _OTHER_FORMATS.items():
            if self.data.startswith(start):
                raise ZebradoodleError(say.OTHER_FORMAT(format=kind))
        if self.data.startswith(b"\xd0\xcf\x11\xe0"):
            raise ZebradoodleError(say.OLD_OFFICE())
        text, encoding = decode(self.data, self.choices.encoding)
        if _MARKUP.match(text):
            raise ZebradoodleError(say.OTHER_FORMAT(format="HTML/XML"))
        grid = Grid([read_json(text)]) if is_json(text) else read_delimited(text)
        return grid._replace(encoding=encoding)

    @cached_property
    def draft(self) -> Draft:
        stem = PureWindowsPath(self.filename).stem
        return draft_of(self.grid, stem, self.choices, self.edits, self._is_english)

    def _is_english(self, word: str) -> bool:
        """Whether `word` may be English. Only some lengths can be looked up."""
        english = self.lenders.language("en") if self.lenders else None
        if english is None or len(word) not in english.widths:
            return word.isascii()
        return english.words(len(word)).refusal(word.upper()) is None


def read_table(source: Source) -> tuple[ListTable, list[Omission], list[str]]:
    """The table, what is not in it, and how it was read wherever another reading was possible."""
    grid, (lines, headings, roles, literal, answers, notes) = source.grid, source.draft
    if answers:
        line = next((each for each in lines if each.kind != "out" and each.filled[1:]), lines[0])
        options = [say.OPTION(label=label, roles=",".join(each)) for label, each in answers]
        question = say.WHICH_COLUMN(line=line.number, text=excerpt(line.text), options=options)
        raise ZebradoodleError(question)
    if not lines:
        return ListTable([]), [*grid.lost], []
    if {"word", "name"}.isdisjoint(roles):
        raise ZebradoodleError(say.NO_WORD_COLUMN())
    entries = Entries(lines, headings, roles, literal, source.dated)
    table, left_out = entries.table(), [*grid.lost, *entries.left_out]
    table = with_pictures(table, source.pictures, source.kept, left_out)
    if not source.choices.encoding and grid.encoding and not grid.encoding.startswith("utf"):
        notes = [say.READ_AS(name=grid.encoding), *notes]
    return table, left_out, notes if literal else [*notes, *_on_columns(table, headings, roles)]


def _on_columns(table: ListTable, headings: list[str], roles: list[str]) -> list[str]:
    def named(*wanted: str) -> list[str]:
        pairs = zip(headings, roles, strict=True)
        return [excerpt(heading) for heading, role in pairs if heading and role in wanted]

    notes: list[str] = []
    if len(named(*roles)) > 1 and (words := named("word", "name")):
        read = say.READ_COLUMNS if named("clue") else say.READ_COLUMN
        notes.append(read(words=", ".join(words), meanings=", ".join(named("clue"))))
    if table.columns:
        notes.append(say.KEPT_COLUMNS(names=[*map(excerpt, table.columns)]))
    for name in table.columns:
        cells = [row.cells[name] for row in table.rows if name in row.cells]
        notes += filter(None, [doubt_about(name, cells)])
    if ignored := named("ignore"):
        notes.append(say.IGNORED_COLUMNS(names=ignored))
    return notes
