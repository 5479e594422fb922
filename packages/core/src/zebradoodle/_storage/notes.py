"""The notes table: what a save remembers about itself."""

import sqlite3

LOST = "lost"
"""The date on which the save was found lost, and that of the backup that replaced it, if any."""
SALVAGED = "salvaged"
"""The latest damaged file whose games have been taken."""
OFFERED = "offered"
"""In formats 1 and 2, the backup that was latest when a lost save had to be started afresh."""
CLEARED = "cleared"
"""The backup that undoes the last clearing, until it has been restored."""
LIST_ID = "list:"
"""With a name after it, the identity of a list that was removed whole."""


def get(db: sqlite3.Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
    return row[0] if row else None


def put(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", [name, value])


def remove(db: sqlite3.Connection, name: str) -> None:
    db.execute("DELETE FROM notes WHERE name = ?", [name])
