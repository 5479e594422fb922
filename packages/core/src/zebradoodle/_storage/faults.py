"""Telling a damaged save from a failing disk, and saying what went wrong."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from zebradoodle._storage import schema
from zebradoodle._storage.sealed import UnreadableError, verified

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only or out of reach",
    sqlite3.SQLITE_IOERR: "the disk failed, and may be full",
    sqlite3.SQLITE_BUSY: "another program is holding on to it",
}


def cause(error: BaseException) -> str:
    if isinstance(error, OSError) and error.errno:
        return f"the system says “{os.strerror(error.errno)}”"
    return _CAUSES.get(_code(error), str(error))


def check(db: sqlite3.Connection) -> None:
    """Read all of a save. Raises an error that `is_damage` knows if any of it is wrong."""
    _check_tables(db)
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise UnreadableError
    for table in ("games", "lists", "list_words"):
        for (document,) in db.execute(f"SELECT document FROM {table}"):
            verified(document)


def is_damage(error: BaseException, path: Path | None = None) -> bool:
    """Whether `error` came from damage. Given the file, this can tell a garbled table too."""
    if isinstance(error, UnreadableError | UnicodeDecodeError):
        return True
    if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return True
    # These have no code of their own.
    if str(error).startswith(("Could not decode to UTF-8", "unsupported file format")):
        return True
    if path and _code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
        try:
            with closing(sqlite3.connect(path)) as db:
                check(db)
        except sqlite3.Error as second:
            return is_damage(second)
    return False


def _check_tables(db: sqlite3.Connection) -> None:
    query = "SELECT sql FROM sqlite_master"
    (version,) = db.execute("PRAGMA user_version").fetchone()
    with closing(schema.empty(min(version, len(schema.STEPS)))) as model:
        if not set(model.execute(query)) <= set(db.execute(query)):
            raise UnreadableError


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
