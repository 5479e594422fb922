"""Making, changing and removing the modes that come from players' own word lists."""

import datetime as dt
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, TypedDict, Unpack

from zebradoodle._decoding import ENCODINGS
from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.chance import Chance
from zebradoodle._game.engine import begin
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._lists import drafts, limits, revising
from zebradoodle._lists.drafts import File, RowEdit
from zebradoodle._lists.files.export import as_csv
from zebradoodle._lists.mode import ListModes
from zebradoodle._lists.naming import names_for, title_for
from zebradoodle._lists.options import Options, with_options
from zebradoodle._lists.own_list import GUESS, Edition, OwnList, new_list
from zebradoodle._lists.revising import Draft, Standing
from zebradoodle._lists.table import Omission, Part
from zebradoodle._lists.tiles import CONVENTIONS, reads_alike
from zebradoodle._messages import Template
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListTable
from zebradoodle._service import list_reports
from zebradoodle._service.list_preview import FileTable, file_table
from zebradoodle._service.list_reports import GameOffer, ListDay, ListDetails, ListPage, ListReport
from zebradoodle._service.service import Service
from zebradoodle._storage import games, lists, notes
from zebradoodle._storage.database import Connection
from zebradoodle._wording import excerpt


class Preview(TypedDict):
    """What a change would do. The table is there even if the choices in it give no list."""

    table: FileTable | None
    games: list[GameOffer]
    error: str | None
    report: ListReport | None
    schedule: list[ListDay]


class PublishedList(TypedDict):
    name: str
    history: dict[str, Any]
    words: dict[str, Part]


@dataclass
class _Change:
    """A change in the making. `shown` are the dates, from today on, that it must leave alone."""

    name: str
    before: OwnList | None
    old: Standing
    draft: Draft
    shown: set[dt.date]


