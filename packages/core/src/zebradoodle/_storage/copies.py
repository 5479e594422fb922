"""Reading a save file that is not the live one, without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from zebradoodle._errors import SaveError
from zebradoodle._storage import schema
from zebradoodle._storage.faults import is_damage
from zebradoodle._storage.sealed import UnreadableError


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def format_of(db: sqlite3.Connection, path: Path) -> int:
    """The format version of a save that we can open, or 0 if the file is new."""
    application, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > len(schema.STEPS):
        raise SaveError(
            f"{path} was saved by a newer Zebradoodle (format {version}, and this one reads "
            f"{len(schema.STEPS)}). It has been left untouched: upgrade to open it."
        )
    if (version or tables) and (application != schema.APPLICATION_ID or version < 1):
        raise UnreadableError
    return int(version)


@contextmanager
def reading_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """A backup, brought up to today's format in memory."""
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            with closing(read_only(path)) as file:
                file.backup(copy)
            for version in range(format_of(copy, path), len(schema.STEPS)):
                schema.apply_step(copy, version)
            yield copy
    except sqlite3.Error as error:
        why = "it is damaged, or not a save file" if is_damage(error) else "it can't be opened"
        raise SaveError(f"Nothing was restored from {path}: {why}") from error
