"""Saved play, as the front ends have it."""

import datetime as dt
import os
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, Self, overload

from zebradoodle._data_folder import data_folder
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._game.settings import PLACE_PREFIX, SETTINGS, Place, Settings
from zebradoodle._messages import settings as say
from zebradoodle._plugins.loading import OFF_SWITCH
from zebradoodle._present import translation
from zebradoodle._present.rule_card import RuleCard
from zebradoodle._present.stats import (
    Record,
    Stats,
    StatsPage,
    record_after,
    scoring_of,
    stats_page,
)
from zebradoodle._present.view import View
from zebradoodle._service.catalogue import summary
from zebradoodle._service.documents import (
    Day,
    Hint,
    Home,
    Keyboard,
    ModeSummary,
    Next,
    Review,
    SettingView,
    Today,
    Typed,
)
from zebradoodle._service.play.hints import next_hint
from zebradoodle._service.play.lessons import Lesson
from zebradoodle._service.search import matching
from zebradoodle._service.service import Service


class Player:
    """Someone's games, streaks and settings, kept in the data folder `home`.

    A player with a `name` is added on first use. With none, this is the default player.
    With `save` false, games last only as long as this object, and no file is written.
    Methods may be called from any thread. They return plain dicts, ready for JSON, and
    raise `ZebradoodleError`, whose `code` names the cause.
    """

    def __init__(
        self,
        name: str | None = None,
        *,
        home: os.PathLike[str] | str | None = None,
        save: bool = True,
    ) -> None:
        folder = data_folder() if home is None else Path(home)
        service = _default_service(folder.absolute(), tuple(sys.path), os.environ.get(OFF_SWITCH))
        if name is not None:
            players = service.players
            found = players.find_or_add(name) if save else players.find(players.checked(name))
            service = players.service(found["id"]) if found else service
        self._service = service if save else service.unsaved()

    @classmethod
    def _of(cls, service: Service) -> Self:
        player = cls.__new__(cls)
        player._service = service
        return player

    def start(
        self,
        mode: str | None = None,
        kind: Literal["daily", "archive", "practice", "custom"] = "daily",
        *,
        date: dt.date | str | None = None,
        answers: Sequence[str] | None = None,
        seed: int | str | None = None,
        challenge: str | None = None,
        lesson: str | bool | None = None,
        difficulty: Difficulty | None = None,
        fresh: bool = False,
    ) -> View:
        """Start or resume a game: today's daily, unless told otherwise.

        `answers` and `seed` always start a new game, and `fresh` does so for practice.
        A `challenge` names its own mode. `difficulty` is ignored once the player has guessed.
        A word list's `lesson` is the name of a set, or True for the current one.
        """
        return self._service.games.start(
            mode,
            kind,
            date=date,
            answers=answers,
            seed=seed,
            challenge=challenge,
            lesson=lesson,
            difficulty=difficulty,
            fresh=fresh,
        )

    def lessons(self, mode: str) -> list[Lesson]:
        """The sets of a word list that can be played as a `lesson`."""
        return self._service.games.lessons(mode)

    def view(self, game_id: str) -> View:
        """The game as it stands."""
        return self._service.games.view(game_id)

    def guess(self, game_id: str, text: str, *, turn: int | None = None) -> View:
        """Play `text`, or return the same game with the refusal as its `error`.

        `turn` is how many guesses the caller has seen. If there are more, nothing is played,
        and the error has the code `stale_turn`.
        """
        return self._service.games.guess(game_id, text, turn)

    def read(self, game_id: str, text: str) -> Typed:
        """The tiles that `text` types, and why it would be refused. Nothing is played."""
        return self._service.games.read(game_id, text)

    def give_up(self, game_id: str) -> View:
        """End the game, as lost unless it was won. After a loss, decline to play on."""
        return self._service.games.give_up(game_id)

    def note(self, game_id: str, target: str, level: int) -> View:
        """Keep a note of `level` 1 to 3 with the game, or remove it with 0. It is not a move.

        The `target` is as `key:E`, `tile:NAME`, or `board:1:0:3` for a board, row and place.
        """
        return self._service.games.note(game_id, target, level)

    def keyboard(self, game_id: str) -> Keyboard:
        """The game's keys, in the player's layout."""
        return self._service.games.keyboard(game_id)

    def hint(
        self,
        game_id: str,
        step: int | None = None,
        *,
        progress: Callable[[float], object] | None = None,
    ) -> Hint:
        """Step 1 is a gentle nudge, and step 2 offers a move. By default, the next.

        Either marks the game as hinted. If a mode's rules are slow, `progress` is told what share
        of the coach's time has gone.
        """
        return next_hint(self._service, game_id, step, progress)

    def review(self, game_id: str) -> Review:
        """The coach's grades for a finished game."""
        return self._service.coach.review(game_id)

    def challenge(
        self, mode: str, answers: Sequence[str], *, any_word: bool = False, clue: str = ""
    ) -> str:
        """A code that deals `answers` to a friend. They may be one string, as a person types it.

        With `any_word` they need be on no list, and of no usual width. A `clue` is shown first.
        """
        return self._service.games.challenge(mode, answers, any_word, clue)

    def modes(self) -> list[ModeSummary]:
        """The installed modes, and then the computer's word lists."""
        return self._service.modes.summaries()

    def search(self, text: str, language: str | None = None) -> list[ModeSummary]:
        """The modes that `text` finds by name, language or subject, whatever its accents.

        It may be in English or in `language`, which by default is the player's.
        """
        translator = translation.Translator(language or self.language())
        return list(map(summary, matching(self._service.modes, text, translator)))

    def rules(self, mode: str, *, lesson: bool = False) -> RuleCard:
        """How to play a mode or its `lesson`, with its legend and an example."""
        if lesson:
            return self._service.games.lesson_rules(mode)
        return self._service.modes.rule_card(mode)

    def today(self) -> Today:
        """The date, the daily's number and the time until the next."""
        return self._service.records.today()

    def home(self) -> Home:
        """Every mode, with the state of today's daily."""
        return self._service.records.home()

    def place(self, mode: str, place: Place) -> None:
        """Pin a mode to the top of the home screen, hide it, or list it as usual."""
        self._service.settings.change({PLACE_PREFIX + self._service.modes.get(mode).name: place})

    def up_next(self, mode: str) -> Next:
        """What to offer after a game of `mode`."""
        return self._service.records.up_next(mode)

    @overload
    def stats(self, mode: str) -> Stats: ...
    @overload
    def stats(self, mode: None = None) -> dict[str, Stats]: ...
    def stats(self, mode: str | None = None) -> Stats | dict[str, Stats]:
        """The figures of one mode, or of each by name."""
        records = self._service.records
        return records.all_stats() if mode is None else records.stats(mode)

    def stats_page(self, mode: str) -> StatsPage:
        """The stats of one mode in words, ready to draw."""
        stats, found = self.stats(mode), self._service.modes.find(mode)
        return stats_page(found.title if found else mode.strip().lower(), stats, scoring_of(found))

    def record(self, game_id: str) -> Record:
        """The part of its mode's `stats_page` that a game belongs to, with its own bar marked."""
        view = self.view(game_id)
        scoring = scoring_of(self._service.modes.find(view["mode"]))
        return record_after(view, self.stats(view["mode"]), scoring)

    def calendar(self, mode: str, year: int, month: int) -> list[Day]:
        """What was played on each day of a month."""
        return self._service.records.calendar(mode, year, month)

    def settings(self, /, **changes: str) -> Settings:
        """All the settings, after making any `changes`."""
        settings = self._service.settings
        if "language" in changes and changes["language"] not in (codes := _languages()):
            problem = say.NO_SUCH_VALUE(name="language", values=list(codes))
            raise ZebradoodleError(say.REFUSED(problem=problem))
        return settings.change(changes) if changes else settings.get()

    def language(self) -> str:
        """The code of the language to speak to this player, for a `Translator`.

        `ZEBRADOODLE_LANGUAGE` comes first, then the player's setting, then the system's.
        """
        chosen = [os.environ.get("ZEBRADOODLE_LANGUAGE", ""), self.settings()["language"]]
        return translation.first_available([*chosen, *translation.system_languages()])

    def setting_choices(self) -> dict[str, SettingView]:
        """Each setting with its label, choices and value, for a settings screen."""
        values = dict(self.settings())
        return {
            name: {
                "label": setting.label,
                "about": setting.about,
                "choices": _languages() if name == "language" else dict(setting.choices),
                "value": str(values[name]),
            }
            for name, setting in SETTINGS.items()
        }


# A chat bot makes a Player for each message, and must not load the plugins again each time.
@lru_cache(maxsize=8)
def _default_service(home: Path, *_what_decides_which_plugins_are_found: object) -> Service:
    return Service(home)


def _languages() -> dict[str, str]:
    return {**SETTINGS["language"].choices, **translation.language_names()}
