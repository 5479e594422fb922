"""The settings table. It holds only what the player has chosen."""

from collections.abc import Mapping

from zebradoodle._storage.database import Connection


def chosen(db: Connection) -> dict[str, str]:
    return dict(db.execute("SELECT name, value FROM settings ORDER BY name"))


def put(db: Connection, values: Mapping[str, str]) -> None:
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", values.items())
