"""What a room's guest may see and do. Every such rule is here.

A guest is never shown a word that has not had its day, and reads today's only by finding it or
from the host. A word list is short, so whatever draws on all of its words is closed to them.
The exception is a lesson, which teaches the words of a set that has begun.
"""

import datetime as dt
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game import engine
from zebradoodle._game.engine import Play
from zebradoodle._game.history import FIRST_DAY, SavedGame, Shown
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._lists.dictionary import list_dictionary
from zebradoodle._lists.mode import ListModes
from zebradoodle._lists.own_list import GUESS
from zebradoodle._lists.schedule import Schedule, is_scheduled
from zebradoodle._messages import lessons as say_of_lessons
from zebradoodle._messages import play as say_of_play
from zebradoodle._messages import players as say
from zebradoodle._plugins.loading import Plugins
from zebradoodle._present.rule_card import RuleCard
from zebradoodle._present.view import View
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.documents import Hint, Review
from zebradoodle._service.people.room import Room
from zebradoodle._service.play.challenge_codes import read_challenge
from zebradoodle._service.play.starts import Start
from zebradoodle._service.player import Player
from zebradoodle._storage import games
from zebradoodle._storage.games import ROOM_PREFIX

GAMES_A_DAY = 100
_DAYS_TO_PRACTISE = 30
# A mode with too many answers to list deals its dailies from such seeds.
_DAILY_SEED = re.compile(r"\|\d{4}-\d\d-\d\d$")


class GuestCatalogue(Catalogue):
    """Lists only what the host offers. The rest are still found, for the puzzles that they set."""

    def __init__(self, whole: Catalogue, room: Room) -> None:
        super().__init__(whole._database, whole._only)
        self._whole, self._room = whole, room

    def scheduled(self) -> list[tuple[Puzzle, Schedule]]:
        closed = self._room.closed_modes()
        return [pair for pair in self._whole.scheduled() if pair[0].name not in closed]

    def packs_to_add(self) -> list[str]:
        return []

    def _lists(self) -> dict[str, ListModes]:
        return self._whole._lists()

    def _plugins(self) -> Plugins:
        return self._whole._plugins()


