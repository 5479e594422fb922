"""Cutting a JSON file into parts without parsing them.

A parser builds a whole document before anything can be checked, which takes tens of times the
file's size in memory. Parts can be measured first, and then parsed and checked one at a time.
"""

import json
import re
from collections.abc import Iterator

_STRING = rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_SCALAR = rb'[^\s"\[\]{},:]++'
_SPACE = re.compile(rb"[ \t\r\n]*+")
_KEY = re.compile(rb"(%s)[ \t\r\n]*+:[ \t\r\n]*+" % _STRING)
_PLAIN_VALUE = re.compile(_STRING + b"|" + _SCALAR)
_UP_TO_BRACKET = re.compile(rb'[^"\[\]{}]*+(?:%s[^"\[\]{}]*+)*+[\[\]{}]' % _STRING)
_TOKEN = re.compile(rb"%s|([\[{])|([\]}])|(,)|(%s)" % (_STRING, _SCALAR))
_MAX_DEPTH = 50


class MalformedError(Exception):
    """The text is not JSON, from about `line` on."""

    def __init__(self, data: bytes, at: int) -> None:
        self.line = data.count(b"\n", 0, at) + 1


def members(data: bytes) -> Iterator[tuple[str, slice]]:
    """Each key of the object that is all of `data`, with where its value is."""
    at = _skip_space(data, 0)
    if not data.startswith(b"{", at):
        # JSON of another kind has no members, but what is not JSON is an error.
        json_end = _value_end(data, at)
        if _skip_space(data, json_end) < len(data):
            raise MalformedError(data, json_end)
        return
    at, more = _first(data, at, b"}")
    while more:
        key = _KEY.match(data, at)
        if not key:
            raise MalformedError(data, at)
        try:
            name = json.loads(key[1])
        except ValueError:
            raise MalformedError(data, at) from None
        end = _value_end(data, key.end())
        yield name, slice(key.end(), end)
        at, more = _next(data, end, b"}")
    if at < len(data):
        raise MalformedError(data, at)


def elements(data: bytes, start: int) -> Iterator[slice]:
    """Where each value is in the array that opens at `start`."""
    at, more = _first(data, start, b"]")
    while more:
        end = _value_end(data, at)
        yield slice(at, end)
        at, more = _next(data, end, b"]")


def exceeds(data: bytes, part: slice, limit: int) -> bool:
    """Whether any array or object has over `limit` entries, or over `limit` values are not text."""
    if part.stop - part.start <= limit:
        return False
    commas, others = [0], 0
    for token in _TOKEN.finditer(data, part.start, part.stop):
        opening, closing, comma, scalar = token.groups()
        if opening:
            commas.append(0)
        elif closing:
            commas.pop()
        elif comma:
            commas[-1] += 1
        others += bool(opening or scalar)
        if commas[-1] >= limit or others > limit:
            return True
    return False


def _skip_space(data: bytes, at: int) -> int:
    space = _SPACE.match(data, at)
    assert space
    return space.end()


def _first(data: bytes, opening: int, closing: bytes) -> tuple[int, bool]:
    """Where to go on after an opening bracket, and whether an entry is there."""
    at = _skip_space(data, opening + 1)
    return (_skip_space(data, at + 1), False) if data.startswith(closing, at) else (at, True)


def _next(data: bytes, end: int, closing: bytes) -> tuple[int, bool]:
    """Where to go on after an entry, and whether another is there."""
    at = _skip_space(data, end)
    if not data.startswith((b",", closing), at):
        raise MalformedError(data, at)
    return _skip_space(data, at + 1), data.startswith(b",", at)


def _value_end(data: bytes, at: int) -> int:
    if plain := _PLAIN_VALUE.match(data, at):
        return plain.end()
    depth = 0
    while (bracket := _UP_TO_BRACKET.match(data, at)) and 0 <= depth < _MAX_DEPTH:
        at = bracket.end()
        depth += 1 if data[at - 1] in b"[{" else -1
        if not depth:
            return at
    raise MalformedError(data, at)
