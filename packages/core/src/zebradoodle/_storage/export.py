"""The export file: versioned JSON, checked whole before any of it is used.

It has no limit of size, since whatever a save can hold must go out and come back. So it is
written and read one game or list at a time.
"""

import codecs
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import saves
from zebradoodle._rules.merging import MAX_BRANCHES, root_id
from zebradoodle._rules.settings import setting_problem
from zebradoodle._storage import carried, json_parts
from zebradoodle._storage.documents import to_document
from zebradoodle._storage.export_fields import list_document, read_carried, read_game, read_list
from zebradoodle._storage.progress import Progress
from zebradoodle._wording import excerpt

VERSION = 2
_FIELDS = ("format", "version", "settings", "lists", "games")
_OPTIONAL_FIELDS = ("carried",)
# The most entries in one array or object. A word list at its limit has the most.
_MAX_ENTRIES = 500_000
_MAX_SETTINGS = 100_000
# Room for any that a later format may add, so that its version can still be found.
_MAX_FIELDS = 100
# pydantic describes all errors or none, and each description takes a kilobyte.
_MAX_ERRORS = 1000

_SETTINGS = TypeAdapter(dict[str, str])
_Part = TypeVar("_Part")


def write_export(progress: Progress) -> Iterator[bytes]:
    """The file, in pieces."""
    heading = {"format": "zebradoodle", "version": VERSION, "settings": progress.settings}
    yield _json(heading).removesuffix(b"}")
    if progress.carried:
        yield from _array("carried", map(carried.to_document, progress.carried))
    yield from _array("lists", map(list_document, progress.lists))
    yield from _array("games", map(to_document, progress.games))
    yield b"}\n"


def read_export(data: bytes) -> Progress:
    """All that is in an export of any released format, or an error that names what is wrong."""
    data = _as_utf8(data)
    try:
        return _read(data)
    except json_parts.MalformedError as error:
        raise ZebradoodleError(saves.NOT_JSON(line=error.line)) from None


def _json(document: object) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def _array(name: str, documents: Iterable[object]) -> Iterator[bytes]:
    yield f',"{name}":['.encode()
    for index, document in enumerate(documents):
        yield b"," * bool(index) + _json(document)
    yield b"]"


def _as_utf8(data: bytes) -> bytes:
    # An editor, or a shell's redirection, may have added a byte order mark or used UTF-16.
    encoding = json.detect_encoding(data)
    try:
        if encoding != "utf-8":
            return data.decode(encoding).encode()
        codecs.getincrementaldecoder(encoding)().decode(data[:4096])
    except UnicodeError:
        raise ZebradoodleError(saves.NOT_TEXT()) from None
    return data


def _read(data: bytes) -> Progress:
    found = list(islice(json_parts.members(data), _MAX_FIELDS))
    fields = dict(found)
    # A file of another kind or version is wrong all through. Name that, and not the details.
    _check_version(data, fields)
    for name in (*fields, *_FIELDS):
        if name not in (*_FIELDS, *_OPTIONAL_FIELDS) or name not in fields:
            raise _refused(name, "Field required" if name in _FIELDS else "there is no such field")
    if len(found) > len(fields):
        raise ZebradoodleError(saves.NOT_AN_EXPORT())

    def each(name: str, read: Callable[[bytes], _Part]) -> list[_Part]:
        start = fields[name].start
        if not data.startswith(b"[", start):
            raise _refused(name, "Input should be a valid array")
        return [
            _parse(data, part, f"{name}[{index}]", read, _MAX_ENTRIES)
            for index, part in enumerate(json_parts.elements(data, start))
        ]

    settings = _parse(data, fields["settings"], "settings", _read_settings, _MAX_SETTINGS)
    lists, games = each("lists", read_list), each("games", read_game)
    if max(Counter(map(root_id, games)).values(), default=0) > MAX_BRANCHES:
        raise _refused("games", f"more than {MAX_BRANCHES} have the same id")
    if len({whole.own.name for whole in lists}) < len(lists):
        raise _refused("lists", "two have the same name")
    figures = each("carried", read_carried) if "carried" in fields else []
    return Progress(settings, lists, games, figures)


def _check_version(data: bytes, fields: dict[str, slice]) -> None:
    name, version = (data[fields[key]] if key in fields else b"" for key in ("format", "version"))
    if name != b'"zebradoodle"' or not version.isdigit() or len(version) > 9 or not int(version):
        raise ZebradoodleError(saves.NOT_AN_EXPORT())
    if int(version) > VERSION:
        raise ZebradoodleError(saves.EXPORT_TOO_NEW(found=int(version), known=VERSION))


def _read_settings(text: bytes) -> dict[str, str]:
    settings = _SETTINGS.validate_json(text, strict=True)
    for name, value in settings.items():
        if problem := setting_problem(name, value):
            raise ValueError(problem)
    return settings


def _parse(
    data: bytes, part: slice, place: str, read: Callable[[bytes], _Part], limit: int
) -> _Part:
    if json_parts.exceeds(data, part, limit):
        raise _refused(place, f"it has more than {limit:,} entries")
    try:
        return read(data[part])
    except ValidationError as error:
        if error.error_count() > _MAX_ERRORS:
            raise _refused(place, f"{error.error_count():,} of its entries are wrong") from None
        first = error.errors(include_input=False)[0]
        place += "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in first["loc"])
        raise _refused(place, first["msg"].removeprefix("Value error, ")) from None
    except ValueError as error:
        raise _refused(place, str(error)) from None


def _refused(place: str, problem: str) -> ZebradoodleError:
    return ZebradoodleError(saves.BAD_FIELD(place=excerpt(place, 80), problem=problem))
