"""The rows of a list, from lines and columns whose parts are settled."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.files.dates import read_dates
from zebradoodle._lists.files.grid import Line
from zebradoodle._lists.files.topics import is_set_name
from zebradoodle._lists.files.words import is_number, number_of, unnumbered, words_in
from zebradoodle._lists.table import Omission
from zebradoodle._messages import list_files as say
from zebradoodle._plugins.list_game import ListRow, ListTable
from zebradoodle._wording import excerpt, printable

_ASIDE = re.compile(r"`|==|--|__|#[^# ]|.*___")


class _Run(NamedTuple):
    """Entries with nothing but entries between them."""

    lines: list[Line]
    sets: dict[int, str]
    """What the headings above call each column of words."""


class Entries:
    """Reads the lines in order, since a heading or a week holds until the next one."""

    def __init__(
        self,
        lines: Sequence[Line],
        headings: Sequence[str],
        roles: Sequence[str],
        literal: bool,
        dated: bool,
    ) -> None:
        def having(*wanted: str) -> list[int]:
            return [place for place, role in enumerate(roles) if role in wanted]

        self.left_out: list[Omission] = []
        self._lines, self._headings, self._roles, self._literal = lines, headings, roles, literal
        self._entries = [line for line in lines if line.kind == "entry"]
        self._words, self._sets = having("word", "name"), having("set")
        self._date = next(iter(having("date")), None)
        try:
            dates = ((line.number, line.cell(self._date)) for line in self._entries)
            self._dates = read_dates([date for date in dates if date[1]])
        except ZebradoodleError:
            if dated:
                raise
            self._date, self._dates = None, {}
        self._clues = _clues_of(self._words, having("clue"))
        self._spare_clues = [] if self._words[1:] else having("clue")[1:]
        used = {self._date, *self._clues.values()}
        self._others = _distinct(
            headings, [c for c in having("other", "clue", "date") if c not in used]
        )
        cells = (line.cell(c) for line in self._entries for c in self._words)
        self._numbers = {number_of(cell) for cell in cells if not cell.isalpha()}

    def table(self) -> ListTable:
        rows = [row for run in self._runs() for row in self._rows(run)]
        if not self._sets and len({row.set for row in rows} - {""}) == 1:
            # One heading over everything is only the list's title.
            rows = [row._replace(set="") for row in rows]
        first = self._words[0]
        places = {"word": first, "clue": self._clues[first], "date": self._date}
        places["set"] = self._sets[-1] if self._sets else None
        own = {role: printable(self._headings[c]) for role, c in places.items() if c is not None}
        if self._words[1:]:
            del own["word"]
        own = {role: text for role, text in own.items() if text.casefold() not in ("", role)}
        return ListTable(rows, [*self._others.values()], own)

    def _runs(self) -> Iterator[_Run]:
        tabs = [[*lines] for _, lines in groupby(self._lines, lambda line: line.sheet)]
        runs = [found for tab in tabs if (found := self._runs_of(tab))]
        names = [{name for run in tab for name in run.sets.values()} - {""} for tab in runs]
        clash = sum(map(len, names)) > len(set().union(*names))
        for tab, own in zip(runs, names, strict=True):
            for lines, sets in tab:
                sheet = lines[0].sheet if runs[1:] else ""
                # A sheet is a set unless it is divided, and then it tells like names apart.
                whole = sheet and (not own or (len(own) == 1 and (clash or not self._sets)))
                named = {
                    c: sheet if whole else f"{sheet}: {name}" if clash and name else name or sheet
                    for c, name in sets.items()
                }
                yield _Run(lines, named)

    def _runs_of(self, tab: list[Line]) -> list[_Run]:
        # Beside "Week 2", a heading such as "Challenge" is within a set, unless it was chosen.
        counted = any(line.kind == "heading" and is_set_name(line.text) for line in tab)
        sets, parts = dict.fromkeys(self._words, ""), dict.fromkeys(self._sets, "")
        runs: list[_Run] = []
        for line in tab:
            if line.kind != "out" and line.kind != "header":
                for c in self._sets:
                    parts[c] = line.cell(c) or ("" if self._literal else parts[c])
            if line.kind == "entry":
                if any(parts.values()) or self._literal:
                    sets = dict.fromkeys(sets, printable(" ".join(filter(None, parts.values()))))
                if not runs or runs[-1].sets != sets:
                    runs.append(_Run([], sets))
                runs[-1].lines.append(line)
                continue
            own = {c: _set_name(line.cell(c)) for c in self._words}
            titles = {name.rstrip("0123456789 ").casefold() for name in own.values()}
            side_by_side = len({*own.values()} - {""}) > 1 and not titles & {"word", "words"}
            name = _set_name(line.text)
            if line.kind != "out" and side_by_side:
                sets = own
            elif (
                line.kind == "heading"
                and name
                and (line.reason or not counted or is_set_name(name))
            ):
                sets = dict.fromkeys(sets, name)
            if line.kind != "header":
                self._omit(line, line.reason if line.kind == "out" else say.TITLE())
        return runs

    def _rows(self, run: _Run) -> Iterator[ListRow]:
        cells = [(line, c) for line in run.lines for c in self._words]
        if self._words[1:]:
            cells = [(line, c) for line, c in cells if line.cell(c)]
            order = [*dict.fromkeys(run.sets.values())]
            if all(_number(*cell) for cell in cells):
                cells.sort(key=lambda cell: _number(*cell))
            cells.sort(key=lambda cell: order.index(run.sets[cell[1]]))
        for line in run.lines:
            if not any(map(line.cell, self._words)):
                self._omit(line, say.NO_WORD())
        for line, c in cells:
            cell, clue = line.cell(c), printable(line.cell(self._clues[c]))
            for spare in self._spare_clues:
                clue = clue or printable(line.cell(spare))
            words = [cell] if cell else []
            if cell and not cell.isalpha() and not self._literal:
                words = [unnumbered(cell, self._numbers)]
                if self._roles[c] == "word":
                    found, remark = words_in(words[0], defined=bool(clue))
                    words, remark = found or words, printable(remark)
                    clue = f"{clue} ({remark})" if clue and remark else clue or remark
            date = self._dates.get(line.cell(self._date)) if self._dates else None
            others = self._other_cells(line) if self._others else {}
            for word in words:
                yield ListRow(word, clue, run.sets[c], date, others, line.number, line.sheet)

    def _other_cells(self, line: Line) -> dict[str, str]:
        return {name: printable(line.cell(c)) for c, name in self._others.items() if line.cell(c)}

    def _omit(self, line: Line, reason: str) -> None:
        if line.number and line.filled:
            self.left_out.append(Omission(line.number, excerpt(line.text, 60), reason, line.sheet))


def _clues_of(words: list[int], clues: list[int]) -> dict[int, int | None]:
    """Each column of words has the clues that follow it, or else shares the only ones."""
    if len(words) == 1 or len(clues) < 2:
        return dict.fromkeys(words, clues[0] if clues else None)
    ends = [*words[1:], clues[-1] + 1]
    return {
        word: next((c for c in clues if word < c < end), None)
        for word, end in zip(words, ends, strict=True)
    }


def _distinct(headings: Sequence[str], places: list[int]) -> dict[int, str]:
    names: dict[int, str] = {}
    for place in places:
        name = excerpt(headings[place], 100) or f"Column {place + 1}"
        while name in names.values():
            name = f"{name} {place + 1}"
        names[place] = name
    return names


def _set_name(text: str) -> str:
    """What a heading calls its set. A rule, a blank to fill in or a #comment calls it nothing."""
    return "" if _ASIDE.match(text) else excerpt(text.strip("#*: "), 100)


def _number(line: Line, column: int) -> int:
    """The number of a word, in its own cell or the one before, or else 0."""
    before = line.cell(column - 1) if column else ""
    return number_of(f"{before} x" if is_number(before) else line.cell(column)) or 0
