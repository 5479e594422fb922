"""The export file: versioned JSON, checked whole before any of it is used.

It has no limit of size, since whatever a save can hold must go out and come back. So it is
written and read one game or list at a time: a whole file, parsed, takes many times its size.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from typing import Any

import ijson
from pydantic import TypeAdapter, ValidationError

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.settings import setting_problem
from zebradoodle._messages import saves
from zebradoodle._storage import carried
from zebradoodle._storage.export_fields import list_document, read_carried, read_game, read_list
from zebradoodle._storage.merging import MAX_BRANCHES, root_id
from zebradoodle._storage.progress import Progress, Signature
from zebradoodle._wording import excerpt

VERSION = 3
# The most entries in one array or object. A word list at its limit has the most.
_MAX_ENTRIES = 500_000
_MAX_DEPTH = 50
# Room for any that a later format may add, so that its version can still be found.
_MAX_FIELDS = 100
# pydantic describes all errors or none, and each description takes a kilobyte.
_MAX_ERRORS = 1000

_OPENINGS, _ENDS = {"start_map", "start_array"}, {"end_map", "end_array"}
_TEXTS = {"map_key", "string"}

_HEADING = ("format", "version")
_ARRAYS = ("lists", "games", "carried")
_OPTIONAL = ("carried", "homework")
_SETTINGS = TypeAdapter(dict[str, str])
_SIGNATURE = TypeAdapter(Signature)


class _Parts:
    """The values in a file, built one at a time from the parser's events, and never too large."""

    def __init__(self, data: bytes) -> None:
        self._events = ijson.basic_parse(BytesIO(data), use_float=True, buf_size=2**18)
        self.fields: list[str] = []
        self._place, self._room = "", 0

    def __iter__(self) -> Iterator[tuple[str, str, Any]]:
        """The field, place and value of each part: a field, or an entry of one that is an array."""
        if next(self._events)[0] != "start_map":
            raise ZebradoodleError(saves.NOT_AN_EXPORT())
        for event, name in self._events:
            if event == "end_map":
                continue  # The parser has yet to see if anything follows.
            if name in self.fields or len(self.fields) > _MAX_FIELDS:
                raise ZebradoodleError(saves.NOT_AN_EXPORT())
            self.fields.append(name)
            first = next(self._events)
            if name not in _ARRAYS or first[0] != "start_array":
                yield name, name, self._part(name, *first)
                continue
            for index, entry in enumerate(iter(self._events.__next__, ("end_array", None))):
                yield name, (place := f"{name}[{index}]"), self._part(place, *entry)

    def _part(self, place: str, event: str, value: object) -> Any:
        # Text takes about the memory of its bytes, and other values take far more.
        self._place, self._room = place, _MAX_ENTRIES
        return self._built(event, _MAX_DEPTH) if event in _OPENINGS else value

    def _built(self, event: str, depth: int) -> Any:
        """The array or object that `event` opened."""
        self._room -= 1
        if self._room < 0 or not depth:
            raise self._too_large()
        # An object's keys and values take turns.
        entries: list[Any] = []
        most = _MAX_ENTRIES if event == "start_array" else 2 * _MAX_ENTRIES
        for kind, entry in islice(self._events, most + 1):
            if kind in _TEXTS:
                entries.append(entry)
            elif kind in _ENDS:
                pairs = iter(entries)
                return dict(zip(pairs, pairs, strict=True)) if kind == "end_map" else entries
            elif kind in _OPENINGS:
                entries.append(self._built(kind, depth - 1))
            else:
                self._room -= 1
                entries.append(entry)
        raise self._too_large()

    def _too_large(self) -> ZebradoodleError:
        limits = f"it has more than {_MAX_ENTRIES:,} entries, or {_MAX_DEPTH} levels"
        return _refused(self._place, limits)


def write_export(progress: Progress) -> Iterator[bytes]:
    """The file, in pieces."""
    heading = {"format": "zebradoodle", "version": VERSION, "settings": progress.settings}
    signed = {"homework": progress.homework} if progress.homework else {}
    yield _json({**heading, **signed}).removesuffix(b"}")
    if progress.carried:
        yield from _array("carried", map(_json, map(carried.to_document, progress.carried)))
    yield from _array("lists", map(_json, map(list_document, progress.lists)))
    yield from _array("games", (game.text().encode() for game in progress.games))
    yield b"}\n"


def read_export(data: bytes) -> Progress:
    """All that is in an export of any released format, or an error that names what is wrong."""
    try:
        # An editor, or a shell's redirection, may have added a byte order mark or used UTF-16.
        if (encoding := json.detect_encoding(data)) != "utf-8":
            data = data.decode(encoding).encode()
        return _read(_Parts(data))
    except (ijson.JSONError, UnicodeError, StopIteration):
        raise ZebradoodleError(saves.NOT_JSON()) from None


def _json(document: object) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def _array(name: str, documents: Iterable[bytes]) -> Iterator[bytes]:
    yield f',"{name}":['.encode()
    for index, document in enumerate(documents):
        yield (b"," if index else b"") + document
    yield b"]"


def _read(parts: _Parts) -> Progress:
    heading: dict[str, object] = {}
    found: dict[str, list[Any]] = {name: [] for name in ("settings", *_ARRAYS, "homework")}
    refusal = None
    for name, place, value in parts:
        if name in _HEADING:
            heading[name] = value
        elif not refusal:
            try:
                checked = _checked(name, place, value)
                found[name].append(checked)
            except ZebradoodleError as error:
                refusal = error
        if refusal and len(heading) == len(_HEADING):
            break
    # A file of another kind or version is wrong all through. Name that, and not the details.
    _check_version(*map(heading.get, _HEADING))
    if refusal:
        raise refusal
    for name in found:
        if name not in (*parts.fields, *_OPTIONAL):
            raise _refused(name, "Field required")
    (settings,), lists, played, figures, signed = found.values()
    if max(Counter(root_id(game.id) for game in played).values(), default=0) > MAX_BRANCHES:
        raise _refused("games", f"more than {MAX_BRANCHES} have the same id")
    if len({whole.own.name for whole in lists}) < len(lists):
        raise _refused("lists", "two have the same name")
    return Progress(settings, lists, played, figures, *signed)


def _check_version(name: object, version: object) -> None:
    if name != "zebradoodle" or type(version) is not int or version < 1:
        raise ZebradoodleError(saves.NOT_AN_EXPORT())
    if version > VERSION:
        raise ZebradoodleError(saves.EXPORT_TOO_NEW(found=version, known=VERSION))


def _read_settings(text: bytes) -> dict[str, str]:
    settings = _SETTINGS.validate_json(text, strict=True)
    for name, value in settings.items():
        if problem := setting_problem(name, value):
            raise ValueError(problem)
    return settings


def _checked(name: str, place: str, value: object) -> object:
    if name in _ARRAYS and place == name:
        raise _refused(name, "Input should be a valid array")
    # As JSON, since pydantic's strict mode then takes text for a date, and a list for a tuple.
    text = json.dumps(value, check_circular=False).encode()
    try:
        match name:
            case "games":
                guessing = not (isinstance(value, dict) and "shown" in value)
                return read_game(text, guessing=guessing)
            case "lists":
                return read_list(text)
            case "carried":
                return read_carried(text)
            case "settings":
                return _read_settings(text)
            case "homework":
                return _SIGNATURE.validate_json(text, strict=True)
        raise ValueError("there is no such field")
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
