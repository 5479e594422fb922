"""The games table. Its other columns are derived from the document, to be searched."""

import datetime as dt
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from zebradoodle._game.engine import Status
from zebradoodle._game.history import FIRST_DAY, SavedGame, counted, daily_number
from zebradoodle._game.streaks import Result, score_of
from zebradoodle._guessing.position import Position
from zebradoodle._storage.checksum import UnreadableError, from_stored, to_stored, verified
from zebradoodle._storage.connection import connect
from zebradoodle._storage.documents import from_document, to_document
from zebradoodle._storage.positions import is_vast

ROOM_PREFIX = "room"
"""Begins the id of each game that a room's host set, which is the same for every player."""
_REMEMBERED = 4
_latest: dict[str, SavedGame] = {}


class Outcome(NamedTuple):
    """How a game that was begun has gone."""

    status: Status
    moves: int
    hints: int
    late: bool
    """Whether it was played from the archive, or left until it no longer counts as a daily."""
    score: int | None
    answers: tuple[str, ...]


class Packed(NamedTuple):
    """A game as its row. An import holds these, which take far less memory than games do."""

    id: str
    mode: str
    kind: str
    day: int | None
    status: Status
    score: int | None
    began_at: float | None
    moved_at: float
    document: str
    moves: int
    hints: int
    answers: str

    @property
    def checksum(self) -> str:
        return self.document[:8]

    def game(self) -> SavedGame:
        return from_document(from_stored(self.document))

    def text(self) -> str:
        """The game's document, as JSON."""
        return verified(self.document)


# A replaced row would get a new rowid, which is what orders games of one moment.
_UPSERT = (
    f"INSERT INTO games ({', '.join(Packed._fields)})"
    f" VALUES ({', '.join('?' * len(Packed._fields))}) ON CONFLICT (id) DO UPDATE"
    f" SET {', '.join(f'{name} = excluded.{name}' for name in Packed._fields[1:])}"
)


def pack(game: SavedGame, document: Mapping[str, Any] | None = None) -> Packed:
    """Give the `document` that `game` was read from, if it is at hand."""
    play = game.play
    return Packed(
        id=game.id,
        mode=game.mode,
        kind=game.kind(game.moved.date()),
        day=daily_number(game.date) if game.date else None,
        status=play.status,
        score=score_of(play),
        began_at=game.began.timestamp() if game.began else None,
        moved_at=game.moved.timestamp(),
        document=to_stored(document or to_document(game)),
        moves=len(play.moves),
        hints=len(game.hints),
        answers=json.dumps(play.answers),
    )


def put(db: Connection, game: SavedGame) -> None:
    packed = pack(game)
    put_packed(db, packed)
    if game.began:
        _remembered(packed.document, game)


def put_packed(db: Connection, packed: Packed) -> None:
    db.execute(_UPSERT, packed)


