"""Which cells of a table are its words, and which their definitions."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import labels, limits
from zebradoodle._lists.cells import Row, Table, bare, is_number, is_numbered, is_word
from zebradoodle._lists.headings import (
    TOP,
    Header,
    find_header,
    is_title,
    may_be_title,
    reads_as_title,
)
from zebradoodle._wording import excerpt

_TITLE = "it was taken for a title or header"
_SAMPLE = 1000


class Entry(NamedTuple):
    line: int
    text: str
    definition: str = ""
    fault: str = ""
    """Why it is not a word, if its place in the table shows that."""


def entries_of(table: Table, stem: str, notes: list[str]) -> Iterator[Entry]:
    """Every entry of `table`, from a file called `stem`. A doubtful reading goes in `notes`."""
    rows = table.rows
    header = find_header(rows[:TOP])
    if rows and not (header and header.certain) and (words := _one_line(rows)):
        yield from (Entry(row.line, row.text, fault=_TITLE) for row in rows[:-1])
        yield from words
        return
    start = header.place + 1 if header else _after_titles(rows[:TOP], stem, notes)
    # A line such as "Spellings - Week 3" names a column, and is a title all the same.
    plain = header and header.certain and not any(map(str.isdigit, rows[header.place].text))
    for row in rows[: start - 1 if plain else start]:
        yield Entry(row.line, row.text, fault=_TITLE)
    body = rows[start:]
    if header and len(rows[header.place].filled) > 1:
        yield from _under(header, rows[header.place], body, table.joiner)
    else:
        yield from _unlabelled(body, table.joiner)


def _after_titles(top: list[Row], stem: str, notes: list[str]) -> int:
    """The place of the first row that is not a title."""
    for place, row in enumerate(top):
        first, below = (
            next((cell for cell in row.filled if not is_number(cell)), ""),
            top[place + 1 :],
        )
        if not is_word(first):
            if is_numbered(row) or not reads_as_title(row):
                return place
        elif not is_title(row, below, stem):
            if may_be_title(row, below, stem):
                notes.append(
                    f"Line {row.line}, “{excerpt(first)}”, was read as a word. "
                    "If it is a title, put # before it."
                )
            return place
    return 0


def _one_line(rows: list[Row]) -> list[Entry]:
    """The words of a file that has them all on its last line, below nothing but titles."""
    *above, row = rows[-TOP:]
    cells, title = row.filled, []
    set_off = len(above) == 1 and len(cells) > 2 and row.line > above[0].line + 1
    if len(above) > 4 or not (
        all(map(reads_as_title, above)) or (set_off and not above[0].filled[1:])
    ):
        return []
    if len(cells) == 2 and (not is_word(cells[0]) or labels.label(cells[0])) and "," in cells[1]:
        # "Week 3: cat, dog, fish" was parted at its colon.
        title, cells = cells[:1], [cell.strip() for cell in cells[1].split(",")]
    if len(cells) == 1:
        cells = cells[0].split(maxsplit=2 * limits.MAX_ROWS)
    cells = [cell for cell in cells if cell and not is_number(cell)]
    if len(cells) > limits.MAX_ROWS:
        raise limits.too_many_words()
    words = sum(map(is_word, cells))
    if words < 3 or 2 * words <= len(cells) or (above and any(map(_is_grid, above))):
        return []
    return [
        *(Entry(row.line, text, fault=_TITLE) for text in title),
        *(Entry(row.line, bare(cell) or cell) for cell in cells),
    ]


def _under(header: Header, names: Row, body: list[Row], joiner: str) -> Iterator[Entry]:
    used = [column for column in _used_columns(body) if column != header.meaning]
    word = header.word if header.word is not None else next(iter(used), 0)
    meaning = header.meaning
    if meaning is None:
        meaning = next((column for column in used if column > word), None)
    if meaning is not None:
        # Such as "Week 1, Week 2".
        first, second = labels.label(names.cell(word)), labels.label(names.cell(meaning))
        if second in labels.WORD or (second and second == first):
            raise _several_words(names)
    last = meaning is not None and not any(names.cells[meaning + 1 :])
    spills = last and _is_ragged(body, len(names.filled))
    for row, entry in zip(
        body, _entries(body, word, meaning, joiner if spills else ""), strict=True
    ):
        yield Entry(row.line, row.text, fault=_TITLE) if row.cells == names.cells else entry


def _unlabelled(body: list[Row], joiner: str) -> Iterator[Entry]:
    body = [row if len(row.cells) == 1 else _without_number(row) for row in body]
    wide = list(islice((row for row in body if len(row.cells) > 1 and row.filled[1:]), _SAMPLE))
    if not wide:
        body = [row if row.cells[0] else Row(row.line, row.filled) for row in body]
        return _entries(body, 0, None, "")
    grids = list(filter(_is_grid, wide))
    if 2 * len(grids) >= len(wide):
        raise _several_words(grids[0])
    word = min(row.cells.index(row.filled[0]) for row in wide)
    later = (c for row in wide for c, cell in enumerate(row.cells[:TOP]) if cell and c > word)
    meaning = min(later, default=word + 1)
    if (
        2 * len(wide) > len(body[:_SAMPLE]) + 1
        and _share(wide, word) < 0.5
        and _share(wide, meaning) > 0.9
    ):
        raise ZebradoodleError(
            f"The first column has few single words (line {wide[0].line} is "
            f"“{excerpt(wide[0].text)}”). If the words are in the second, "
            "name the columns in a header such as: definition,word"
        )
    prose = any(" " in row.cell(meaning + 1) for row in wide)
    return _entries(body, word, meaning, joiner if prose or _is_ragged(wide, 2) else "")


def _share(rows: list[Row], column: int) -> float:
    """How much of a column is single words."""
    return sum(is_word(bare(row.cell(column), numbered=True)) for row in rows) / len(rows)


def _entries(body: list[Row], word: int, meaning: int | None, joiner: str) -> Iterator[Entry]:
    top = body[:TOP]
    numbered = 2 * sum(row.cell(word)[:1].isdigit() for row in top) > len(top)
    for row in body:
        cell = row.cell(word)
        if not cell:
            yield Entry(row.line, row.text, fault="its row has no word")
        elif meaning is None:
            yield Entry(row.line, bare(cell, numbered) or cell)
        else:
            text = joiner.join(filter(None, row.cells[meaning:])) if joiner else row.cell(meaning)
            yield Entry(row.line, bare(cell, numbered) or cell, text)


def _without_number(row: Row) -> Row:
    first, *rest = row.filled
    if rest and is_number(first):
        return Row(row.line, row.cells[row.cells.index(first) + 1 :])
    return row


def _used_columns(body: list[Row]) -> list[int]:
    cells = (pair for row in body[:_SAMPLE] for pair in enumerate(row.cells[:TOP]))
    return sorted({column for column, cell in cells if cell and not is_number(cell)})


def _is_ragged(rows: list[Row], columns: int) -> bool:
    """Whether cells past `columns` are commas in a definition, and not columns of their own."""
    widths = {len(row.cells) for row in rows[:_SAMPLE]}
    return len(widths) > 1 or max(widths, default=0) <= columns


def _is_grid(row: Row) -> bool:
    """Whether `row` may be several words, and not one word and its definition."""
    cells = row.filled[:TOP]
    words = sum(map(is_word, cells))
    if len(cells) == 3 and is_number(cells[1]):
        return words == 2
    return words >= 3 and 2 * words > len(cells) + 1


def _several_words(row: Row) -> ZebradoodleError:
    return ZebradoodleError(
        f"Line {row.line} (“{excerpt(row.text)}”) could be several words, or one word and its "
        "definition. Put each word on a line of its own, put them all on one line, "
        "or name the columns in a header such as: word,definition"
    )
