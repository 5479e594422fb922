"""The service, put together from its parts."""

import datetime as dt
import os
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.games import Games
from zebradoodle._service.records import Records
from zebradoodle._service.settings import PlayerSettings
from zebradoodle._storage.database import Database

if TYPE_CHECKING:
    from zebradoodle._service.coaching import Coaching
    from zebradoodle._service.lists import Lists
    from zebradoodle._service.player import Player
    from zebradoodle._service.plugins import InstalledPlugins
    from zebradoodle._service.saves import Saves


def data_folder() -> Path:
    if chosen := os.environ.get("ZEBRADOODLE_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("zebradoodle", appauthor=False)


def local_time() -> dt.datetime:
    return dt.datetime.now().astimezone()


class Service:
    """One player's games, kept in `home`. `clock` gives their local time, with its offset.

    `only` names the modes to offer, if not all. The others' progress is kept.

    Methods may be called from any thread. They return plain documents, ready for JSON,
    and fail with a `ZebradoodleError`. Parts that play does not need load on first use.
    """

    def __init__(
        self,
        home: Path | None = None,
        clock: Callable[[], dt.datetime] = local_time,
        only: Collection[str] | None = None,
    ) -> None:
        self.home = home or data_folder()
        self._clock = clock
        self._cache: Path | None = self.home / "cache"
        database = Database(self.home, lambda: clock().date())
        self.modes = Catalogue(database, only)
        self._keep_progress_in(database)

    def unsaved(self) -> "Service":
        """A service with the same modes and settings, whose games last only as long as it does."""
        from zebradoodle._storage.memory import MemoryDatabase

        other = Service(self.home, self._clock)
        other.modes, other._cache = self.modes, None
        other._keep_progress_in(MemoryDatabase())
        other.settings.change({name: str(value) for name, value in self.settings.get().items()})
        return other

    @cached_property
    def player(self) -> "Player":
        """The public face of this service, through which every front end plays."""
        from zebradoodle._service.player import Player

        return Player._of(self)

    def _keep_progress_in(self, database: Database) -> None:
        self._database = database
        self.settings = PlayerSettings(database)
        self.games = Games(database, self.modes, self.settings, self._clock)
        self.records = Records(database, self.modes, self._clock)

    @cached_property
    def coach(self) -> "Coaching":
        from zebradoodle._service.coaching import Coaching

        return Coaching(self.games, self._cache)

    @cached_property
    def lists(self) -> "Lists":
        from zebradoodle._service.lists import Lists

        return Lists(self._database, self.modes)

    @cached_property
    def plugins(self) -> "InstalledPlugins":
        from zebradoodle._service.plugins import InstalledPlugins

        return InstalledPlugins(self.modes)

    @cached_property
    def saves(self) -> "Saves":
        from zebradoodle._service.saves import Saves

        return Saves(self._database, self.modes)
