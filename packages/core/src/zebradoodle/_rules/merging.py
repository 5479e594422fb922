"""Joining two machines' progress, so that nothing is lost and twice is the same as once."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from zebradoodle._rules.history import SavedGame

MAX_BRANCHES = 50
"""Copies of one game that went different ways. Merging compares each with all the others."""


def root_id(game: SavedGame) -> str:
    return game.id.partition("-")[0]


def merged(incoming: SavedGame, family: Sequence[SavedGame]) -> SavedGame | None:
    """What to store for `incoming`, given our games of its root id. None if it adds nothing.

    A game that went further elsewhere replaces our copy. One that went a different way is
    kept beside ours, under a new id of the same root.
    """
    theirs = _moves(incoming)
    for game in family:
        ours = _moves(game)
        if ours[: len(theirs)] == theirs:
            hinted = ours == theirs and len(incoming.hints) > len(game.hints)
            return replace(game, hints=incoming.hints) if hinted else None
    for game in family:
        ours = _moves(game)
        if theirs[: len(ours)] == ours:
            hints = max(incoming.hints, game.hints, key=len)
            return replace(incoming, id=game.id, mode=game.mode, hints=hints)
    if all(game.id != incoming.id for game in family):
        return incoming
    branch = sha256(repr(theirs).encode()).hexdigest()[:12]
    return replace(incoming, id=f"{root_id(incoming)}-{branch}")


def _moves(game: SavedGame) -> tuple[object, ...]:
    position = game.position
    puzzle = position.puzzle
    dealt = (game.origin, str(game.date), puzzle.answers, puzzle.budget, puzzle.opening)
    if game.began is None:
        return (dealt,)
    first = (game.began.isoformat(), puzzle.difficulty)
    return (dealt, first, *position.guesses, *([None] if position.gave_up else []))
