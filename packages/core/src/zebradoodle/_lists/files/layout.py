"""Which lines of a file name its columns, which head its parts, and which are entries."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.files import topics
from zebradoodle._lists.files.dates import is_date
from zebradoodle._lists.files.delimited import GLOSS, SPACES
from zebradoodle._lists.files.grid import SAMPLE, Line, most
from zebradoodle._lists.files.topics import is_heading, is_set_name, topic_of
from zebradoodle._lists.files.values import is_figure
from zebradoodle._lists.files.words import (
    NUMBERING,
    bare,
    is_number,
    is_numbered,
    is_word,
    number_of,
)
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

ColumnKey = tuple[str, int]
"""A column's heading, and which of those with that heading it is."""

MAX_COLUMNS = 200
_TOP = 40
# Three words or more, with none of the short ones that a phrase needs.
_RUN = re.compile(r"(?:(?!(?:the|and|for|you) )[a-z]{3,} ){2,}[a-z]+")
_SUMS = ("total", "totals", "grand total", "sum", "average", "gesamt", "summe")
_SECTIONS = ("challenge", "bonus", "review", "revision", "extension", "extra", "spellings")


def find_header(lines: Sequence[Line], column: str | None) -> Line | None:
    """The line that names the columns. A `column` that was asked for by its heading is in it."""
    top = lines[:_TOP]
    for place, line in enumerate(top):
        cells = line.filled[:MAX_COLUMNS]
        found = set(map(topic_of, cells))
        # Only these may stand below lines that could be entries, such as "Author, Sam".
        plain = found & {topics.WORD, topics.VOCABULARY} and topics.MEANING in found
        apart = place < 3 or line.number > top[place - 1].number + 1
        named = column and not column.isdigit() and column.casefold() in map(str.casefold, cells)
        if named or not line.number or (plain and apart and not is_numbered(cells[0])):
            return line
    wide = [line for line in top if line.filled[1:]]
    for place, line in enumerate(wide):
        below = [other for other in top if other.number > line.number]
        is_title = is_heading(line.filled[0]) and not all(map(is_set_name, line.filled))
        above_another = wide[place + 1 :] and _names_columns(wide[place + 1], wide[place + 2 :])
        # A row above the header may name groups of its columns.
        is_title = is_title or bool(above_another and not all(line.cells[: len(below[0].cells)]))
        if not (is_title and above_another) and _names_columns(line, below):
            return line
        if not is_title:
            break
    return None


def _names_columns(line: Line, below: Sequence[Line]) -> bool:
    """A header has headings that we know, or it is unlike what is under it."""
    cells = line.filled[:MAX_COLUMNS]
    found = [*map(topic_of, cells)]
    wide = [other for other in below if other.filled[1:]]
    if cells[0][0].isdigit() or (below and not wide and topics.WORD not in found):
        return False
    if all(found) and (below or not cells[2:]):
        return True
    if not wide or any(cell.count(" ") > 4 or cell.startswith(("a ", "an ")) for cell in cells):
        return False
    brief = all(cell.count(" ") < 3 for cell in cells)
    sure = {topics.WORD, topics.MEANING, *([topics.VOCABULARY] if cells[2:] else [])}
    if brief and (sure.intersection(found) or most(found)):
        return not is_set_name(cells[0])
    others = [cell for other in wide for cell in other.filled[:MAX_COLUMNS]]
    pairs = [
        (heading, column)
        for place, heading in enumerate(line.cells[:MAX_COLUMNS])
        if heading and (column := [cell for other in wide if (cell := other.cell(place))])
    ]
    over_values = [not is_figure(top) for top, column in pairs if most(map(is_figure, column))]
    over_repeats = [top not in column for top, column in pairs if 2 * len({*column}) <= len(column)]
    signs = [
        line.bold and not most(other.bold for other in wide),
        over_values and most(over_values),
        over_repeats and all(over_repeats) and (cells[2:] or any(found)),
        all(map(str.istitle, cells))
        and not any(cell[0].isupper() for cell in others)
        and len(wide) > 1,
        all(" " in cell for cell in cells)
        and all(map(is_word, others))
        and {*cells[0].split()} & {*cells[1].split()},
    ]
    return any(signs)


