"""A file as it is understood, before it is a list. This is what a person checks and corrects."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.files import export, layout
from zebradoodle._lists.files.delimited import GLOSS
from zebradoodle._lists.files.grid import SAMPLE, Grid, Kind, Line, most, tidy
from zebradoodle._lists.files.roles import Answer, Column, chosen_roles, likely_roles
from zebradoodle._lists.files.words import bare
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

Edit = tuple[Kind | None, Sequence[str] | None]
"""A person's change to a line: its kind, its cells or both. Lines go by their places in a draft."""


class Choices(NamedTuple):
    """What a person says of a file, as they typed it."""

    encoding: str | None = None
    sheet: str | None = None
    column: str | None = None
    columns: str | None = None
    header: str | None = None


class Draft(NamedTuple):
    lines: list[Line]
    headings: list[str]
    roles: list[str]
    literal: bool
    """Whether it is an export, in which nothing decorates a word."""
    answers: list[Answer]
    """The readings to choose from, if the file does not show which is meant."""
    notes: list[str]


def draft_of(
    grid: Grid,
    stem: str,
    choices: Choices,
    edits: Mapping[int, Edit],
    is_english: Callable[[str], bool],
) -> Draft:
    """The lines are taken out of `grid` and changed, since a copy would double the memory."""
    notes: list[str] = []
    lines: list[Line] = []
    keys: list[layout.ColumnKey] = []
    tabs = [tab for tab in grid.tabs if tab]
    grid.tabs.clear()
    if not tabs:
        return Draft([], [], [], False, [], notes)
    literal = export.own_headings(tabs[0][0].cells) is not None
    margin, *_ = map(_trim, tabs)
    prose = [_is_prose(tab) for tab in tabs]
    for tab, is_notes in zip(tabs, prose, strict=True):
        header = tab[0] if literal else None
        if literal:
            tab[0].kind = "header"
            for line in tab:
                line.cells = [*map(export.unguarded, line.cells)]
        elif is_notes and not all(prose):
            for line in tab:
                line.kind, line.reason, line.cells = "out", say.NOTES_SHEET(), [line.text]
            lines += tab
            continue
        else:
            tab, header = _lay_out(tab, grid.separator, stem, choices, notes)
        layout.align(tab, header, keys)
        lines += tab
    _edit(lines, edits, len(keys))
    headers = [line for line in lines if line.kind == "header"]
    headings = [next(filter(None, (h.cell(c) for h in headers)), "") for c in range(len(keys))]
    entries = [line for line in lines if line.kind == "entry"]
    # Every sheet of a workbook has its say.
    sample = entries[:SAMPLE] + entries[SAMPLE :: len(entries) // SAMPLE + 1]
    columns = [
        Column(heading, [cell for line in sample if (cell := line.cell(place))])
        for place, heading in enumerate(headings)
    ]
    if literal:
        headings = export.own_headings(headings) or headings
    if choices.columns or literal:
        roles = chosen_roles(choices.columns or ",".join(export.ROLES), len(headings))
        return Draft(lines, headings, roles, literal, [], notes)
    word = _place_of(choices.column, headings, margin) if choices.column else None
    even = len({len(line.filled) for line in lines[:SAMPLE] if line.kind != "out"}) == 1
    glossary = grid.separator == GLOSS
    answers = likely_roles(columns, word, even=even, glossary=glossary, is_english=is_english)
    return Draft(lines, headings, answers[-1].roles, False, answers if answers[1:] else [], notes)


def _lay_out(
    tab: list[Line], separator: str, stem: str, choices: Choices, notes: list[str]
) -> tuple[list[Line], Line | None]:
    shown = [line for line in tab if line.kind == "entry"]
    if choices.header is None:
        header = layout.find_header(shown, choices.column)
    elif not choices.header.isdecimal() or len(choices.header) > 7:
        raise ZebradoodleError(say.BAD_HEADER(text=excerpt(choices.header)))
    else:
        header = next((line for line in shown if line.number == int(choices.header)), None)
    if header:
        place = shown.index(header)
        for line in shown[:place]:
            line.kind = "heading"
        header.kind, shown = "header", shown[place + 1 :]
        for line in shown:
            if line.cells == header.cells and line.cells[1:]:
                line.kind, line.reason = "out", say.TITLE()
    layout.mark_headings(
        [each for each in shown if each.kind == "entry"], bool(header), stem, notes
    )
    if not header and not choices.column:
        tab = layout.one_to_a_line(tab, separator)
    if separator in (",", ";"):
        layout.mend_commas([line for line in tab if line.kind == "entry"], header, separator)
    return tab, header


def _trim(tab: Sequence[Line]) -> int:
    """Take off the margins of a table, or the indents of a list. The left one's width is given."""
    wide = [line for line in tab if len(line.cells) > 1 and len(line.filled) > 1]
    margin = min(line.cells.index(line.filled[0]) for line in wide or tab)
    for line in tab:
        while len(line.cells) > layout.MAX_COLUMNS and not line.cells[-1]:
            line.cells.pop()
        if margin or not wide:
            line.cells = (
                line.filled if not wide or any(line.cells[:margin]) else line.cells[margin:]
            )
    return margin


def _is_prose(tab: Sequence[Line]) -> bool:
    """Whether a sheet is notes on a list: a heading at most, and then sentences."""
    lines = tab[1:SAMPLE] or tab
    return most(all(bare(cell).count(" ") > 2 for cell in line.filled) for line in lines)


def _edit(lines: Sequence[Line], edits: Mapping[int, Edit], width: int) -> None:
    for place, (kind, cells) in edits.items():
        if not 0 <= place < len(lines) or len(cells or ()) > width:
            raise ZebradoodleError(say.BAD_EDIT())
        line = lines[place]
        if cells is not None:
            line.cells = [*map(tidy, cells)] or [""]
        if kind is not None:
            line.kind, line.reason = kind, say.CHOSEN_OUT()


def _place_of(name: str, headings: Sequence[str], margin: int) -> int:
    """The column with that heading, number or letter."""
    places = {chr(ord("a") + margin + c): c for c in range(len(headings)) if margin + c < 26}
    places |= {str(margin + c + 1): c for c in range(len(headings))}
    places |= {text.casefold(): c for c, text in reversed([*enumerate(headings)])}
    if name.casefold() not in places:
        count = margin + len(headings)
        raise ZebradoodleError(say.NO_SUCH_COLUMN(name=excerpt(name), columns=count))
    return places[name.casefold()]
