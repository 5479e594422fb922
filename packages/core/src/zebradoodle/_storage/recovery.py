"""Filling a new save with what is left of a lost one: a backup, and a damaged file's games."""

import datetime as dt
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from zebradoodle._errors import SaveError
from zebradoodle._messages import Message, saves
from zebradoodle._storage import errors, games, notes, progress
from zebradoodle._storage.backups import Backups, date_of
from zebradoodle._storage.copies import reading_copy

# For how many days the player is told that a backup took the place of their save.
_DAYS_TOLD = 7


def refill(db: Connection, backups: Backups, today: dt.date, was_lost: bool) -> None:
    """`db` is empty. With no sign of an earlier save it stays so, unless one `was_lost`."""
    source = next((each.path for each in backups.all() if _copy(each.path, db)), None)
    damaged = set_aside_files(backups.folder.parent)
    # The backup may be of a save that already took what it could from that file.
    if damaged and damaged[-1].name != notes.get(db, notes.SALVAGED):
        progress.merge_games(db, map(games.pack, games.salvage(damaged[-1])), progress.Gains())
        notes.put(db, notes.SALVAGED, damaged[-1].name)
    if source or damaged or was_lost:
        notes.put(db, notes.LOST, f"{today} {date_of(source) if source else ''}")


def take_offer(db: Connection, backups: Backups, today: dt.date) -> None:
    """Format 2 only offered a lost save's backup, and the player may not have answered yet."""
    if offered := backups.named(notes.get(db, notes.OFFERED)):
        with suppress(SaveError), reading_copy(offered) as copy:
            stored = progress.stream(copy)
            gains = progress.merge_lists(db, stored.lists, (), {})
            progress.merge_choices(db, stored, gains)
            progress.merge_games(db, stored.games, gains)
            notes.put(db, notes.LOST, f"{today} {date_of(offered)}")
    notes.remove(db, notes.OFFERED)


def news(db: Connection, today: dt.date) -> Message | None:
    """What to say of a lost save. If no backup took its place, that is said until dismissed."""
    if note := notes.get(db, notes.LOST):
        found, _, backup = note.partition(" ")
        if not backup:
            return saves.LOST(found=found)
        if found > str(today - dt.timedelta(days=_DAYS_TOLD)):
            return saves.RECOVERED(found=found, date=backup)
    return None


def set_aside_files(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("damaged-*.sqlite3"))


def _copy(backup: Path, db: Connection) -> bool:
    """Copy every row of a backup, if it is sound."""
    names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    try:
        with reading_copy(backup) as copy:
            errors.check(copy)
            tables = {name: copy.execute(f"SELECT * FROM {name}").fetchall() for name in names}
    except SaveError:
        return False
    for name, rows in tables.items():
        if rows:
            db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    return True
