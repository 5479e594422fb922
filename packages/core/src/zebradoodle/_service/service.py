"""The service, put together from its parts."""

import datetime as dt
import threading
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from zebradoodle._data_folder import close_to_others, data_folder
from zebradoodle._messages.settings import NOT_SAVED
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._storage import settings
from zebradoodle._storage.database import Database
from zebradoodle._storage.memory import MemoryDatabase

if TYPE_CHECKING:
    from zebradoodle._service.coaching import Coaching
    from zebradoodle._service.lists import Lists
    from zebradoodle._service.people.homework import Homework
    from zebradoodle._service.people.players import Players
    from zebradoodle._service.people.results import Results
    from zebradoodle._service.people.room import Room
    from zebradoodle._service.play.early import EarlyGames
    from zebradoodle._service.player import Player
    from zebradoodle._service.plugins import InstalledPlugins
    from zebradoodle._service.progress.carrying import Carrying
    from zebradoodle._service.progress.saves import Saves

PLAYERS_FOLDER = "players"


def local_time() -> dt.datetime:
    return dt.datetime.now().astimezone()


class Service:
    """One player's games: as it is made, the default player's. `players` gives the others'.

    `home` is the computer's data folder, and `clock` gives its local time, with the offset.
    `only` names the modes to offer, if not all. The others' progress is kept.

    Methods may be called from any thread. They return plain documents, ready for JSON,
    and fail with a `ZebradoodleError`. Each part loads on first use.
    """

    def __init__(
        self,
        home: Path | None = None,
        clock: Callable[[], dt.datetime] = local_time,
        only: Collection[str] | None = None,
    ) -> None:
        self.home = home or data_folder()
        close_to_others(self.home)
        self.clock = clock
        self.cache: Path | None = self.home / "cache"
        self.default = self
        """The default player's service, whose save holds the computer's word lists."""
        self.player_id = "default"
        self._players: Players | None = None
        self._lock = threading.Lock()
        self.database = Database(self.home, lambda: clock().date())
        self.modes = Catalogue(self.database, only)

    def today(self) -> dt.date:
        return self.clock().date()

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
        return [error for each in opened if (error := each.database.finish_backups())]

    def playing_as(self, name: str) -> "Service":
        """The service of the player called `name`, who must exist."""
        return self.players.service(self.players.get(name)["id"])

    def unsaved(self) -> "Service":
        """A service with the same modes and settings, whose games last only as long as it does."""
        other = self.with_save(self.player_id, MemoryDatabase())
        other.cache = None
        with other.database.writing(NOT_SAVED()) as db:
            settings.put(db, self.database.read(settings.chosen))
        return other

    @cached_property
    def player(self) -> "Player":
        """The public face of this service, through which every front end plays."""
        from zebradoodle._service.player import Player

        return Player._of(self)

    @cached_property
    def as_guest(self) -> "Service":
        """The same player's service, under the rules for a room's guests."""
        from zebradoodle._service.people.guests import GuestCatalogue, GuestPlayer

        guest = self.with_save(self.player_id, self.database)
        guest.modes = GuestCatalogue(self.modes, self.room)
        guest.player = GuestPlayer._of(guest)
        return guest

    def with_save(self, player_id: str, database: Database) -> "Service":
        """Another service of this computer."""
        other = Service(self.home, self.clock)
        other.default, other.modes = self.default, self.modes
        other.player_id, other.database = player_id, database
        return other

    @cached_property
    def coach(self) -> "Coaching":
        from zebradoodle._service.coaching import Coaching

        return Coaching(self)

    @cached_property
    def early(self) -> "EarlyGames":
        from zebradoodle._service.play.early import EarlyGames

        return EarlyGames(self)

    @cached_property
    def lists(self) -> "Lists":
        from zebradoodle._service.lists import Lists

        return Lists(self.default)

    @cached_property
    def plugins(self) -> "InstalledPlugins":
        from zebradoodle._service.plugins import InstalledPlugins

        return InstalledPlugins(self.modes)

    @cached_property
    def saves(self) -> "Saves":
        from zebradoodle._service.progress.saves import Saves

        return Saves(self)

    @cached_property
    def carrying(self) -> "Carrying":
        from zebradoodle._service.progress.carrying import Carrying

        return Carrying(self)

    @cached_property
    def results(self) -> "Results":
        from zebradoodle._service.people.results import Results

        return Results(self)

    @cached_property
    def homework(self) -> "Homework":
        from zebradoodle._service.people.homework import Homework

        return Homework(self.default)

    @cached_property
    def room(self) -> "Room":
        from zebradoodle._service.people.room import Room

        return Room(self.default)
