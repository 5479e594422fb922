"""A player's word list: an identity, and an edition for each change that was made to it."""

import datetime as dt
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import NamedTuple

GUESS = "guess"
"""The game that a list makes unless another is chosen."""


class Edition(NamedTuple):
    """A list as one change left it. Its table and its calendar, which may be long, are apart."""

    title: str
    game: str = GUESS
    boards: int = 1
    budget: int = 6
    any_letters: bool = False
    language: str = ""
    clue: bool = False
    hints: bool = True
    choices: Mapping[str, str] = {}
    """How its file was read: the encoding, sheet and column that its owner chose."""
    order: str = ""
    """As chosen: "shuffled" or "file". Otherwise that depends on its dates and its sets."""
    start: dt.date | None = None
    """The first day with a puzzle. With none, and no `dates`, every day has one."""
    starts: Mapping[str, dt.date] = {}
    """The sets that take over at a later date. Those with the same date have a week each."""
    days: tuple[int, ...] = ()
    """The weekdays with a puzzle, where Monday is 0. Empty means all."""
    dates: tuple[dt.date, ...] = ()
    """The days with a puzzle, in order, for a list that goes by its table's dates."""
    placed: tuple[dt.date, ...] = ()
    """The days whose puzzle its owner chose, whatever their weekday or set."""
    off: tuple[dt.date, ...] = ()
    """The days from which its owner took the puzzle."""
    words: str = ""
    """The digest of its table. The next two are digests too."""
    pictures: str = ""
    calendar: str = ""
    """Releases 1 and 2 stored none: theirs is worked out from `offset` and `base`."""
    offset: int = 0
    base: str = ""
    conventions: int = 2
    """The release whose conventions give its tiles. In release 1, each character was one."""
    made: float = 0
    """When it was made, in seconds since 1970, or 0 in release 1. It is unique within a list."""
    since: dt.date = dt.date.min
    until: dt.date | None = None
    """The day on which it was undone."""

    def covers(self, date: dt.date) -> bool:
        return self.since <= date and (self.until is None or date < self.until)


class Publication(NamedTuple):
    """The first day on which a site had the editions that it has, and the `made` of each."""

    date: dt.date
    editions: tuple[float, ...]


class OwnList(NamedTuple):
    id: str
    """The same on every computer that has this list, whatever it is called there."""
    name: str
    seed: str
    """The name that it was made with, which its shuffles come from."""
    editions: tuple[Edition, ...]
    """Oldest first. The first covers every date that no later one does."""
    removed: bool = False
    """A removed list is kept if anyone may have games of it, which return with it."""
    shown: Mapping[dt.date, float] = {}
    """Dates that were shown before a change, and the `made` of the edition that each keeps."""
    published: Publication | None = None

    @property
    def latest(self) -> Edition:
        return self.on(dt.date.max)

    @property
    def digests(self) -> list[str]:
        keys = (key for e in self.editions for key in (e.words, e.pictures, e.calendar, e.base))
        return list(dict.fromkeys(filter(None, keys)))

    def on(self, date: dt.date) -> Edition:
        """The edition that gives the puzzle of `date`."""
        made = self.shown.get(date)
        later = reversed(self.editions)
        fitting = (e for e in later if (e.covers(date) if made is None else e.made == made))
        return next(fitting, self.editions[0])

    def current(self, today: dt.date) -> Edition:
        """The edition for a new game with no date. Only release 2 made editions that wait."""
        latest = self.latest
        return latest if latest.calendar else self._replace(shown={}).on(today + dt.timedelta(1))

    def with_editions(self, editions: Iterable[Edition]) -> "OwnList":
        """This list with those of `editions` that it lacks."""
        joined = {edition.made: edition for edition in (*editions, *self.editions)}
        return self._replace(editions=tuple(joined[made] for made in sorted(joined)))

    def seen(self, opened: Iterable[dt.date], today: dt.date) -> set[dt.date]:
        """The dates that must not change: those `opened`, and today if a site may have shown it."""
        return {*self.shown, *opened, *([today] if self.published else [])}

    def keeping(self, before: "OwnList", dates: Iterable[dt.date]) -> "OwnList":
        """This list, with the puzzles that it had `before` on those `dates`."""
        kept = {
            date: made for date in dates if (made := before.on(date).made) != self.on(date).made
        }
        return self._replace(shown=dict(sorted({**self.shown, **kept}.items())))

    def for_site(self, today: dt.date) -> "OwnList":
        """This list as it is published `today`. Until now a site has shown its last build."""
        now = Publication(today, tuple(e.made for e in self.editions if not e.until))
        first, then = self.published or now
        if then == now.editions:
            return self._replace(published=self.published or now)
        site = self._replace(
            editions=tuple(
                e._replace(until=None if e.made in then else e.since) for e in self.editions
            ),
            shown={date: made for date, made in self.shown.items() if made <= max(then)},
        )
        days = (first + dt.timedelta(n) for n in range(max(0, (today - first).days) + 1))
        return self.keeping(site, days)._replace(published=now)


def new_list(name: str, first: Edition) -> OwnList:
    """A list's identity comes from how it began, so one from release 1 has it already."""
    identity = sha256(f"{name}|{essence(first)}".encode()).hexdigest()[:24]
    return OwnList(identity, name, name, (first,))


def essence(edition: Edition) -> str:
    """What decides an edition's puzzles. Lists that began alike in this are one list."""
    dealing = (edition.order == "file", edition.start, edition.days, len(edition.dates))
    rules = (edition.boards, edition.budget, edition.any_letters, edition.language)
    game = () if edition.game == GUESS else (edition.game,)
    return "|".join(map(str, (edition.words, *rules, *dealing, *game)))
