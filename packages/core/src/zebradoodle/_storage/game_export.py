"""A game in an export: the fields that it must have, in any released format."""

import datetime as dt
from typing import Annotated, Literal, NotRequired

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

from zebradoodle._rules.dealing import MAX_PROMPT
from zebradoodle._rules.dictionary import MAX_PHRASE
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.history import Origin, SavedGame
from zebradoodle._rules.legend import MAX_MARKS, Colour
from zebradoodle._rules.mode import MAX_BOARDS, MAX_BUDGET, MAX_COLUMNS, MAX_PER_BOARD, NAME_PATTERN
from zebradoodle._rules.validation import game_problem
from zebradoodle._storage.documents import from_document

STRICT = ConfigDict(strict=True, extra="forbid")
_Name = Annotated[str, Field(pattern=NAME_PATTERN)]
# A tile may be a dozen characters, as some emoji are.
_Word = Annotated[str, Field(min_length=1, max_length=MAX_PHRASE * 16)]
_Text = Annotated[str, Field(max_length=1000)]
_Place = Annotated[int, Field(ge=0, le=MAX_PHRASE)]
_Words = Annotated[list[_Word], FailFast()]
_Budget = Annotated[int, Field(ge=1, le=MAX_BUDGET)]
_Time = Annotated[AwareDatetime, AfterValidator(dt.datetime.isoformat)]


@with_config(STRICT)
class _Board(TypedDict):
    answer: _Word
    rows: Annotated[str, Field(pattern="^[GYBa-z. ]*$")]
    locked: bool
    done: NotRequired[bool]
    cells: NotRequired[
        Annotated[list[Annotated[list[tuple[_Text, _Text, _Text | None]], FailFast()]], FailFast()]
    ]


@with_config(STRICT)
class _Mark(TypedDict):
    name: str
    meaning: str
    colour: Colour
    sign: str
    square: str
    letter: str


@with_config(STRICT)
class _Display(TypedDict, total=False):
    title: _Text
    # A game in hand keeps the marks that its mode has dropped, beside the new ones.
    marks: Annotated[list[_Mark | _Text], FailFast(), Field(max_length=2 * MAX_MARKS)]
    present_colour: Colour
    columns: Annotated[list[_Text], FailFast(), Field(max_length=MAX_COLUMNS)]
    direction: Literal["ltr", "rtl"]
    same_width: bool
    more_is_better: bool


@with_config(STRICT)
class _Game(TypedDict):
    id: Annotated[str, Field(pattern="^[A-Za-z0-9]{1,64}(-[0-9a-f]{12})?$")]
    mode: _Name
    origin: Origin
    date: Annotated[dt.date, AfterValidator(dt.date.isoformat)] | None
    began: _Time | None
    moved: _Time
    answers: Annotated[_Words, Field(min_length=1, max_length=MAX_BOARDS * MAX_PER_BOARD)]
    budget: _Budget | None
    difficulty: Difficulty
    opening: _Words
    guesses: _Words
    hints: Annotated[list[int], FailFast()]
    gave_up: bool
    boards: Annotated[list[_Board], FailFast()]
    width: NotRequired[_Place]
    given: NotRequired[Annotated[list[tuple[_Place, _Word]], FailFast()]]
    prompt: NotRequired[Annotated[str, Field(max_length=MAX_PROMPT)]]
    outcome: NotRequired[Literal["won", "lost"]]
    tiles: NotRequired[dict[_Word, _Words]]
    display: NotRequired[_Display]
    edition: NotRequired[Annotated[float, Field(ge=0, lt=1e12)]]


_GAME = TypeAdapter(_Game)


def read_game(text: bytes, version: int) -> SavedGame:
    """One game of an export of format `version`. Raises `ValueError` if it is not valid."""
    try:
        game = from_document(_GAME.validate_json(text))
    except KeyError:
        raise ValueError("a row holds a mark that the game does not have") from None
    if problem := game_problem(game):
        raise ValueError(problem)
    return game
