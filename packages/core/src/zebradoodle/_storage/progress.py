"""All of a player's progress as one value, read from a save or merged into one."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import NamedTuple

from typing_extensions import TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.carried import Carried, supersedes
from zebradoodle._game.history import SavedGame, counted
from zebradoodle._lists.own_list import OwnList
from zebradoodle._lists.table import Part
from zebradoodle._messages import saves
from zebradoodle._storage import carried, games, lists, merging, settings
from zebradoodle._storage.games import Packed


class WholeList(NamedTuple):
    own: OwnList
    parts: Mapping[str, Part]
    """The tables, calendars and pictures of its editions, by digest."""


class Signature(TypedDict):
    """Whose homework an export is, and for which word list."""

    player: str
    mode: str
    list: str  # its id


@dataclass(frozen=True)
class Progress:
    settings: dict[str, str]
    lists: Iterable[WholeList]
    games: Iterable[Packed]
    carried: Collection[Carried] = ()
    homework: Signature | None = None


class Clash(NamedTuple):
    """A date that was played here, and for which a merge brought another game."""

    mode: str
    date: dt.date
    ours_counts: bool


@dataclass
class Gains:
    """What a merge brought. A pair is what was here before, if anything, and what is now."""

    games: dict[str, tuple[SavedGame | None, Packed]] = field(default_factory=dict)
    lists: list[tuple[OwnList | None, OwnList]] = field(default_factory=list)
    carried: list[tuple[Carried | None, Carried]] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    renamed: dict[str, str] = field(default_factory=dict)
    """The name here of each list that had another."""
    passed_over: list[Carried] = field(default_factory=list)
    """Figures that differ from those here, which stand."""
    clashes: list[Clash] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.games or self.lists or self.carried or self.settings)


def stream(db: Connection) -> Progress:
    """Progress that is read as it is used, so only once and while `db` is open."""
    figures = list(carried.everything(db).values())
    played = map(games.pack, games.everything(db))
    return Progress(settings.chosen(db), whole_lists(db), played, figures)


def whole_lists(db: Connection, names: Collection[str] | None = None) -> Iterator[WholeList]:
    """Each list of a save, or of `names`, read only when its turn comes."""
    for own in lists.everything(db):
        if names is None or own.name in names:
            yield WholeList(own, {key: lists.part(db, own.name, key) for key in own.digests})


def merge_lists(
    db: Connection,
    incoming: Iterable[WholeList],
    declared: Collection[str],
    shown: Mapping[str, Collection[dt.date]],
    *,
    update: bool = True,
) -> Gains:
    """Add the lists that `db` lacks and, with `update`, the editions.

    The `declared` names stand, and so do the puzzles that each list has `shown` here.
    """
    ours, gains = {own.name: own for own in lists.everything(db)}, Gains()
    for theirs, parts in incoming:
        own = merging.merged_list(theirs, ours.values(), declared)
        if own.name != theirs.name:
            gains.renamed[theirs.name] = own.name
        if before := ours.get(own.name):
            own = own.keeping(before, shown.get(own.name, ()))
        if own != before and (update or not before):
            lacking = set(own.digests).difference(before.digests if before else ())
            lists.put(db, own, {key: lists.packed(parts[key]) for key in lacking})
            ours[own.name] = own
            gains.lists.append((before, own))
    return gains


def merge_choices(db: Connection, incoming: Progress, gains: Gains) -> None:
    """Add the settings that were never chosen here, and carried figures that lower none."""
    chosen = settings.chosen(db)
    gains.settings = {name: v for name, v in incoming.settings.items() if name not in chosen}
    settings.put(db, gains.settings)
    here = carried.everything(db)
    for each in {figures.mode: figures for figures in incoming.carried if figures.played}.values():
        theirs = each._replace(mode=gains.renamed.get(each.mode, each.mode))
        ours = here.get(theirs.mode)
        if ours is None or supersedes(theirs, ours):
            carried.put(db, theirs)
            gains.carried.append((ours, theirs))
        elif theirs._replace(changed=ours.changed) != ours:
            gains.passed_over.append(theirs)


def merge_games(db: Connection, incoming: Iterable[Packed], gains: Gains) -> None:
    for each in incoming:
        name = gains.renamed.get(each.mode)
        theirs = games.pack(replace(each.game(), mode=name)) if name else each
        stored = games.family(db, merging.root_id(theirs.id))
        if theirs.document in stored.values():
            continue
        family = {key: games.decoded(document) for key, document in stored.items()}
        if kept := _merged(theirs, list(family.values())) if family else theirs:
            # An import refuses more, so a save that held more could not be moved.
            if len({kept.id, *family}) > merging.MAX_BRANCHES:
                raise ZebradoodleError(saves.TOO_MANY_COPIES(limit=merging.MAX_BRANCHES))
            games.put_packed(db, kept)
            before = gains.games[kept.id][0] if kept.id in gains.games else family.get(kept.id)
            gains.games[kept.id] = before, kept


def clashes(db: Connection, gains: Gains, today: dt.date) -> Iterator[Clash]:
    new = {key for key, (before, _) in gains.games.items() if before is None}
    for mode, date in games.dates_played_twice(db) if gains.games else ():
        played = [game for game in games.dated(db, mode, date, date) if game.began]
        ids, winner = {game.id for game in played}, counted(played, today)
        if winner and ids - new and ids & gains.games.keys():
            yield Clash(mode, date, winner.id not in new)


def _merged(theirs: Packed, family: list[SavedGame]) -> Packed | None:
    kept = merging.merged_game(theirs.game(), family)
    return games.pack(kept) if kept else None
