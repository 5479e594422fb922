"""Transactions on the save file, and what happens when the file or the disk fails.

Each transaction opens its own connection, with a rollback journal rather than WAL. So the
save is one file that can be copied, read from a read-only folder and moved aside at any time.
"""

import datetime as dt
import os
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from zebradoodle._data_folder import make_private_folder
from zebradoodle._errors import DamagedSaveError, SaveError
from zebradoodle._messages import Message, saves
from zebradoodle._storage import errors, recovery, schema
from zebradoodle._storage.backup_worker import BackupWorker
from zebradoodle._storage.backups import Backups
from zebradoodle._storage.checksum import UnreadableError
from zebradoodle._storage.connection import connect, in_memory, sync_fully
from zebradoodle._storage.copies import format_of
from zebradoodle._wording import printable

Connection = sqlite3.Connection
_P = ParamSpec("_P")
_T = TypeVar("_T")

FILE_NAME = "zebradoodle.sqlite3"
_NOT_READ = saves.NOT_READ()


class Database:
    """The save file in `folder`, of a `named` player or the default one.

    It is safe to share between threads and processes.
    """

    def __init__(self, folder: Path, today: Callable[[], dt.date], named: bool = False) -> None:
        self._named = named
        self.path = folder.absolute() / FILE_NAME
        self.backups = Backups(self.path.parent / "backups")
        self._worker = BackupWorker(self._back_up_automatically)
        self.today = today
        # A backup that meets damage leaves this, and the next start checks the whole file.
        self._suspect = self.path.with_suffix(".suspect")
        # An automatic backup that fails leaves this, with the cause, until a backup succeeds.
        self._backup_error = self.path.with_suffix(".backup-error")
        self._starting = True
        # Threads queue here, since SQLite makes those that collide sleep and try again.
        self._lock = threading.RLock()

    def reading(self) -> AbstractContextManager[Connection]:
        """A short transaction. Every write waits for it, so a long read takes a `snapshot`."""
        return self._transaction("BEGIN", _NOT_READ)

    def read(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """One query, in a transaction of its own."""
        with self.reading() as db:
            return query(db, *args, **kwargs)

    def writing(self, outcome: Message) -> AbstractContextManager[Connection]:
        """A transaction that is on the disk when it ends.

        If it fails, the error opens with `outcome`, such as "Nothing was changed."
        """
        return self._transaction("BEGIN IMMEDIATE", outcome)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A copy of the save in memory, to use for as long as need be while play goes on."""
        with closing(in_memory()) as copy:
            with self.reading() as db:
                identity = self._identity()
                db.backup(copy)
            try:
                yield copy
            except errors.STORAGE_ERRORS as error:
                if not errors.is_ours(error):
                    raise
                with self._lock:
                    raise self._explained(error, identity, _NOT_READ) from error

    def back_up(self, reason: str) -> Path:
        """Copy what is committed. The caller may hold a transaction that has changed nothing."""
        try:
            return self._back_up(reason)
        except errors.STORAGE_ERRORS as error:
            folder = str(self.backups.folder)
            raise SaveError(
                saves.NO_BACKUP_MADE(folder=folder, cause=errors.cause(error))
            ) from error

    def back_up_soon(self) -> None:
        """Ask for an automatic backup, and do not wait for it."""
        if not _in_browser():
            self._worker.ask()
        # A browser has no threads, so there the player does wait, but only once a day.
        elif not self.backups.has("auto", self.today()):
            self._back_up_automatically()

    def finish_backups(self) -> Message | None:
        """Wait for this process's automatic backups. Returns the error if the last one failed."""
        return self.backup_error() if self._worker.finish() else None

    def backup_error(self) -> Message | None:
        """What to tell the player if the last automatic backup, of any process, failed."""
        try:
            cause = printable(self._backup_error.read_text("utf-8", "replace"))
        except OSError:
            return None
        # A full disk may have had room for the file's name, and none for the cause.
        cause = cause or saves.CAUSE_UNKNOWN()
        return saves.AUTO_BACKUP_FAILED(folder=str(self.backups.folder), cause=cause)

    def _back_up(self, reason: str) -> Path:
        try:
            made = self.backups.make(self._copy_to, reason, self.today())
        except errors.STORAGE_ERRORS as error:
            if errors.is_damage(error):
                with suppress(OSError):
                    self._suspect.touch()
            raise
        with suppress(OSError):
            self._backup_error.unlink()
        return made

    def _copy_to(self, copy: Connection) -> None:
        # With the lock held, no other thread can try to set the file aside while it is open here.
        with self._lock, closing(connect(self.path, "rw")) as source:
            source.backup(copy)

    def _back_up_automatically(self) -> None:
        try:
            self._back_up("auto")
        except errors.STORAGE_ERRORS as error:
            # If not even an empty file can be made, the next guess fails too and says why.
            with suppress(OSError):
                self._backup_error.write_text(errors.cause(error), "utf-8")

    @contextmanager
    def _transaction(self, begin: str, outcome: Message) -> Iterator[Connection]:
        with self._lock:
            identity, in_callers_code = self._identity(), False
            try:
                with self._to_read() if begin == "BEGIN" else self._to_write() as db:
                    db.execute(begin)
                    in_callers_code = True
                    yield db
                    db.execute("COMMIT")
            except errors.STORAGE_ERRORS as error:
                if in_callers_code and not errors.is_ours(error):
                    raise
                raise self._explained(error, identity, outcome) from error

    def _explained(self, error: Exception, identity: int | None, outcome: Message) -> SaveError:
        if errors.is_damage(error, self.path):
            return self._set_aside(identity, outcome)
        cause = errors.cause(error)
        return SaveError(saves.SAVE_UNUSABLE(outcome=outcome, path=str(self.path), cause=cause))

    def _connect(self) -> Connection:
        try:
            # SQLite takes a file of one byte for a new one, and would write over it.
            if self.path.stat().st_size == 1:
                raise UnreadableError
        except FileNotFoundError:
            make_private_folder(self.path.parent)
            # The folder may be a shared one. If no file can be made there, SQLite says why.
            with suppress(OSError):
                self.path.touch(0o600, exist_ok=False)
        return connect(self.path, "rwc")

    @contextmanager
    def _to_read(self) -> Iterator[Connection]:
        """Reading makes no file and upgrades none: a new, lost or older save is made in memory."""
        was_lost = self._is_missing()
        with closing(self._connect() if self._identity() is not None else in_memory()) as db:
            if self._checked_format(db) == len(schema.STEPS):
                yield db
                return
            with closing(in_memory()) as copy:
                db.backup(copy)
                self._upgrade(copy, format_of(copy, self.path), was_lost)
                yield copy

    @contextmanager
    def _to_write(self) -> Iterator[Connection]:
        was_lost = self._is_missing()
        with closing(self._connect()) as db:
            version = self._checked_format(db)
            sync_fully(db)
            db.execute("PRAGMA journal_mode = TRUNCATE")
            if version < len(schema.STEPS):
                db.execute("BEGIN IMMEDIATE")
                # Another process may have got here first.
                version = format_of(db, self.path)
                if 0 < version < len(schema.STEPS):
                    self.back_up("before-upgrade")
                self._upgrade(db, version, was_lost)
                db.execute("COMMIT")
            yield db

    def _is_missing(self) -> bool:
        """Whether a save was deleted. It leaves its journal, and a named player has a folder."""
        if self._named and not self.path.parent.exists():
            return True
        return Path(f"{self.path}-journal").exists() and self._identity() is None

    def _checked_format(self, db: Connection) -> int:
        version = format_of(db, self.path)
        if self._starting and version and self._suspect.exists():
            errors.check(db)
            with suppress(OSError):
                self._suspect.unlink()
        self._starting = False
        return version

    def _upgrade(self, db: Connection, version: int, was_lost: bool) -> None:
        schema.upgrade(db, version)
        if not version:
            recovery.refill(db, self.backups, self.today(), was_lost)
        recovery.take_offer(db, self.backups, self.today())

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside(self, identity: int | None, outcome: Message) -> SaveError:
        # The random part keeps two processes that meet the damage from choosing one name.
        number = len(recovery.set_aside_files(self.path.parent)) + 1
        name = f"{number:03}-{self.today()}-{os.urandom(3).hex()}"
        target = self.path.with_name(f"damaged-{name}.sqlite3")
        message = saves.SET_ASIDE_ALREADY
        try:
            # If another process has moved the damaged file, the one here now is sound.
            if self._identity() == identity:
                with suppress(FileNotFoundError):
                    Path(f"{self.path}-journal").rename(f"{target}-journal")
                self.path.rename(target)
                message = saves.SET_ASIDE
        except FileNotFoundError:
            pass
        except OSError as error:
            cause = errors.cause(error)
            return SaveError(saves.NOT_SET_ASIDE(outcome=outcome, path=str(self.path), cause=cause))
        # Reading would recover the save too, but in memory, and so again and again.
        with suppress(SaveError, *errors.STORAGE_ERRORS), self._to_write():
            pass
        if _in_browser():
            message = saves.SET_ASIDE_IN_BROWSER
        advice = saves.BACKUP_TAKES_OVER() if self.backups.latest() else saves.NO_BACKUP_TO_USE()
        return DamagedSaveError(
            message(outcome=outcome, path=str(target), folder=str(target.parent), advice=advice)
        )


def _in_browser() -> bool:
    return sys.platform == "emscripten"
