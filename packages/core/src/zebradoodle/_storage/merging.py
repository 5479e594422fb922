"""Joining two machines' progress, so that nothing is lost and twice is the same as once."""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256

from zebradoodle._game.history import SavedGame
from zebradoodle._lists.own_list import Edition, OwnList, essence

MAX_BRANCHES = 50
"""Copies of one game that went different ways. Merging compares each with all the others."""

_RENAMED = re.compile(r"-imported(-\d+)?$")
# Leaves room in a name, and in a title, for what a renaming adds.
_STEM = 26
_TITLE = 45


def root_id(game_id: str) -> str:
    """The id that all copies of one game share."""
    return game_id.partition("-")[0]


def merged_game(incoming: SavedGame, family: Sequence[SavedGame]) -> SavedGame | None:
    """What to store for `incoming`, given our games of its root id. None if it adds nothing.

    A game that went further elsewhere replaces our copy. One that went a different way is
    kept beside ours, under a new id of the same root.
    """
    theirs = _moves(incoming)
    for game in family:
        ours = _moves(game)
        if ours[: len(theirs)] == theirs:
            hinted = ours == theirs and Counter(incoming.hints) - Counter(game.hints)
            return replace(game, hints=_all_hints(game, incoming)) if hinted else None
    for game in family:
        ours = _moves(game)
        if theirs[: len(ours)] == ours:
            return replace(incoming, id=game.id, mode=game.mode, hints=_all_hints(game, incoming))
    if all(game.id != incoming.id for game in family):
        return incoming
    branch = sha256(repr(theirs).encode()).hexdigest()[:12]
    return replace(incoming, id=f"{root_id(incoming.id)}-{branch}")


def merged_list(incoming: OwnList, ours: Collection[OwnList], declared: Collection[str]) -> OwnList:
    """What `incoming` is here: one of `ours` with the editions of both, or a list with a free name.

    The names of plugins' modes, which are `declared`, are not free.
    """
    alike = [own for own in ours if own.id == incoming.id or _is_copy(incoming, own)]
    if alike:
        own = min(alike, key=lambda own: (own.id != incoming.id, own.name != incoming.name))
        # An edition that is in force here stays so, though it was undone there.
        first, *later = incoming.editions
        # A list that was removed and added again began in two ways.
        joined = own.with_editions(later if _began_as(first, own) else incoming.editions)
        known = {edition.made for edition in joined.editions}
        theirs = {date: made for date, made in incoming.shown.items() if made in known}
        return joined._replace(
            removed=own.removed and incoming.removed,
            shown=dict(sorted({**theirs, **own.shown}.items())),
            published=own.published or (incoming.published if own.id == incoming.id else None),
        )
    taken = {*declared, *(own.name for own in ours)}
    if incoming.name not in taken:
        return incoming
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    names = (f"{_stem(incoming)}-imported{ending}" for ending in endings)
    editions = (e._replace(title=f"{e.title[:_TITLE]} (imported)") for e in incoming.editions)
    return incoming._replace(name=next(n for n in names if n not in taken), editions=(*editions,))


def _is_copy(incoming: OwnList, own: OwnList) -> bool:
    """Release 1 had no identities, and knew a list by its name and its words."""
    renamed = "-imported" in own.name or "-imported" in incoming.name
    related = own.name == incoming.name or (renamed and _stem(own) == _stem(incoming))
    return bool(related) and _began_as(incoming.editions[0], own)


def _began_as(first: Edition, own: OwnList) -> bool:
    return essence(first) in map(essence, own.editions)


def _stem(own: OwnList) -> str:
    return _RENAMED.sub("", own.name)[:_STEM]


def _all_hints(ours: SavedGame, theirs: SavedGame) -> tuple[int, ...]:
    return tuple(sorted((Counter(ours.hints) | Counter(theirs.hints)).elements()))


def _moves(game: SavedGame) -> tuple[object, ...]:
    play = game.play
    dealt = (game.origin, str(game.date), play.answers, play.moves[: play.preset])
    if game.began is None:
        return (dealt,)
    first = (game.began.isoformat(), play.difficulty)
    return (dealt, first, *play.moves, *([None] if play.gave_up else []))
