"""From one edition to the next: which rows a change names, and which days it leaves alone."""

import datetime as dt
from collections import ChainMap, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import chain, count, cycle, repeat

from zebradoodle._lists.calendar import FOUR_WEEKS, Calendar, Days, Hand, shuffled
from zebradoodle._lists.table import by_set
from zebradoodle._plugins.list_game import ListRow

Starts = Mapping[str, dt.date]
"""For each set, the first day of the run of weeks that it is in."""

# Finding a respelt word compares each that has gone with each that has come.
_MOST_COMPARISONS = 10_000


def joined(
    old: Sequence[ListRow],
    starts: Starts,
    new: Sequence[ListRow],
    start: dt.date | None,
    today: dt.date,
) -> tuple[list[ListRow], Starts]:
    """The `old` table with a file's `new` rows in place of the sets that they name.

    Other words with a later `start` replace nothing, and take over on that day. The rows that
    stay have no `line`.
    """
    sets, incoming = by_set(old), by_set(new)
    named = _named(sets, starts, incoming)
    is_same = _words([row for name in named for row in sets[name]]) == _words(new)
    is_waiting = named and all(starts[name] > today for name in named)
    if start and start > today and not (is_same or is_waiting):
        named = [name for name in sets if starts[name] == start]
    elif not named:
        current = max((day for day in starts.values() if day <= today), default=None)
        named = [name for name in sets if starts[name] == (current or min(starts.values()))]
    first = start or min(starts[name] for name in named)
    # New weeks begin now, and not when the list did.
    are_new_weeks = len(incoming) > 1 and incoming.keys().isdisjoint(named)
    if are_new_weeks and not start and not (is_same and named[1:]):
        first = max(first, today)
    replaced = set(named)
    staying = {name: starts[name] for name in sets if name not in replaced}
    if staying and len(named) == 1 and list(incoming) == [""]:
        new = [row._replace(set=named[0]) for row in new]
    elif staying:
        names = {n: f"{n} {first}".strip() if not n or n in staying else n for n in incoming}
        new = [row._replace(set=names[row.set]) for row in new]
    # The file's sets keep their days, unless it moves them all.
    stay_put = first == min((starts[name] for name in named), default=None)
    known = dict(starts if stay_put else staying)
    known.setdefault(new[0].set, first)
    earlier = list(sets)[: list(sets).index(named[0])] if named else []
    earlier = earlier if named else [name for name, day in staying.items() if day < first]
    kept = {name: [row._replace(line=0) for row in sets[name]] for name in staying}
    before = [row for name in earlier for row in kept.pop(name)]
    rows = [*before, *new, *chain(*kept.values())]
    return rows, inherited(rows, known)


def inherited(rows: Sequence[ListRow], starts: Starts) -> Starts:
    """`starts` for the sets of `rows`. A new set is in the run of the one before it."""
    found, day = {}, min(starts.values())
    for name in by_set(rows):
        found[name] = day = starts.get(name, day)
    return found


def shifted(old: Starts, new: Starts) -> set[str]:
    """The sets whose first week is not where it was."""

    def weeks(starts: Starts) -> dict[str, tuple[dt.date, int]]:
        counts = {day: count() for day in starts.values()}
        return {name: (day, next(counts[day])) for name, day in starts.items()}

    before = weeks(old)
    return {name for name, week in weeks(new).items() if before.get(name, week) != week}


def _named(
    sets: Mapping[str, list[ListRow]], starts: Starts, incoming: Mapping[str, list[ListRow]]
) -> list[str]:
    """The sets that a file is about, by their names or by half of their words."""
    words = _words([row for rows in incoming.values() for row in rows])
    shared = {name: len(words & _words(rows)) for name, rows in sets.items()}
    named = [n for n in sets if (n and n in incoming) or 2 * shared[n] >= len(_words(sets[n]))]
    if len(incoming) > 1:
        runs = {starts[name] for name in named}
        return [name for name in sets if starts[name] in runs]
    best = max(named, key=lambda name: (name in incoming, shared[name]), default="")
    is_one = named and (best in incoming or 2 * shared[best] > len(words))
    return [best] if is_one else named


def _words(rows: Sequence[ListRow]) -> set[str]:
    return {row.word.casefold() for row in rows}


def matched(old: Sequence[ListRow], new: Sequence[ListRow]) -> dict[int, int]:
    """For the line of each `old` row, that of the `new` row which it has become, if any.

    A new word takes the place of one that has gone from its set. A set that is mostly new
    has nothing to do with the old one.
    """
    lines: dict[int, int] = {}
    for within_set in (True, False):
        taken = set(lines.values())
        free: dict[tuple[object, str], list[int]] = {}
        for row in reversed(new):
            if row.line not in taken:
                free.setdefault((within_set and row.set, row.word.casefold()), []).append(row.line)
        for row in old:
            key = within_set and row.set, row.word.casefold()
            if row.line not in lines and (places := free.get(key)):
                lines[row.line] = places.pop()
    taken, sets = set(lines.values()), by_set(new)
    for name, rows in by_set(old).items():
        gone = [row for row in rows if row.line not in lines]
        if 2 * (len(rows) - len(gone)) < min(len(rows), len(sets.get(name, new))):
            for row in rows:
                lines.pop(row.line, None)
        else:
            lines |= _paired(gone, [row for row in sets.get(name, ()) if row.line not in taken])
    return lines


