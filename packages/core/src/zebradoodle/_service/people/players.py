"""The players of one computer: adding, renaming and removing them, and opening their saves."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from zebradoodle._errors import NotFoundError, SaveError, ZebradoodleError
from zebradoodle._messages import Message
from zebradoodle._messages import players as say
from zebradoodle._service.documents import PlayerSummary
from zebradoodle._service.service import PLAYERS_FOLDER, Service
from zebradoodle._storage import names, roster
from zebradoodle._storage.database import Database
from zebradoodle._storage.roster import DEFAULT_ID, Connection, Entry, Roster
from zebradoodle._wording import excerpt

MAX_PLAYERS = 1000
_T = TypeVar("_T")


class Players:
    """A name may be given in any case. Where an `id` is taken, a removed player's is an error."""

    MAX_NAME = names.MAX_NAME

    def __init__(self, default: Service) -> None:
        self.roster = Roster(default.home / PLAYERS_FOLDER)
        self._services = {DEFAULT_ID: default}
        self._opening = threading.Lock()

    def all(self) -> list[PlayerSummary]:
        """The default player, and then the others by name."""
        return [summary(e) for e in self.roster.read(roster.everyone) if not e.removed]

    def removed(self) -> list[PlayerSummary]:
        """Those who can be restored, the latest removed first."""
        entries = sorted(self.roster.read(roster.everyone), key=lambda entry: -entry.removed)
        return [summary(entry) for entry in entries if entry.removed]

    def find(self, name: str) -> PlayerSummary | None:
        return self.roster.read(lambda db: _find(db, name))

    def get(self, name: str) -> PlayerSummary:
        if found := self.find(name):
            return found
        raise NotFoundError(say.NO_SUCH_PLAYER(name=excerpt(name)))

    def by_id(self, player_id: str) -> PlayerSummary:
        return summary(self.roster.read(lambda db: present(db, player_id)))

    def service(self, player_id: str) -> Service:
        """The service of a player whose id came from this class."""
        with self._opening:
            if player_id not in self._services:
                default = self._services[DEFAULT_ID]
                save = Database(self.roster.folder / player_id, default.today, named=True)
                self._services[player_id] = default.with_save(player_id, save)
            return self._services[player_id]

    def ask_each_save(self, query: Callable[[Connection], _T], unreadable: _T) -> Iterator[_T]:
        """Removed players are asked too, as they may yet come back."""
        for entry in self.roster.read(roster.everyone):
            try:
                yield self.service(entry.id).database.read(query)
            except SaveError:
                # A pupil's damaged save must not stop the teacher.
                yield unreadable

    def opened(self) -> list[Service]:
        """The services that this process has used."""
        with self._opening:
            return list(self._services.values())

    @staticmethod
    def checked(name: str) -> str:
        """`name` as it is kept, or an error that says why it can't be a name."""
        if not isinstance(name, str):
            raise ZebradoodleError(say.NAME_NOT_TEXT(text=excerpt(repr(name))))
        name = names.tidy(name)
        if problem := names.name_problem(name):
            raise ZebradoodleError(problem)
        return name

    def add(self, name: str) -> PlayerSummary:
        name = self.checked(name)
        return self.roster.write(lambda db: add_player(db, name))

    def find_or_add(self, name: str) -> PlayerSummary:
        name = self.checked(name)
        return self.find(name) or self.roster.write(
            lambda db: _find(db, name) or add_player(db, name)
        )

    def rename(self, player_id: str, name: str) -> PlayerSummary:
        name = self.checked(name)
        return self.roster.write(lambda db: _name(db, present(db, player_id)._replace(name=name)))

    def warning_of(self, name: str) -> Message | None:
        """What to tell whoever has given a player `name`, if it may be another's."""
        others = (each["name"] for each in self.all() if each["name"] != name)
        other = next((other for other in others if names.are_similar(name, other)), None)
        return say.NAME_IS_SIMILAR(name=name, other=other) if other else None

    def classes(self) -> dict[str, list[str]]:
        """The ids of each class's players. A class lasts as long as it has one."""
        found: dict[str, list[str]] = {}
        for entry in self.roster.read(roster.everyone):
            if entry.class_name and not entry.removed:
                found.setdefault(entry.class_name, []).append(entry.id)
        return {name: found[name] for name in sorted(found, key=names.lookup_key)}

    def checked_class(self, name: str) -> str:
        """A class's name as it is kept, whatever case it is given in. Empty means no class."""
        if not name.strip():
            return ""
        key = names.lookup_key(name := self.checked(name))
        return next((known for known in self.classes() if names.lookup_key(known) == key), name)

    def put_in_class(self, player_ids: Iterable[str], name: str) -> str:
        """Each leaves any other class. Returns the `checked_class`."""
        name = self.checked_class(name)

        def change(db: Connection) -> None:
            for player_id in player_ids:
                roster.put(db, present(db, player_id)._replace(class_name=name))

        self.roster.write(change)
        return name

    def remove(self, player_id: str) -> PlayerSummary:
        """Take a player off the list. Their files stay, for `restore`."""
        if player_id == DEFAULT_ID:
            raise ZebradoodleError(say.DEFAULT_STAYS())

        def change(db: Connection) -> Entry:
            latest = max(entry.removed for entry in roster.everyone(db))
            entry = present(db, player_id)._replace(removed=latest + 1)
            roster.put(db, entry)
            return entry

        return summary(self.roster.write(change))

    def get_removed(self, name: str) -> PlayerSummary:
        """The player of this name who was removed last."""
        for player in self.removed():
            if names.lookup_key(player["name"]) == names.lookup_key(name):
                return player
        raise NotFoundError(say.NONE_REMOVED(name=excerpt(name)))

    def restore(self, player_id: str) -> PlayerSummary:
        """Undo a removal."""

        def change(db: Connection) -> Entry:
            entry = next((each for each in roster.everyone(db) if each.id == player_id), None)
            if entry is None:
                raise NotFoundError(say.PLAYER_GONE())
            if entry.removed:
                _require_room(db)
                if other := _taken_by(db, entry):
                    raise ZebradoodleError(say.RESTORE_BLOCKED(name=entry.name, other=other))
                roster.put(db, entry._replace(removed=0))
            return entry

        return summary(self.roster.write(change))


