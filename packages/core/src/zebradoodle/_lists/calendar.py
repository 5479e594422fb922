"""A list's calendar: the rows of each date, and which rows an empty date gets."""

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, islice

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.chance import digest
from zebradoodle._lists.own_list import Edition
from zebradoodle._lists.schedule import DAY, weekdays_from
from zebradoodle._lists.table import by_set
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListGame, ListRow

Hand = tuple[int, ...]
"""The `line` of each row of one puzzle."""
Days = dict[dt.date, Hand]

YEAR = 366 * DAY
"""How far ahead a change stores the calendar. Later days follow from the stored ones."""
FOUR_WEEKS = 28 * DAY


class Calendar:
    """The stored `days` of an edition. Those before its `since` tell which rows have had a day."""

    def __init__(self, edition: Edition, game: ListGame, seed: str, days: Days) -> None:
        self.edition = edition
        self.game = game
        self.seed = seed
        self.days = days
        self._known = days

    @cached_property
    def sets(self) -> dict[str, Sequence[ListRow]]:
        """The rows of each set that can make a puzzle. If none can alone, they are one set."""
        sets = by_set(self.game.rows).items()
        able: dict[str, Sequence[ListRow]]
        able = {name: rows for name, rows in sets if any(self.game.divide(rows))}
        return able or {"": self.game.rows}

    @cached_property
    def runs(self) -> dict[dt.date, list[str]]:
        """By their first day, the sets that take a week in turn until the next such day."""
        runs: dict[dt.date, list[str]] = {}
        for name in self.sets:
            runs.setdefault(self.edition.starts.get(name, self.first_day), []).append(name)
        return dict(sorted(runs.items()))

    @property
    def first_day(self) -> dt.date:
        return self.edition.start or self.edition.since

    def has_puzzle(self, date: dt.date) -> bool:
        return date.weekday() in weekdays_from(self.edition, date)

    def set_on(self, date: dt.date) -> str:
        """The set whose week `date` is in."""
        names, week = self._week(date)
        return names[week % len(names)]

    def sets_begun(self, today: dt.date) -> list[str]:
        """Those of the current run that have had a week, or are having it."""
        names, week = self._week(today)
        return names[: week + 1]

    def in_order(self, name: str) -> bool:
        """Whether a set's rows come in the table's order, as they do if it has a week."""
        takes_turns = len(self.runs[self.edition.starts.get(name, self.first_day)]) > 1
        return self.edition.order == "file" or (not self.edition.order and takes_turns)

    def on(self, date: dt.date) -> list[ListRow]:
        """The rows of a `date` that has a puzzle."""
        if date < self.first_day and date not in self.days:
            return self._before_the_first(date)
        if not (hand := self._known.get(date)):
            self._known = days = self.filled(self.edition.since, date + YEAR)
            hand = days[date]
        return self.rows(hand)

    def rows(self, hand: Hand) -> list[ListRow]:
        return [self.game.table.rows[line - 1] for line in hand]

    def hands(self, rows: Sequence[ListRow]) -> Iterator[Hand]:
        return (tuple(row.line for row in puzzle) for puzzle in self.game.divide(rows))

    def filled(self, first: dt.date, last: dt.date, skipped: Iterable[dt.date] = ()) -> Days:
        """`days`, with rows for each day from `first` to `last` that has a puzzle and no rows."""
        days, skipped = dict(self.days), set(skipped)
        latest = {line: date for date in sorted(days) for line in days[date]}
        coming = {name: self._rounds(name, latest) for name in self.sets}
        every_day = (first + n * DAY for n in range((last - first).days + 1))
        dates = [date for date in every_day if self.has_puzzle(date)]
        for place, date in enumerate(dates):
            if date not in days and date not in skipped:
                name = self.set_on(date)
                # A day among others that stay should not repeat a word of theirs.
                reach = min(7, max(1, len(self.sets[name]) // 3))
                near = [
                    self.days.get(day) for day in dates[max(0, place - reach) : place + reach + 1]
                ]
                apart = (hand for hand in islice(coming[name], 2 * reach + 1) if hand not in near)
                days[date] = next(apart, ()) or next(coming[name])
        return days

    def _rounds(self, name: str, latest: Mapping[int, dt.date]) -> Iterator[Hand]:
        """A set's puzzles without end. Rows that have never had a day come first."""
        rows, in_order = self.sets[name], self.in_order(name)
        order = sorted(rows, key=lambda row: latest.get(row.line, dt.date.min))
        seed = f"{self.seed}|{name}|{max(self.days, default='')}"
        for turn in count():
            if not in_order:
                recent = {row.line for row in order[-max(1, len(rows) // 3) :]}
                order = shuffled(rows, f"{seed}|{turn}")
                if turn:
                    order = _starting_without(order, recent)
                elif latest:
                    order = _starting_without(order, recent & latest.keys())
                    order.sort(key=lambda row: row.line in latest)
            elif turn == 1:
                place = rows.index(order[0])
                order = [*rows[place:], *rows[:place]]
            hands = self.hands(order)
            if not (opening := next(hands, None)):
                raise ZebradoodleError(say.NO_PUZZLE_MADE(game=self.game.title))
            yield opening
            yield from hands

    def _week(self, date: dt.date) -> tuple[list[str], int]:
        """The run of sets that `date` is in, and its week there, from 0."""
        first = max((day for day in self.runs if day <= date), default=min(self.runs))
        names = self.runs[first]
        if days := self.edition.days:
            # A week begins after its longest break, which is Monday in a week of Monday to Friday.
            opening = max(days, key=lambda day: min((day - other - 1) % 7 for other in days))
            first += min((day - first.weekday()) % 7 for day in days) * DAY
            first -= (first.weekday() - opening) % 7 * DAY
        return names, max(0, (date - first).days // 7)

    def _before_the_first(self, date: dt.date) -> list[ListRow]:
        """A list with no start has an archive, like any other mode."""
        rows = self.sets[self.set_on(date)]
        turn, place = divmod((date - self.first_day).days, len(list(self.hands(rows))))
        hands = list(self.hands(shuffled(rows, f"{self.seed}|{turn}")))
        return self.rows(hands[place % len(hands)])


def shuffled(rows: Iterable[ListRow], seed: str) -> list[ListRow]:
    return sorted(rows, key=lambda row: digest(f"{seed}|{row.word.casefold()}"))


def _starting_without(order: list[ListRow], recent: set[int]) -> list[ListRow]:
    """So that the rows which ended one round do not begin the next."""
    opening = list(islice((row for row in order if row.line not in recent), len(recent)))
    lines = {row.line for row in opening}
    return [*opening, *(row for row in order if row.line not in lines)]