class GuestPlayer(Player):
    """A guest of the room."""

    def start(self, mode: str | None = None, kind: Any = "daily", **chosen: Any) -> View:
        if _DAILY_SEED.search(str(chosen.get("seed"))):
            raise ZebradoodleError(say.DAILY_SEED())
        if (code := chosen.get("challenge")) is not None:
            self._refuse_list(read_challenge(code).mode)
        return super().start(mode, kind, **chosen)

    def challenge(self, mode: str, answers: Sequence[str], **options: Any) -> str:
        self._refuse_list(mode)
        return super().challenge(mode, answers, **options)

    def rules(self, mode: str, *, lesson: bool = False) -> RuleCard:
        card = super().rules(mode, lesson=lesson)
        return {**card, "example": None} if self._is_list(mode) else card

    def hint(
        self,
        game_id: str,
        step: int | None = None,
        *,
        progress: Callable[[float], object] | None = None,
    ) -> Hint:
        mode, _ = self._load(game_id)
        if not self._is_list(mode.name):
            return super().hint(game_id, step, progress=progress)
        count = super().hint(game_id, 1)
        if step == 2:
            count["text"] = say_of_play.SENTENCES(parts=[count["text"], say.NO_LIST_COACH()])
        return count

    def review(self, game_id: str) -> Review:
        mode, game = self._load(game_id)
        if self._is_list(mode.name):
            raise ZebradoodleError(say.NO_LIST_COACH())
        if self._withholds(game):
            raise ZebradoodleError(say.REVIEW_WAITS())
        return super().review(game_id)

    def _is_list(self, name: str) -> bool:
        return self._modes.list_modes(name.strip().lower()) is not None

    def _refuse_list(self, name: str) -> None:
        """Whatever its words are, since a refusal of some would tell which are on the list."""
        if self._is_list(name):
            raise ZebradoodleError(say.NO_LIST_CHALLENGE())

    def _withholds(self, game: SavedGame) -> bool:
        if game.play.status != "lost" or game.origin == "lesson":
            return False
        today, own = self._service.today(), self._modes.list_modes(game.mode)
        if game.date == today or game.id.startswith(ROOM_PREFIX):
            return self._service.room.is_awaited(game)
        if game.date and game.date > today:
            return True
        if own is None or (game.date and self._has_had_its_day(own, game.date)):
            return False
        # It was dealt before its player was a guest, perhaps from the coming words.
        answers = game.play.answers
        return all(_answers_on(own, date) != answers for date in self._past_days(own))

    def _require_offered(self, mode: Puzzle, game_id: str | None = None) -> None:
        if not (game_id or "").startswith(ROOM_PREFIX) and self._service.room.is_closed(mode.name):
            raise ZebradoodleError(say.NOT_OFFERED(title=mode.title))

    def _up_to_date(self, start: Start, game: SavedGame) -> SavedGame:
        if game.play.open:
            self._require_offered(start.mode, game.id)
        return super()._up_to_date(start, game)

    def _played(self, mode: Puzzle, game: SavedGame, text: str) -> Play:
        self._require_offered(mode, game.id)
        return super()._played(mode, game, text)

    def _sets_on_offer(self, own: ListModes) -> list[str]:
        today = self._service.today()
        edition = own.own.current(today)
        self._require_offered(own.mode(edition))
        # With no sets, a lesson would be all of the words that are there to be guessed.
        if super()._sets_on_offer(own) == [""] and edition.game == GUESS:
            raise ZebradoodleError(say_of_lessons.COMING_WORDS(title=edition.title))
        if not (begun := own.lessons(edition).begun(today)):
            raise ZebradoodleError(say_of_lessons.NONE_BEGUN(title=edition.title))
        return begun

    def _deal(self, start: Start, difficulty: Difficulty) -> SavedGame:
        self._require_offered(start.mode, start.id)
        now = self._clock()
        if start.date == now.date() or (start.id or "").startswith(ROOM_PREFIX):
            return super()._deal(start, difficulty)
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        if self._database.read(games.count_since, midnight) >= GAMES_A_DAY:
            raise ZebradoodleError(say.TOO_MANY_GAMES(limit=GAMES_A_DAY))
        if start.origin != "lesson" and (own := self._modes.list_modes(start.mode.name)):
            start = self._from_the_past(own, start)
        return super()._deal(start, difficulty)

    def _resumed(self, game: SavedGame) -> tuple[Puzzle, SavedGame]:
        """Any letters are a guess where taking only some would tell that they are on the list."""
        mode, game = super()._resumed(game)
        own, words = self._modes.list_modes(game.mode), list_dictionary(mode)
        if own and words and game.play.state.setup.width in words.telltale_widths:
            mode = own.mode(words.edition._replace(any_letters=True))
        return mode, game

    def _from_the_past(self, own: ListModes, start: Start) -> Start:
        if start.date and self._has_had_its_day(own, start.date):
            return start
        recent = list(islice(self._past_days(own), _DAYS_TO_PRACTISE))
        if start.origin != "practice" or not recent:
            raise ZebradoodleError(say.ONLY_PAST_WORDS(title=start.mode.title))
        date = random.choice(recent)
        mode = own.mode(edition := own.own.on(date))
        start = start._replace(mode=mode, edition=edition.made)
        return start._replace(begin=lambda: engine.begin(mode, own.daily(date)))

    def _past_days(self, own: ListModes) -> Iterator[dt.date]:
        """The days that a list's words have had, latest first."""
        today = self._service.today()
        dates = (today - dt.timedelta(days=n + 1) for n in range((today - FIRST_DAY).days))
        return (date for date in dates if self._has_had_its_day(own, date))

    def _has_had_its_day(self, own: ListModes, date: dt.date) -> bool:
        now, edition = self._clock(), own.own.on(date)
        added = dt.datetime.fromtimestamp(own.own.editions[0].made, now.tzinfo).date()
        # A list with no start has puzzles for the days before it was added, of words yet to come.
        was_there = is_scheduled(edition) or added <= date
        return was_there and date < now.date() and own.schedule.has_puzzle(date)

    def _view(self, mode: Puzzle | None, game: SavedGame, shown: Shown | None = None) -> View:
        view = super()._view(mode, game, shown)
        if game.finished and self._is_list(game.mode):
            view["can_hint"] = False
        return view


@lru_cache(maxsize=1024)
def _answers_on(own: ListModes, date: dt.date) -> tuple[str, ...]:
    return own.daily(date)
