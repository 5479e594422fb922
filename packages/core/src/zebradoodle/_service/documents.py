"""What the service returns, for every front end to draw. Dates are YYYY-MM-DD."""

from typing import Literal, TypedDict

from zebradoodle._alphabets.alphabet import Typing
from zebradoodle._game.history import Kind
from zebradoodle._game.settings import Place
from zebradoodle._present.view import View

State = Literal["new", "playing", "won", "lost"]


class ModeSummary(TypedDict):
    name: str
    title: str
    boards: int
    budget: int | None


class Keyboard(Typing):
    keys: list[list[str]]  # in rows
    completions: list[str]  # every guess, in a mode whose guesses have any width
    noun: str  # letter, digit or symbol
    present_colour: str


class Typed(TypedDict):
    """What some typed text would be, were it played."""

    guess: str
    tiles: list[str]
    faces: list[str]
    error: str | None
    error_code: str | None


class Card(ModeSummary):
    """A mode on the home screen."""

    description: str
    present_colour: str
    state: State | Literal["none"]  # a word list may have days with no puzzle
    turns: int
    score: int | None  # today's, once it has a result
    solved: int
    streak: int
    carried: bool  # the streak includes days that were carried from another game
    next: str | None  # the next date after today that has a puzzle
    overdue: str | None  # yesterday's date, while its daily is under way and still counts
    played: bool  # the player has a game of it, of any kind
    own: bool  # it is pinned, or one of the last week's dailies was played
    practising: bool  # a practice game is under way
    can_challenge: bool
    guessing: bool  # only such a mode has a solver, reviews, and challenges of any word
    own_list: bool
    lessons: bool  # whether it is a word list that has them
    answers: int  # how many a challenge takes, or 0 if the mode does not say
    more_is_better: bool
    unit: str  # what a score counts
    place: Place
    group: str  # the heading that it stands under


class Today(TypedDict):
    date: str
    number: int
    seconds_left: int  # until the next daily


class Home(Today):
    cards: list[Card]  # pinned, then own, then played, then by pack, then hidden
    progress: str  # what is left today of the player's own games
    share: str | None  # one text for those that are finished
    problems: list[str]  # one line for each plugin that was skipped
    more_games: str | None  # how to add a pack, until a plugin is added
    loss: str | None  # what became of a save that was found damaged or missing
    backup_error: str | None


class SettingView(TypedDict):
    label: str
    about: str
    choices: dict[str, str]  # each value with its label
    value: str


class Next(TypedDict):
    mode: str
    title: str
    kind: Literal["daily", "practice"]


class Day(TypedDict):
    date: str
    playable: bool
    state: State
    kind: Kind | None  # of the game played, if any
    turns: int
    score: int | None  # of a win
    text: str  # the state in words, to follow the date


class PlayerSummary(TypedDict):
    id: str  # stays the same when the name changes
    name: str
    default: bool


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
    regret: float | None  # the guesses that it cost on average, against best play
    exact: bool  # false if the regret is an estimate
    why: str  # the regret and the coach's choice
    left: str  # what the guess left, as a hint would say it
    words: list[str]  # a few of those words, likeliest first
    notes: list[str]  # such as that it ignored a clue


class Review(TypedDict):
    id: str
    title: str
    guesses: list[ReviewedGuess]
    skill: int | None
    luck: int | None
    summary: str
    coach_guesses: list[str]  # how the coach would have played the whole game
    coach_won: bool
    coach_text: str
    key: str  # how to read the bars and the grades
    view: View
