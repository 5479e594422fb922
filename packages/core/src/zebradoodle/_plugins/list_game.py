"""A word list's table, and what a plugin declares to make a game of one."""

import datetime as dt
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from zebradoodle._game.chance import Chance
from zebradoodle._game.puzzle import Puzzle


class ListRow(NamedTuple):
    """One row. Its text is as its author spelt it, with case, accents and punctuation."""

    word: str
    clue: str = ""
    set: str = ""
    """The name of its week, lesson or tab."""
    date: dt.date | None = None
    """The date that the table gives it. A word with two dates has two rows."""
    cells: Mapping[str, str] = {}
    """Its other cells by heading, without the empty ones. A picture's cell has its file name."""
    line: int = 0
    """Its place in the table, from 1. While a file is being read, its line there."""
    sheet: str = ""
    """While a workbook is being read, the sheet that it is on."""


class ListTable(NamedTuple):
    """A word list, whatever file it came from and whatever game it makes."""

    rows: Sequence[ListRow]
    """In the file's order."""
    columns: Sequence[str] = ()
    """The headings of the other columns, in order. Each is distinct, and none is empty."""
    headings: Mapping[str, str] = {}
    """What the file calls "word", "clue", "set" and "date", where it has a heading for them."""
    pictures: Mapping[str, bytes] = {}
    """The pictures that came with it, by file name."""


class Tried(NamedTuple):
    """What a player typed for one word in one game, in order, and whether they got it."""

    word: str
    attempts: Sequence[str]
    right: bool


class ListGame(ABC):
    """A way to play a word list. Subclass it, and write `answers`, `puzzle` and `columns`.

    One is made for each state of a list's table, and a saved game goes on with the one that
    dealt it. `budget` and `language` are the list's options.
    """

    name: ClassVar[str]
    """What `--game` takes."""
    title: ClassVar[str]
    description: ClassVar[str] = ""
    usual_budget: ClassVar[int] = 6
    reads_dates: ClassVar[bool] = False
    """Whether the rows' dates are a part of the game, and so are not the days of their puzzles."""
    gives_lessons: ClassVar[bool] = False
    """Whether it has a `lesson`. A list to guess borrows that of the first game that has one."""

    def __init__(self, table: ListTable, budget: int, language: str = "") -> None:
        self.table = table
        self.budget = budget
        self.language = language

    @abstractmethod
    def answers(self, rows: Sequence[ListRow]) -> Sequence[str]:
        """The puzzle of one day's `rows`, as the strings that its `start` takes."""

    @abstractmethod
    def puzzle(self, name: str, title: str) -> Puzzle:
        """The mode that the list becomes. Its `deal` can be this game's."""

    @abstractmethod
    def columns(self) -> Sequence[str]:
        """Those of the table's `columns` that the game reads. A site is given no others."""

    def table_problem(self) -> str | None:
        """A sentence on what the table's columns lack, if they don't allow this game."""
        return None

    def row_problem(self, row: ListRow) -> str | None:
        """Why `row` can't be played, such as "it has no clue". It stays in the table."""
        return None

    def divide(self, rows: Sequence[ListRow]) -> Iterable[Sequence[ListRow]]:
        """The rows of each puzzle that `rows` make, earlier rows first. By default, one each.

        A row may be used again to fill the last puzzle. Too few rows make no puzzle at all.
        Given one puzzle's rows, it must give them back.
        """
        return ([row] for row in rows)

    def lesson(self, name: str, title: str, rows: Sequence[ListRow]) -> Puzzle:
        """The mode that deals all of one set's `rows` as one game, if it `gives_lessons`."""
        raise NotImplementedError

    def tried(self, answers: Sequence[str], moves: Sequence[str], won: bool) -> Iterable[Tried]:
        """Each word of a game, for a class's results. By default, every move was for every word."""
        words = [answer for answer in answers if answer in self._words] or answers
        return (Tried(word, moves, won) for word in words)

    @cached_property
    def _words(self) -> set[str]:
        return {row.word for row in self.table.rows}

    @cached_property
    def rows(self) -> Sequence[ListRow]:
        """The table's rows that have no problem."""
        return [row for row in self.table.rows if not self.row_problem(row)]

    def deal(self, chance: Chance) -> Sequence[str]:
        """The answers of a puzzle from any of the `rows`."""
        return self.answers(next(iter(self.divide(chance.shuffled(self.rows)))))