def mark_headings(lines: Sequence[Line], headed: bool, stem: str, notes: list[str]) -> None:
    """Find the headings among `lines`, which are below a header if they are `headed`."""
    sample = lines[:SAMPLE]
    firsts = [line for line in sample if line.cell(0)]
    # In "Week 1: cat, dog", the heading is a cell beside the words.
    beside = headed or most(line.filled[1:] and is_heading(line.cells[0]) for line in firsts)
    numbered = most(number_of(line.filled[0]) for line in sample)
    for line in lines:
        if line.cells[0].isalpha():
            continue
        first, *others = line.filled
        if others and beside:
            heads = first.startswith("# ") or all(map(is_set_name, line.filled))
        else:
            heads = is_heading(first) and not (others and first[0].isalpha() and first.islower())
        if heads and (is_heading(bare(first)) or not (numbered or NUMBERING.match(first))):
            line.kind = "heading"
    if (
        lines[1:]
        and lines[-1].filled[0].casefold() in _SUMS
        and any(map(is_figure, lines[-1].filled[1:]))
    ):
        lines[-1].kind, lines[-1].reason = "out", say.SUM()
    usual = _Usual([line for line in sample if line.kind == "entry"], stem)
    # The first line comes last, since a file with other headings most likely begins with one.
    for place in [*range(1, len(lines) - 1), 0][: max(0, len(lines) - 1)]:
        if lines[place].kind == "entry" and usual.signs(lines, place) > 1:
            lines[place].kind = "heading"
    if not headed:
        _mark_label(lines, usual, notes)


def _mark_label(lines: Sequence[Line], usual: "_Usual", notes: list[str]) -> None:
    """Find the header of a single column. "Spelling" may as well be the first word."""
    entries = [place for place, line in enumerate(lines[:_TOP]) if line.kind == "entry"][:3]
    for place in reversed(entries):
        line, first = lines[place], place == entries[0]
        topic = topic_of(line.text) if line.text.isalpha() else 0
        signs = usual.signs(lines, place) if place < len(lines) - 1 else 0
        label = line.filled[1:] and topic_of(line.filled[0]) and usual.lone and first
        if label or (topic == topics.WORD and first) or (0 < topic <= topics.MAYBE and signs):
            for above in lines[: place + 1]:
                above.kind, above.reason = "out", say.TITLE()
            return
    if entries and not entries[0] and lines[1:]:
        text = lines[0].text
        if usual.signs(lines, 0) or (text.isalpha() and 0 < topic_of(text) <= topics.TERM):
            notes.append(say.MAYBE_TITLE(line=lines[0].number, text=excerpt(text)))


class _Usual:
    """What most entries of a file look like."""

    def __init__(self, sample: Sequence[Line], stem: str) -> None:
        words = [bare(line.filled[0]) for line in sample]
        self.stem = stem.casefold()
        self.capitals = most(word[0].isupper() for word in words[1:])
        self.shouted = most(word.isupper() for word in words[1:])
        upper = [word.isupper() for word in words]
        self.shouted_titles = upper[:2] == [True, False] and sum(upper) > 1
        self.single = most(" " not in word for word in words[1:])
        self.lone = sum(len(line.filled) > 1 for line in sample) < 2 < len(sample)
        self.spaced = most(b.number > a.number + 1 for a, b in pairwise(sample[1:]))

    def signs(self, lines: Sequence[Line], place: int) -> int:
        """How many things set a line apart from the entries, and from the next one above all."""
        line, after = lines[place], lines[place + 1]
        text, *others = line.filled
        is_plain = place and text.isalpha() and text.islower() and not line.bold
        if others or is_plain or is_numbered(text):
            return 0
        following = after.filled[0]
        before = lines[place - 1] if place else None
        if before:
            parted = before.kind == "entry" and line.number > before.number + 1
        else:
            parted = any(
                a.kind == "entry" and b.kind == "heading" for a, b in pairwise(lines[:SAMPLE])
            )
            parted = parted and not any(is_set_name(each.text) for each in lines[:SAMPLE])
        opens = parted or not before or before.kind != "entry"
        word = bare(following) if after.kind == "entry" else "-"
        certain = [
            not following.strip("=-"),
            opens and line.bold and not after.bold,
            not before and (number_of(following) == 1 or is_set_name(following)),
        ]
        signs = [
            opens and not self.spaced and (parted or after.number > line.number + 1),
            opens and self.single and " " in bare(text),
            (text.isupper() and not (self.shouted or word.isupper()))
            or (text[0].isupper() and not (self.capitals or word[0].isupper())),
            line.bold and not after.bold,
            len(after.filled) > 1 and not self.lone,
            bool(number_of(following) or (before and number_of(before.filled[0]))),
            text.casefold() in (self.stem, *_SECTIONS),
            text.isupper() and self.shouted_titles,
        ]
        return 2 * sum(certain) + sum(signs)


