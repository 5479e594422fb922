"""A list as it stands, and the edition that a change to it makes."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import groupby
from json import dumps

from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.drawing import LANGUAGE_TAG
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._lists import editing, limits
from zebradoodle._lists.calendar import YEAR, Calendar, Days
from zebradoodle._lists.dictionary import Lenders, ListDictionary
from zebradoodle._lists.guess import Guess, tiled
from zebradoodle._lists.mode import ListModes
from zebradoodle._lists.own_list import GUESS, Edition, OwnList
from zebradoodle._lists.schedule import DAY, weekdays_from
from zebradoodle._lists.table import (
    Omission,
    Part,
    Words,
    by_set,
    days_part,
    numbered,
    pictures_part,
    words_part,
)
from zebradoodle._messages import list_files, translatable
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListGame, ListRow, ListTable
from zebradoodle._wording import excerpt

_EXAMPLES = 5


@dataclass
class Standing:
    """A list's options, its table, and the rows of its days."""

    edition: Edition
    table: ListTable
    guesses: Sequence[str] = ()
    starts: editing.Starts = field(default_factory=dict)
    days: Days = field(default_factory=dict)

    @property
    def in_order(self) -> set[str]:
        """The sets whose rows come in the table's order."""
        if order := self.edition.order:
            return set(self.starts) if order == "file" else set()
        sharing = Counter(self.starts.values())
        return {name for name, first in self.starts.items() if sharing[first] > 1}

    def next_days(self, first: dt.date) -> dict[int, dt.date]:
        """By its line, each row's first day from `first` on."""
        coming = sorted((date for date in self.days if date >= first), reverse=True)
        return {line: date for date in coming for line in self.days[date]}


@dataclass
class Draft(Standing):
    """A list as it is to be, from its edition's `since`. Its `days` are still the old ones."""

    lines: Mapping[int, int] | None = None
    """The line that each old row now has, if that is known."""
    moves: Mapping[int, dt.date] = field(default_factory=dict)
    """The dates that its owner gave to rows, by their new lines."""
    left_out: list[Omission] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass
class Revision:
    """A new edition with its parts by digest."""

    edition: Edition
    parts: dict[str, Part]
    problems: dict[int, str]
    """Why a row can't be played, by its place from 0."""
    is_same: bool
    """Whether it differs in nothing from the list as it stands."""


def standing(modes: ListModes, today: dt.date) -> Standing:
    """The list as it is now, with its calendar for a year ahead."""
    edition = modes.own.latest
    if not edition.calendar:
        return _as_released(modes, today)
    words, days = modes.words(edition), modes.stored_days(edition)
    first = edition.start or today
    starts = {name: edition.starts.get(name, first) for name in by_set(words.table.rows)}
    # A list whose game's plugin is gone can still be exported, or given another game.
    with suppress(NotFoundError), blamed_on(modes.own.name):
        days = modes.calendar(edition).filled(edition.since, today + YEAR, modes.own.shown)
    return Standing(edition, words.table, words.guesses, starts, days)


def tables(own: OwnList, today: dt.date) -> list[tuple[Edition, str]]:
    """The editions that hold a list's rows, each with a name for them if it needs one.

    That is the latest alone, unless release 2 left editions that wait for their dates.
    """
    if own.latest.calendar:
        return [(own.latest, "")]
    firsts = sorted({today + DAY, *(e.since for e in own.editions if e.since > today)})
    editions = [edition for edition, _ in groupby(map(own.on, firsts))]
    names = [editions[0].start or today, *(edition.since for edition in editions[1:])]
    return [(e, str(name) if editions[1:] else "") for e, name in zip(editions, names, strict=True)]


def _as_released(modes: ListModes, today: dt.date) -> Standing:
    """A list from release 1 or 2, as one table. Each edition that was waiting becomes a set."""
    own, rows, starts, lines = modes.own, list[ListRow](), {}, {}
    editions = [edition for edition, _ in tables(own, today)]
    for edition, name in tables(own, today):
        starts[name] = edition.since if rows else edition.start or today
        for word, row in _released_rows(modes, edition):
            rows.append(row._replace(set=name, line=len(rows) + 1))
            lines[edition.made, word] = len(rows)
    added = dt.datetime.fromtimestamp(editions[0].made, dt.UTC).date()
    back = min(YEAR.days, (today - (editions[0].start or added)).days)
    days: Days = {}
    for date in (today + n * DAY for n in range(-back, YEAR.days + 1)):
        if modes.schedule.has_puzzle(date):
            made = (own.on(date) if date > today else editions[0]).made
            days[date] = tuple(lines.get((made, word), 0) for word in modes.daily(date))
    edition = own.latest._replace(start=editions[0].start, offset=0, base="")
    # Until the latest edition begins, the days with a puzzle are those of the earlier ones.
    waiting = (today + n * DAY for n in range(min(YEAR.days, (edition.since - today).days)))
    odd = [d for d in waiting if (d in days) != (d.weekday() in weekdays_from(edition, d))]
    edition = edition._replace(
        placed=tuple(day for day in odd if day in days),
        off=tuple(day for day in odd if day not in days),
    )
    return Standing(edition, ListTable(rows), modes.words(own.latest).guesses, starts, days)


