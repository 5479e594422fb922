"""What the coach reports. `zebradoodle.coach` makes these public."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Suggestion:
    """A guess worth playing. Figures are summed over the unsolved boards in view."""

    guess: str
    possible: bool
    """Whether it could solve a board."""
    bits: float
    """The information that its marks are expected to give."""
    expected_left: float
    """How many candidates are expected to remain after it."""


@dataclass(frozen=True)
class Candidates:
    """The words that fit one board's marks."""

    remaining: int
    words: tuple[str, ...]
    """The first few of them that are fit to show."""
    solved: bool = False
    listed: bool = True
    """False if no listed answer fits, so that other legal words were counted instead."""


@dataclass(frozen=True)
class Solution:
    """What remains of a game, and what to play next, best first."""

    remaining: int
    """The sum over the boards."""
    suggestions: tuple[Suggestion, ...]
    boards: tuple[Candidates | None, ...]
    """None for a board that is out of view."""


@dataclass(frozen=True)
class Grade:
    """One guess of a finished game. Counts are summed over the boards that it was played on."""

    guess: str
    before: int
    after: int
    skill: int | None
    """0 to 100; None for a guess that came with the puzzle."""
    luck: int | None
    """0 to 100, where 50 is usual; None if chance played no part."""
    coach: str | None
    """What the coach would have played."""


@dataclass(frozen=True)
class Review:
    """A game's guesses, and the means of their skill and luck."""

    grades: tuple[Grade, ...]
    skill: int | None
    luck: int | None


@dataclass(frozen=True)
class Benchmark:
    """How the coach did over many games. A lost game counts the guesses that it used."""

    games: int
    won: int
    total: int
    mean: float
    worst: int
    opener: str | None
    """The first guess of most games; None if puzzles come with guesses already played."""
    distribution: dict[int, int]
    """How many games were won in each number of guesses."""