def summary(entry: Entry) -> PlayerSummary:
    return {"id": entry.id, "name": entry.name, "default": entry.id == DEFAULT_ID}


def present(db: Connection, player_id: str) -> Entry:
    """The player with this id, who must not have been removed."""
    entry = roster.by_id(db, player_id) if player_id.isascii() else None
    if entry is None:
        raise NotFoundError(say.PLAYER_GONE())
    return entry


def add_player(db: Connection, name: str, device: str | None = None) -> PlayerSummary:
    """Add a player with a checked name, in the caller's transaction."""
    _require_room(db)
    return _name(db, Entry(os.urandom(6).hex(), name, device=device))


def add_guest(db: Connection, name: str, device: str, sure: bool) -> PlayerSummary:
    """A newcomer with another's name may be that player, on a new device.

    One whose name is only similar gets in once they are `sure` that they are someone else.
    """
    guests = [e.name for e in roster.everyone(db) if not e.removed and e.id != DEFAULT_ID]
    if other := next((other for other in guests if names.look_alike(name, other)), None):
        raise ZebradoodleError(say.JOIN_NAME_IN_USE(other=other))
    if not sure and (other := next((o for o in guests if names.are_similar(name, o)), None)):
        raise ZebradoodleError(say.JOIN_NAME_IS_SIMILAR(other=other))
    return add_player(db, name, device)


def _find(db: Connection, name: str) -> PlayerSummary | None:
    entry = roster.by_name(db, name)
    return summary(entry) if entry else None


def _name(db: Connection, entry: Entry) -> PlayerSummary:
    """Store a player under a name that must be free."""
    if other := _taken_by(db, entry):
        if names.lookup_key(other) == names.lookup_key(entry.name):
            raise ZebradoodleError(say.NAME_IN_USE(name=entry.name))
        raise ZebradoodleError(say.NAME_LOOKS_ALIKE(name=entry.name, other=other))
    roster.put(db, entry)
    return summary(entry)


def _require_room(db: Connection) -> None:
    if sum(not entry.removed for entry in roster.everyone(db)) >= MAX_PLAYERS:
        raise ZebradoodleError(say.TOO_MANY_PLAYERS(limit=MAX_PLAYERS))


def _taken_by(db: Connection, entry: Entry) -> str | None:
    taken = [each.name for each in roster.everyone(db) if each.id != entry.id and not each.removed]
    if entry.id != DEFAULT_ID:
        # The second is how a page shows the default player.
        taken += [names.DEFAULT_NAME, "Default player"]
    return next((other for other in taken if names.look_alike(entry.name, other)), None)
