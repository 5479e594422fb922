"""What a list's table may hold, and the documents that store it with its calendar."""

import datetime as dt
import unicodedata
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, groupby, repeat
from operator import attrgetter
from typing import Any, NamedTuple

from zebradoodle._plugins.list_game import ListRow, ListTable
from zebradoodle._wording import normalize

Part = Mapping[str, Any]
"""A table, a calendar or some pictures as JSON, the same in a save, an export and a site."""


class Omission(NamedTuple):
    """Something in a file that is not in the list, and why."""

    line: int
    text: str
    reason: str
    sheet: str = ""


@dataclass(frozen=True)
class Words:
    """An edition's table, with what the guessing game needs of it."""

    table: ListTable
    tiles: Sequence[str] = ()
    """Each row's word as its tiles spell it, or an empty string if it can't be guessed."""
    guesses: Sequence[str] = ()
    dates: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """In release 2, the words of each date."""

    @cached_property
    def entries(self) -> dict[str, ListRow]:
        """By its tiles, each word's first row that has a clue, or else its first."""
        entries: dict[str, ListRow] = {}
        for word, row in zip(self.tiles, self.table.rows, strict=False):
            if word and not entries.setdefault(word, row).clue and row.clue:
                entries[word] = row
        return entries


def by_set(rows: Iterable[ListRow]) -> dict[str, list[ListRow]]:
    sets: dict[str, list[ListRow]] = {}
    for name, run in groupby(rows, attrgetter("set")):
        sets.setdefault(name, []).extend(run)
    return sets


def set_called(asked: str, names: Iterable[str]) -> str | None:
    """The set that a person means, whatever case and spacing they type."""

    def plain(name: str) -> str:
        return normalize("NFKC", " ".join(name.split())).casefold()

    alike = [name for name in names if plain(name) == plain(asked)]
    return asked if asked in alike else next(iter(alike), None)


def numbered(rows: Iterable[ListRow]) -> list[ListRow]:
    return [ListRow(*row[:5], line) for line, row in enumerate(rows, 1)]


def words_part(words: Words) -> Part:
    """A column at a time, without the empty ones."""
    rows = words.table.rows
    part = {
        "word": [row.word for row in rows],
        "clue": [row.clue for row in rows],
        "set": [row.set for row in rows],
        "date": [row.date.isoformat() if row.date else "" for row in rows],
        "cells": {name: [row.cells.get(name, "") for row in rows] for name in words.table.columns},
        "headings": dict(words.table.headings),
        "tiles": list(words.tiles),
        "guesses": list(words.guesses),
    }
    return {name: values for name, values in part.items() if any(values)}


def is_played(word: str, tiles: str) -> bool:
    """Whether a list to guess plays a row. A lesson takes words with no tiles, as où beside ou."""
    return bool(tiles) or all(unicodedata.category(c)[0] in "LM" or c in "'’-" for c in word)


def played_part(part: Part, columns: Collection[str]) -> Part:
    """A table with only those `columns`, and no text in the rows that are not played."""
    cells = {name: texts for name, texts in part.get("cells", {}).items() if name in columns}
    played = list(map(is_played, part.get("word", ()), part.get("tiles", ())))
    blanked = {
        name: [text if kept else "?" for text, kept in zip(part[name], played, strict=True)]
        for name in ("word", "clue")
        if name in part and played
    }
    return {**part, **blanked, "cells": cells}


def read_words(part: Part, pictures: Part) -> Words:
    guesses = part.get("guesses", ())
    if entries := part.get("entries"):
        # Releases 1 and 2 kept only the words' tiles, and their accents where those were lost.
        spelt = part.get("spellings", {})
        rows = [
            ListRow(spelt.get(word, word), clue, line=line)
            for line, (word, clue) in enumerate(entries.items(), 1)
        ]
        return Words(ListTable(rows), list(entries), guesses, part.get("dates", {}))
    columns = part.get("cells", {})
    cells = (
        {name: text for name, text in zip(columns, texts, strict=True) if text}
        for texts in zip(*columns.values(), strict=True)
    )
    dates = [dt.date.fromisoformat(text) if text else None for text in part.get("date", ())]
    rows = list(
        map(
            ListRow,
            part.get("word", ()),
            part.get("clue") or repeat(""),
            part.get("set") or repeat(""),
            dates or repeat(None),
            cells if columns else repeat({}),
            count(1),
        )
    )
    files = {name: b64decode(text) for name, text in pictures.get("pictures", {}).items()}
    table = ListTable(rows, list(columns), part.get("headings", {}), files)
    return Words(table, part.get("tiles", ()), guesses)


def pictures_part(pictures: Mapping[str, bytes]) -> Part:
    return {"pictures": {name: b64encode(pictures[name]).decode() for name in sorted(pictures)}}


def days_part(days: Mapping[dt.date, Sequence[int]]) -> Part:
    return {"days": {date.isoformat(): " ".join(map(str, days[date])) for date in sorted(days)}}


def read_days(part: Part) -> dict[dt.date, tuple[int, ...]]:
    days = part.get("days", {}).items()
    return {dt.date.fromisoformat(date): tuple(map(int, lines.split())) for date, lines in days}
