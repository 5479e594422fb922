"""Transactions on the save file, and what happens when the file or the disk fails.

Each transaction opens its own connection, with a rollback journal rather than WAL. So the
save is one file that can be copied, read from a read-only folder and moved aside at any time.
"""

import datetime as dt
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from zebradoodle._errors import DamagedSaveError, SaveError
from zebradoodle._storage import faults, schema
from zebradoodle._storage.backups import Backups, date_of, offer, offered
from zebradoodle._storage.copies import format_of
from zebradoodle._storage.keeper import Keeper
from zebradoodle._storage.sealed import UnreadableError

Connection = sqlite3.Connection

FILE_NAME = "zebradoodle.sqlite3"
_PATIENCE = 60


class Database:
    """The save file in `folder`. Safe to share between threads and processes."""

    def __init__(self, folder: Path, today: Callable[[], dt.date]) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.backups = Backups(self.path.parent / "backups")
        self.keeper = Keeper(lambda: self.back_up("auto"))
        self._today = today
        # A backup that meets damage leaves this, and the next start checks the whole file.
        self._suspect = self.path.with_suffix(".suspect")
        self._starting = True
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
            return self.backups.make(self.path, reason, self._today())
        except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
            why = faults.cause(error)
            if faults.is_damage(error):
                why = "the save file is damaged"
                with suppress(OSError):
                    self._suspect.touch()
            raise SaveError(
                f"Nothing was changed: no backup could be made in {self.backups.folder}, as {why}"
            ) from error

    def offered_backup(self) -> Path | None:
        """The backup that was latest when a lost save had to be started afresh."""
        with self.reading() as db:
            name = offered(db)
        return next((path for path in self.backups.all() if path.name == name), None)

    def set_aside_files(self) -> list[Path]:
        """Oldest first."""
        return sorted(self.path.parent.glob("damaged-*.sqlite3"))

    @contextmanager
    def _transaction(self, begin: str, failure: str) -> Iterator[Connection]:
        with self._turn:
            identity = self._identity()
            try:
                # Until there is something to save or to restore, looking creates no file.
                looking = identity is None and begin == "BEGIN" and not self.backups.all()
                with closing(schema.empty() if looking else self._connect()) as db:
                    if not looking:
                        self._prepare(db)
                    db.execute(begin)
                    yield db
                    db.execute("COMMIT")
            # SQLite quotes a garbled table in its message, which Python then fails to decode.
            except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
                if faults.is_damage(error, self.path):
                    raise self._set_aside(identity, failure) from error
                why = faults.cause(error)
                raise SaveError(f"{failure}: can't use {self.path}, as {why}") from error

    def _connect(self) -> Connection:
        try:
            # SQLite takes a file of one byte for a new one, and would write over it.
            if self.path.stat().st_size == 1:
                raise UnreadableError
        except FileNotFoundError:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)

    def _prepare(self, db: Connection) -> None:
        version = format_of(db, self.path)
        if self._starting and version and self._suspect.exists():
            faults.check(db)
            self._suspect.unlink(missing_ok=True)
        self._starting = False
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA journal_mode = TRUNCATE")
        while version < len(schema.STEPS):
            db.execute("BEGIN IMMEDIATE")
            # Another process may have got here first.
            version = format_of(db, self.path)
            if version < len(schema.STEPS):
                self._upgrade(db, version)
            db.execute("COMMIT")

    def _upgrade(self, db: Connection, version: int) -> None:
        if version:
            self.back_up("before-upgrade")
        schema.apply_step(db, version)
        if not version and (latest := self.backups.latest()):
            offer(db, latest)

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside(self, identity: int | None, failure: str) -> SaveError:
        # The random part keeps two processes that meet the damage from choosing one name.
        name = f"{len(self.set_aside_files()) + 1:03}-{self._today()}-{os.urandom(3).hex()}"
        target = self.path.with_name(f"damaged-{name}.sqlite3")
        where = f"in {self.path.parent}"
        try:
            # If another process has moved the damaged file, the one here now is sound.
            if self._identity() == identity:
                with suppress(FileNotFoundError):
                    Path(f"{self.path}-journal").rename(f"{target}-journal")
                where = f"as {self.path.rename(target)}"
        except FileNotFoundError:
            pass
        except OSError as error:
            why = faults.cause(error)
            return SaveError(f"{failure}: {self.path} is damaged, and can't be set aside, as {why}")
        latest = self.backups.latest()
        advice = (
            f"To bring back the backup of {date_of(latest)}, run: zebradoodle restore"
            if latest
            else "There is no backup yet, so progress starts afresh."
        )
        return DamagedSaveError(
            f"{failure}: the save file is damaged. It has been set aside {where}. {advice}"
        )
