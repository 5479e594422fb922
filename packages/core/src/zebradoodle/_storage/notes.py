"""The notes table: what a save remembers about itself. Each note names a backup."""

import sqlite3

OFFERED = "offered"
"""The backup that was latest when a lost save had to be started afresh."""
CLEARED = "cleared"
"""The backup that undoes the last clearing, until it has been restored."""


def get(db: sqlite3.Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
    return row[0] if row else None


def put(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", [name, value])


def remove(db: sqlite3.Connection, name: str) -> None:
    db.execute("DELETE FROM notes WHERE name = ?", [name])
