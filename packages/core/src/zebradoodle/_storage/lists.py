"""The tables of players' own word lists. The words stand apart, to be read only for play."""

from collections.abc import Mapping
from hashlib import sha256

from zebradoodle._rules.own_list import OwnList
from zebradoodle._storage.checksum import from_stored, to_stored
from zebradoodle._storage.database import Connection


def digest(words: Mapping[str, str]) -> str:
    """Changes whenever a word or a definition does."""
    return sha256(to_stored(sorted(words.items())).encode()).hexdigest()


def everything(db: Connection) -> dict[OwnList, str]:
    """Each list, with the digest of its words."""
    rows = db.execute("SELECT document FROM lists ORDER BY name")
    return {OwnList(*options): words for options, words in (from_stored(row[0]) for row in rows)}


def words(db: Connection, name: str) -> dict[str, str]:
    """Each word of a list, with its definition or an empty string."""
    row = db.execute("SELECT document FROM list_words WHERE name = ?", [name]).fetchone()
    return dict(from_stored(row[0])) if row else {}


def put(db: Connection, own: OwnList, entries: Mapping[str, str]) -> None:
    db.execute(
        "INSERT OR REPLACE INTO lists VALUES (?, ?)", [own.name, to_stored([own, digest(entries)])]
    )
    db.execute(
        "INSERT OR REPLACE INTO list_words VALUES (?, ?)", [own.name, to_stored(dict(entries))]
    )


def withdraw_unplayed(db: Connection, name: str) -> None:
    """Drop the puzzles that were dealt from a list and never begun, so that they are dealt anew."""
    db.execute(
        "DELETE FROM games"
        " WHERE status = 'playing' AND mode = ? AND kind != 'custom' AND began_at IS NULL",
        [name],
    )


def remove(db: Connection, name: str) -> None:
    db.execute("DELETE FROM lists WHERE name = ?", [name])
    db.execute("DELETE FROM list_words WHERE name = ?", [name])
