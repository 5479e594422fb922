"""What a list becomes when its owner gives a file, an option or an edit. Nothing is stored."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zebradoodle._alphabets.characters import composed
from zebradoodle._decoding import encoding_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import editing, limits
from zebradoodle._lists.dictionary import Lenders
from zebradoodle._lists.files.dates import read_dates
from zebradoodle._lists.files.draft import Choices
from zebradoodle._lists.files.export import separator_of
from zebradoodle._lists.files.reading import Source, read_table
from zebradoodle._lists.guess import tiled
from zebradoodle._lists.options import Options, read_day
from zebradoodle._lists.own_list import Edition
from zebradoodle._lists.revising import Draft, Standing, nothing_to_play, omissions
from zebradoodle._lists.table import Omission, by_set
from zebradoodle._lists.tiles import CONVENTIONS
from zebradoodle._messages import list_files
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListRow, ListTable
from zebradoodle._wording import excerpt, printable

NEXT_DAY = "next day"
"""The column in which an export shows the calendar. Changing a date there moves its row."""


@dataclass
class File:
    """A list's file. `source` is how it was last read, even if that gave no list."""

    data: bytes
    name: str
    source: Source | None = None
    rows: Sequence[ListRow] = field(default_factory=list)

    def read(
        self, draft: Draft, options: Options, lenders: Lenders
    ) -> tuple[ListTable, dict[str, str]]:
        """Its table, and the choices to remember: those given, and the old ones that still fit."""
        given = {name: str(text).strip() for name in Choices._fields if (text := options.get(name))}
        earlier = {n: text for n, text in draft.edition.choices.items() if options.get(n) is None}
        if given.keys() & {"column", "columns"}:
            earlier = {name: text for name, text in earlier.items() if "column" not in name}
        is_export = separator_of(self.data[:4096].decode("utf-8-sig", "replace"))
        used = {} if is_export else dict(earlier)
        if "encoding" in used and encoding_of(self.data):
            del used["encoding"]
        shown = [f"--{name} {excerpt(text)}" for name, text in used.items()]
        said = [*draft.notes], [*draft.left_out]
        try:
            table = self._read_with(used | given, draft, options, lenders)
            # A column's place says nothing of a file whose columns have other headings.
            by_place = "columns" in used or used.get("column", "").isdigit()
            fits = not by_place or table.headings == draft.table.headings
        except ZebradoodleError:
            if not used:
                raise
            fits = False
        if fits:
            draft.notes.extend([say.AS_BEFORE(choices=shown)] if used else [])
        else:
            draft.notes[:], draft.left_out[:] = said
            table, earlier = self._read_with(given, draft, options, lenders), {}
            draft.notes.append(say.NOT_AS_BEFORE(choices=shown))
        return table, earlier | given

    def _read_with(
        self, choices: Mapping[str, str], draft: Draft, options: Options, lenders: Lenders
    ) -> ListTable:
        self.source = Source(
            self.data,
            self.name,
            Choices(**choices),
            edits=options.get("edits") or {},
            pictures=options.get("pictures"),
            kept=draft.table.pictures,
            lenders=lenders,
            dated=not draft.edition.order,
        )
        table, left_out, notes = read_table(self.source)
        self.rows = rows = _tidy(table.rows, left_out, notes)
        if not rows:
            raise nothing_to_play(sorted(left_out))
        draft.left_out.extend(left_out)
        draft.notes.extend(notes)
        return table._replace(rows=rows)


def with_file(draft: Draft, file: File, options: Options, lenders: Lenders) -> None:
    """Put a file's rows in place of the sets that it names."""
    table, choices = file.read(draft, options, lenders)
    old, today = draft.table, draft.edition.since
    start = _new_start(draft, options)
    if old.rows:
        rows, draft.starts = editing.joined(old.rows, draft.starts, table.rows, start, today)
    else:
        rows = list(table.rows)
        draft.starts = dict.fromkeys(by_set(rows), draft.edition.start or today)
    if staying := [name for name, own in by_set(rows).items() if not own[0].line]:
        draft.notes.append(say.OTHER_SETS_STAY(count=len(staying), names=staying[:20]))
        columns = list(dict.fromkeys([*old.columns, *table.columns]))
        headings, pictures = {**old.headings, **table.headings}, {**old.pictures, **table.pictures}
        table = ListTable(rows, columns, headings, pictures)
    if NEXT_DAY in table.columns:
        cells = [(n, row.cells[NEXT_DAY]) for n, row in enumerate(rows, 1) if NEXT_DAY in row.cells]
        dates = read_dates([(rows[n - 1].line, text) for n, text in cells] if old.rows else [])
        draft.moves = {n: dates[text] for n, text in cells if text in dates}
        rows = [row._replace(cells=_without(row.cells, NEXT_DAY)) for row in rows]
    columns = [name for name in table.columns if name != NEXT_DAY]
    draft.table = table._replace(rows=rows, columns=columns)
    draft.edition = draft.edition._replace(choices=choices)


