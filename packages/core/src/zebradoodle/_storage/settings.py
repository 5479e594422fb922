"""The settings table. It holds only what the player has chosen."""

from collections.abc import Mapping
from sqlite3 import Connection

from zebradoodle._game.settings import Settings, setting_problem, with_defaults


def chosen(db: Connection) -> dict[str, str]:
    """What has been chosen, less anything that damage has made meaningless."""
    rows = db.execute("SELECT name, value FROM settings ORDER BY name")
    return {name: value for name, value in rows if not setting_problem(name, value)}


def current(db: Connection) -> Settings:
    return with_defaults(chosen(db))


def put(db: Connection, values: Mapping[str, str]) -> None:
    db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", values.items())


def remove(db: Connection, name: str) -> None:
    db.execute("DELETE FROM settings WHERE name = ?", [name])
