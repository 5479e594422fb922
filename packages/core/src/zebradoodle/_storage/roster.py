"""The list of named players. Each has a folder beside it, with a save file and backups.

A folder is named by a random id, so a name never meets a file system's rules, and renaming
moves nothing. A lost list is rebuilt from plain files, which hold each name and class, and whether
the room is closed. They are written after the list, so a change that it refuses never reaches them.
"""

import json
import os
import re
import sqlite3
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from zebradoodle._data_folder import make_private_folder
from zebradoodle._errors import SaveError
from zebradoodle._messages import players as say
from zebradoodle._storage import errors
from zebradoodle._storage.connection import connect, in_memory, sync_fully
from zebradoodle._storage.names import DEFAULT_NAME, MAX_NAME, lookup_key, name_problem, tidy

Connection = sqlite3.Connection
_Result = TypeVar("_Result")

DEFAULT_ID = "default"
_ID = re.compile("[0-9a-f]{12}")
_NAME_FILE, _REMOVED_FILE = "name.txt", "removed-name.txt"
_CLASS_FILE, _CLOSED_FILE = "class.txt", "room-closed"
_TABLES = (
    # `removed` counts up, so that the latest removal of a name is the one that is undone.
    "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT, key TEXT, removed INTEGER, device TEXT)",
    "CREATE INDEX names ON players (key)",
    "CREATE INDEX devices ON players (device)",
    "CREATE TABLE room (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
_VERSION = 2


class Entry(NamedTuple):
    id: str
    name: str
    removed: int = 0
    device: str | None = None
    """The digest of the secret with which a guest's device plays as them."""
    class_name: str = ""


class Roster:
    """The list in `folder`, which is not made until it is written. Safe for any thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self._path = self.folder / "players.sqlite3"
        self._lock = threading.RLock()

    def read(self, query: Callable[[Connection], _Result]) -> _Result:
        if self.folder.is_dir():
            return self._run("BEGIN", query)
        with closing(in_memory()) as db:
            self._build(db)
            return query(db)

    def write(self, change: Callable[[Connection], _Result]) -> _Result:
        """Call `change` in a transaction that no other process can enter."""

        def compared(db: Connection) -> tuple[set[str], _Result]:
            before, result = everyone(db), change(db)
            return {entry.id for entry in set(everyone(db)).difference(before)}, result

        changed, result = self._run("BEGIN IMMEDIATE", compared)
        # The change has been made, whether or not there is room for a copy.
        with suppress(SaveError):
            self._run("BEGIN IMMEDIATE", lambda db: self._copy_to_files(db, changed))
        return result

    def _copy_to_files(self, db: Connection, player_ids: set[str]) -> None:
        if room_value(db, "closed"):
            (self.folder / _CLOSED_FILE).touch()
        else:
            (self.folder / _CLOSED_FILE).unlink(missing_ok=True)
        for entry in everyone(db):
            if entry.id in player_ids:
                folder = self.folder / entry.id
                make_private_folder(folder)
                (draft := folder / "name.tmp").write_text(f"{entry.name}\n", "utf-8")
                draft.replace(folder / (_REMOVED_FILE if entry.removed else _NAME_FILE))
                (folder / (_NAME_FILE if entry.removed else _REMOVED_FILE)).unlink(missing_ok=True)
                if entry.class_name:
                    (folder / _CLASS_FILE).write_text(f"{entry.class_name}\n", "utf-8")
                else:
                    (folder / _CLASS_FILE).unlink(missing_ok=True)

    def _run(self, begin: str, work: Callable[[Connection], _Result]) -> _Result:
        with self._lock:
            try:
                try:
                    return self._transaction(begin, work)
                except sqlite3.DatabaseError as error:
                    if not errors.is_damage(error):
                        raise
                    self._path.replace(self.folder / f"damaged-{os.urandom(3).hex()}.sqlite3")
                    return self._transaction(begin, work)
            except errors.STORAGE_ERRORS as error:
                message = say.PLAYERS_UNUSABLE(path=str(self.folder), cause=errors.cause(error))
                raise SaveError(message) from error

    def _transaction(self, begin: str, work: Callable[[Connection], _Result]) -> _Result:
        make_private_folder(self.folder)
        with closing(connect(self._path, "rwc")) as db:
            sync_fully(db)
            if _version(db) < _VERSION:
                db.execute("BEGIN IMMEDIATE")
                # Another process may have got here first.
                if _version(db) == 0:
                    self._build(db)
                elif _version(db) == 1:
                    _add_classes(db)
                db.execute("COMMIT")
            db.execute(begin)
            result = work(db)
            db.execute("COMMIT")
        return result

    def _build(self, db: Connection) -> None:
        for statement in _TABLES:
            db.execute(statement)
        _add_classes(db)
        put(db, _found(self.folder / DEFAULT_ID) or Entry(DEFAULT_ID, DEFAULT_NAME))
        for folder in sorted(self.folder.glob("*/")):
            if _ID.fullmatch(folder.name):
                entry = _found(folder) or Entry(folder.name, folder.name)
                # A file that could not be rewritten may hold a name that is now another's.
                if not entry.removed and by_name(db, entry.name):
                    entry = entry._replace(name=f"{entry.name[: MAX_NAME - 5]} {entry.id[:4]}")
                put(db, entry)
        put_room_values(db, {"closed": (self.folder / _CLOSED_FILE).exists()})


def everyone(db: Connection) -> list[Entry]:
    """The default player and then the others by name, removed ones too."""
    return _select(db, "ORDER BY id != ?, key, removed", DEFAULT_ID)


def by_id(db: Connection, player_id: str) -> Entry | None:
    return next(iter(_select(db, "WHERE id = ? AND NOT removed", player_id)), None)


def by_name(db: Connection, name: str) -> Entry | None:
    if name_problem(tidy(name)):
        return None
    if (key := lookup_key(name)) == DEFAULT_NAME:
        return by_id(db, DEFAULT_ID)
    return next(iter(_select(db, "WHERE key = ? AND NOT removed", key)), None)


def by_device(db: Connection, digest: str) -> Entry | None:
    return next(iter(_select(db, "WHERE device = ? AND NOT removed", digest)), None)


def put(db: Connection, entry: Entry) -> None:
    """Add or change a player."""
    row = [entry.id, entry.name, lookup_key(entry.name), entry.removed, entry.device]
    db.execute("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)", [*row, entry.class_name])


def room_value(db: Connection, name: str) -> Any:
    row = db.execute("SELECT value FROM room WHERE name = ?", [name]).fetchone()
    return json.loads(row[0]) if row else None


def put_room_values(db: Connection, values: Mapping[str, object]) -> None:
    rows = [(name, json.dumps(value)) for name, value in values.items()]
    db.executemany("INSERT OR REPLACE INTO room VALUES (?, ?)", rows)


def _select(db: Connection, clause: str, value: str) -> list[Entry]:
    rows = db.execute(f"SELECT id, name, removed, device, class FROM players {clause}", [value])
    return [Entry(*row) for row in rows]


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _add_classes(db: Connection) -> None:
    db.execute("ALTER TABLE players ADD COLUMN class TEXT NOT NULL DEFAULT ''")
    db.execute(f"PRAGMA user_version = {_VERSION}")


def _found(folder: Path) -> Entry | None:
    for removed, file in enumerate((_NAME_FILE, _REMOVED_FILE)):
        if name := _name_in(folder / file):
            return Entry(folder.name, name, removed, class_name=_name_in(folder / _CLASS_FILE))
    return None


def _name_in(file: Path) -> str:
    with suppress(OSError, UnicodeError):
        if not name_problem(name := tidy(file.read_text("utf-8-sig"))):
            return name
    return ""
