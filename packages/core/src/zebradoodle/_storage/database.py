"""Transactions on the save file, and what happens when the file or the disk fails.

Each transaction opens its own connection, with a rollback journal rather than WAL. So the
save is one file that can be copied, read from a read-only folder and moved aside at any time.
"""

import datetime as dt
import itertools
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from zebradoodle._errors import DamagedSaveError, SaveError
from zebradoodle._storage import schema
from zebradoodle._storage.backups import Backups, date_of
from zebradoodle._storage.keeper import Keeper

Connection = sqlite3.Connection

FILE_NAME = "zebradoodle.sqlite3"
_PATIENCE = 60
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "it or its folder is read-only or out of reach",
    sqlite3.SQLITE_IOERR: "the disk failed, and may be full",
    sqlite3.SQLITE_BUSY: f"another program has held it for {_PATIENCE} seconds",
}


class UnreadableError(sqlite3.DatabaseError):
    """SQLite accepts the file, but what is in it is not what we wrote."""


class Database:
    """The save file in `folder`. Safe to share between threads and processes."""

    def __init__(self, folder: Path, today: Callable[[], dt.date]) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.backups = Backups(self.path.parent / "backups")
        self.keeper = Keeper(lambda: self.back_up("auto"))
        self._today = today
        # Threads queue here, since SQLite makes those that collide sleep and try again.
        self._turn = threading.RLock()

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN", "Your progress could not be read")

    def writing(self, what: str) -> AbstractContextManager[Connection]:
        """A transaction that is on the disk when it ends. `what` names it if that fails."""
        return self._transaction("BEGIN IMMEDIATE", f"{what} was not saved")

    def back_up(self, reason: str) -> Path:
        """Copy what is committed. The caller may hold a transaction that has changed nothing."""
        try:
            with closing(self._connect()) as connection:
                offered = _offered(connection)
            return self.backups.make(self.path, reason, self._today(), offered)
        except (OSError, sqlite3.Error) as error:
            raise SaveError(
                f"Nothing was changed, since no backup could be made in {self.backups.folder}: "
                f"{_cause(error)}"
            ) from error

    def offered_backup(self) -> Path | None:
        """The backup that was latest when a lost save had to be started afresh."""
        with self.reading() as connection:
            name = _offered(connection)
        return next((path for path in self.backups.all() if path.name == name), None)

    @contextmanager
    def _transaction(self, begin: str, failure: str) -> Iterator[Connection]:
        with self._turn:
            identity = self._identity()
            try:
                if identity is None and begin == "BEGIN" and not self.backups.all():
                    with closing(_empty()) as connection:
                        yield connection
                    return
                if identity is None:
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                with closing(self._connect()) as connection:
                    if self._version(connection) < len(schema.STEPS):
                        self._upgrade(connection)
                    connection.execute(begin)
                    yield connection
                    connection.execute("COMMIT")
            except (OSError, sqlite3.Error) as error:
                if _is_damage(error):
                    raise self._set_aside(identity, failure) from error
                raise SaveError(f"{failure}: can't use {self.path}, as {_cause(error)}") from error

    def _connect(self) -> Connection:
        return sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)

    def _version(self, connection: Connection) -> int:
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > len(schema.STEPS):
            raise SaveError(
                f"{self.path} was saved by a newer Zebradoodle (format {version}, and this one "
                f"reads {len(schema.STEPS)}). It has been left untouched: upgrade to open it."
            )
        if (version or tables) and (application != schema.APPLICATION_ID or version < 1):
            raise UnreadableError
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = TRUNCATE")
        return int(version)

    def _upgrade(self, connection: Connection) -> None:
        while True:
            connection.execute("BEGIN IMMEDIATE")
            # Another process may have got here first.
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version >= len(schema.STEPS):
                connection.execute("COMMIT")
                return
            if version:
                self.back_up("before-upgrade")
            _apply(connection, version)
            if not version and (latest := self.backups.latest()):
                connection.execute("INSERT INTO notes VALUES ('offered', ?)", [latest.name])
            connection.execute("COMMIT")

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside(self, identity: int | None, failure: str) -> SaveError:
        stems = (f"damaged-{self._today()}-{number}.sqlite3" for number in itertools.count(1))
        target = next(path for stem in stems if not (path := self.path.with_name(stem)).exists())
        try:
            # If another process has moved the damaged file, the one here now is sound.
            if self._identity() != identity:
                raise FileNotFoundError
            with suppress(FileNotFoundError):
                Path(f"{self.path}-journal").rename(f"{target}-journal")
            self.path.rename(target)
            where = f"as {target}"
        except FileNotFoundError:
            where = f"in {self.path.parent}"
        except OSError as error:
            return SaveError(
                f"{failure}: {self.path} is damaged, and can't be set aside, as {_cause(error)}"
            )
        latest = self.backups.latest()
        offer = (
            f"To bring back the backup of {date_of(latest)}, run: zebradoodle restore"
            if latest
            else "There is no backup yet, so progress starts afresh."
        )
        return DamagedSaveError(
            f"{failure}: the save file is damaged. It has been set aside {where}. {offer}"
        )


def withdraw_offer(connection: Connection) -> None:
    connection.execute("DELETE FROM notes WHERE name = 'offered'")


@contextmanager
def reading_copy(path: Path) -> Iterator[Connection]:
    """Another save file, such as a backup, in today's format. The file is left as it is."""
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as file:
                file.backup(copy)
            (application,) = copy.execute("PRAGMA application_id").fetchone()
            (version,) = copy.execute("PRAGMA user_version").fetchone()
            if application != schema.APPLICATION_ID or version < 1:
                raise UnreadableError
            if version > len(schema.STEPS):
                raise SaveError(f"{path} was saved by a newer Zebradoodle: upgrade to open it")
            for step in range(version, len(schema.STEPS)):
                _apply(copy, step)
            yield copy
    except sqlite3.Error as error:
        why = "it is damaged, or not a save file" if _is_damage(error) else "it can't be opened"
        raise SaveError(f"Nothing was restored from {path}: {why}") from error


def _offered(connection: Connection) -> str | None:
    row = connection.execute("SELECT value FROM notes WHERE name = 'offered'").fetchone()
    return row[0] if row else None


def _apply(connection: Connection, version: int) -> None:
    # Not executescript(), which would commit the transaction that we are in.
    for statement in schema.STEPS[version]:
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {version + 1}")


def _empty() -> Connection:
    """Stands in until there is something to save, so that looking creates no file."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    for version in range(len(schema.STEPS)):
        _apply(connection, version)
    return connection


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_damage(error: BaseException) -> bool:
    return (
        isinstance(error, UnreadableError)
        or _code(error) in _DAMAGE
        # These have no code of their own.
        or str(error).startswith(("Could not decode to UTF-8", "unsupported file format"))
    )


def _cause(error: BaseException) -> str:
    if isinstance(error, OSError) and error.errno:
        return f"the system says “{os.strerror(error.errno)}”"
    return _CAUSES.get(_code(error), str(error))
