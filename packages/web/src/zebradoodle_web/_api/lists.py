"""Routes for word lists. A body is the list's file, and the query has the options."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any, Literal

from pydantic import Base64Bytes, Field, NonNegativeInt

from zebradoodle import ZebradoodleError, message
from zebradoodle_web._api.exchange import Fields, Request
from zebradoodle_web._private import excerpt


class _Change(Fields):
    filename: str = ""
    dry_run: bool = False
    keep_words: bool = False
    guesses_bytes: int | None = None
    """How much of the end of the body is a second file, of extra guesses."""
    extras_bytes: int | None = None
    """How much of the body, after even those, is `_Extras` as JSON."""
    title: str | None = None
    game: str | None = None
    # People type these, so `_number` reads them, and says what is wrong in their words.
    boards: str | None = None
    budget: str | None = None
    any_letters: bool | None = None
    language: str | None = None
    clue: bool | None = None
    hints: bool | None = None
    order: str | None = None
    start: str | None = None
    days: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    column: str | None = None
    columns: str | None = None
    header: str | None = None


class _Edit(Fields):
    kind: Literal["entry", "header", "heading", "out"] | None = None
    cells: list[str] | None = None


class _Extras(Fields):
    edits: dict[int, _Edit] = Field(default_factory=dict)
    pictures: dict[str, Base64Bytes] = Field(default_factory=dict)


class _Page(Fields):
    search: str = ""
    skip: NonNegativeInt = 0
    first: str = ""


class _Row(Fields):
    version: float | None = None
    line: NonNegativeInt = 0
    word: str | None = None
    clue: str | None = None
    set: str | None = None
    cells: dict[str, str] = Field(default_factory=dict)
    date: str | None = None
    remove: bool = False


class _Day(Fields):
    date: str
    puzzle: bool
    word: str = ""


class _SetStart(Fields):
    set: str
    date: str


def choices(request: Request) -> object:
    languages = request.service.modes.languages()
    return {
        "languages": [{"code": each.code, "name": each.name} for each in languages],
        "encodings": list(request.service.lists.ENCODINGS),
    }


def add(request: Request) -> object:
    lists, asked = request.service.lists, request.options(_Change)
    if not (asked.title or "").strip():
        raise ZebradoodleError(message("Give the list a title."))
    data, options = _read(request, asked)
    name = lists.name_for(asked.title or "")
    if asked.dry_run:
        return lists.preview(name, data, asked.filename, True, **options)
    return lists.add(name, data, asked.filename, **options)


def update(request: Request) -> object:
    lists, asked = request.service.lists, request.options(_Change)
    data, options = _read(request, asked)
    words = None if asked.keep_words else data
    if asked.dry_run:
        return lists.preview(request.subject, words, asked.filename, False, **options)
    return lists.update(request.subject, words, asked.filename, **options)


def page(request: Request) -> object:
    return request.service.lists.page(request.subject, **request.options(_Page).model_dump())


def export(request: Request) -> object:
    text = request.service.lists.export(request.subject).decode()
    return {"name": f"{request.subject}.csv", "csv": text}


def edit_row(request: Request) -> object:
    return request.service.lists.edit_row(request.subject, **request.json(_Row).model_dump())


def edit_day(request: Request) -> object:
    asked = request.json(_Day)
    return request.service.lists.edit_day(request.subject, asked.date, asked.puzzle, asked.word)


def begin_set(request: Request) -> object:
    asked = request.json(_SetStart)
    return request.service.lists.begin_set(request.subject, asked.set, asked.date)


def remove(request: Request) -> object:
    request.service.lists.remove(request.subject)
    return {}


def _read(request: Request, asked: _Change) -> tuple[bytes, dict[str, Any]]:
    own = {"filename", "dry_run", "keep_words", "guesses_bytes", "extras_bytes"}
    options = asked.model_dump(exclude=own)
    options |= {"boards": _number(asked.boards), "budget": _number(asked.budget)}
    body, tail = _cut(request.body, asked.extras_bytes, "extras_bytes")
    if tail:
        extras = replace(request, body=tail).json(_Extras)
        # A browser tells a picture's name, but not its folder.
        pictures = {name.casefold(): data for name, data in extras.pictures.items()}
        options["pictures"] = lambda cell: pictures.get(PureWindowsPath(cell).name.casefold())
        options["edits"] = {place: (e.kind, e.cells) for place, e in extras.edits.items()}
    body, options["guesses"] = _cut(body, asked.guesses_bytes, "guesses_bytes")
    return body, options


def _cut(body: bytes, size: int | None, name: str) -> tuple[bytes, bytes | None]:
    if size is None:
        return body, None
    if not 0 <= size <= len(body):
        raise ZebradoodleError(f"“{name}” must be from 0 to the length of the body.")
    return body[: len(body) - size], body[len(body) - size :]


def _number(text: str | None) -> int | None:
    try:
        return None if text is None else int(text)
    except ValueError:
        typed = excerpt(text or "")
        error = message("Give boards and guesses as whole numbers, not “{text}”.", text=typed)
        raise ZebradoodleError(error) from None
