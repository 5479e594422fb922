"""Copies of the save file, made with SQLite's backup API."""

import datetime as dt
import re
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from zebradoodle._storage.faults import check

KEPT = 5
_NAME = re.compile(r"(\d{6,})-(\d{4}-\d\d-\d\d)-([a-z-]+)\.sqlite3")
_ABANDONED_AFTER = 3600


class Backups:
    """A folder of files named NUMBER-DATE-REASON. They are numbered since clocks can be wrong."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[Path]:
        """Oldest first."""
        return sorted(path for path in self.folder.glob("*") if _NAME.fullmatch(path.name))

    def latest(self) -> Path | None:
        return max(self.all(), default=None)

    def make(self, save: Path, reason: str, today: dt.date) -> Path:
        """Copy `save`, and keep the last few made for this reason, and any that is on offer."""
        self.folder.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self.folder, suffix=".partial", delete=False) as file:
            partial = Path(file.name)
        try:
            _copy(save, partial)
            with closing(sqlite3.connect(partial)) as copy:
                spare = offered(copy)
            latest = self.latest()
            number = int(latest.name.partition("-")[0]) + 1 if latest else 1
            made = partial.replace(self.folder / f"{number:06}-{today}-{reason}.sqlite3")
        finally:
            partial.unlink(missing_ok=True)
        with suppress(OSError):
            self._prune(reason, spare)
        return made

    def _prune(self, reason: str, spare: str | None) -> None:
        alike = [path for path in self.all() if path.stem.endswith(f"-{reason}")]
        # A day of automatic backups counts once, so that the few reach back several days.
        kept = list({date_of(path): path for path in alike}.values()) if reason == "auto" else alike
        for path in set(alike).difference(kept[-KEPT:]):
            if path.name != spare:
                path.unlink(missing_ok=True)
        for path in self.folder.glob("*.partial"):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                path.unlink(missing_ok=True)


def offer(db: sqlite3.Connection, backup: Path) -> None:
    db.execute("INSERT INTO notes VALUES ('offered', ?)", [backup.name])


def offered(db: sqlite3.Connection) -> str | None:
    """The name of the backup that a save, started afresh, offers to restore."""
    row = db.execute("SELECT value FROM notes WHERE name = 'offered'").fetchone()
    return row[0] if row else None


def withdraw_offer(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM notes WHERE name = 'offered'")


def date_of(backup: Path) -> str | None:
    match = _NAME.fullmatch(backup.name)
    return match[2] if match else None


def _copy(save: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{save.as_uri()}?mode=rw", uri=True, timeout=30)) as source,
        closing(sqlite3.connect(target)) as copy,
    ):
        source.backup(copy)
        # A copy of a damaged file must never push a sound backup out.
        check(copy)
