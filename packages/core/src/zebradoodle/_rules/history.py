"""A game as it is remembered, and how its dates decide its kind."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from zebradoodle._rules.position import Difficulty, Position

Kind = Literal["daily", "archive", "practice", "custom"]
Origin = Literal["dated", "practice", "custom"]


@dataclass(frozen=True)
class SavedGame:
    """A position, and when it was played. Times carry the player's offset at that moment."""

    id: str
    mode: str
    origin: Origin
    date: dt.date | None
    position: Position
    moved: dt.datetime
    """The latest move, or the deal."""
    began: dt.datetime | None = None
    """The player's first move."""
    hints: tuple[int, ...] = ()
    """For each hint taken, how many guesses had been played."""
    edition: float = 0
    """For a word list's game, the `made` of the edition that it was dealt from."""

    @property
    def finished(self) -> bool:
        return self.position.status != "playing"

    def kind(self, today: dt.date) -> Kind:
        """A dated game is a daily for as long as it can still count as one."""
        if self.origin != "dated":
            return self.origin
        assert self.date is not None
        began = self.began.date() if self.began else max(today, self.date)
        ended = self.moved.date() if self.finished else today
        return "daily" if began == self.date and (ended - self.date).days <= 1 else "archive"

    def at(self, difficulty: Difficulty) -> "SavedGame":
        """The game at `difficulty`, unless the player's first guess has fixed it."""
        if self.began:
            return self
        puzzle = replace(self.position.puzzle, difficulty=difficulty)
        return replace(self, position=replace(self.position, puzzle=puzzle))

    def after(self, position: Position, now: dt.datetime) -> "SavedGame":
        return replace(self, position=position, began=self.began or now, moved=now)


def counted(games: Iterable[SavedGame], today: dt.date) -> SavedGame | None:
    """Which of one date's games is the player's. An import can bring more than one."""

    def rank(game: SavedGame) -> tuple[bool, bool, bool, dt.datetime, dt.datetime]:
        # A game that was only opened must not hide one that was played.
        unplayed = game.began is None
        archive = game.kind(today) != "daily"
        return unplayed, archive, not game.finished, game.began or game.moved, game.moved

    return min(games, key=rank, default=None)