def remove(db: Connection, game_id: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", [game_id])


def get(db: Connection, game_id: str) -> SavedGame | None:
    # An id may come from anywhere, and SQLite raises on a lone surrogate.
    if not game_id.isascii():
        return None
    row = db.execute("SELECT document FROM games WHERE id = ?", [game_id]).fetchone()
    return decoded(row[0]) if row else None


def decoded(document: str) -> SavedGame:
    return _latest.get(document) or _remembered(document, from_document(from_stored(document)))


def _remembered(document: str, game: SavedGame) -> SavedGame:
    """A screen reads its game at every key, and one of a thousand boards is slow to decode."""
    if isinstance(game.play.state, Position) and is_vast(game.play.state):
        if len(_latest) >= _REMEMBERED:
            _latest.clear()
        _latest[document] = game
    return game


def everything(db: Connection) -> Iterator[SavedGame]:
    return _select(db, "ORDER BY id")


def salvage(path: Path) -> list[SavedGame]:
    """The games that can still be read from a damaged file, from either end of the table."""
    found = {}
    for order in ("ASC", "DESC"):
        query = f"SELECT CAST(document AS BLOB) FROM games ORDER BY rowid {order}"
        with suppress(sqlite3.Error, UnicodeError), closing(connect(path, "ro")) as db:
            for (document,) in db.execute(query):
                with suppress(UnreadableError, UnicodeError, AttributeError):
                    game = from_document(from_stored(document.decode()))
                    found[game.id] = game
    return list(found.values())


def family(db: Connection, root_id: str) -> dict[str, str]:
    """The stored document of the game `root_id`, and of those whose id is that, a dash and more."""
    query = "SELECT id, document FROM games WHERE id >= ? AND id < ? ORDER BY id"
    return dict(db.execute(query, [root_id, f"{root_id}."]))


def dated(db: Connection, mode: str, first: dt.date, last: dt.date) -> list[SavedGame]:
    """Every game from `first` to `last`. After an import, a date may have several."""
    clause = "WHERE mode = ? AND day BETWEEN ? AND ?"
    return list(_select(db, clause, [mode, daily_number(first), daily_number(last)]))


def on_date(db: Connection, mode: str, date: dt.date, today: dt.date) -> SavedGame | None:
    """The game that counts for `date`, if it was opened."""
    return counted(dated(db, mode, date, date), today)


def outcomes(
    db: Connection, mode: str, first: dt.date, last: dt.date, today: dt.date
) -> dict[int, Outcome]:
    """By daily number, oldest first: how the game that counts for each date has gone."""
    # The order leaves last the game of each day that `counted` would choose.
    rows = db.execute(
        "SELECT day, kind != 'daily' OR (status = 'playing' AND day < ?) AS late,"
        " status, moves, hints, CAST(score AS INTEGER), answers"
        " FROM games INDEXED BY dated WHERE mode = ? AND day BETWEEN ? AND ? AND began_at NOT NULL"
        " ORDER BY day, late DESC, status = 'playing' DESC, status = 'won',"
        " began_at DESC, moved_at DESC",
        [daily_number(today) - 1, mode, daily_number(first), daily_number(last)],
    )
    return {
        day: Outcome(status, moves or 0, hints or 0, bool(late), score, _words(answers))
        for day, late, status, moves, hints, score, answers in rows
    }


def outcome_of(game: SavedGame) -> Outcome:
    """Of a game that has no date, and so is never late."""
    play = game.play
    return Outcome(
        play.status, len(play.moves), len(game.hints), False, score_of(play), play.answers
    )


def undated(db: Connection, mode: str, since: dt.date, only_hosts: bool) -> list[SavedGame]:
    """The games with no date that were played since a day, in any time zone, and a few more."""
    earliest = dt.datetime.combine(max(since, FIRST_DAY), dt.time(), dt.UTC) - dt.timedelta(days=1)
    which = f"id GLOB '{ROOM_PREFIX}*'" if only_hosts else "day IS NULL"
    clause = f"WHERE {which} AND +mode = ? AND +moved_at >= ?"
    return list(_select(db, clause, [mode, int(earliest.timestamp())]))


def lost_on(db: Connection, date: dt.date, prefix: str) -> set[tuple[str, str]]:
    """The lost games of `date`, by mode, and those whose id has `prefix`. Each has its mode too."""
    query = (
        "SELECT mode, mode FROM games INDEXED BY endings"
        " WHERE status != 'playing' AND status = 'lost' AND moved_at >= ? AND day = ?"
        " UNION SELECT id, mode FROM games WHERE id GLOB ? AND status = 'lost'"
    )
    # Whatever the player's time zone was, the date had not begun before this.
    earliest = dt.datetime.combine(date - dt.timedelta(days=1), dt.time(), dt.UTC)
    return set(db.execute(query, [earliest.timestamp(), daily_number(date), f"{prefix}*"]))


def count_since(db: Connection, moment: dt.datetime) -> int:
    """How many games have been dealt or played since `moment`."""
    query = "SELECT count(*) FROM games WHERE moved_at >= ?"
    return int(db.execute(query, [moment.timestamp()]).fetchone()[0])


def latest(db: Connection) -> SavedGame | None:
    """The game that was last dealt or played."""
    found = [
        *_select(db, "WHERE status = 'playing' ORDER BY moved_at DESC LIMIT 1"),
        *_select(db, "INDEXED BY endings WHERE status != 'playing' ORDER BY moved_at DESC LIMIT 1"),
    ]
    return max(found, key=lambda game: game.moved, default=None)


def open_practice(db: Connection, mode: str) -> SavedGame | None:
    """The practice game in hand that was played last. The newest may go on after its result."""
    clause = (
        "WHERE rowid IN (SELECT rowid FROM games INDEXED BY open_games"
        " WHERE status = 'playing' AND kind = 'practice' AND mode = ?"
        " UNION SELECT max(rowid) FROM games INDEXED BY practice"
        " WHERE kind = 'practice' AND mode = ?) ORDER BY moved_at DESC, rowid DESC"
    )
    return next((game for game in _select(db, clause, [mode, mode]) if game.play.open), None)


def in_hand(db: Connection, mode: str) -> list[SavedGame]:
    """The games that have a move and no result, and any practice game that goes on after one."""
    clause = "INDEXED BY open_games WHERE status = 'playing' AND mode = ? AND began_at NOT NULL"
    return [*_select(db, clause, [mode]), *filter(None, [open_practice(db, mode)])]


def lessons(db: Connection, mode: str, only_open: bool = False) -> list[SavedGame]:
    """Latest first."""
    status = "status = 'playing' AND" if only_open else ""
    clause = f"WHERE {status} kind = 'lesson' AND mode = ? ORDER BY moved_at DESC, rowid DESC"
    return list(_select(db, clause, [mode]))


def begun(db: Connection, mode: str) -> list[SavedGame]:
    """Every game of `mode` that has a move, in the order of their first moves."""
    clause = "WHERE mode = ? AND began_at IS NOT NULL ORDER BY began_at, rowid"
    return list(_select(db, clause, [mode]))


def unplayed(db: Connection) -> list[SavedGame]:
    return list(_select(db, "WHERE status = 'playing' AND began_at IS NULL"))


def last_finished(db: Connection, modes: Sequence[str]) -> SavedGame | None:
    clause = (
        "INDEXED BY endings WHERE status != 'playing'"
        f" AND mode IN ({', '.join('?' * len(modes))}) ORDER BY moved_at DESC, rowid DESC LIMIT 1"
    )
    return next(_select(db, clause, modes), None)


def daily_results(db: Connection, mode: str, today: dt.date) -> Iterable[Result]:
    """Finished dailies up to `today`, newest first, and in the order begun within a day."""
    return db.execute(
        "SELECT day, CAST(score AS INTEGER) FROM games INDEXED BY dailies"
        " WHERE kind = 'daily' AND score IS NOT NULL AND mode = ? AND day BETWEEN 1 AND ?"
        " ORDER BY day DESC, score < 0, began_at, moved_at",
        [mode, daily_number(today)],
    )


def practice_scores(db: Connection, mode: str) -> dict[int, int]:
    """How many finished practice games had each score."""
    return dict(
        db.execute(
            "SELECT CAST(score AS INTEGER), count(*) FROM games"
            " WHERE kind = 'practice' AND mode = ? AND score IS NOT NULL GROUP BY score",
            [mode],
        )
    )


def dates_played_twice(db: Connection) -> list[tuple[str, dt.date]]:
    """Each mode and date for which more than one game was begun, in order."""
    rows = db.execute(
        "SELECT mode, day FROM games WHERE day IS NOT NULL AND began_at IS NOT NULL"
        " GROUP BY mode, day HAVING count(*) > 1 ORDER BY mode, day"
    )
    return [(mode, FIRST_DAY + dt.timedelta(days=day - 1)) for mode, day in rows]


def checksums(db: Connection) -> dict[str, str]:
    """Each game's checksum, which shows whether the game has changed."""
    return dict(db.execute("SELECT id, substr(document, 1, 8) FROM games"))


def was_played(db: Connection, mode: str) -> bool:
    """Whether the player has begun a dated game of `mode`, or finished a practice one."""
    query = (
        "SELECT EXISTS (SELECT 1 FROM games WHERE mode = :mode AND day IS NOT NULL AND began_at)"
        " OR EXISTS (SELECT 1 FROM games WHERE kind = 'practice' AND mode = :mode"
        " AND score IS NOT NULL)"
    )
    return bool(db.execute(query, {"mode": mode}).fetchone()[0])


def modes(db: Connection) -> set[str]:
    """The name of each mode that has a game."""
    return {mode for (mode,) in db.execute("SELECT DISTINCT mode FROM games")}


def any_begun(db: Connection, mode: str) -> bool:
    query = "SELECT 1 FROM games WHERE mode = ? AND began_at IS NOT NULL"
    return db.execute(query, [mode]).fetchone() is not None


def dates_opened(db: Connection, mode: str) -> set[dt.date]:
    days = db.execute("SELECT day FROM games WHERE mode = ? AND day IS NOT NULL", [mode])
    return {FIRST_DAY + dt.timedelta(day - 1) for (day,) in days}


def any_moved(db: Connection, mode: str, since: float) -> bool:
    """Whether a game of `mode` has been dealt or played since that time."""
    query = "SELECT 1 FROM games WHERE mode = ? AND moved_at >= ?"
    return db.execute(query, [mode, since]).fetchone() is not None


def total(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def clear(db: Connection) -> None:
    db.execute("DELETE FROM games")


def _words(column: str | None) -> tuple[str, ...]:
    try:
        return tuple(json.loads(column or "[]"))
    except (ValueError, TypeError):
        raise UnreadableError from None


def _select(db: Connection, clause: str, values: Sequence[str | int] = ()) -> Iterator[SavedGame]:
    for (document,) in db.execute(f"SELECT document FROM games {clause}", values):
        yield from_document(from_stored(document))
