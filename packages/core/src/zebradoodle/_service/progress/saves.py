"""Progress as a whole: export, import, backups and clearing.

Export and import need pydantic's validators, which are slow to build, so they load on first use.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypedDict

from zebradoodle._errors import DamagedSaveError, NotFoundError, ZebradoodleError
from zebradoodle._lists.limits import whole_list_problem
from zebradoodle._messages import Message, saves
from zebradoodle._messages import players as say
from zebradoodle._service.progress import merge_report
from zebradoodle._service.service import Service
from zebradoodle._storage import carried, games, imports, notes, progress, recovery
from zebradoodle._storage.backups import date_of
from zebradoodle._storage.copies import reading_copy
from zebradoodle._storage.names import DEFAULT_NAME
from zebradoodle._storage.progress import Gains, Progress, Signature
from zebradoodle._wording import excerpt

# What a file system or a shell would take for more than a part of a name.
_NOT_IN_FILE_NAMES = re.compile(r"[^\w\xa1-\U0010ffff]+")


class Backup(TypedDict):
    name: str
    date: str
    reason: str  # a key of `saves.REASONS`
    label: str  # the reason, in a player's words
    games: int


class Change(TypedDict):
    message: str
    backup: str | None  # the name of the backup that undoes it, if anything changed


class HomeworkFile(TypedDict):
    name: str
    text: str
    games: int


class Saves:
    """The save of the player of `service`. The computer's word lists are in the default's."""

    MAX_BYTES = 2**30
    """The largest export that a server takes in one request. `import_` has no limit."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._database = service.database
        self._shared = service.default.database
        self.fixed_lists: Collection[str] = ()
        """Lists that the host keeps up to date. An older copy must not come in beside one."""

    def export_name(self, player: str = "") -> str:
        """A name for an export's file, with the date and this player, or the given one."""
        name = _NOT_IN_FILE_NAMES.sub("-", player or self._player_name()).strip("-")
        return f"zebradoodle-{name or 'player'}-{self._database.today()}.json"

    def export(self, *, of_guest: bool = False) -> Iterator[bytes]:
        """An export, for a caller that can write it out as it comes.

        A guest's has no word list, and no game that is unfinished or that their room withholds.
        """
        from zebradoodle._storage import export

        with self._database.snapshot() as copy:
            stored = progress.stream(copy)
            if of_guest:
                withholds = self._service.player._withholds
                finished = (game for game in games.everything(copy) if game.finished)
                seen = (games.pack(game) for game in finished if not withholds(game))
                stored = replace(stored, lists=[], games=seen)
            elif self._shared is not self._database:
                # A pupil's file should not hold the words of every other class.
                with self._shared.snapshot() as shared:
                    played = list(progress.whole_lists(shared, games.modes(copy)))
                stored = replace(stored, lists=played)
            yield from export.write_export(stored)

    def hand_in(self, mode_name: str, player: str) -> HomeworkFile:
        """An export of one word list's games and nothing else, signed with the name `player`."""
        from zebradoodle._storage import export

        mode, player = self._service.modes.get(mode_name), self._service.players.checked(player)
        if (own := self._service.modes.list_modes(mode.name)) is None:
            raise ZebradoodleError(say.NO_HOMEWORK(title=mode.title))
        played = list(map(games.pack, self._database.read(games.begun, mode.name)))
        if not played:
            raise ZebradoodleError(say.NOTHING_TO_HAND_IN(title=mode.title))
        signature: Signature = {"player": player, "mode": mode.name, "list": own.own.id}
        data = b"".join(export.write_export(Progress({}, [], played, homework=signature)))
        name = _NOT_IN_FILE_NAMES.sub("-", f"{player} {mode.name}").strip("-")
        file = f"{name}-{self._database.today()}.json"
        return {"name": file, "text": data.decode(), "games": len(played)}

    def take_games(self, played: Iterable[games.Packed], mode_name: str) -> int:
        """Import these as games of `mode_name`. Returns how many brought anything new."""
        renamed = [games.pack(replace(each.game(), mode=mode_name)) for each in played]
        gains, _ = self._merge(Progress({}, [], renamed), "before-import", saves.NOT_IMPORTED())
        return len(gains.games)

    def import_(self, data: bytes) -> Change:
        """Merge an export in. If any of it is wrong, nothing changes."""
        from zebradoodle._storage.export import read_export

        incoming = read_export(data)
        for own, parts_of_list in incoming.lists:
            if problem := whole_list_problem(own, parts_of_list):
                raise ZebradoodleError(saves.BAD_LIST(name=own.name, problem=problem))
        gains, backup = self._merge(incoming, "before-import", saves.NOT_IMPORTED())
        parts = [merge_report.totals(gains, saves.IMPORTED, saves.IMPORTED_NOTHING)]
        name = self._player_name()
        parts.append(saves.FOR_DEFAULT() if name == DEFAULT_NAME else saves.FOR_PLAYER(name=name))
        return self._change(parts, gains, backup)

    def undo_import(self) -> Change:
        """Undo the latest import that has not been undone."""
        undoable = self._database.read(imports.names)
        for backup in self._database.backups.all():
            if backup.reason == "before-import" and backup.path.name in undoable:
                return self.restore(backup.path.name)
        raise NotFoundError(saves.NO_IMPORT())

    def backups(self) -> list[Backup]:
        """Newest first."""
        return [
            {
                "name": path.name,
                "date": date,
                "reason": reason,
                "label": saves.REASONS[reason]() if reason in saves.REASONS else reason,
                "games": total,
            }
            for path, date, reason, total in self._database.backups.all()
        ]

    def backup_error(self) -> str | None:
        """What to tell the player if the last automatic backup failed."""
        return self._database.backup_error()

    def restore(self, backup: Path | str | None = None) -> Change:
        """Merge a backup in, so that games played since are kept. A string is a backup's name.

        The default is the one that undoes the last clearing, or else the latest.
        Naming the backup that was made before an import or a restore undoes that.
        """
        # A damaged save is set aside on first reading, and a backup takes its place.
        with suppress(DamagedSaveError):
            self._database.read(recovery.news, self._database.today())
        with self._database.reading() as db:
            cleared, loss = notes.get(db, notes.CLEARED), recovery.news(db, self._database.today())
            path = self._find(backup, cleared)
            record = imports.get(db, path.name) if backup else None
        with reading_copy(path) as copy:
            stored = progress.stream(copy)
            incoming = replace(stored, lists=list(stored.lists), games=list(stored.games))
        parts = self._undo(path, record) if record else []
        gains, undo = self._merge(incoming, "before-restore", saves.NOT_RESTORED())
        if path.name == cleared:
            self._forget(notes.CLEARED)
        if loss and not backup and not gains:
            parts.append(loss)
        elif not (date := date_of(path)):
            phrases = saves.RESTORED_FILE, saves.RESTORED_FILE_NOTHING
            parts.append(merge_report.totals(gains, *phrases, name=excerpt(path.name, 80)))
        elif gains or not record:
            phrases = saves.RESTORED, saves.RESTORED_NOTHING
            parts.append(merge_report.totals(gains, *phrases, date=date))
        return self._change(parts, gains, undo)

    def dismiss_loss(self) -> None:
        """Stop saying that the save was lost."""
        self._forget(notes.LOST)

    def clear(self) -> Change:
        """Remove every game and carried figure, after a backup. Settings and word lists stay."""
        with self._database.writing(saves.NOT_CHANGED()) as db:
            total = games.total(db)
            figures = any(each.played for each in carried.everything(db).values())
            if not (total or figures):
                return {"message": saves.NOTHING_TO_CLEAR(), "backup": None}
            name = self._database.back_up("before-clear").name
            games.clear(db)
            carried.clear(db)
            notes.remove(db, notes.LOST)
            notes.put(db, notes.CLEARED, name)
        with_figures = saves.CLEARED_WITH_FIGURES if total else saves.CLEARED_FIGURES
        message = with_figures if figures else saves.CLEARED
        return {"message": message(count=total, name=name), "backup": name}

    def _forget(self, note: str) -> None:
        with self._database.writing(saves.CHOICE_NOT_SAVED()) as db:
            notes.remove(db, note)

    def _player_name(self) -> str:
        return self._service.players.by_id(self._service.player_id)["name"]

    def _find(self, backup: Path | str | None, cleared: str | None) -> Path:
        backups = self._database.backups
        if isinstance(backup, Path):
            return backup.absolute()
        if backup is not None:
            if path := backups.named(backup):
                return path
            raise NotFoundError(saves.NO_SUCH_BACKUP(name=excerpt(backup, 80)))
        if path := backups.named(cleared) or backups.latest():
            return path
        raise NotFoundError(saves.NO_BACKUP_YET(folder=str(backups.folder)))

    def _merge(self, incoming: Progress, reason: str, outcome: Message) -> tuple[Gains, str | None]:
        """Returns what came in, and the name of the backup that undoes it."""
        database, backups = self._database, self._database.backups
        declared = {mode.name for plugin in self._service.modes.plugins() for mode in plugin.modes}
        wanted = [whole for whole in incoming.lists if whole.own.name not in self.fixed_lists]
        shown = self._service.lists.dates_shown() if wanted and self._shared is database else {}
        with database.writing(outcome):
            pass  # A save that is new, lost or old must be made before it can be copied.
        backup, gains = database.back_up(reason), Gains()
        if wanted and self._shared is not database:
            # Everyone plays these lists, and a pupil's file must not edit the teacher's words.
            with self._shared.writing(outcome) as db:
                gains = progress.merge_lists(db, wanted, declared, shown, update=False)
            self._shared.back_up_soon()
        with database.writing(outcome) as db:
            if self._shared is database:
                gains = progress.merge_lists(db, wanted, declared, shown)
            progress.merge_choices(db, incoming, gains)
            progress.merge_games(db, incoming.games, gains)
            gains.clashes = list(progress.clashes(db, gains, database.today()))
            for name in imports.names(db):
                if name == backup.name or not backups.named(name):
                    imports.remove(db, name)
            if gains:
                imports.put(db, backup.name, gains, self._service.clock().timestamp())
                notes.remove(db, notes.LOST)
        if not gains:
            with suppress(OSError):
                backup.unlink()
        database.back_up_soon()
        return gains, backup.name if gains else None

    def _undo(self, backup: Path, record: imports.Record) -> list[Message]:
        """The record goes last, so that an undoing that is cut short can be run again."""
        with self._database.writing(saves.NOT_CHANGED()) as db:
            games_staying = imports.undo_progress(db, record)
        parts = [saves.UNDONE(date=date_of(backup))]
        if games_staying:
            parts.append(saves.GAMES_STAY(count=games_staying))
        if record.lists:
            every = {after["name"] for _, after in record.lists}
            needs = partial(imports.lists_in_use, record=record)
            in_use = set[str]().union(*self._service.players.ask_each_save(needs, every))
            with self._shared.writing(saves.NOT_UNDONE()) as db:
                staying = imports.undo_lists(db, record, in_use)
            self._shared.back_up_soon()
            parts.extend(saves.LIST_STAYS(name=name) for name in staying)
        with self._database.writing(saves.NOT_UNDONE()) as db:
            imports.remove(db, backup.name)
        return parts

    def _change(self, parts: list[Message], gains: Gains, backup: str | None) -> Change:
        named = gains.clashes or gains.passed_over
        titles = {mode.name: mode.title for mode in self._service.modes.all()} if named else {}
        message = saves.MERGE_REPORT(parts=[*parts, *merge_report.details(gains, titles)])
        return {"message": message, "backup": backup}
