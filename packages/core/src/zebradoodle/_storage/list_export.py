"""A word list in an export: its fields, and how it joins the lists of a save."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, NamedTuple

from pydantic import ConfigDict, Field, TypeAdapter, with_config
from typing_extensions import TypedDict

from zebradoodle._rules import merging
from zebradoodle._rules.mode import MAX_BOARDS, MAX_BUDGET, NAME_PATTERN
from zebradoodle._rules.own_list import OwnList
from zebradoodle._storage import lists
from zebradoodle._storage.database import Connection


class WholeList(NamedTuple):
    own: OwnList
    words: dict[str, str]


@with_config(ConfigDict(strict=True, extra="forbid"))
class _List(TypedDict):
    name: Annotated[str, Field(pattern=NAME_PATTERN)]
    title: str
    boards: Annotated[int, Field(ge=1, le=MAX_BOARDS)]
    budget: Annotated[int, Field(ge=1, le=MAX_BUDGET)]
    any_letters: bool
    words: dict[str, str]


_LIST = TypeAdapter(_List)


def read_list(text: bytes, version: int) -> WholeList:
    """One list of an export of format `version`. Raises `ValueError` if it is not valid."""
    each = _LIST.validate_json(text)
    own = OwnList(each["name"], each["title"], each["boards"], each["budget"], each["any_letters"])
    return WholeList(own, each["words"])


def list_document(whole: WholeList) -> dict[str, object]:
    """The list as today's format has it."""
    return {**whole.own._asdict(), "words": whole.words}


def stored_lists(db: Connection) -> Iterator[WholeList]:
    """Each list of a save, read only when its turn comes."""
    return (WholeList(own, lists.words(db, own.name)) for own in lists.everything(db))


def merge_lists(
    db: Connection, incoming: Iterable[WholeList], declared: Collection[str]
) -> tuple[int, dict[str, str]]:
    """Add the lists that `db` lacks. Returns how many, and the name here of each that differs."""
    ours, added, renamed = lists.everything(db), 0, {}
    for theirs, words in incoming:
        digest = lists.digest(words)
        own = merging.settled(theirs, digest, ours, declared)
        if own.name != theirs.name:
            renamed[theirs.name] = own.name
        if own not in ours:
            lists.put(db, own, words)
            ours[own] = digest
            added += 1
    return added, renamed
