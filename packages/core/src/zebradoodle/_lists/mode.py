"""A list ready to play: the mode of each edition, and the puzzle of each date."""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import cache, partial, wraps
from itertools import chain
from typing import TypeVar, cast

from zebradoodle._game.blame import blamed_on
from zebradoodle._game.chance import Chance
from zebradoodle._game.history import FIRST_DAY, SavedGame
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.deals.dealing import Shuffle
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists.calendar import FOUR_WEEKS, Calendar, Days
from zebradoodle._lists.dictionary import Lenders, ListDictionary
from zebradoodle._lists.guess import Guess, guessing_mode
from zebradoodle._lists.lessons import Lessons
from zebradoodle._lists.own_list import GUESS, Edition, OwnList
from zebradoodle._lists.schedule import DAY, Schedule, count_days
from zebradoodle._lists.table import Part, Words, is_played, played_part, read_days, read_words
from zebradoodle._plugins.list_game import ListGame, ListRow, Tried

_T = TypeVar("_T")


def _once(make: Callable[["ListModes", Edition], _T]) -> Callable[["ListModes", Edition], _T]:
    """Make it once for each edition, and blame the list for whatever its game raises."""

    @wraps(make)
    def remembered(modes: "ListModes", edition: Edition) -> _T:
        # A room's guests play a copy of an edition that takes any letters.
        if (key := (make, edition.made, edition.any_letters)) not in modes._made:
            with blamed_on(modes.own.name):
                modes._made[key] = make(modes, edition)
        return cast("_T", modes._made[key])

    return remembered


