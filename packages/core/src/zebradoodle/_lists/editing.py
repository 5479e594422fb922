"""From one edition to the next: which rows a change names, and which days it leaves alone."""

import datetime as dt
from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import count, cycle, repeat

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
    begun = [name for name in named if starts[name] <= today]
    same = _words([row for name in named for row in sets[name]]) == _words(new)
    if start and start > today and (not named or (begun and not same)):
        named = [name for name in sets if starts[name] == start]
        first = start
    else:
        current = max(
            (day for day in starts.values() if day <= today), default=min(starts.values())
        )
        first = min((starts[name] for name in named), default=current)
        if len(incoming) > 1 and not named[1:] and incoming.keys().isdisjoint(named):
            # New weeks begin now, and not when the list did.
            first = max(first, today)
        named = named or [name for name in sets if starts[name] == current]
    staying = [name for name in sets if name not in named]
    names = {name: name for name in incoming}
    if len(named) == 1 and staying and list(incoming) == [""]:
        names[""] = named[0]
    elif staying:
        names = {n: f"{n} {first}".strip() if not n or n in staying else n for n in incoming}
    rows = [row._replace(set=names[row.set]) for row in new] if staying else list(new)
    after = {name: starts[name] if name in named else None for name in names.values()}
    if start and start != min(filter(None, after.values()), default=None):
        first, after = start, dict.fromkeys(after)
    kept = [row._replace(line=0) for name in staying for row in sets[name]]
    order = list(sets)
    earlier = order[: order.index(named[0])] if named else [n for n in order if starts[n] < first]
    place = sum(len(sets[name]) for name in earlier)
    rows = [*kept[:place], *rows, *kept[place:]]
    known = {name: starts[name] for name in staying} | {n: day or first for n, day in after.items()}
    if named and not start:
        known = {
            name: day for name, day in known.items() if name in sets or name == rows[place].set
        }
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
    kept: Days = {}
    seen: set[int] = set()

    def coming(date: dt.date, hand: Hand, name: str) -> Hand:
        is_placed = date in new.edition.placed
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


def moved(calendar: Calendar, line: int, date: dt.date, free: Collection[dt.date]) -> Days:
    """The days that change when a row goes to `date`. It swaps with what was there.

    It leaves the first of its days that is `free`, which is then empty if `date` was.
    """
    days = calendar.days
    if source := min((day for day in free if line in days[day]), default=None):
        return {source: days.get(date, ()), date: days[source]}
    (row,) = calendar.rows((line,))
    rows = calendar.sets.get(row.set, calendar.game.rows)
    hands = calendar.hands([row, *(other for other in rows if other.line != line)])
    return {date: hand} if line in (hand := next(hands, ())) else {}


def with_short_past(days: Days, today: dt.date) -> Days:
    """Of the past, an edition needs only each row's latest day."""
    past = sorted(date for date in days if date < today)
    needed = set({line: date for date in past for line in days[date]}.values())
    return {date: hand for date, hand in days.items() if date >= today or date in needed}
