"""All of a player's progress as one value, read from a save or merged into one."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import Message, saves
from zebradoodle._rules import merging
from zebradoodle._rules.carried import Carried
from zebradoodle._rules.history import SavedGame, counted
from zebradoodle._rules.own_list import OwnList, Words
from zebradoodle._storage import carried, games, lists, settings
from zebradoodle._storage.database import Connection, Database


class WholeList(NamedTuple):
    own: OwnList
    words: dict[str, Words]
    """The words of its editions, by digest."""


@dataclass(frozen=True)
class Progress:
    settings: dict[str, str]
    lists: Iterable[WholeList]
    games: Iterable[SavedGame]
    carried: Collection[Carried] = ()


class Clash(NamedTuple):
    """A date that was played here, and for which a merge brought another game."""

    mode: str
    date: dt.date
    ours_counts: bool


@dataclass
class Gains:
    """What a merge brought."""

    games: list[SavedGame] = field(default_factory=list)
    lists: int = 0
    settings: int = 0
    carried: int = 0
    renamed: dict[str, str] = field(default_factory=dict)
    clashes: list[Clash] = field(default_factory=list)


def stream(db: Connection) -> Progress:
    """Progress that is read as it is used, so only once and while `db` is open."""
    figures = list(carried.everything(db).values())
    return Progress(settings.chosen(db), _stored_lists(db), games.everything(db), figures)


def merge(
    database: Database, progress: Progress, declared: Collection[str], outcome: Message
) -> Gains:
    """Add `progress` to the save, all or nothing. Settings here stand, as do `declared` names.

    The slow part is done on a snapshot, and the save is locked only to repeat the writes.
    """
    today = database.today()
    with database.snapshot(_Recorder) as copy:
        assert isinstance(copy, _Recorder)
        games_seen, others_seen = games.checksums(copy), _all_but_games(copy)
        copy.execute("BEGIN")
        gains = _merge(copy, progress, declared)
        gains.clashes = _clashes(copy, gains.games, {key for key, _ in games_seen}, today)
    written = set(map(merging.root_id, gains.games))
    with database.writing(outcome) as db:
        games_now = games.checksums(db)
        moved = {key.partition("-")[0] for key, _ in games_now ^ games_seen}
        cleared = len(games_now) < len(games_seen)
        if cleared or moved & written or _all_but_games(db) != others_seen:
            # What the snapshot showed no longer holds. This is rare enough to do the slow way.
            gains = _merge(db, progress, declared)
            gains.clashes = _clashes(db, gains.games, {key for key, _ in games_now}, today)
        else:
            for sql, parameters in copy.writes:
                db.execute(sql, parameters)
    return gains


def lists_called(database: Database, names: Collection[str]) -> list[WholeList]:
    """Those of a save's lists that have one of `names`."""
    with database.snapshot() as copy:
        return [whole for whole in _stored_lists(copy) if whole.own.name in names]


def merge_apart(
    database: Database,
    shared: Database,
    progress: Progress,
    declared: Collection[str],
    outcome: Message,
) -> Gains:
    """Merge for a named player, whose word lists are the computer's and are in `shared`.

    A list that the computer lacks is added. One that it has is never changed, since everyone
    plays it: a pupil's file must not edit the teacher's words.
    """
    incoming = list(progress.lists)
    with shared.snapshot() as copy:
        known = {whole.own.name for whole in _stored_lists(copy)} if incoming else set()
        _, renamed = _merge_lists(copy, incoming, declared)
    new = [whole for whole in incoming if renamed.get(whole.own.name, whole.own.name) not in known]
    if new:
        merge(shared, Progress({}, new, []), declared, outcome)
        shared.back_up_soon()
    gains = merge(database, _under_names(progress, renamed), declared, outcome)
    return replace(gains, lists=len(new), renamed=renamed)


class _Recorder(Connection):
    """Remembers each statement that changed something."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.writes: list[tuple[str, Any]] = []

    def execute(self, sql: str, parameters: Any = (), /) -> Any:
        before = self.total_changes
        cursor = super().execute(sql, parameters)
        if self.total_changes != before:
            self.writes.append((sql, parameters))
        return cursor

    def executemany(self, sql: str, rows: Iterable[Any], /) -> Any:
        for parameters in rows:
            self.execute(sql, parameters)


def _all_but_games(db: Connection) -> object:
    return lists.everything(db), settings.chosen(db), carried.everything(db)


def _merge(db: Connection, progress: Progress, declared: Collection[str]) -> Gains:
    chosen = settings.chosen(db)
    unchosen = {name: value for name, value in progress.settings.items() if name not in chosen}
    settings.put(db, unchosen)
    gains = Gains(settings=len(unchosen))
    gains.lists, gains.renamed = _merge_lists(db, progress.lists, declared)
    progress = _under_names(progress, gains.renamed)
    gains.carried = carried.merge(db, progress.carried)
    for game in progress.games:
        family = games.family(db, merging.root_id(game))
        if kept := merging.merged_game(game, family):
            # An import refuses more, so a save that held more could not be moved.
            if len({kept.id, *(each.id for each in family)}) > merging.MAX_BRANCHES:
                raise ZebradoodleError(saves.TOO_MANY_COPIES(limit=merging.MAX_BRANCHES))
            games.put(db, kept)
            gains.games.append(kept)
    return gains


def _stored_lists(db: Connection) -> Iterator[WholeList]:
    """Each list of a save, read only when its turn comes."""
    for own in lists.everything(db):
        yield WholeList(own, {key: lists.words(db, own.name, key) for key in own.digests})


def _merge_lists(
    db: Connection, incoming: Iterable[WholeList], declared: Collection[str]
) -> tuple[int, dict[str, str]]:
    """Add the lists and editions that `db` lacks.

    Returns how many lists gained anything, and the name here of each whose name differs.
    """
    ours, changed, renamed = {own.name: own for own in lists.everything(db)}, 0, {}
    for theirs, words in incoming:
        own = merging.merged_list(theirs, ours.values(), declared)
        if own.name != theirs.name:
            renamed[theirs.name] = own.name
        if own != (before := ours.get(own.name)):
            lacking = set(own.digests).difference(before.digests if before else ())
            lists.put(db, own, {key: lists.packed(words[key]) for key in lacking})
            ours[own.name] = own
            changed += 1
    return changed, renamed


def _under_names(progress: Progress, renamed: Mapping[str, str]) -> Progress:
    """All but the lists of `progress`, with each list's games under its name here."""
    played = [replace(g, mode=renamed[g.mode]) if g.mode in renamed else g for g in progress.games]
    figures = [each._replace(mode=renamed.get(each.mode, each.mode)) for each in progress.carried]
    return Progress(progress.settings, [], played, figures)


def _clashes(
    db: Connection, brought: list[SavedGame], ours: Collection[str], today: dt.date
) -> list[Clash]:
    clashes = []
    dates = {(game.mode, game.date) for game in brought if game.date and game.began}
    for mode, date in sorted(dates & games.dates_played_twice(db)):
        played = [game for game in games.dated(db, mode, date, date) if game.began]
        if any(game.id in ours for game in played) and (winner := counted(played, today)):
            clashes.append(Clash(mode, date, winner.id in ours))
    return clashes
