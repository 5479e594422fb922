"""All of a player's progress as one value, read from a save or merged into one."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from zebradoodle._rules import merging
from zebradoodle._rules.history import SavedGame
from zebradoodle._rules.own_list import OwnList
from zebradoodle._storage import games, lists, settings
from zebradoodle._storage.database import Connection


@dataclass(frozen=True)
class Progress:
    settings: dict[str, str]
    lists: list[tuple[OwnList, dict[str, str]]]
    games: list[SavedGame]


@dataclass
class Gains:
    """What a merge brought."""

    games: int = 0
    lists: int = 0
    settings: int = 0
    renamed: dict[str, str] = field(default_factory=dict)


def read(db: Connection) -> Progress:
    return Progress(
        settings.chosen(db),
        [(own, lists.words(db, own.name)) for own in lists.everything(db)],
        list(games.everything(db)),
    )


def merge(db: Connection, progress: Progress, declared: Collection[str]) -> Gains:
    """Add `progress` to the save. Settings chosen here stand, as do the `declared` names."""
    chosen = settings.chosen(db)
    unchosen = {name: value for name, value in progress.settings.items() if name not in chosen}
    settings.put(db, unchosen)
    gains = Gains(settings=len(unchosen))
    ours = lists.everything(db)
    for incoming, words in progress.lists:
        digest = lists.digest(words)
        own = merging.settled(incoming, digest, ours, declared)
        if own.name != incoming.name:
            gains.renamed[incoming.name] = own.name
        if own not in ours:
            lists.put(db, own, words)
            ours[own] = digest
            gains.lists += 1
    for game in progress.games:
        if game.mode in gains.renamed:
            game = replace(game, mode=gains.renamed[game.mode])
        if kept := merging.merged(game, games.family(db, merging.root_id(game))):
            games.put(db, kept)
            gains.games += 1
    return gains
