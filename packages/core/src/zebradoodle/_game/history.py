"""A game as it is remembered, and how its dates decide its kind."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from typing_extensions import TypedDict

from zebradoodle._game.chance import FIRST_DAY as FIRST_DAY
from zebradoodle._game.drawing import Drawing
from zebradoodle._game.engine import Play
from zebradoodle._game.puzzle import Difficulty

Kind = Literal["daily", "archive", "practice", "custom", "lesson"]
Origin = Literal["dated", "practice", "custom", "lesson"]

MAX_NOTES = 2000


def daily_number(date: dt.date) -> int:
    return (date - FIRST_DAY).days + 1


class Shown(TypedDict):
    """What a game last showed, so that its history outlives its plugin."""

    title: str
    unit: str
    scene: Drawing


@dataclass(frozen=True)
class SavedGame:
    """A game, and when it was played. Times carry the player's offset at that moment."""

    id: str
    mode: str
    origin: Origin
    date: dt.date | None
    play: Play
    moved: dt.datetime
    """The latest move up to its result, or the deal."""
    began: dt.datetime | None = None
    """The player's first move."""
    hints: tuple[int, ...] = ()
    """For each hint taken, how many moves had been played."""
    edition: float = 0
    """For a word list's game, the `made` of the edition that it was dealt from."""
    shown: Shown | None = None
    """Kept in place of the state, which the moves give again. A guessing game keeps its state."""
    notes: Mapping[str, int] = field(default_factory=dict)
    """The player's own marks on tiles and keys."""
    lesson: str = ""
    """In a lesson, the name of its set."""

    @property
    def finished(self) -> bool:
        return self.play.result is not None

    def kind(self, today: dt.date) -> Kind:
        """A dated game is a daily for as long as it can still count as one."""
        if self.origin != "dated":
            return self.origin
        assert self.date is not None
        began = self.began.date() if self.began else max(today, self.date)
        ended = self.moved.date() if self.finished else today
        return "daily" if began == self.date and (ended - self.date).days <= 1 else "archive"

    def at(self, difficulty: Difficulty) -> "SavedGame":
        """The game with `difficulty` asked for, unless the player's first move has fixed it."""
        if self.began:
            return self
        return replace(self, play=self.play._replace(difficulty=difficulty))

    def seconds(self, now: dt.datetime) -> float:
        """How long ago the first move was made."""
        return round((now - self.began).total_seconds(), 2) if self.began else 0

    def after(self, play: Play, now: dt.datetime) -> "SavedGame":
        moved = self.moved if self.finished else now
        return replace(self, play=play, began=self.began or now, moved=moved)


def counted(games: Iterable[SavedGame], today: dt.date) -> SavedGame | None:
    """Which of one date's games is the player's. An import can bring more than one."""

    def rank(game: SavedGame) -> tuple[bool, bool, int, dt.datetime, dt.datetime]:
        # A game that was only opened must not hide one that was played.
        unplayed = game.began is None
        archive = game.kind(today) != "daily"
        # An import must not take a win away.
        outcome = ("won", "lost", "playing").index(game.play.status)
        return unplayed, archive, outcome, game.began or game.moved, game.moved

    return min(games, key=rank, default=None)