def _released_rows(modes: ListModes, edition: Edition) -> Iterator[tuple[str, ListRow]]:
    words, show = modes.words(edition), modes.dictionary(edition).alphabet.show
    dates: dict[str, list[dt.date | None]] = {}
    for date, hand in words.dates.items():
        for word in hand:
            dates.setdefault(word, []).append(dt.date.fromisoformat(date))
    for word, row in words.entries.items():
        for day in dates.get(word, [None]):
            yield word, row._replace(word=show(row.word), date=day)


def game_of(draft: Standing, lenders: Lenders) -> tuple[ListGame, Words, dict[int, str]]:
    """The game of a table whose rows still have their lines in a file, and the rows' problems."""
    edition, rows = draft.edition, draft.table.rows
    table = draft.table._replace(rows=numbered(rows))
    if edition.game == GUESS:
        borrowed = lenders.language(edition.language).alphabet if edition.language else None
        tiles, problems, guesses = tiled(rows, edition, borrowed, draft.guesses)
        words = Words(table, tiles, guesses)
        return Guess(ListDictionary(edition, lambda: words, lenders)), words, problems
    # Any other game borrows no words, and so needs no pack. A voice goes by the code alone.
    if edition.language and not re.fullmatch(LANGUAGE_TAG, edition.language):
        lenders.language(edition.language)
    game = lenders.list_game(edition.game)(table, edition.budget, edition.language)
    if problem := game.table_problem():
        raise ZebradoodleError(say.NOT_THIS_GAME(game=game.title, problem=translatable(problem)))
    found = enumerate(map(game.row_problem, table.rows))
    problems = {place: translatable(problem) for place, problem in found if problem}
    return game, Words(table, guesses=draft.guesses), problems


def revised(
    old: Standing, new: Draft, lenders: Lenders, seed: str, shown: Collection[dt.date]
) -> Revision:
    """The edition of `new`, with as much of the `old` calendar as can stay."""
    if problem := limits.size_problem(new.table, new.guesses):
        raise ZebradoodleError(problem)
    game, words, problems = game_of(new, lenders)
    if not game.rows:
        raise nothing_to_play(sorted([*new.left_out, *omissions(new.table.rows, problems)]))
    calendar = Calendar(_with_starts(new.edition, new.starts), game, seed, {})
    if not any(game.divide(next(iter(calendar.sets.values())))):
        raise ZebradoodleError(say.NO_PUZZLE_MADE(game=game.title))
    dated = [] if game.reads_dates else [row for row in game.rows if row.date]
    if dated and not new.edition.order:
        days = _by_dates(calendar, dated, new.notes)
        edition = calendar.edition._replace(dates=tuple(days), start=None, starts={}, placed=())
    else:
        edition, days = _laid(old, new, calendar, shown)
        new.notes.extend([list_files.DATES_IGNORED()] if dated else [])
    cells = {text for row in words.table.rows for text in row.cells.values()}
    pictures = {name: data for name, data in words.table.pictures.items() if name in cells}
    parts = {"words": words_part(words), "calendar": days_part(days)}
    parts |= {"pictures": pictures_part(pictures)} if pictures else {}
    keys = {name: sha256(dumps(part).encode()).hexdigest() for name, part in parts.items()}
    edition = edition._replace(
        words=keys["words"], calendar=keys["calendar"], pictures=keys.get("pictures", "")
    )
    is_same = _is_same(old, Standing(edition, words.table, words.guesses, new.starts, days))
    return Revision(edition, {keys[name]: part for name, part in parts.items()}, problems, is_same)


def _is_same(old: Standing, new: Standing) -> bool:
    today = new.edition.since

    def seen(each: Standing) -> tuple[object, ...]:
        stored = dict.fromkeys(("words", "pictures", "calendar", "conventions", "made", "until"))
        options = each.edition._replace(since=today, **stored)  # type: ignore[arg-type]
        table = list(each.table.rows), list(each.table.columns), each.table.pictures
        days = {day: each.days.get(day) for day in old.days if day >= today}
        return _with_starts(options, each.starts), table, list(each.guesses), days

    return bool(old.table.rows) and seen(old) == seen(new)