def _paired(gone: list[ListRow], come: list[ListRow]) -> dict[int, int]:
    lines, free = {}, {row.word.casefold(): row.line for row in come}
    for row in gone if len(gone) * len(come) <= _MOST_COMPARISONS else ():
        for word in get_close_matches(row.word.casefold(), free, 1):
            lines[row.line] = free.pop(word)
    others = (row.line for row in gone if row.line not in lines)
    return lines | dict(zip(others, free.values(), strict=False))


def carried(
    days: Days, lines: Mapping[int, int], new: Calendar, today: dt.date, shown: Collection[dt.date]
) -> Days:
    """Those of the old `days` that stand in the `new` calendar, with their rows' new `lines`.

    A day goes if its rows have. New rows take only days that would repeat a word: their share
    of those in a shuffled set. In a set that is in order, the repeats are laid out again.
    """
    staying, playable = set(lines.values()), {row.line for row in new.game.rows}
    set_of = {row.line: name for name, rows in new.sets.items() for row in rows}
    arrivals = {
        name: _arrivals(new, rows, staying)
        for name, rows in new.sets.items()
        if not staying.issuperset(row.line for row in rows)
    }
    reordered, shrunk = _reordered(lines, set_of), set[str]()
    placed = set(new.edition.placed)
    kept: Days = {}
    seen: set[int] = set()

    def coming(date: dt.date, hand: Hand, name: str) -> Hand:
        is_placed = date in placed
        is_whole = playable.issuperset(hand) and _is_puzzle(new, hand)
        if not (is_whole and (is_placed or all(set_of.get(line) == name for line in hand))):
            shrunk.add(name)
            return ()
        if is_placed:
            return hand
        repeats = seen.issuperset(hand)
        if not new.in_order(name):
            return (repeats and name in arrivals and next(arrivals[name])) or hand
        closes_up = name in arrivals or (name in shrunk and date >= today + FOUR_WEEKS)
        return () if name in reordered or (repeats and closes_up) else hand

    for date in sorted(days):
        hand = tuple(lines.get(line, 0) for line in days[date])
        if date < today or date in shown:
            hand = tuple(filter(None, hand))
        else:
            hand = coming(date, hand, new.set_on(date)) if new.has_puzzle(date) else ()
        if hand:
            kept[date] = hand
            seen.update(hand)
    return kept


def _arrivals(new: Calendar, rows: Sequence[ListRow], staying: set[int]) -> Iterator[Hand]:
    """For each day that repeats a word, a puzzle of the set's new rows to take it, or none."""
    order = sorted(shuffled(rows, new.seed), key=lambda row: row.line in staying)
    hands = list(new.hands(order))
    fresh = [hand for hand in hands if not staying.issuperset(hand)]
    return cycle([*fresh, *repeat((), len(hands) - len(fresh))])


def _is_puzzle(calendar: Calendar, hand: Hand) -> bool:
    return sorted(next(calendar.hands(calendar.rows(hand)), ())) == sorted(hand)


def _reordered(lines: Mapping[int, int], set_of: Mapping[int, str]) -> set[str]:
    last: dict[str, int] = {}
    found = set()
    for _, line in sorted(lines.items()):
        if (name := set_of.get(line)) is not None:
            if line < last.get(name, 0):
                found.add(name)
            last[name] = line
    return found


def moved(
    calendar: Calendar, moves: Mapping[int, dt.date], is_free: Callable[[dt.date], bool]
) -> Days:
    """The days that change when rows go to the dates in `moves`. An empty one has lost its rows.

    A row's next free day swaps with its new one.
    """
    changed: Days = {}
    days, days_of = ChainMap(changed, calendar.days), defaultdict[int, set[dt.date]](set)
    for date in filter(is_free, days):
        for line in days[date]:
            days_of[line].add(date)

    def put(date: dt.date, hand: Hand) -> None:
        for line in days.get(date, ()):
            days_of[line].discard(date)
        for line in hand:
            days_of[line].add(date)
        changed[date] = hand

    for line, date in moves.items():
        if date not in days_of[line]:
            source = min(days_of[line], default=None)
            if hand := days[source] if source else _puzzle_with(calendar, line):
                if source:
                    put(source, days.get(date, ()))
                put(date, hand)
    return changed


def _puzzle_with(calendar: Calendar, line: int) -> Hand:
    (row,) = calendar.rows((line,))
    if calendar.game.row_problem(row):
        return ()
    if alone := next(calendar.hands([row]), None):
        return alone
    others = (other for other in calendar.sets.get(row.set, calendar.game.rows) if other != row)
    return next((hand for hand in calendar.hands([row, *others]) if line in hand), ())


def with_short_past(days: Days, today: dt.date) -> Days:
    """Of the past, an edition needs only each row's latest day."""
    past = sorted(date for date in days if date < today)
    needed = set({line: date for date in past for line in days[date]}.values())
    return {date: hand for date, hand in days.items() if date >= today or date in needed}
