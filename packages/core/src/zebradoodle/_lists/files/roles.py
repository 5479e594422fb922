"""What each column is for, by its heading or else by its cells. In doubt, there is a question."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.files import topics
from zebradoodle._lists.files.dates import is_date, is_past
from zebradoodle._lists.files.grid import Line, most
from zebradoodle._lists.files.pictures import names_a_picture
from zebradoodle._lists.files.topics import is_heading, is_set_name, topic_of
from zebradoodle._lists.files.values import is_value
from zebradoodle._lists.files.words import bare, is_number, is_numbered, is_word
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

ROLES = ("word", "name", "clue", "set", "date", "other", "ignore")
"""A name is a word that is taken as it is written, with any brackets, slashes and commas."""


class Column(NamedTuple):
    heading: str
    cells: list[str]
    """Those of the first entries that are not empty."""

    @property
    def topic(self) -> int:
        return topic_of(self.heading)

    @property
    def varies(self) -> bool:
        return 2 * len({*self.cells}) > len(self.cells)

    @property
    def is_text(self) -> bool:
        return most(not (is_number(c) or _is_amount(c) or names_a_picture(c)) for c in self.cells)

    @property
    def is_words(self) -> bool:
        return 4 * sum(map(is_word, self.cells)) >= 3 * len(self.cells) and self.varies


class Answer(NamedTuple):
    label: str
    roles: list[str]


def chosen_roles(text: str, width: int) -> list[str]:
    """Roles as a person gave them, such as "word,clue". Further columns are kept."""
    roles = [role.strip().lower() for role in text.split(",")]
    if not {*roles} <= {*ROLES} or len(roles) > width:
        raise ZebradoodleError(say.BAD_ROLES(text=excerpt(text), count=width, roles=ROLES))
    return roles + ["other"] * (width - len(roles))


def likely_roles(
    columns: Sequence[Column],
    word: int | None,
    lines: Sequence[Line],
    glossary: bool,
    is_english: Callable[[str], bool],
) -> list[Answer]:
    """The readings of `columns`, of which `word` may have been chosen. Two mean a question."""
    roles = [_own_role(column, column is columns[0]) for column in columns]
    free = [c for c, role in enumerate(roles) if role == "other" and columns[c].is_text]
    headed = any(column.heading for column in columns)
    words = [word] if word is not None else _named(columns, free)
    sure = bool(words)
    if not words:
        apt = [
            c for c in free if columns[c].topic not in (topics.MEANING, topics.CLUE, topics.DETAIL)
        ]
        filled = [c for c, column in enumerate(columns) if column.cells]
        words = ([c for c in apt if columns[c].varies] or apt or free or filled or [0])[:1]
    first = columns[words[0]]
    rest = [c for c in free if c > words[0] and c not in words]
    usual = _reading(columns, roles, words)
    if sure or glossary or not rest:
        return [Answer("", usual)]
    alike = [
        c
        for c in rest
        if columns[c].is_words
        and _language(columns[c].cells, is_english) == _language(first.cells, is_english)
    ]
    as_words = _reading(columns, roles, words + alike)
    numbered = [c for c in rest if most(map(is_numbered, columns[c].cells))]
    if numbered and most(map(is_numbered, first.cells)):
        return [Answer("", _reading(columns, roles, words + numbered))]
    if headed:
        endings = {
            columns[c].heading.split()[-1].casefold() for c in words + rest if columns[c].heading
        }
        doubtful = alike == rest and len(endings) == 1
    elif not most(map(is_word, first.cells)) and columns[rest[0]].is_words and "word" in usual:
        swapped = _reading(columns, roles, rest[:1])
        swapped[words[0]] = "clue"
        return [Answer(say.SECOND_IS_WORDS(), swapped), Answer(say.OTHERS_ARE_CLUES(), usual)]
    elif len(alike) > 1 and (len({len(line.filled) for line in lines}) > 1 or "set" in roles):
        # A table is even. Lines of unlike lengths, or under headings, are runs of words.
        return [Answer("", _reading(columns, roles, words + rest))]
    else:
        doubtful = alike == rest and first.is_words and "date" not in roles
    if doubtful:
        return [Answer(say.ALL_ARE_WORDS(), as_words), Answer(say.OTHERS_ARE_CLUES(), usual)]
    return [Answer("", usual)]


def _own_role(column: Column, first: bool) -> str:
    """The role of a column that is neither words nor clues, whatever the others are."""
    heading, cells = column
    if not cells or (
        not heading and first and all(map(is_number, cells)) and not is_date(cells[0])
    ):
        return "ignore"
    if is_set_name(heading) and column.is_text and column.varies:
        return "other"
    if (column.topic == topics.SET and not is_set_name(heading)) or (
        most(map(is_set_name, cells)) or (first and not heading and most(map(is_heading, cells)))
    ):
        return "other" if column.topic == topics.DETAIL else "set"
    named = column.topic == topics.DATE and any(map(str.isdigit, "".join(cells)))
    # "Date added" and "Founded" say nothing of when a word is to be played.
    if (named or most(map(is_date, cells))) and not heading.lower().endswith("ed"):
        return "other" if most(map(is_past, cells)) else "date"
    return "other"


def _named(columns: Sequence[Column], free: Sequence[int]) -> list[int]:
    """The columns whose headings say that they have the words."""
    # A school's "Term" is the same all the way down.
    apt = [c for c in free if columns[c].topic != topics.TERM or columns[c].varies]
    best = min((columns[c].topic for c in apt if 0 < columns[c].topic <= topics.MAYBE), default=0)
    if not best:
        return [c for c in free if is_set_name(columns[c].heading)]
    sure = best <= topics.VOCABULARY
    found = [c for c in apt if columns[c].topic == best]
    return [c for c in found if c == found[0] or (sure and columns[c].is_words)]


def _reading(columns: Sequence[Column], own: Sequence[str], words: Sequence[int]) -> list[str]:
    """The roles, if those columns have the words."""
    roles, first = [*own], columns[words[0]]
    others = [c for c, role in enumerate(roles) if role == "other" and c not in words]
    spelt = first.topic in (topics.WORD, topics.VOCABULARY, topics.TERM, topics.TEXT, topics.SET)
    is_table = (first.heading and others) or len(others) > 1
    names = (
        is_table
        and not spelt
        and not words[1:]
        and not most(c[0].islower() for c in map(bare, first.cells))
    )
    texts = [c for c in others if columns[c].is_text]
    clues = [c for c in texts if columns[c].topic == topics.MEANING]
    clues = clues or [c for c in texts if columns[c].topic == topics.CLUE]
    facts = [c for c in others if columns[c].topic != topics.DETAIL and c > words[0]]
    for c in texts:
        column = columns[c]
        telling = column.topic == topics.TEXT or most(" " in cell for cell in column.cells)
        only = facts == [c] and (column.varies or not column.heading)
        if not clues and c in facts and (only or (not names and (telling or not column.heading))):
            clues = texts if words[1:] else [c]
    for c in others:
        column = columns[c]
        if (
            "set" in roles
            and column.topic == topics.TERM
            and len({*column.cells}) > 1
            and not column.varies
        ):
            roles[c] = "set"
        elif not column.heading and c + 1 in words and all(map(is_number, column.cells)):
            roles[c] = "ignore"
    for c in clues[: len(words)]:
        roles[c] = "clue"
    for c in words:
        roles[c] = "name" if names else "word"
    return roles


def _is_amount(cell: str) -> bool:
    """Unlike "1. apple", which `is_value` would take for a number and its unit."""
    return is_date(cell) or (
        is_value(cell) and sum(map(str.isalpha, cell)) < 3 and ". " not in cell
    )


def _language(cells: Sequence[str], is_english: Callable[[str], bool]) -> tuple[str, bool]:
    """Enough of a column's language to tell a translation from more words."""
    words = [*map(bare, cells[:40])]
    script = unicodedata.name(words[0][0], "").partition(" ")[0]
    return script, script == "LATIN" and most(map(is_english, words))
