"""A word-list file as it was understood, for its owner to check and correct."""

from collections.abc import Sequence
from typing import TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.files.reading import Source
from zebradoodle._lists.table import Omission
from zebradoodle._messages import list_files as say
from zebradoodle._plugins.list_game import ListRow
from zebradoodle._wording import excerpt, printable

# Beyond these, only what is left out is shown.
_MOST_LINES = 2000
_MOST_CELLS = 40_000


class FileLine(TypedDict):
    place: int  # what an edit calls it
    line: int
    sheet: str
    kind: str  # entry, header, heading or out
    cells: list[str]
    words: list[str]  # those that it gives the list
    set: str
    problems: list[str]


class FileAnswer(TypedDict):
    label: str
    roles: list[str]


class FileTable(TypedDict):
    encoding: str | None
    sheets: list[str]
    columns: list[str]  # each one's heading, which may be empty
    roles: list[str]
    lines: list[FileLine]
    total: int  # how many lines there are, of which a long file shows some
    question: str | None
    answers: list[FileAnswer]


def file_table(source: Source, rows: Sequence[ListRow], left_out: Sequence[Omission]) -> FileTable:
    """`rows` and `left_out` are what came of the file, if anything did."""
    table: FileTable = {
        "encoding": None,
        "sheets": [],
        "columns": [],
        "roles": [],
        "lines": [],
        "total": 0,
        "question": None,
        "answers": [],
    }
    try:
        table["encoding"], table["sheets"] = source.grid.encoding or None, [*source.grid.sheets]
        draft = source.draft
    except ZebradoodleError:
        return table
    problems: dict[tuple[str, int], list[Omission]] = {}
    for omission in left_out:
        problems.setdefault((omission.sheet, omission.line), []).append(omission)
    most = min(_MOST_LINES, _MOST_CELLS // max(1, len(draft.roles)))
    shown = [
        (place, line)
        for place, line in enumerate(draft.lines)
        if line.number and (place < most or (line.sheet, line.number) in problems)
    ][: 2 * most]
    given: dict[tuple[str, int], list[ListRow]] = {(e.sheet, e.number): [] for _, e in shown}
    shared = len(given) < len(shown)
    for row in rows:
        given.get((row.sheet, row.line), []).append(row)
    for place, line in shown:
        own, lost = given[line.sheet, line.number], problems.get((line.sheet, line.number), [])
        if shared and line.kind == "entry":
            # A run of words on one line of the file is shown a word to a line.
            own = [row for row in own[: 2 * most] if row.word in line.cells[0]]
            lost = [omission for omission in lost[: 2 * most] if omission.text == line.cells[0]]
        refused = {each.text for each in lost[:20]}
        table["lines"].append(
            {
                "place": place,
                "line": line.number,
                "sheet": line.sheet,
                "kind": line.kind,
                "cells": [printable(line.cell(c)) for c in range(len(draft.roles))],
                "words": [
                    printable(row.word) for row in own[:20] if excerpt(row.word, 60) not in refused
                ],
                "set": own[0].set if own else "",
                "problems": [
                    each.reason
                    if line.kind != "entry" or each.text in (line.text, *line.cells[:1])
                    else say.PART_LEFT_OUT(text=each.text, reason=each.reason)
                    for each in lost[:20]
                ],
            }
        )
    table["columns"], table["roles"] = [*map(printable, draft.headings)], draft.roles
    table["total"] = len(draft.lines)
    table["question"] = say.QUESTION() if draft.answers else None
    table["answers"] = [{"label": label, "roles": roles} for label, roles in draft.answers]
    return table