class Lists:
    """A change to a list is a new edition. It rewrites no game, and no date that was shown."""

    MAX_BYTES = limits.MAX_BYTES
    ENCODINGS = ENCODINGS

    def __init__(self, default: Service) -> None:
        self._database, self._modes, self._clock = default.database, default.modes, default.clock
        self._players = default.players

    def add(
        self, name: str, data: bytes, filename: str = "", **options: Unpack[Options]
    ) -> ListReport:
        """Make a mode of the words in a file. A removed list of that name gets its past back."""
        change = self._adding(name)
        self._apply(change, File(data, filename), options)
        return self._save(change, say.ADDED)

    def update(
        self, name: str, data: bytes | None = None, filename: str = "", **options: Unpack[Options]
    ) -> ListReport:
        """Change the sets that a file names, the list's options, or both."""
        change = self._changing(self._get(name))
        self._apply(change, None if data is None else File(data, filename), options)
        return self._save(change, say.UPDATED)

    def preview(
        self, name: str, data: bytes | None, filename: str, new: bool, **options: Unpack[Options]
    ) -> Preview:
        """What `add` would do if the list is `new`, and otherwise `update`. Nothing is changed."""
        file, left_out = None if data is None else File(data, filename), list[Omission]()
        preview = Preview(table=None, games=[], error=None, report=None, schedule=[])
        try:
            change = self._adding(name) if new else self._changing(self._get(name))
            self._apply(change, file, options)
            left_out = change.draft.left_out
            preview["games"] = list_reports.offers(change.draft, self._modes)
            after, _ = self._revised(change)
            preview["report"] = self._report(after, change, say.PREVIEWED)
            preview["schedule"] = list_reports.coming_days(after, self._today())
        except ZebradoodleError as error:
            preview["error"] = error.message
        if file and file.source:
            preview["table"] = file_table(file.source, file.rows, left_out)
        return preview

    def edit_row(self, name: str, version: float | None, **fields: Any) -> ListReport:
        """Change, add or remove a row of the table as it was at `version`, if that is given."""
        change, edit = self._changing(self._get(name), version), RowEdit(**fields)
        place = drafts.with_row(change.draft, edit, change.shown)
        after, parts = self._revised(change)
        for each in () if edit.remove else change.draft.left_out:
            if each.line == place + 1:
                raise ZebradoodleError(say.ROW_REFUSED(word=each.text, reason=each.reason))
        self._write(change.before, after.own, parts)
        return self._report(after, change, say.UPDATED)

    def edit_day(self, name: str, date: str, has_puzzle: bool, word: str = "") -> ListReport:
        """Take a day's puzzle away, or give it one again: that of `word`, if there is one."""
        change = self._changing(self._get(name))
        if word.strip():
            line = drafts.line_of(change.draft.table, word)
            return self.edit_row(name, change.old.edition.made, line=line, date=date)
        drafts.with_day(change.draft, date, has_puzzle, change.shown)
        return self._save(change, say.UPDATED)

    def begin_set(self, name: str, set_name: str, date: str) -> ListReport:
        change = self._changing(self._get(name))
        drafts.with_set_from(change.draft, set_name, date, change.shown)
        return self._save(change, say.UPDATED)

    def show(self, name: str) -> ListDetails:
        """A list's words, sets and options, and its puzzles of the next four weeks."""
        return list_reports.details(self._modes.playable(self._get(name)), self._today())

    def outline(self, name: str) -> tuple[int, str]:
        """How many words a list has, and the name of its game."""
        modes = self._modes.playable(own := self._get(name))
        words = modes.words(own.latest).entries or modes.game(own.latest).rows
        return len(words), own.latest.game

    def page(self, name: str, search: str = "", skip: int = 0, first: str = "") -> ListPage:
        """Some of a list's rows, and four weeks of its calendar from today or `first`."""
        own, today = self._get(name), self._today()
        modes, shown = self._modes.playable(own), self._fixed(own)
        return list_reports.page(modes, self._modes, today, shown, search, skip, first)

    def export(self, name: str) -> bytes:
        """The table as CSV, which `update` reads back as it is."""
        modes, today = self._modes.playable(self._get(name)), self._today()
        return as_csv(drafts.for_export(revising.standing(modes, today), today))

    def undo(self, name: str) -> ListReport:
        """Take back the last change. Puzzles that it has already given stay as they were."""
        before, today = self._get(name), self._today()
        if (latest := before.latest) is before.editions[0]:
            raise ZebradoodleError(say.NOTHING_TO_UNDO(title=latest.title))
        editions = (e._replace(until=today) if e is latest else e for e in before.editions)
        shown = self._fixed(before)
        own = before._replace(editions=tuple(editions)).keeping(before, shown)
        self._write(before, own, {})
        told = [say.UNDONE(title=own.latest.title), self._when(shown)]
        return list_reports.report(self._modes.playable(own), today, say.DESCRIBED, told)

    def remove(self, name: str) -> None:
        """Remove a list. Its past returns with a list of the same name."""
        own = self._get(name)
        if own.published or self._is_begun(own.name):
            self._write(own, own._replace(removed=True), {})
            return
        with self._database.writing(say.NOT_SAVED()) as db:
            lists.remove(db, own.name)
            # Another computer may have it, and games of it.
            notes.put(db, f"{notes.LIST_ID}{own.name}", own.id)

    def name_for(self, title: str) -> str:
        """The name for a new list called `title`: that of a removed one, if it had this title."""
        usual, unique = names_for(title)
        folded, stored = " ".join(title.split()).casefold(), self._stored()
        for own in sorted(stored.values(), key=lambda own: own.removed):
            editions = own.editions if own.removed else [own.latest]
            if any(edition.title.casefold() == folded for edition in editions):
                return own.name
        # Release 1 kept only the games of a removed list, and "week3" may have been "Week 3".
        for name in (usual, usual.replace("-", ""), usual.replace("-", "_")):
            if name not in stored and not self._modes.find(name) and self._is_begun(name):
                return name
        return unique if usual in stored else usual

    def published(self, names: Collection[str]) -> list[PublishedList]:
        """Those of `names` that are lists, for a static site to `adopt`."""
        named = (own for own in self._stored().values() if own.name in names and not own.removed)
        return [
            {
                "name": own.name,
                "history": lists.to_document(own.for_site(self._today())),
                "words": self._modes.playable(own).public_parts(),
            }
            for own in named
        ]

    def note_published(self, published: Iterable[PublishedList]) -> None:
        """Remember what a site now has, so that no later build changes a day that it has shown."""
        for each in published:
            site, before = lists.from_document(each["history"]), self._get(each["name"])
            own = before._replace(shown={**before.shown, **site.shown}, published=site.published)
            if own != before:
                self._write(before, own, {})

    def adopt(self, published: Iterable[PublishedList]) -> None:
        """Make this save's lists the same as another's. If they are, nothing is written."""
        stored = self._stored()
        for each in published:
            own = lists.from_document(each["history"])
            if stored.get(own.name) != own:
                # With no backup: a browser makes one a day, which must wait for a game.
                self._store(stored.get(own.name), own, each["words"])

    def dates_shown(self, owns: Iterable[OwnList] = ()) -> dict[str, set[dt.date]]:
        """For each of these lists, or of all, the dates that must keep their puzzles."""
        today, named = self._today(), {own.name: own for own in owns} or self._stored()

        def opened(db: Connection) -> dict[str, set[dt.date]]:
            return {name: games.dates_opened(db, name) for name in named}

        saves = list(self._players.ask_each_save(opened, {name: {today} for name in named}))
        return {
            name: own.seen(chain(*(save[name] for save in saves)), today)
            for name, own in named.items()
        }

    def _fixed(self, own: OwnList) -> set[dt.date]:
        """Those of its `dates_shown` that are not past."""
        return {date for date in self.dates_shown([own])[own.name] if date >= self._today()}

    def _is_begun(self, name: str) -> bool:
        return any(self._players.ask_each_save(partial(games.any_begun, mode=name), True))

    def _adding(self, name: str) -> _Change:
        name = name.strip().lower()
        if problem := limits.name_problem(name):
            raise ZebradoodleError(say.CANT_ADD(name=excerpt(name), problem=problem))
        before = self._stored().get(name)
        if before and not before.removed:
            raise ZebradoodleError(say.NAME_OF_LIST(name=name))
        if taken := self._modes.find(name):
            raise ZebradoodleError(say.NAME_OF_MODE(name=name, title=taken.title))
        made, today = self._clock().timestamp(), self._today()
        edition = Edition(title_for(name), conventions=CONVENTIONS, made=made, since=today)
        nothing = ListTable([])
        if before is None:
            return _Change(name, None, Standing(edition, nothing), Draft(edition, nothing), set())
        change = self._changing(before)
        edition = edition._replace(made=change.draft.edition.made, start=change.old.edition.start)
        change.draft = Draft(edition, nothing, days=change.old.days, notes=[say.RETURNED()])
        return change

    def _changing(self, own: OwnList, version: float | None = None) -> _Change:
        if version not in (None, own.latest.made):
            raise ZebradoodleError(say.CHANGED_MEANWHILE(title=own.latest.title))
        modes, today = self._modes.playable(own), self._today()
        old = revising.standing(modes, today)
        made = max(self._clock().timestamp(), own.editions[-1].made + 0.001)
        edition = old.edition._replace(made=made, since=today, until=None)
        is_old = edition.conventions < CONVENTIONS
        if is_old and (edition.language or reads_alike(edition, modes.words(own.latest))):
            edition = edition._replace(conventions=CONVENTIONS)
        draft = Draft(edition, old.table, old.guesses, old.starts, old.days)
        return _Change(own.name, own, old, draft, self._fixed(own))

    def _apply(self, change: _Change, file: File | None, options: Options) -> None:
        old, draft = change.old, change.draft
        draft.edition = with_options(draft.edition, options, self._modes)
        if problem := limits.options_problem(draft.edition):
            cannot = say.CANT_UPDATE if draft.table.rows else say.CANT_ADD
            raise ZebradoodleError(cannot(name=change.name, problem=problem))
        if file:
            drafts.with_file(draft, file, options, self._modes)
        else:
            drafts.with_start(draft, options)
        if (extra := options.get("guesses")) is not None:
            encoding = options.get("encoding") or draft.edition.choices.get("encoding")
            draft.guesses = drafts.read_guesses(extra, encoding, draft.notes)
        if options.get("order") == "dates" and not any(row.date for row in draft.table.rows):
            raise ZebradoodleError(say.NO_DATES())
        first = min(draft.starts.values())
        is_moved = options.get("start") and first != min(old.starts.values(), default=first)
        if is_moved or (draft.edition.order == "file" and not old.in_order):
            draft.days, draft.edition = {}, draft.edition._replace(placed=())

    def _revised(self, change: _Change) -> tuple[ListModes, dict[str, Part]]:
        """The list after `change`, and its new parts. What there is to say goes in the draft."""
        before, draft = change.before, change.draft
        seed = before.seed if before else change.name
        with blamed_on(change.name):
            new = revising.revised(change.old, draft, self._modes, seed, change.shown)
        draft.left_out.extend(revising.omissions(draft.table.rows, new.problems))
        if before is None:
            known = self._database.read(notes.get, f"{notes.LIST_ID}{change.name}")
            own = new_list(change.name, new.edition)
            own = own._replace(id=known or own.id)
        else:
            own = before._replace(removed=False)
            if new.is_same:
                draft.notes.append(say.UNCHANGED())
                return self._modes.playable(own), {}
            own = own.with_editions([new.edition]).keeping(before, change.shown)
            draft.notes.append(self._when(change.shown))
            if _rules(before.current(self._today())) != _rules(before.latest):
                draft.notes.append(say.OPTIONS_BROUGHT_FORWARD(date=before.latest.since))
        after = self._modes.playable(own, new.parts)
        if new.edition.game != GUESS:
            # Its owner hears now of a game that can't be dealt, and not from a class.
            with blamed_on(change.name):
                begin(after.mode(new.edition), after.practice(Chance(""), self._today()))
        return after, new.parts

    def _when(self, shown: Collection[dt.date]) -> str:
        return say.FROM_TOMORROW() if self._today() in shown else say.FROM_TODAY()

    def _report(self, after: ListModes, change: _Change, opening: Template) -> ListReport:
        draft = change.draft
        return list_reports.report(after, self._today(), opening, draft.notes, draft.left_out)

    def _save(self, change: _Change, opening: Template) -> ListReport:
        after, parts = self._revised(change)
        self._write(change.before, after.own, parts)
        return self._report(after, change, opening)

    def _write(self, before: OwnList | None, own: OwnList, parts: dict[str, Part]) -> None:
        self._store(before, own, parts)
        self._database.back_up_soon()

    def _store(self, before: OwnList | None, own: OwnList, parts: dict[str, Part]) -> None:
        packed = {key: lists.packed(each) for key, each in parts.items()}
        with self._database.writing(say.NOT_SAVED()) as db:
            if _by_name(db).get(own.name) != before:
                raise ZebradoodleError(say.CHANGED_MEANWHILE(title=own.latest.title))
            lists.put(db, own, packed)

    def _stored(self) -> dict[str, OwnList]:
        return self._database.read(_by_name)

    def _get(self, name: str) -> OwnList:
        stored = {name: own for name, own in self._stored().items() if not own.removed}
        if own := stored.get(name.strip().lower()):
            return own
        missing = say.NO_SUCH_LIST if stored else say.NO_LISTS
        raise NotFoundError(missing(name=excerpt(name), known=list(stored)))

    def _today(self) -> dt.date:
        return max(self._clock().date(), FIRST_DAY)


def _rules(edition: Edition) -> tuple[object, ...]:
    return edition.boards, edition.budget, edition.any_letters, edition.language, edition.clue


def _by_name(db: Connection) -> dict[str, OwnList]:
    return {own.name: own for own in lists.everything(db)}
