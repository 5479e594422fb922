"""A game in an export: the fields that it must have, in any released format."""

import datetime as dt
from typing import Annotated

from pydantic import (
    AfterValidator,
    AwareDatetime,
    ConfigDict,
    FailFast,
    Field,
    TypeAdapter,
    with_config,
)
from typing_extensions import TypedDict

from zebradoodle._rules.dictionary import MAX_WIDTH
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.history import Origin, SavedGame
from zebradoodle._rules.mode import MAX_BOARDS, MAX_BUDGET, NAME_PATTERN
from zebradoodle._rules.soundness import game_fault
from zebradoodle._storage.documents import from_document

STRICT = ConfigDict(strict=True, extra="forbid")
_Name = Annotated[str, Field(pattern=NAME_PATTERN)]
_Word = Annotated[str, Field(min_length=1, max_length=MAX_WIDTH)]
_Words = Annotated[list[_Word], FailFast()]
_Budget = Annotated[int, Field(ge=1, le=MAX_BUDGET)]
_Time = Annotated[AwareDatetime, AfterValidator(dt.datetime.isoformat)]


@with_config(STRICT)
class _Board(TypedDict):
    answer: _Word
    rows: Annotated[str, Field(pattern="^[GYB ]*$")]
    locked: bool


@with_config(STRICT)
class _Game(TypedDict):
    id: Annotated[str, Field(pattern="^[A-Za-z0-9]{1,64}(-[0-9a-f]{12})?$")]
    mode: _Name
    origin: Origin
    date: Annotated[dt.date, AfterValidator(dt.date.isoformat)] | None
    began: _Time | None
    moved: _Time
    answers: Annotated[_Words, Field(min_length=1, max_length=MAX_BOARDS)]
    budget: _Budget | None
    difficulty: Difficulty
    opening: _Words
    guesses: _Words
    hints: Annotated[list[int], FailFast()]
    gave_up: bool
    boards: Annotated[list[_Board], FailFast()]


_GAME = TypeAdapter(_Game)


def read_game(text: bytes, version: int) -> SavedGame:
    """One game of an export of format `version`. Raises `ValueError` if it is not valid."""
    game = from_document(_GAME.validate_json(text))
    if problem := game_fault(game):
        raise ValueError(problem)
    return game