def with_start(draft: Draft, options: Options) -> None:
    """Move the first run of sets to the start that was given."""
    if start := _new_start(draft, options):
        last = max(start, min(draft.starts.values()))
        draft.starts = {name: start if day <= last else day for name, day in draft.starts.items()}


def _new_start(draft: Draft, options: Options) -> dt.date | None:
    """A form sends the start that a list has had all along."""
    start = read_day(text) if (text := options.get("start")) else None
    is_old = start == min(draft.starts.values(), default=None)
    return None if start and is_old and start <= draft.edition.since else start


def read_guesses(data: bytes, encoding: str | None, notes: list[str]) -> list[str]:
    """The words of a file of extra guesses. It is in Unicode, or in the list's own `encoding`."""
    if not data.strip():
        return []
    try:
        source = Source(data, choices=Choices(encoding_of(data) or encoding), dated=False)
        table, left_out, _ = read_table(source)
        rows = _tidy(table.rows, left_out, [])
        problems = tiled(rows, Edition("", conventions=CONVENTIONS), None, ()).problems
        left_out = sorted([*left_out, *omissions(rows, problems)])
        if len(problems) == len(rows):
            raise nothing_to_play(left_out)
    except ZebradoodleError as error:
        raise ZebradoodleError(say.BAD_GUESSES(error=error.message)) from error
    if left_out:
        lines = [omission.line for omission in left_out[:20]]
        notes.append(say.GUESSES_LEFT_OUT(count=len(left_out), lines=lines))
    return [row.word for place, row in enumerate(rows) if place not in problems]


def _tidy(rows: Sequence[ListRow], left_out: list[Omission], notes: list[str]) -> list[ListRow]:
    """The rows that a table can hold, each once."""
    kept: list[ListRow] = []
    places: dict[object, int] = {}
    cut, most = 0, limits.MAX_DEFINITION
    for row in rows:
        if row.cells or len(row.clue) > most or len(row.set) > most:
            cut += any(len(text) > most for text in (row.clue, *row.cells.values()))
            cells = {name: excerpt(text, most) for name, text in row.cells.items()}
            row = row._replace(
                clue=excerpt(row.clue, most), set=excerpt(row.set, most), cells=cells
            )
        if not (problem := limits.spelling_problem(row.word)):
            key = row.word.lower(), row.set, row.date, *row.cells.items()
            place = places.setdefault(key, len(kept))
            if place == len(kept) or (row.clue and kept[place].clue not in ("", row.clue)):
                kept.append(row)
                continue
            problem = list_files.REPEAT(line=kept[place].line)
            kept[place] = kept[place]._replace(clue=kept[place].clue or row.clue)
        left_out.append(Omission(row.line, excerpt(row.word, 60), problem, row.sheet))
    if cut:
        notes.append(list_files.DEFINITIONS_CUT(count=cut, limit=most))
    return kept


def _without(cells: Mapping[str, str], name: str) -> dict[str, str]:
    return {key: text for key, text in cells.items() if key != name}


def for_export(standing: Standing, today: dt.date) -> ListTable:
    """The table, with each row's next day unless it has dates of its own."""
    table = standing.table
    if standing.edition.dates:
        return table
    days = standing.next_days(today)
    rows = [
        row._replace(cells={**row.cells, NEXT_DAY: str(days.get(row.line, ""))})
        for row in table.rows
    ]
    return table._replace(rows=rows, columns=[*table.columns, NEXT_DAY])


class RowEdit(NamedTuple):
    """New text for the row at `line`, or a new row if that is 0. None leaves a cell as it is."""

    line: int = 0
    word: str | None = None
    clue: str | None = None
    set: str | None = None
    cells: Mapping[str, str] = {}
    date: str | None = None
    remove: bool = False