class ListModes:
    """`load` gives the part of `own` that has a digest, when it is needed."""

    def __init__(self, own: OwnList, load: Callable[[str], Part], lenders: Lenders) -> None:
        self.own = own
        self.schedule = Schedule(own)
        self._load = load
        self._lenders = lenders
        self._words = cache(lambda key, pictures: read_words(load(key), load(pictures)))
        self._made: dict[object, object] = {}

    def words(self, edition: Edition) -> Words:
        return self._words(edition.words, edition.pictures)

    @_once
    def dictionary(self, edition: Edition) -> ListDictionary:
        """The words of an edition whose game is guessing."""
        return ListDictionary(edition, partial(self.words, edition), self._lenders)

    @_once
    def game(self, edition: Edition) -> ListGame:
        if edition.game == GUESS:
            return Guess(self.dictionary(edition))
        kind = self._lenders.list_game(edition.game)
        return kind(self.words(edition).table, edition.budget, edition.language)

    @_once
    def mode(self, edition: Edition) -> Puzzle:
        if edition.game == GUESS:
            return guessing_mode(self.own.name, self.dictionary(edition))
        return self.game(edition).puzzle(self.own.name, edition.title)

    @_once
    def calendar(self, edition: Edition) -> Calendar:
        return Calendar(edition, self.game(edition), self.own.seed, self.stored_days(edition))

    def lesson_game(self, edition: Edition) -> type[ListGame] | None:
        """The game that gives its lessons, if any does. This reads no word."""
        able = (game for game in self._lenders.list_games() if game.gives_lessons)
        return next((game for game in able if edition.game in (GUESS, game.name)), None)

    @_once
    def lessons(self, edition: Edition) -> Lessons:
        """Of an edition that has a `lesson_game`."""
        kind, words = self.lesson_game(edition), self.words(edition)
        assert kind is not None
        if edition.game != GUESS:
            return Lessons(self.own.name, self.game(edition), self.calendar(edition))
        pairs = zip(words.table.rows, words.tiles, strict=True)
        table = words.table._replace(rows=[r for r, tiles in pairs if is_played(r.word, tiles)])
        game = kind(table, kind.usual_budget, self.dictionary(edition).language or "")
        return Lessons(self.own.name, game, self.calendar(edition))

    def mode_of(self, game: SavedGame) -> Puzzle:
        """The mode that dealt `game`."""
        edition = self.edition_of(game)
        if game.origin != "lesson" or not self.lesson_game(edition):
            return self.mode(edition)
        with blamed_on(self.own.name):
            return self.lessons(edition).puzzle(game.lesson)

    def tried(self, game: SavedGame) -> list[Tried]:
        """Each word that `game` holds, with what was typed for it."""
        edition, play = self.edition_of(game), game.play
        is_lesson = game.origin == "lesson" and self.lesson_game(edition)
        rules = self.lessons(edition).game if is_lesson else self.game(edition)
        with blamed_on(self.own.name):
            return list(rules.tried(play.answers, play.own_moves, play.status == "won"))

    def stored_days(self, edition: Edition) -> Days:
        return read_days(self._load(edition.calendar))

    def public_parts(self) -> dict[str, Part]:
        """Its parts for a site, which leave out what no game reads, such as a column of notes."""
        parts = {key: self._load(key) for key in self.own.digests}
        read: dict[str, set[str]] = {}
        for edition in filter(lambda edition: edition.calendar, self.own.editions):
            with blamed_on(self.own.name):
                read.setdefault(edition.words, set()).update(self.game(edition).columns())
        shown = set[str]()
        for key, columns in read.items():
            parts[key] = part = played_part(parts[key], columns)
            shown.update(*part["cells"].values())
        for key in {edition.pictures for edition in self.own.editions} - {""}:
            pictures = parts[key].get("pictures", {})
            parts[key] = {"pictures": {name: pictures[name] for name in pictures if name in shown}}
        return parts

    def current(self, today: dt.date) -> Puzzle:
        return self.mode(self.own.current(today))

    def rows_on(self, date: dt.date) -> Sequence[ListRow]:
        """The rows of a `date` that has a puzzle, in the table of its edition."""
        edition = self.own.on(date)
        with blamed_on(self.own.name):
            if edition.calendar:
                return self.calendar(edition).on(date)
            return self._released_rows(edition, date)

    def daily(self, date: dt.date) -> tuple[str, ...]:
        """The answers of a `date` that has a puzzle."""
        with blamed_on(self.own.name):
            return tuple(self.game(self.own.on(date)).answers(self.rows_on(date)))

    def practice(self, chance: Chance, today: dt.date) -> Sequence[str]:
        """The answers of a puzzle from the sets that have begun."""
        edition = self.own.current(today)
        calendar = self.calendar(edition)
        if len(calendar.sets) == 1 or edition.dates:
            return self.mode(edition).deal(chance)
        rows = chance.shuffled(calendar.sets[chance.choice(calendar.sets_begun(today))])
        return calendar.game.answers(next(iter(calendar.game.divide(rows))))

    def spare_puzzles(self, today: dt.date) -> list[tuple[Sequence[ListRow], bool]]:
        """The puzzles that a room's host may set, from the sets that have begun.

        First, in the table's order, are those that give no daily away: they have had their day,
        or have none in four weeks. Then come the others, latest first, but never the next two.
        Each comes with whether it gives a daily away.
        """
        edition = self.own.current(today)
        calendar, due, had = self.calendar(edition), dict[str, dt.date](), set[str]()
        added = dt.datetime.fromtimestamp(self.own.editions[0].made, dt.UTC).date()
        first = max(today - FOUR_WEEKS, edition.start or added)
        for date in (first + n * DAY for n in range((today + FOUR_WEEKS - first).days)):
            for row in self.rows_on(date) if self.schedule.has_puzzle(date) else ():
                if date < today:
                    had.add(row.word.casefold())
                elif date == today or row.word.casefold() not in had:
                    due.setdefault(row.word.casefold(), date)

        def day(rows: Sequence[ListRow]) -> dt.date:
            return min(due.get(row.word.casefold(), dt.date.max) for row in rows)

        sets = (calendar.sets[name] for name in calendar.sets_begun(today))
        with blamed_on(self.own.name):
            puzzles = [puzzle for rows in sets for puzzle in calendar.game.divide(rows)]
        puzzles.sort(key=day, reverse=True)
        soon = self.schedule.next_puzzle(today) or today
        spare = [puzzle for puzzle in puzzles if day(puzzle) > soon] or puzzles[:1]
        return [(puzzle, day(puzzle) < dt.date.max) for puzzle in spare]

    def edition_of(self, game: SavedGame) -> Edition:
        """The edition that `game` was dealt from, or else the oldest that could have dealt it.

        A game names none if it is from release 1, and an unknown one if its list was made twice.
        """
        editions, answers = self.own.editions, game.play.answers

        def fits(edition: Edition) -> bool:
            if game.origin == "lesson":
                return self.lesson_game(edition) is not None
            if game.shown or edition.game != GUESS:
                return bool(game.shown) and edition.game != GUESS
            return edition.boards == len(answers) and self.words(edition).entries.keys() >= {
                *answers
            }

        named = (edition for edition in editions if edition.made == game.edition)
        return next(chain(named, filter(fits, editions)), editions[0])

    def _released_rows(self, edition: Edition, date: dt.date) -> Sequence[ListRow]:
        """Releases 1 and 2 stored no calendar, and worked each day out by these rules."""
        words = self.words(edition)
        days = count_days(edition.start or FIRST_DAY, date, edition.days or range(7))
        place = edition.offset + days - 1
        if edition.dates:
            return [words.entries[word] for word in words.dates[str(date)][: edition.boards]]
        if edition.order == "file":
            hands = self._hands(edition)
            return hands[place % len(hands)]
        return [words.entries[word] for word in self._shuffle(edition).answers(place)]

    @_once
    def _hands(self, edition: Edition) -> list[Sequence[ListRow]]:
        return list(self.game(edition).divide(self.game(edition).rows))

    @_once
    def _shuffle(self, edition: Edition) -> Shuffle:
        base = self._words(edition.base, "").entries if edition.base else None
        return Shuffle(cast("Mode", self.mode(edition)), self.own.seed, base)
