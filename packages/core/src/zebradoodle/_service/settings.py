"""The player's settings, shared by the front ends."""

from collections.abc import Mapping
from typing import cast

from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.settings import SETTINGS, setting_fault, with_defaults
from zebradoodle._storage import games, settings
from zebradoodle._storage.database import Database


class Settings:
    offered = SETTINGS

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self) -> dict[str, str]:
        with self._database.reading() as db:
            return with_defaults(settings.chosen(db))

    def change(self, changes: Mapping[str, str]) -> dict[str, str]:
        """Returns all the settings. A new difficulty also goes to games with no guess yet."""
        for name, value in changes.items():
            if fault := setting_fault(name, value):
                raise ZebradoodleError(f"That setting was not saved: {fault}")
        with self._database.writing("That setting") as db:
            settings.put(db, changes)
            if "difficulty" in changes:
                for game in games.unplayed(db):
                    games.put(db, game.at(cast(Difficulty, changes["difficulty"])))
            return with_defaults(settings.chosen(db))
