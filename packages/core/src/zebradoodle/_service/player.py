"""Saved play, as the front ends have it."""

import os
import sys
from functools import lru_cache
from pathlib import Path
from typing import Self

from zebradoodle._data_folder import data_folder
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.settings import PLACE_PREFIX, SETTINGS, Place, Settings, setting_problem
from zebradoodle._messages import settings as say
from zebradoodle._plugins.loading import OFF_SWITCH
from zebradoodle._present import translation
from zebradoodle._service.catalogue import summary
from zebradoodle._service.documents import (
    ModeSummary,
    Review,
    SettingView,
)
from zebradoodle._service.progress.records import Records
from zebradoodle._service.search import matching
from zebradoodle._service.service import Service
from zebradoodle._storage import games, settings


class Player(Records):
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
        super().__init__(service if save else service.unsaved())

    @classmethod
    def _of(cls, service: Service) -> Self:
        player = cls.__new__(cls)
        Records.__init__(player, service)
        return player

    def review(self, game_id: str) -> Review:
        """The coach's grades for a finished game."""
        return self._service.coach.review(game_id)

    def modes(self) -> list[ModeSummary]:
        """The installed modes, and then the computer's word lists."""
        return list(map(summary, self._modes.all()))

    def search(self, text: str, language: str | None = None) -> list[ModeSummary]:
        """The modes that `text` finds by name, language or subject, whatever its accents.

        It may be in English or in `language`, which by default is the player's.
        """
        translator = translation.Translator(language or self.language())
        return list(map(summary, matching(self._modes, text, translator)))

    def place(self, mode: str, place: Place) -> None:
        """Pin a mode to the top of the home screen, hide it, or list it as usual."""
        self.settings(**{PLACE_PREFIX + self._modes.get(mode).name: place})

    def settings(self, /, **changes: str) -> Settings:
        """All the settings, after making any `changes`."""
        if not changes:
            return self._settings()
        for name, value in changes.items():
            problem = setting_problem(name, value)
            if name == "language" and value not in _languages():
                problem = say.NO_SUCH_VALUE(name=name, values=list(_languages()))
            if problem:
                raise ZebradoodleError(say.REFUSED(problem=problem))
        with self._database.writing(say.NOT_SAVED()) as db:
            settings.put(db, changes)
            changed = settings.current(db)
            # A new difficulty also goes to games with no guess yet.
            for game in games.unplayed(db) if "difficulty" in changes else ():
                games.put(db, game.at(changed["difficulty"]))
        return changed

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
