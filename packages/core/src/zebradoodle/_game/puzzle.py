"""What a plugin declares: a puzzle, as five functions."""

import datetime as dt
import re
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator
from pydantic.functional_validators import SkipValidation

from zebradoodle._game.chance import FIRST_DAY, Chance
from zebradoodle._game.marks import MAX_MARKS, CustomMark, Mark
from zebradoodle._game.scene import Scene
from zebradoodle._wording import printable

NAME_PATTERN = r"^[a-z0-9][a-z0-9_-]{0,39}$"

Difficulty = Literal["normal", "hard", "ultra"]


class Result(NamedTuple):
    """How a game came out. `best` is the best possible score, if that is known.

    If it is `open`, moves are still played. They may change the score, but never `won`.
    """

    won: bool
    score: int
    best: int | None = None
    open: bool = False


class Hint(NamedTuple):
    """A gentle `nudge`, and then a good `move` for a player who asks again."""

    nudge: str
    move: str


class Puzzle(BaseModel):
    """A mode of any kind. Subclass it, write its five functions, and make one with keywords.

    A state is any value of your own. Never change one, and use no clock or other chance: a game
    resumes because the same answers and moves give the same state in any process.
    For hints, add `hint(state)`, which returns a `Hint`.

    `title` defaults to the name, capitalised. `description` says what the game is, and `rules`
    add sentences to its help. `tags` are subjects by which a search finds it. `marks` are those
    that its scenes hold. `unit` names what a score counts. With `undo`, a move can be taken back.
    With `play_on`, a player who has lost may go on until `result` says won, and the loss stands.
    `time_limit` is in seconds from the first move. When it is over, the game is given up.
    The daily of `first_day` is number 1, and earlier ones have no number. It changes no deal.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", arbitrary_types_allowed=True, defer_build=True
    )

    name: str
    title: str = Field(default="", max_length=60, validate_default=True)
    description: str = Field(default="", max_length=1000)
    rules: Sequence[str] = Field(default=(), max_length=12)
    tags: Sequence[str] = Field(default=(), max_length=12)
    marks: SkipValidation[Sequence[str]] = ()
    unit: str = Field(default="moves", pattern=r"^\w[\w ]{0,23}$")
    more_is_better: bool = False
    undo: bool = False
    play_on: bool = False
    time_limit: int | None = Field(default=None, gt=0)
    first_day: dt.date = Field(default=FIRST_DAY, ge=FIRST_DAY)

    @abstractmethod
    def deal(self, chance: Chance) -> Sequence[str]:
        """A new puzzle, as a few strings: its answers."""

    @abstractmethod
    def start(self, answers: Sequence[str]) -> Any:
        """The state before the first move."""

    @abstractmethod
    def move(self, state: Any, move: str) -> Any:
        """The state after `move`. Raise `Refusal` with a reason, if it can't be played."""

    @abstractmethod
    def scene(self, state: Any) -> Scene:
        """What the player may see and do."""

    @abstractmethod
    def result(self, state: Any) -> Result | None:
        """None until the game is won or lost."""

    def read(self, state: Any, text: str) -> str:
        """The move that a line of `text` means. By default it is in capitals, and trimmed."""
        return " ".join(text.split()).upper()

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        """The puzzle that a person's `answers` mean. Raise `Refusal` if they make none."""
        return [answer.strip() for answer in answers]

    def give_up(self, state: Any) -> Any:
        """The state of a game that was given up, whose scene may show the solution."""
        return state

    def at_time(self, state: Any, seconds: float) -> Any:
        """The state so long after the first move. A timed game asks before a move, and at 0:00."""
        return state

    def after_loss(self, state: Any) -> Any:
        """The state from which a lost game is played on, or None if this one can't be."""
        return state

    def preset(self, state: Any) -> Sequence[str]:
        """The moves that the state from `start` has already played."""
        return ()

    def levels(self) -> Sequence[Difficulty]:
        """The difficulties on offer, easiest first. `at_level` applies one."""
        return ("normal",)

    def at_level(self, state: Any, difficulty: Difficulty) -> Any:
        """The state from `start`, at one of the `levels`."""
        return state

    @field_validator("name")
    @classmethod
    def _fits_a_command_and_a_link(cls, name: str) -> str:
        if not re.fullmatch(NAME_PATTERN, name):
            raise ValueError("use up to 40 of a-z, 0-9, - and _, starting with a letter or digit")
        return name

    @field_validator("title")
    @classmethod
    def _titled(cls, title: str, info: ValidationInfo) -> str:
        words = re.split("[-_]", info.data.get("name", ""))
        return printable(title).strip() or " ".join(map(str.capitalize, words))

    @field_validator("description")
    @classmethod
    def _one_line(cls, description: str) -> str:
        return printable(description).strip()

    @field_validator("rules", "tags")
    @classmethod
    def _lines(cls, lines: Sequence[str]) -> tuple[str, ...]:
        if any(len(line) > 1000 for line in lines):
            raise ValueError("each holds up to 1,000 characters")
        return tuple(map(printable, lines))

    @field_validator("marks")
    @classmethod
    def _each_declared_once(cls, given: object) -> tuple[str, ...]:
        marks = tuple(given) if isinstance(given, Iterable) else (given,)
        if not all(isinstance(mark, Mark | CustomMark) for mark in marks):
            raise ValueError("give a list of Mark and CustomMark")
        if len(set(marks)) < len(marks) or len(marks) > MAX_MARKS:
            raise ValueError(f"give up to {MAX_MARKS}, each with a name of its own")
        return marks
