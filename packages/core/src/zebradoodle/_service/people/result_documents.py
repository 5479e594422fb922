"""Everyone's results, for every front end to draw. Dates are YYYY-MM-DD."""

from typing import Literal, TypedDict

from zebradoodle._game.engine import Status
from zebradoodle._service.documents import PlayerSummary


class DayResult(TypedDict):
    status: Status
    guesses: int  # its moves
    hints: int
    late: bool  # played from the archive, so no part of a total or a streak
    score: int | None  # of a win


class ResultRow(TypedDict):
    player: str
    date: str
    status: Status
    guesses: int
    hints: int
    late: bool
    score: int | None
    unit: str
    kind: Literal["daily", "host", "lesson"]
    answers: list[str] | None  # None while it is under way, or hidden from this player


class PlayerResults(PlayerSummary):
    days: dict[str, DayResult]
    played: int  # finished games
    won: int
    mean_guesses: float | None  # of the wins
    mean_score: float | None
    hints: int
    streak: int | None  # as of today, without carried figures; None while today's is hidden
    best_streak: int  # within the period


class MissedWord(TypedDict):
    word: str
    missed: int
    played: int
    by: list[PlayerSummary]


class _AnyTable(TypedDict):
    mode: str
    title: str
    last: str
    class_name: str  # empty for everyone
    key: str  # how to read it
    problems: list[str]  # a line for each save or game that could not be read


class ResultsTable(_AnyTable):
    first: str
    unit: str
    has_words: bool  # whether there are results by word
    dates: list[str]  # those with a daily to show
    hidden: int  # how many dates have games of others that this player may not see yet
    players: list[PlayerResults]
    rows: list[ResultRow]
    missed: list[MissedWord] | None  # for a word list


class WordRow(TypedDict):
    player: str
    word: str
    attempts: list[str]


class WordCell(TypedDict):
    attempts: list[str]
    text: str
    mark: Literal["right", "corrected", "missed"] | None  # None if it is in no total


class Total(TypedDict):
    right: int
    tried: int


class WordColumn(Total):
    word: str


class PlayerWords(PlayerSummary, Total):
    cells: list[WordCell | None]  # one for each column


class WordsTable(_AnyTable):
    first: str | None
    set: str | None
    sets: list[str]  # those with a word to show
    words: list[WordColumn]
    players: list[PlayerWords]
    rows: list[WordRow]