def with_row(draft: Draft, edit: RowEdit, fixed: Collection[dt.date]) -> int:
    """Change, add or remove one row. Returns its place from 0."""
    rows = list(draft.table.rows)
    if not (1 if edit.remove else 0) <= edit.line <= len(rows):
        raise ZebradoodleError(say.NO_SUCH_ROW(line=edit.line))
    row = rows.pop(edit.line - 1) if edit.line else ListRow("", set=rows[-1].set)
    row = row._replace(
        word=row.word if edit.word is None else _line(edit.word),
        clue=row.clue if edit.clue is None else printable(_line(edit.clue)),
        set=row.set if edit.set is None else printable(_line(edit.set)),
    )
    cells = {
        name: _line(edit.cells.get(name, row.cells.get(name, ""))) for name in draft.table.columns
    }
    row = row._replace(cells={name: text for name, text in cells.items() if text})
    last_of_set = max((n for n, other in enumerate(rows, 1) if other.set == row.set), default=0)
    stays = edit.line and row.set == draft.table.rows[edit.line - 1].set
    place = edit.line - 1 if stays else last_of_set or len(rows)
    date = _free_day(edit.date, draft, fixed) if edit.date and not edit.remove else None
    if draft.edition.dates and edit.date is not None:
        # As in any other list, it swaps with the rows that had that date.
        if draft.edition.boards == 1 and date and row.date:
            rows = [
                other._replace(date=row.date) if other.date == date else other for other in rows
            ]
        row = row._replace(date=date)
        draft.edition = draft.edition._replace(off=tuple(d for d in draft.edition.off if d != date))
    elif date:
        draft.moves = {place + 1: date}
    if not edit.remove:
        left_out: list[Omission] = []
        if not (tidied := _tidy([row], left_out, draft.notes)):
            raise ZebradoodleError(
                say.ROW_REFUSED(word=left_out[0].text, reason=left_out[0].reason)
            )
        rows.insert(place, *tidied)
    if not rows:
        raise ZebradoodleError(say.LAST_ROW())
    draft.lines = {each.line: line for line, each in enumerate(rows, 1) if each.line}
    rows = [each._replace(line=line) for line, each in enumerate(rows, 1)]
    draft.table, draft.starts = (
        draft.table._replace(rows=rows),
        editing.inherited(rows, draft.starts),
    )
    return place


def line_of(table: ListTable, word: str) -> int:
    wanted = _line(word).casefold()
    for row in table.rows:
        if row.word.casefold() == wanted:
            return row.line
    raise ZebradoodleError(say.NOT_IN_TABLE(word=excerpt(word)))


def with_day(draft: Draft, text: str, has_puzzle: bool, fixed: Collection[dt.date]) -> None:
    """Take a day's puzzle away, or give it one again."""
    edition, date = draft.edition, _free_day(text, draft, fixed)
    off = set(edition.off) - {date} if has_puzzle else {*edition.off, date}
    placed = tuple(day for day in edition.placed if day != date)
    draft.edition = edition._replace(off=tuple(sorted(off)), placed=placed)


def with_set_from(draft: Draft, name: str, text: str, fixed: Collection[dt.date]) -> None:
    """Begin a set on a date. The sets that followed it, a week each, follow it there."""
    if name not in draft.starts:
        raise ZebradoodleError(say.NO_SUCH_SET(name=excerpt(name)))
    date, names = _free_day(text, draft, fixed), list(draft.starts)
    later = [n for n in names[names.index(name) :] if draft.starts[n] == draft.starts[name]]
    draft.starts = {**draft.starts, **dict.fromkeys(later, date)}
    if name != names[0] and not draft.edition.dates:
        draft.edition = draft.edition._replace(off=_with_holiday(draft, name, date, fixed))


def _with_holiday(
    draft: Draft, name: str, date: dt.date, fixed: Collection[dt.date]
) -> tuple[dt.date, ...]:
    """The days off, once a set has moved to `date`. Those that it leaves have no puzzle."""
    edition, lines = draft.edition, {row.line for row in draft.table.rows if row.set == name}
    chosen = {*fixed, *edition.placed}
    free = [day for day in draft.days if day >= edition.since and day not in chosen]
    was = min((day for day in free if lines.intersection(draft.days[day])), default=date)
    # A set that moves back shortens the holiday before it.
    last = max((day for day in free if day < was), default=dt.date.min)
    kept = [day for day in edition.off if not (last < day < was and day >= date)]
    return tuple(sorted({*kept, *(day for day in free if was <= day < date)}))


def _free_day(text: str, draft: Draft, fixed: Collection[dt.date]) -> dt.date:
    if (date := read_day(text)) < draft.edition.since or date in fixed:
        raise ZebradoodleError(say.DAY_IS_FIXED(date=date))
    return date


def _line(text: str) -> str:
    return composed(" ".join(text.split()))
