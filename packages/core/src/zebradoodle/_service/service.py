"""The service, put together from its parts."""

import datetime as dt
import threading
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from zebradoodle._data_folder import close_to_others, data_folder
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.people.results import Results
from zebradoodle._service.play.games import Games
from zebradoodle._service.progress.carrying import Carrying
from zebradoodle._service.progress.records import Records
from zebradoodle._service.progress.settings import PlayerSettings
from zebradoodle._storage.database import Database
from zebradoodle._storage.memory import MemoryDatabase

if TYPE_CHECKING:
    from zebradoodle._service.coaching import Coaching
    from zebradoodle._service.lists import Lists
    from zebradoodle._service.people.homework import Homework
    from zebradoodle._service.people.players import Players
    from zebradoodle._service.people.room import Room
    from zebradoodle._service.play.early import EarlyGames
    from zebradoodle._service.player import Player
    from zebradoodle._service.plugins import InstalledPlugins
    from zebradoodle._service.progress.saves import Saves

PLAYERS_FOLDER = "players"


def local_time() -> dt.datetime:
    return dt.datetime.now().astimezone()


class Service:
    """One player's games: as it is made, the default player's. `players` gives the others'.

    `home` is the computer's data folder, and `clock` gives its local time, with the offset.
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
        close_to_others(self.home)
        self._clock = clock
        self._cache: Path | None = self.home / "cache"
        self.default = self
        """The default player's service, whose save holds the computer's word lists."""
        self.player_id = "default"
        self._players: Players | None = None
        self._lock = threading.Lock()
        database = Database(self.home, lambda: clock().date())
        self.modes = Catalogue(database, only)
        self._keep_progress_in(database)

    @property
    def players(self) -> "Players":
        """Everyone who plays on this computer."""
        from zebradoodle._service.people.players import Players

        default = self.default
        with default._lock:
            default._players = default._players or Players(default)
        return default._players

    def name_among_others(self) -> str | None:
        """This player's name, if the computer has others too."""
        # Home asks this first, and someone who plays alone need not wait for the roster's code.
        everyone = self.players.all() if (self.home / PLAYERS_FOLDER).exists() else []
        names = (each["name"] for each in everyone if each["id"] == self.player_id)
        return next(names, None) if len(everyone) > 1 else None

    def finish_backups(self) -> list[str]:
        """For a program that is ending: wait for its backups, and say which of them failed."""
        players = self.default._players
        opened = players.opened() if players else [self.default]
        return [error for each in opened if (error := each._database.finish_backups())]

    def playing_as(self, name: str) -> "Service":
        """The service of the player called `name`, who must exist."""
        return self.players.service(self.players.get(name)["id"])

    def unsaved(self) -> "Service":
        """A service with the same modes and settings, whose games last only as long as it does."""
        other = self._with_save(self.player_id, MemoryDatabase())
        other._cache = None
        other.settings.change({name: str(value) for name, value in self.settings.get().items()})
        return other

    @cached_property
    def player(self) -> "Player":
        """The public face of this service, through which every front end plays."""
        from zebradoodle._service.player import Player

        return Player._of(self)

    @cached_property
    def as_guest(self) -> "Service":
        """The same player's service, under the rules for a room's guests."""
        from zebradoodle._service.people.guests import GuestCatalogue, GuestGames, GuestPlayer

        guest = self._with_save(self.player_id, self._database)
        guest.games = GuestGames(self._database, self.modes, guest.settings, self._clock, self.room)
        guest.modes = GuestCatalogue(self.modes, self.room)
        guest.records = Records(self._database, guest.modes, self._clock, guest.games.view)
        guest.player = GuestPlayer._of(guest)
        return guest

    def for_player(self, player_id: str, folder: Path) -> "Service":
        return self._with_save(player_id, Database(folder, self._database.today, named=True))

    def _with_save(self, player_id: str, database: Database) -> "Service":
        other = Service(self.home, self._clock)
        other.default, other.modes, other.player_id = self.default, self.modes, player_id
        other._keep_progress_in(database)
        return other

    def _keep_progress_in(self, database: Database) -> None:
        self._database = database
        self.settings = PlayerSettings(database)
        self.games = Games(database, self.modes, self.settings, self._clock)
        self.records = Records(database, self.modes, self._clock, self.games.view)

    @cached_property
    def coach(self) -> "Coaching":
        from zebradoodle._service.coaching import Coaching

        if self is not self.default and self._cache:
            return self.default.coach.for_games(self.games)
        return Coaching(self.games, self._cache)

    @cached_property
    def early(self) -> "EarlyGames":
        from zebradoodle._service.play.early import EarlyGames

        return EarlyGames(self._database, self.modes, self.settings, self._clock)

    @cached_property
    def lists(self) -> "Lists":
        from zebradoodle._service.lists import Lists

        def saves() -> list[tuple[Database, bool]]:
            removed = {each["id"] for each in self.players.removed()}
            return [(each._database, each.player_id in removed) for each in self.players.services()]

        return Lists(self.default._database, self.modes, self._clock, saves)

    @cached_property
    def plugins(self) -> "InstalledPlugins":
        from zebradoodle._service.plugins import InstalledPlugins

        return InstalledPlugins(self.modes)

    @cached_property
    def saves(self) -> "Saves":
        from zebradoodle._service.progress.saves import Saves

        return Saves(self)

    @cached_property
    def carrying(self) -> Carrying:
        return Carrying(self._database, self.modes, self._clock)

    @cached_property
    def results(self) -> Results:
        return Results(self)

    @cached_property
    def homework(self) -> "Homework":
        from zebradoodle._service.people.homework import Homework

        return Homework(self.default)

    @cached_property
    def room(self) -> "Room":
        from zebradoodle._service.people.room import Room

        return Room(self.default)
