"""The guessing family: a puzzle whose moves are guesses at hidden words."""

import inspect
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator
from pydantic.functional_validators import SkipValidation

from zebradoodle._errors import Refusal
from zebradoodle._game.chance import Chance
from zebradoodle._game.puzzle import Difficulty, Puzzle, Result
from zebradoodle._game.scene import Scene
from zebradoodle._guessing import playing
from zebradoodle._guessing.deals import dealing
from zebradoodle._guessing.dictionary import Dictionary
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.position import Position
from zebradoodle._guessing.rows import Row, Scorer, score
from zebradoodle._guessing.rulebook import Rulebook
from zebradoodle._guessing.rules import Game
from zebradoodle._guessing.scenes.scene import scene_of

MAX_BOARDS = 1000
MAX_BUDGET = 2000
MAX_PER_BOARD = 8
MAX_COLUMNS = 12


class Mode(Puzzle):
    """A guessing game: a name, how many boards, how many guesses, and its words.

    A `budget` of None means no limit. `marks` are those that its rows may hold, and `columns`
    head their cells. With a scorer or rows of your own, `usual_marks` says that correct, present
    and absent still mean the usual, which brings key colours, hard mode and the coach.
    With `same_width` false, a guess need not be as wide as the answer, whose width stays hidden.
    `difficulties` are those on offer besides normal, as far as they can be held to.
    """

    boards: int = Field(default=1, ge=1, le=MAX_BOARDS, strict=True)
    budget: int | None = Field(ge=1, le=MAX_BUDGET, strict=True)
    dictionary: SkipValidation[Dictionary]
    scorer: SkipValidation[Scorer] = score
    game: SkipValidation[Game] = Game()
    marks: SkipValidation[Sequence[str]] = Display().marks
    usual_marks: bool = False
    present_colour: Literal["yellow", "purple"] = "yellow"
    columns: Sequence[str] = Field(default=(), max_length=MAX_COLUMNS)
    answers_per_board: int = Field(default=1, ge=1, le=MAX_PER_BOARD, strict=True)
    same_width: bool = True
    difficulties: Sequence[Literal["hard", "ultra"]] = ("hard", "ultra")
    unit: Literal["guesses"] = "guesses"
    undo: Literal[False] = False
    play_on: bool = True
    time_limit: None = None

    def row(self, guess: str, answer: str) -> Row:
        """The row that the scorer gives two words, with a mark for every tile."""
        return self._rulebook.row(guess, answer)

    def deal(self, chance: Chance) -> Sequence[str]:
        if chance.date:
            return dealing.daily_answers(self, chance.date)
        return dealing.seeded_answers(self, chance.seed, chance if chance.split else None)

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        return dealing.chosen_answers(self, answers)

    def start(self, answers: Sequence[str]) -> Position:
        return playing.begin(self, dealing.setup_of(self, tuple(answers)))

    def preset(self, state: Position) -> Sequence[str]:
        return state.setup.opening

    def levels(self) -> Sequence[Difficulty]:
        return self._rulebook.levels

    def at_level(self, state: Position, difficulty: Difficulty) -> Position:
        return state._replace(setup=state.setup._replace(difficulty=difficulty))

    read = playing.read

    def move(self, state: Position, move: str) -> Position:
        if reason := playing.refusal(self, state, move):
            raise Refusal(reason)
        return playing.play(self, state, move)

    def give_up(self, state: Position) -> Position:
        return state._replace(gave_up=True)

    def after_loss(self, state: Position) -> Position | None:
        if self._rulebook.own_goal or self.more_is_better:
            return None
        return state._replace(setup=state.setup._replace(budget=None, spent=state.setup.budget))

    def result(self, state: Position) -> Result | None:
        return state.result

    def scene(self, state: Position) -> Scene:
        return scene_of(self, state)

    @cached_property
    def _rulebook(self) -> Rulebook:
        return Rulebook(self)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy, which works its rules out afresh, since `update` may change them."""
        copy = super().model_copy(update=update, deep=deep)
        vars(copy).pop("_rulebook", None)
        return copy

    def __getstate__(self) -> dict[Any, Any]:
        """The rulebook is left out of a pickle, as it holds caches."""
        state = super().__getstate__()
        return {**state, "__dict__": {k: v for k, v in vars(self).items() if k != "_rulebook"}}

    @field_validator("columns")
    @classmethod
    def _headings(cls, columns: Sequence[str]) -> tuple[str, ...]:
        return cls._lines(columns)

    @field_validator("dictionary", "scorer", "game")
    @classmethod
    def _keeps_its_protocol(cls, value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, type):
            raise ValueError(f"pass an instance, {value.__name__}(), and not the class")
        kind = type(value).__name__
        if info.field_name == "game" and not isinstance(value, Game):
            raise ValueError(f"{kind} must subclass Game")
        if info.field_name == "scorer" and not callable(value):
            raise ValueError(f"give a function, not {kind}")
        if info.field_name == "dictionary" and (missing := _missing_members(value)):
            raise ValueError(f"{kind} has no {', '.join(missing)} (try WordList)")
        return value


def _missing_members(dictionary: object) -> list[str]:
    numbered = _has(dictionary, "size") and _has(dictionary, "answer")
    needed = ["alphabet", "refusal"] if numbered else ["alphabet", "answers", "refusal"]
    return [member for member in needed if not _has(dictionary, member)]


def _has(value: object, member: str) -> bool:
    # A static look-up runs no property, so that declaring a mode reads no word file.
    found = inspect.getattr_static(value, member, None)
    # What a subclass inherits from the protocol is an empty stub, which would allow any guess.
    return found is not None and found is not vars(Dictionary).get(member)