def mend_commas(lines: Sequence[Line], header: Line | None, separator: str) -> None:
    """Join a definition that was parted at commas of its own, as lines of unlike lengths show."""
    wide = [line for line in lines[:SAMPLE] if len(line.cells) > 1]
    if header:
        width = len(header.cells)
    else:
        prose = [
            place
            for place in range(1, 4)
            if wide and most(" " in line.cell(place) for line in wide)
        ]
        if not prose or (len({len(line.cells) for line in wide}) == 1 and wide[1:]):
            return
        width = prose[0] + 1
    for line in lines:
        if len(line.cells) > width:
            line.cells[width - 1 :] = [f"{separator} ".join(filter(None, line.cells[width - 1 :]))]


def one_to_a_line(lines: list[Line], separator: str) -> list[Line]:
    """`lines` with a word on each, if they are runs of words and no table."""
    entries = [line for line in lines if line.kind == "entry"]
    sample = [line.filled for line in entries[:SAMPLE]]
    if separator == GLOSS or not entries:
        return lines
    only = [cell for cell in sample[0][:SAMPLE] if not is_number(cell)] if len(sample) == 1 else []
    spaced = most(len(cells) == 1 and _RUN.fullmatch(cells[0][:500]) for cells in sample) or (
        only
        and not only[2:]
        and separator not in ",;"
        and " ".join(only).count(" ") > 1
        and (separator == SPACES or not only[1:])
        and "," not in only[0]
    )
    listed = only[2:] and most(map(is_word, only)) and not any(map(is_date, only))
    if not (spaced or listed or any(cells[MAX_COLUMNS:] for cells in sample)):
        return lines
    unrolled: list[Line] = []
    for line in lines:
        cells = " ".join(line.cells).split(maxsplit=2 * limits.MAX_ROWS) if spaced else line.filled
        words = [cell for cell in cells if not is_number(cell)]
        if len(unrolled) + len(words) > limits.MAX_ROWS:
            raise limits.too_many_words()
        each = (Line(line.number, [word], line.sheet) for word in words)
        unrolled += each if line.kind == "entry" else [line]
    return unrolled


def align(tab: Sequence[Line], header: Line | None, columns: list[ColumnKey]) -> None:
    """Move a tab's cells to the `columns` of the tabs before it, and add any that are new."""
    width = max(len(line.cells) for line in tab)
    if width > MAX_COLUMNS:
        raise ZebradoodleError(say.TOO_MANY_COLUMNS(limit=MAX_COLUMNS))
    keys: list[ColumnKey] = []
    seen: Counter[str] = Counter()
    for place in range(width):
        heading = header.cell(place) if header else ""
        topic = topic_of(heading)
        name = heading.casefold()
        if 0 < topic <= topics.VOCABULARY or (not place and topic in (0, topics.FACT)):
            name = "word"
        seen[name] += 1
        known = not heading and place < len(columns) and columns[place] not in keys
        keys.append(columns[place] if known else (name, seen[name]))
    for place, key in enumerate(keys):
        # One tab's "Meaning" is another's "Clue".
        alike = [c for c in columns if c not in keys and _purpose(c) == _purpose(key)]
        if key not in columns and alike and _purpose(key):
            keys[place] = alike[0]
        elif key not in columns:
            # Below no header, a column is whatever a later tab has in its place.
            unnamed = place < len(columns) and columns[place] == ("", place)
            columns[place if unnamed else len(columns) : place + 1 if unnamed else None] = [key]
    if keys != columns[:width]:
        places = [keys.index(key) if key in keys else None for key in columns]
        for line in tab:
            line.cells = [line.cell(place) for place in places]


def _purpose(key: ColumnKey) -> int:
    """What a column is for, if tabs may head it differently, or else 0."""
    topic = topic_of(key[0])
    if topic in (topics.MEANING, topics.CLUE):
        return topics.CLUE
    return topic if topic in (topics.SET, topics.DATE) else 0
