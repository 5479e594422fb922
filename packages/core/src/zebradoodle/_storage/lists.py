"""The tables of players' own word lists. Their parts stand apart, to be read only for play.

Release 1 kept one set of words, under the list's name. Such rows are read as they are, and are
renamed when the list is next written.
"""

import datetime as dt
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from zebradoodle._lists.own_list import GUESS, Edition, OwnList, Publication, new_list
from zebradoodle._lists.table import Part
from zebradoodle._storage.checksum import from_stored, to_stored

_DATES = ("start", "since", "until")
_PLAIN = Edition("")


def everything(db: Connection) -> list[OwnList]:
    """Each list, removed ones too, without its words."""
    return [_parsed(row[0]) for row in db.execute("SELECT document FROM lists ORDER BY name")]


def part(db: Connection, name: str, key: str) -> Part:
    """The table, calendar or pictures of the list `name` that have the digest `key`."""
    query = "SELECT document FROM list_words WHERE name IN (?, ?) ORDER BY name DESC"
    row = db.execute(query, [f"{name}/{key}", name]).fetchone() if key else None
    match from_stored(row[0]) if row else [{}]:
        case [dict(stored)]:
            return stored
        case [entries, spellings, dates, guesses]:
            return {"entries": entries, "spellings": spellings, "dates": dates, "guesses": guesses}
        case entries:
            return {"entries": entries}


def packed(new_part: Part) -> str:
    """A part as `put` takes it. A long list is slow to pack, so do it before a transaction."""
    return to_stored([new_part])


def put(db: Connection, own: OwnList, parts: Mapping[str, str]) -> None:
    """Store `own`, with those of its parts that are new, each packed and under its digest."""
    row = db.execute("SELECT document FROM lists WHERE name = ?", [own.name]).fetchone()
    before = _parsed(row[0]).digests if row else []
    if before:
        rename = "UPDATE list_words SET name = ? WHERE name = ?"
        db.execute(rename, [f"{own.name}/{before[0]}", own.name])
    for key in set(before).difference(own.digests):
        db.execute("DELETE FROM list_words WHERE name = ?", [f"{own.name}/{key}"])
    for key, text in parts.items():
        db.execute("INSERT OR REPLACE INTO list_words VALUES (?, ?)", [f"{own.name}/{key}", text])
    document = to_stored(to_document(own))
    db.execute("INSERT OR REPLACE INTO lists VALUES (?, ?)", [own.name, document])


def remove(db: Connection, name: str) -> None:
    db.execute("DELETE FROM lists WHERE name = ?", [name])
    db.execute("DELETE FROM list_words WHERE name = ? OR name GLOB ?", [name, f"{name}/*"])


def released(name: str, title: str, boards: int, budget: int, letters: bool, key: str) -> OwnList:
    """A list as release 1 had it, where `key` is the digest of its words."""
    edition = Edition(title, GUESS, boards, budget, letters, words=key, conventions=1)
    return new_list(name, edition)


def released_digest(entries: Mapping[str, str]) -> str:
    return sha256(to_stored(sorted(entries.items())).encode()).hexdigest()


def to_document(own: OwnList) -> dict[str, Any]:
    """`own` as JSON, the same in a save, an export and a site. Defaults are left out."""
    editions = [_fields(edition, _PLAIN) for edition in own.editions]
    others = _fields(own._replace(editions=()), OwnList("", "", "", ()))
    return others | {"editions": editions, "removed": own.removed}


def _fields(value: Edition | OwnList, defaults: Edition | OwnList) -> dict[str, Any]:
    fields = zip(value._fields, value, defaults, strict=True)
    return {name: _plain(each) for name, each, default in fields if each != default}


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    if isinstance(value, dict):
        return {_plain(key): _plain(each) for key, each in value.items()}
    return value.isoformat() if isinstance(value, dt.date) else value


def from_document(document: Mapping[str, Any]) -> OwnList:
    day, editions = dt.date.fromisoformat, []
    for fields in map(dict, document["editions"]):
        if fields.pop("as_written", False):  # as format 2 has it
            fields["conventions"] = 1
        read = {name: day(fields[name]) for name in _DATES if fields.get(name)} | {
            name: tuple(map(day, fields.get(name, ()))) for name in ("dates", "placed", "off")
        }
        starts = {name: day(text) for name, text in fields.get("starts", {}).items()}
        days = tuple(fields.get("days", ()))
        editions.append(_PLAIN._replace(**{**fields, **read, "starts": starts, "days": days}))
    shown = {day(text): made for text, made in document.get("shown", {}).items()}
    site = document.get("published")
    published = Publication(day(site[0]), tuple(site[1])) if site else None
    names = document["id"], document["name"], document["seed"]
    return OwnList(*names, tuple(editions), document["removed"], shown, published)


# The lists are looked up for every request, and seldom change.
@lru_cache(maxsize=256)
def _parsed(text: str) -> OwnList:
    stored = from_stored(text)
    if isinstance(stored, dict):
        return from_document(stored)
    (name, title, boards, budget, any_letters), key = stored
    return released(name, title, boards, budget, any_letters, key)