def _with_starts(edition: Edition, starts: editing.Starts) -> Edition:
    """A list has a start once it is more than one shuffled set with a puzzle every day."""
    today, first = edition.since, min(starts.values())
    later = {name: day for name, day in starts.items() if day > first}
    has_weeks = len(starts) - len(later) > 1
    needs_start = edition.start or edition.order == "file" or edition.days or has_weeks
    return edition._replace(
        start=first if needs_start or first > today else None,
        starts=later,
        dates=(),
        placed=tuple(day for day in edition.placed if day >= today),
        off=tuple(day for day in edition.off if day >= today),
    )


def _laid(
    old: Standing, new: Draft, calendar: Calendar, shown: Collection[dt.date]
) -> tuple[Edition, Days]:
    edition, game, seed = calendar.edition, calendar.game, calendar.seed
    today, days = edition.since, new.days
    first = today if days else min(today, calendar.first_day)
    last = max(today, calendar.first_day) + YEAR
    # A new name is of a set that was in order, if any was.
    was_in_order = old.in_order | (new.starts.keys() - old.starts if old.in_order else set())
    stale = editing.shifted(old.starts, new.starts) | (was_in_order ^ new.in_order)
    if _arrangement(old.edition) != _arrangement(edition):
        stale = set(calendar.sets)
    fixed = {*shown, *edition.placed}
    days = {
        date: hand
        for date, hand in days.items()
        if date < today or date in fixed or calendar.set_on(date) not in stale
    }
    if days:
        lines = editing.matched(old.table.rows, game.table.rows) if new.lines is None else new.lines
        days = editing.carried(days, lines, calendar, today, shown)
    days = Calendar(edition, game, seed, days).filled(first, last, shown)

    def is_free(date: dt.date) -> bool:
        return today <= date < limits.LAST_DAY and date not in shown

    wanted = {line: date for line, date in new.moves.items() if line not in days.get(date, ())}
    if past := sorted({str(date) for date in wanted.values() if not is_free(date)}):
        new.notes.append(say.PAST_STAYS(dates=past[:20]))
    if moves := {line: date for line, date in wanted.items() if is_free(date)}:
        swaps = editing.moved(Calendar(edition, game, seed, days), moves, is_free)
        days = {date: hand for date, hand in (days | swaps).items() if hand}
        placed, off = {*edition.placed, *swaps} & days.keys(), set(edition.off).difference(swaps)
        edition = edition._replace(placed=tuple(sorted(placed)), off=tuple(sorted(off)))
        days = Calendar(edition, game, seed, days).filled(first, last, shown)
    return edition, editing.with_short_past(days, today) if old.table.rows else days


def _arrangement(edition: Edition) -> tuple[object, ...]:
    """The options whose change lays the coming days out again."""
    return edition.game, edition.boards, edition.days, bool(edition.dates)


def _by_dates(calendar: Calendar, rows: Sequence[ListRow], notes: list[str]) -> Days:
    dated: dict[dt.date, list[ListRow]] = {}
    for row in rows:
        if row.date and FIRST_DAY <= row.date < limits.LAST_DAY:
            dated.setdefault(row.date, []).append(row)
    days = {date: hand for date in sorted(dated) if (hand := next(calendar.hands(dated[date]), ()))}
    if not days:
        count = len(next(calendar.hands(calendar.game.rows), ()))
        raise ZebradoodleError(list_files.NO_PLAYABLE_DATE(count=count, first=FIRST_DAY))
    dealt = {row.word for hand in days.values() for row in calendar.rows(hand)}
    if undated := [row.word for row in calendar.game.rows if row.word not in dealt]:
        some = excerpt(", ".join(undated[:100]).upper(), 200)
        notes.append(list_files.UNDATED(count=len(undated), words=some))
    return days


def omissions(rows: Sequence[ListRow], problems: Mapping[int, str]) -> list[Omission]:
    """Those of the `problems` that are in rows with a line."""
    found = ((rows[place], why) for place, why in problems.items())
    return [Omission(r.line, excerpt(r.word, 60), why, r.sheet) for r, why in found if r.line]


def nothing_to_play(left_out: Sequence[Omission]) -> ZebradoodleError:
    if not left_out:
        return ZebradoodleError(list_files.NO_WORDS())
    examples = [
        list_files.EXAMPLE(line=each.line, text=each.text, reason=each.reason)
        for each in left_out[:_EXAMPLES]
    ]
    return ZebradoodleError(list_files.NOTHING_PLAYABLE(examples=examples))
