"""A list's lessons: each of its sets, as one game."""

import datetime as dt
from collections.abc import Mapping, Sequence
from functools import cached_property

from zebradoodle._game.puzzle import Puzzle
from zebradoodle._lists.calendar import Calendar
from zebradoodle._lists.schedule import DAY
from zebradoodle._lists.table import by_set
from zebradoodle._plugins.list_game import ListGame, ListRow

MAX_WORDS = 1000


class Lessons:
    """Those of one edition of the list `name`. `game` gives them, which may not be its own."""

    def __init__(self, name: str, game: ListGame, calendar: Calendar) -> None:
        self.game = game
        self._name = name
        self._calendar = calendar
        self._edition = calendar.edition

    @cached_property
    def sets(self) -> Mapping[str, Sequence[ListRow]]:
        return by_set(self.game.rows)

    def puzzle(self, set_name: str) -> Puzzle:
        return self.game.lesson(self._name, self._edition.title, self.sets.get(set_name, ()))

    def current(self, today: dt.date) -> str:
        """The set whose week it is, or else the first."""
        if self._edition.dates:
            had = [row for row in self.game.rows if row.date and row.date <= today]
            name = max(had, key=lambda row: row.date or today).set if had else ""
        else:
            name = self._calendar.set_on(today)
        return name if name in self.sets else next(iter(self.sets), "")

    def begun(self, today: dt.date) -> list[str]:
        edition = self._edition
        if edition.dates:
            firsts = {
                name: min(row.date or dt.date.max for row in rows)
                for name, rows in self.sets.items()
            }
        else:
            # A holiday ends one run of weeks, whose lessons stay open.
            ends = [first - DAY for first in list(self._calendar.runs)[1:] if first <= today]
            begun = (name for day in (*ends, today) for name in self._calendar.sets_begun(day))
            names = filter(self.sets.__contains__, begun)
            firsts = {name: edition.starts.get(name, edition.start or today) for name in names}
        return [name for name, first in firsts.items() if first <= today]
