"""What the coach reports. `zebradoodle.coach` makes the dataclasses public."""

from dataclasses import dataclass, field
from typing import Self, TypedDict

from zebradoodle._game.marks import MarkEntry


class Regret(float):
    """What a guess costs against best play, in guesses on average. It is a `float`."""

    exact: bool
    """Whether it is proven. If not, it is an estimate."""

    def __new__(cls, guesses: float, exact: bool = False) -> Self:
        regret = super().__new__(cls, guesses)
        regret.exact = exact
        return regret

    def __repr__(self) -> str:
        return f"Regret({float(self)}, exact={self.exact})"

    __str__ = float.__repr__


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
    chance: float = 0.0
    """How many boards it is expected to solve: on one board, its chance of being right."""


@dataclass(frozen=True)
class Candidates:
    """The words that fit one board's marks."""

    remaining: int
    words: tuple[str, ...]
    """The first few of them that are fit to show."""
    solved: bool = False
    listed: bool = True
    """False if no listed answer fits, so that other legal words were counted instead."""
    fitting: int = 0
    """`remaining`, and the other legal words that fit where the answer may be off the list."""
    others: tuple[str, ...] = ()
    """The likeliest few of those other words."""
    certain: bool = True
    """Whether the answer must be one of the `remaining`."""
    text: str = ""
    """All of this, in a sentence or two."""


@dataclass(frozen=True)
class Solution:
    """What remains of a game, and what to play next."""

    remaining: int
    """The sum over the boards."""
    suggestions: tuple[Suggestion, ...]
    """The least `expected_left` first or, for the last guess, the greatest `chance`."""
    boards: tuple[Candidates | None, ...]
    """None for a board that is out of view."""
    turns: int | None = None
    """How many guesses are left, if there is a limit."""
    lines: tuple[str, ...] = ()
    """What is left on each board, and the reason if there is no suggestion, in plain words."""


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
    why: str = ""
    """Its regret and the coach's choice, in plain words."""
    left: str = ""
    """What the guess left, in plain words."""
    words: tuple[str, ...] = ()
    """A few of the words that it left, likeliest first."""
    notes: tuple[str, ...] = ()
    """Such as that it ignored a clue, or that a new board began."""
    regret: Regret | None = None
    """None where `skill` is."""


@dataclass(frozen=True)
class Review:
    """A game's guesses, and the means of their skill and luck."""

    grades: tuple[Grade, ...]
    skill: int | None
    luck: int | None
    summary: str = ""
    coach_guesses: tuple[str, ...] = ()
    """How the coach would have played the whole game."""
    coach_won: bool = False


@dataclass(frozen=True)
class Benchmark:
    """How a player did over many games of one mode. Intervals are of 95% confidence.

    `total`, `mean` and `worst` are of scores. In a guessing game, a lost game counts the guesses
    that it used. In any other, only wins count.
    """

    games: int
    won: int
    total: int
    mean: float
    worst: int
    opener: str | None
    """The first guess of most games; None if puzzles come with guesses already played."""
    distribution: dict[int, int]
    """How many games were won with each score."""
    mode: str = ""
    unit: str = "guesses"
    mean_interval: tuple[float, float] | None = None
    reward: float = 0.0
    reward_interval: tuple[float, float] | None = None
    best: float | None = None
    """The mean of the best possible scores, if the mode knows them."""
    errors: dict[str, int] = field(default_factory=dict)
    """How many games the player broke off, by reason."""
    coach: "Benchmark | None" = None
    """Beside a strategy's figures, the coach's on the same games, if it can play them."""


class CellChoice(TypedDict):
    typed: str  # what to add to the row's marks
    label: str


class BlankRow(TypedDict):
    """A guess that a player is about to mark by hand."""

    guess: str
    faces: list[str]
    marked: list[bool]  # which tiles take a mark
    direction: str
    boards: list[int]  # the index of each that is unsolved
    legend: list[MarkEntry]  # the marks that a tile can take
    choices: list[CellChoice]  # the cells that the guess can get
