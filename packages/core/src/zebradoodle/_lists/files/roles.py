"""What each column is for, by its heading or else by its cells. In doubt, there is a question."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists.files import topics
from zebradoodle._lists.files.dates import is_date, is_past
from zebradoodle._lists.files.grid import most
from zebradoodle._lists.files.pictures import names_a_picture
from zebradoodle._lists.files.topics import is_heading, is_set_name, topic_of
from zebradoodle._lists.files.values import is_figure
from zebradoodle._lists.files.words import bare, is_number, is_numbered, is_word
from zebradoodle._messages import list_files as say
from zebradoodle._wording import excerpt

ROLES = ("word", "name", "clue", "set", "date", "other", "ignore")
"""A name is a word that is taken as it is written, with any brackets, slashes and commas."""

_SPELT = (topics.WORD, topics.VOCABULARY, topics.TERM, topics.TEXT, topics.SET)
_ARTICLE = re.compile(r"(?!an? )\w{2,3} ")


@dataclass(eq=False)
class Column:
    heading: str
    cells: list[str]
    """A sample of those that are not empty."""

    @cached_property
    def topic(self) -> int:
        return topic_of(self.heading)

    @cached_property
    def variety(self) -> float:
        return len({*self.cells}) / max(1, len(self.cells))

    @cached_property
    def is_text(self) -> bool:
        return most(not (is_number(c) or is_figure(c) or names_a_picture(c)) for c in self.cells)

    @cached_property
    def is_words(self) -> bool:
        return self.variety > 0.5 and most(map(is_word, self.cells))

    def language(self, is_english: Callable[[str], bool]) -> tuple[str, float]:
        """Its script and its share of English: enough to tell a translation from more words."""
        words = [*map(bare, self.cells[:40])]
        script = unicodedata.name(words[0][0], "").partition(" ")[0]
        english = sum(script == "LATIN" and " " not in w and is_english(w) for w in words)
        return script, english / len(words)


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
    *,
    even: bool,
    glossary: bool,
    is_english: Callable[[str], bool],
) -> list[Answer]:
    """The readings of `columns`, of which `word` may have been chosen. Two mean a question.

    The lines are `even` if each has as many cells as the next, with no headings between.
    """
    own = {column: _own_role(column, columns) for column in columns}
    free = [column for column in columns if own[column] == "other" and column.is_text]
    if words := [columns[word]] if word is not None else _named(free):
        return [Answer("", _roles(own, words))]
    apt = [c for c in free if c.topic not in (topics.MEANING, topics.CLUE, topics.DETAIL)] or free
    first = max(apt or columns, key=lambda c: (c.variety > 0.8, c.variety > 0.5, bool(c.cells)))
    rest = free[free.index(first) + 1 :] if free else []
    usual, as_words = _roles(own, [first]), _roles(own, [first, *rest])
    if glossary or not rest:
        return [Answer("", usual)]
    (script, english), *others = (column.language(is_english) for column in (first, *rest))
    alike = all(each == script and abs(share - english) <= 0.5 for each, share in others)
    pooled = Column("", [cell for column in (first, *rest) for cell in column.cells])
    numbers = [c for c in columns if own[c] == "ignore" and c.cells]
    if (len(numbers) > len(rest) and alike) or all(most(map(is_numbered, c.cells)) for c in free):
        return [Answer("", as_words)]
    if first.heading:
        # "Red group, Blue group" may be two sets, and so may "Fruit, Animals, Colours".
        endings = {c.heading.rpartition(" ")[2].casefold() for c in (first, *rest)}
        strange = rest[1:] and pooled.variety == 1 and not any(c.topic for c in columns)
        doubtful = bool(len(endings) == 1 or strange)
    elif rest[1:] and pooled.is_words and (not even or "set" in usual):
        return [Answer("", as_words)]
    elif rest[0].is_words and not most(is_word(_ARTICLE.sub("", c, 1)) for c in first.cells):
        swapped = _roles(own | {first: "clue"}, rest[:1])
        return [Answer(say.SECOND_IS_WORDS(), swapped), Answer(say.OTHERS_ARE_CLUES(), usual)]
    else:
        doubtful = len(pooled.cells) > 2
    only_words = {"other", "date"}.isdisjoint(as_words) and all(c.is_words for c in free)
    if doubtful and alike and only_words:
        return [Answer(say.ALL_ARE_WORDS(), as_words), Answer(say.OTHERS_ARE_CLUES(), usual)]
    return [Answer("", usual)]


def _own_role(column: Column, columns: Sequence[Column]) -> str:
    """What a column is for, if that is neither words nor clues."""
    heading, cells, first = column.heading, column.cells, columns[0]
    counts = all(is_number(cell) and not is_date(cell) for cell in (*cells, *first.cells))
    if not cells or (counts and not heading and column is not columns[-1]):
        return "ignore"
    if column.topic == topics.DETAIL or (is_set_name(heading) and column.is_text):
        return "other"
    headings = most(map(is_heading if column is first and not heading else is_set_name, cells))
    # A school's "Term" is the same for many rows, and tells one "Week 1" from another.
    term = column.topic == topics.TERM and any(other.topic == topics.SET for other in columns)
    if column.topic == topics.SET or headings or (term and column.variety <= 0.5):
        return "set"
    named = column.topic == topics.DATE and any(map(str.isdigit, "".join(cells)))
    # "Date added" and "Founded" say nothing of when a word is to be played.
    is_due = (named or most(map(is_date, cells))) and not heading.lower().endswith("ed")
    return "date" if is_due and not most(map(is_past, cells)) else "other"


def _named(free: Sequence[Column]) -> list[Column]:
    """The columns whose headings say that they have the words."""
    apt = [c for c in free if c.topic != topics.TERM or c.variety > 0.5]
    best = min((c.topic for c in apt if 0 < c.topic <= topics.MAYBE), default=0)
    if not best:
        return [c for c in free if is_set_name(c.heading)]
    first, *others = (c for c in apt if c.topic == best)
    return [first, *(c for c in others if best <= topics.VOCABULARY and c.is_words)]


def _roles(own: dict[Column, str], words: Sequence[Column]) -> list[str]:
    """Each column's role, if those have the words."""
    first = words[0]
    others = [c for c, role in own.items() if role == "other" and c not in words]
    small = most(bare(cell)[0].islower() for cell in first.cells)
    is_table = len(others) > (0 if first.heading else 1) and not words[1:]
    rich = sum(c.topic in (0, topics.FACT) for c in others) > 1
    names = is_table and not small and (rich or first.topic not in _SPELT)
    later = [*own][[*own].index(first) :]
    facts = [c for c in others if c in later and c.topic != topics.DETAIL]
    unnamed = [
        c
        for c in facts
        if (facts == [c] and c.variety > 0.5)
        or (
            not names
            and (c.topic == topics.TEXT or not c.heading or most(" " in x for x in c.cells))
        )
    ]
    # One that is still empty counts, or a teacher's notes would be shown in its place.
    headed = [c for c in own if c in others or not c.cells]
    meanings = [c for topic in (topics.MEANING, topics.CLUE) for c in headed if c.topic == topic]
    clues = [c for c in meanings or unnamed if c.cells and c.is_text and "clue" not in own.values()]
    chosen = dict.fromkeys(clues[: len(words)], "clue")
    return [*(own | chosen | dict.fromkeys(words, "name" if names else "word")).values()]
