"""What each recent import changed, under the name of the backup that was made before it.

An import is undone piece by piece, so that whatever the player has done since can stay.
"""

from collections.abc import Collection
from sqlite3 import Connection
from typing import Any, NamedTuple

from zebradoodle._storage import carried, documents, games, lists, settings
from zebradoodle._storage.checksum import from_stored, to_stored
from zebradoodle._storage.progress import Gains


class Record(NamedTuple):
    """A pair is the document that was here before, if any, and what the import left."""

    time: float
    games: dict[str, tuple[Any, str]]
    """By id. What the import left is known by its checksum."""
    lists: list[tuple[Any, Any]]
    carried: list[tuple[Any, Any]]
    settings: dict[str, str]


def put(db: Connection, backup: str, gains: Gains, time: float) -> None:
    record = Record(
        time,
        {
            key: (before and documents.to_document(before), after.checksum)
            for key, (before, after) in gains.games.items()
        },
        [(old and lists.to_document(old), lists.to_document(new)) for old, new in gains.lists],
        [
            (old and carried.to_document(old), carried.to_document(new))
            for old, new in gains.carried
        ],
        gains.settings,
    )
    row = [backup, to_stored(record._asdict())]
    db.execute("INSERT OR REPLACE INTO imports VALUES (?, ?)", row)


def get(db: Connection, backup: str) -> Record | None:
    row = db.execute("SELECT document FROM imports WHERE backup = ?", [backup]).fetchone()
    return Record(**from_stored(row[0])) if row else None


def names(db: Connection) -> list[str]:
    """The backups of the imports that can be undone, oldest first."""
    return [name for (name,) in db.execute("SELECT backup FROM imports ORDER BY backup")]


def remove(db: Connection, backup: str) -> None:
    db.execute("DELETE FROM imports WHERE backup = ?", [backup])


def undo_progress(db: Connection, record: Record) -> int:
    """Take back all but the lists. Returns how many games stay, as they have changed since."""
    now, staying = games.checksums(db), 0
    for key, (before, checksum) in record.games.items():
        if now.get(key) != checksum:
            staying += key in now
        elif before:
            games.put(db, documents.from_document(before))
        else:
            games.remove(db, key)
    for name, _ in record.settings.items() & settings.chosen(db).items():
        settings.remove(db, name)
    figures = carried.everything(db)
    for before, after in record.carried:
        if figures.get(after["mode"]) == carried.from_document(after):
            carried.remove(db, after["mode"])
            if before:
                carried.put(db, carried.from_document(before))
    return staying


def lists_in_use(db: Connection, record: Record) -> set[str]:
    """The lists of an import that this save's games need: a new one, or an edition played since."""
    return {
        after["name"]
        for before, after in record.lists
        if games.any_moved(db, after["name"], record.time if before else 0)
    }


def undo_lists(db: Connection, record: Record, in_use: Collection[str]) -> list[str]:
    """Returns the names of the lists that stay, as they are `in_use` or were changed since."""
    now, staying = {own.name: own for own in lists.everything(db)}, []
    for before, after in record.lists:
        if (name := after["name"]) not in now:
            continue
        if now[name] != lists.from_document(after) or name in in_use:
            staying.append(name)
        elif before:
            lists.put(db, lists.from_document(before), {})
        else:
            lists.remove(db, name)
    return staying
