"""A word list in an export: its fields, and how it joins the lists of a save."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Literal, NamedTuple, NotRequired

from pydantic import AfterValidator, ConfigDict, FailFast, Field, TypeAdapter, with_config
from typing_extensions import TypedDict

from zebradoodle._rules.list_merging import merged_list
from zebradoodle._rules.mode import MAX_BUDGET, NAME_PATTERN
from zebradoodle._rules.own_list import OwnList, Words
from zebradoodle._rules.position import MOST_SHOWN
from zebradoodle._storage import lists
from zebradoodle._storage.database import Connection

_STRICT = ConfigDict(strict=True, extra="forbid")
_Name = Annotated[str, Field(pattern=NAME_PATTERN)]
_Digest = Annotated[str, Field(pattern="^[0-9a-f]{1,64}$")]
_Boards = Annotated[int, Field(ge=1, le=MOST_SHOWN)]
_Budget = Annotated[int, Field(ge=1, le=MAX_BUDGET)]
_Date = Annotated[
    dt.date, Field(gt=dt.date(2000, 1, 1), lt=dt.date(9000, 1, 1)), AfterValidator(str)
]


class WholeList(NamedTuple):
    own: OwnList
    words: dict[str, Words]
    """The words of its editions, by digest."""


@with_config(_STRICT)
class _Edition(TypedDict, total=False):
    title: str
    boards: _Boards
    budget: _Budget
    any_letters: bool
    language: Annotated[str, Field(pattern="^[a-z0-9-]{0,40}$")]
    clue: bool
    hints: bool
    order: Literal["", "shuffled", "file"]
    start: _Date
    days: list[Annotated[int, Field(ge=0, le=6)]]
    dates: Annotated[list[_Date], FailFast()]
    offset: Annotated[int, Field(gt=-(10**9), lt=10**9)]
    words: _Digest
    base: _Digest
    as_written: bool
    made: Annotated[float, Field(ge=0, lt=1e12)]
    since: _Date
    until: _Date


@with_config(_STRICT)
class _Words(TypedDict):
    entries: dict[str, str] | None  # None for the latest, which the list's own `words` has
    spellings: dict[str, str]
    dates: dict[str, Annotated[list[str], FailFast()]]
    guesses: Annotated[list[str], FailFast()]


@with_config(_STRICT)
class _History(TypedDict):
    id: _Digest
    seed: _Name
    removed: bool
    editions: Annotated[list[_Edition], Field(min_length=1, max_length=10_000)]
    words: dict[_Digest, _Words]


@with_config(_STRICT)
class _List(TypedDict):
    """The latest edition, in the fields of format 1. Format 2 adds the `history`."""

    name: _Name
    title: str
    boards: _Boards
    budget: _Budget
    any_letters: bool
    words: dict[str, str]
    history: NotRequired[_History]


_LIST = TypeAdapter(_List)


def read_list(text: bytes, version: int) -> WholeList:
    """One list of an export of format `version`. Raises `ValueError` if it is not valid."""
    each = _LIST.validate_json(text)
    if "history" not in each:
        key = lists.digest(only := Words(each["words"]))
        options = each["title"], each["boards"], each["budget"], each["any_letters"]
        return WholeList(lists.released(each["name"], *options, key), {key: only})
    own = lists.from_document({**each["history"], "name": each["name"]})
    words = {
        key: Words(
            part["entries"] or each["words"], part["spellings"], part["dates"], part["guesses"]
        )
        for key, part in each["history"]["words"].items()
    }
    if words.keys() != set(own.digests) or {e.base for e in own.editions} - {"", *words}:
        raise ValueError("its editions and its words do not match")
    return WholeList(own.with_editions(()), words)


def list_document(whole: WholeList) -> dict[str, object]:
    """The list as today's format has it."""
    own, latest = whole.own, whole.own.latest
    options = latest.title, latest.boards, latest.budget, latest.any_letters
    document = {
        "name": own.name,
        "title": latest.title,
        "boards": latest.boards,
        "budget": latest.budget,
        "any_letters": latest.any_letters,
        "words": whole.words[latest.words].entries,
    }
    if own == lists.released(own.name, *options, latest.words):
        return document
    history = lists.to_document(own)
    del history["name"]
    history["words"] = {key: words._asdict() for key, words in whole.words.items()}
    history["words"][latest.words]["entries"] = None
    return {**document, "history": history}


def stored_lists(db: Connection) -> Iterator[WholeList]:
    """Each list of a save, read only when its turn comes."""
    for own in lists.everything(db):
        yield WholeList(own, {key: lists.words(db, own.name, key) for key in own.digests})


def merge_lists(
    db: Connection, incoming: Iterable[WholeList], declared: Collection[str]
) -> tuple[int, dict[str, str]]:
    """Add the lists and editions that `db` lacks.

    Returns how many lists gained anything, and the name here of each whose name differs.
    """
    ours, changed, renamed = {own.name: own for own in lists.everything(db)}, 0, {}
    for theirs, words in incoming:
        own = merged_list(theirs, ours.values(), declared)
        if own.name != theirs.name:
            renamed[theirs.name] = own.name
        if own != (before := ours.get(own.name)):
            lacking = set(own.digests).difference(before.digests if before else ())
            lists.put(db, own, {key: lists.packed(words[key]) for key in lacking})
            ours[own.name] = own
            changed += 1
    return changed, renamed
