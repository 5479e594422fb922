"""The export file: versioned JSON, checked whole before any of it is used."""

import datetime as dt
import json
from collections import Counter
from typing import Annotated, Literal, cast

from pydantic import (
    AfterValidator,
    AwareDatetime,
    ConfigDict,
    FailFast,
    Field,
    TypeAdapter,
    ValidationError,
    with_config,
)
from typing_extensions import TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.dictionary import MAX_WIDTH
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.history import Origin, SavedGame
from zebradoodle._rules.merging import root_id
from zebradoodle._rules.mode import MAX_BOARDS, MAX_BUDGET, NAME_PATTERN
from zebradoodle._rules.own_list import OwnList
from zebradoodle._rules.settings import setting_fault
from zebradoodle._rules.soundness import game_fault
from zebradoodle._storage.documents import from_document, to_document
from zebradoodle._storage.progress import Progress
from zebradoodle._wording import excerpt

VERSION = 1
MAX_BYTES = 128 * 2**20
# Merging compares each of these with the others, so they are capped far above real play.
_MAX_BRANCHES = 50
_MAX_LISTS = 1000

_STRICT = ConfigDict(strict=True, extra="forbid")
_Name = Annotated[str, Field(pattern=NAME_PATTERN)]
_Word = Annotated[str, Field(min_length=1, max_length=MAX_WIDTH)]
_Words = Annotated[list[_Word], FailFast()]
_Budget = Annotated[int, Field(ge=1, le=MAX_BUDGET)]
_Time = Annotated[AwareDatetime, AfterValidator(dt.datetime.isoformat)]


@with_config(_STRICT)
class _Board(TypedDict):
    answer: _Word
    rows: Annotated[str, Field(pattern="^[GYB ]*$")]
    locked: bool


@with_config(_STRICT)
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


def _sound_game(document: _Game) -> SavedGame:
    game = from_document(document)
    if fault := game_fault(game):
        raise ValueError(fault)
    return game


@with_config(_STRICT)
class _List(TypedDict):
    name: _Name
    title: str
    boards: Annotated[int, Field(ge=1, le=MAX_BOARDS)]
    budget: _Budget
    any_letters: bool
    words: dict[str, str]


class _Heading(TypedDict):
    format: Literal["zebradoodle"]
    version: Annotated[int, Field(ge=1, strict=True)]


@with_config(_STRICT)
class _Export(_Heading):
    settings: dict[str, str]
    lists: Annotated[list[_List], FailFast(), Field(max_length=_MAX_LISTS)]
    games: Annotated[list[Annotated[_Game, AfterValidator(_sound_game)]], FailFast()]


_HEADING = TypeAdapter(_Heading)
_EXPORT = TypeAdapter(_Export)


def write_export(progress: Progress) -> bytes:
    document = {
        "format": "zebradoodle",
        "version": VERSION,
        "settings": progress.settings,
        "lists": [{**own._asdict(), "words": words} for own, words in progress.lists],
        "games": list(map(to_document, progress.games)),
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def read_export(data: bytes) -> Progress:
    if len(data) > MAX_BYTES:
        raise refused(f"the file is over the limit of {MAX_BYTES // 2**20} MB")
    try:
        # An editor, or a shell's redirection, may have added a byte order mark or used UTF-16.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise refused("the file is not text, so it is not a Zebradoodle export") from None
    try:
        export = _EXPORT.validate_json(text)
    except ValidationError as error:
        _check_heading(text)
        first = error.errors(include_input=False)[0]
        place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in first["loc"])
        why = first["msg"].removeprefix("Value error, ")
        raise refused(f"{excerpt(place.lstrip('.'), 80)}: {why}") from None
    _check_version(export)
    games = cast(list[SavedGame], export["games"])
    for name, value in export["settings"].items():
        if fault := setting_fault(name, value):
            raise refused(f"settings: {fault}")
    if max(Counter(map(root_id, games)).values(), default=0) > _MAX_BRANCHES:
        raise refused(f"games: more than {_MAX_BRANCHES} have the same id")
    if len({each["name"] for each in export["lists"]}) < len(export["lists"]):
        raise refused("lists: two have the same name")
    return Progress(export["settings"], list(map(_own_list, export["lists"])), games)


def refused(why: str) -> ZebradoodleError:
    return ZebradoodleError(f"Nothing was imported: {why}")


def _own_list(each: _List) -> tuple[OwnList, dict[str, str]]:
    own = OwnList(each["name"], each["title"], each["boards"], each["budget"], each["any_letters"])
    return own, each["words"]


def _check_heading(text: str) -> None:
    """A file of another kind or version has faults all through. Name that, and not those."""
    try:
        _check_version(_HEADING.validate_json(text))
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        if first["type"] == "json_invalid":
            raise refused(
                f"the file is cut short or is not JSON ({first['ctx']['error']})"
            ) from None
        raise refused("the file is not a Zebradoodle export") from None


def _check_version(heading: _Heading) -> None:
    if heading["version"] > VERSION:
        raise refused(
            f"the file is from a newer Zebradoodle (format {heading['version']}, and this one "
            f"reads {VERSION}). Upgrade to import it."
        )
