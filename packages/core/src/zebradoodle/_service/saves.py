"""Progress as a whole: export, import, restore and clear."""

from pathlib import Path

from zebradoodle._errors import DamagedSaveError, NotFoundError
from zebradoodle._lists.limits import list_fault
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._storage import export, games, progress
from zebradoodle._storage.backups import date_of, withdraw_offer
from zebradoodle._storage.copies import reading_copy
from zebradoodle._storage.database import Database
from zebradoodle._wording import count


class Saves:
    """Methods that change the save return a sentence for the player."""

    MAX_BYTES = export.MAX_BYTES

    def __init__(self, database: Database, modes: Catalogue) -> None:
        self._database = database
        self._modes = modes

    def export(self) -> bytes:
        with self._database.reading() as db:
            everything = progress.read(db)
        return export.write_export(everything)

    def import_(self, data: bytes) -> str:
        incoming = export.read_export(data)
        for own, words in incoming.lists:
            if fault := list_fault(own, words):
                raise export.refused(f"the word list {own.name}: {fault}")
        declared = self._declared()
        with self._database.writing("The import") as db:
            gains = progress.merge(db, incoming, declared)
        self._database.keeper.ask()
        return _told(gains, "Imported", "that file")

    def restore(self, backup: Path | None = None) -> str:
        """Merge a backup in, so that games played since are kept. By default, the one on offer."""
        try:
            offered = self._database.offered_backup()
        except DamagedSaveError:
            offered = self._database.offered_backup()
        backup = backup or offered or self._database.backups.latest()
        if backup is None:
            raise NotFoundError(f"There is no backup yet in {self._database.backups.folder}")
        with reading_copy(backup) as copy:
            incoming = progress.read(copy)
        if backup == offered and (damaged := self._database.set_aside_files()):
            # Moves made since the backup may have come through the damage.
            incoming.games[:0] = games.salvage(damaged[-1])
        declared = self._declared()
        with self._database.writing("The restored progress") as db:
            gains = progress.merge(db, incoming, declared)
            withdraw_offer(db)
        self._database.keeper.ask()
        date = date_of(backup)
        return _told(gains, "Restored", f"the backup of {date}" if date else backup.name)

    def dismiss_offer(self) -> None:
        with self._database.writing("That choice") as db:
            withdraw_offer(db)

    def clear(self) -> str:
        """Remove every game, after a backup. Settings and word lists stay."""
        with self._database.writing("Clearing") as db:
            total = games.total(db)
            if not total:
                return "There are no games to clear."
            backup = self._database.back_up("before-clear")
            games.clear(db)
            withdraw_offer(db)
        return f"Cleared {count(total, 'game')}, after making the backup {backup.name}."

    def _declared(self) -> set[str]:
        return {mode.name for plugin in self._modes.plugins() for mode in plugin.modes}


def _told(gains: progress.Gains, verb: str, source: str) -> str:
    brought = {"game": gains.games, "word list": gains.lists, "setting": gains.settings}
    parts = [count(number, noun) for noun, number in brought.items() if number]
    if not parts:
        return f"Everything in {source} is here already."
    listed = " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
    renamed = [f" The list {old} is called {new} here." for old, new in gains.renamed.items()]
    return f"{verb} {listed} from {source}.{''.join(renamed)}"
