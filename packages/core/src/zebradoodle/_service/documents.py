"""What the service returns, for every front end to draw. Dates are YYYY-MM-DD."""

from typing import Literal, TypedDict

from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.engine import Status
from zebradoodle._rules.history import Kind
from zebradoodle._rules.marks import Mark, Row

State = Literal["new", "playing", "won", "lost"]


class ModeSummary(TypedDict):
    name: str
    title: str
    boards: int
    budget: int | None


class BoardView(TypedDict):
    rows: list[Row]
    keys: dict[str, Mark]
    solved: bool
    locked: bool
    answer: str | None
    definition: str | None
    placed: list[str | None]  # the symbol known for each place
    unplaced: list[str]  # symbols known to be somewhere else


class View(TypedDict):
    id: str
    mode: str
    title: str
    kind: Kind
    date: str | None
    number: int | None
    status: Status
    width: int
    difficulty: Difficulty
    budget: int | None
    guesses: list[str]
    preset: int  # how many of the guesses the puzzle came with
    hints: int
    error: str | None
    headline: str | None  # these three once the game is over
    verdict: str | None
    share: str | None
    boards: list[BoardView]


class Keyboard(TypedDict):
    rows: list[str]
    spellings: dict[str, str]  # the symbol that each character types, after NFC
    noun: str  # letter, digit or symbol
    present_colour: str


class Example(TypedDict):
    guess: str
    answer: str
    marks: Row
    note: str


class RuleCard(TypedDict):
    name: str
    title: str
    rules: list[str]
    legend: dict[Mark, str]
    example: Example
    present_colour: str


class Card(ModeSummary):
    """A mode on the home screen."""

    description: str
    present_colour: str
    state: State  # of today's daily
    turns: int
    solved: int
    streak: int
    overdue: str | None  # yesterday's date, while its daily is under way and still counts
    practising: bool  # a practice game is under way
    can_challenge: bool
    own_list: bool


class Today(TypedDict):
    date: str
    number: int
    seconds_left: int  # until the next daily


class Home(Today):
    cards: list[Card]
    problems: list[str]  # one line for each plugin that was skipped
    restorable: str | None  # the date of the backup on offer, after a save was lost


class Next(TypedDict):
    mode: str
    title: str
    kind: Literal["daily", "practice"]


class Figures(TypedDict):
    played: int
    won: int
    distribution: dict[str, int]  # wins by number of guesses, in order, zeros included


class Stats(Figures):
    current_streak: int
    best_streak: int
    practice: Figures


class Day(TypedDict):
    date: str
    playable: bool
    state: State
    kind: Kind | None  # of the game played, if any
    turns: int


class Hint(TypedDict):
    step: int  # 1 counts the answers that remain; 2 also offers a guess
    remaining: list[int | None]  # for each board; None if it is solved or locked
    guess: str | None
    text: str  # all of it, as a sentence


class ReviewedGuess(TypedDict):
    guess: str
    before: int  # answers left, summed over the unsolved boards in view
    after: int
    skill: int | None  # 0 to 100; None for a preset guess
    luck: int | None  # 0 to 100, where 50 is as expected; None if luck played no part
    coach: str | None  # what the coach would have played


class Review(TypedDict):
    id: str
    title: str
    guesses: list[ReviewedGuess]
    skill: int | None
    luck: int | None
    summary: str


class LeftOut(TypedDict):
    line: int
    text: str
    reason: str


class ListReport(TypedDict):
    """What became of a word-list file."""

    name: str
    title: str
    words: int
    summary: str  # a sentence or two for the player
    left_out: list[LeftOut]
