"""Homework that was done on a published site, brought into each pupil's save."""

import zipfile
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import Literal, NamedTuple, TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._messages import players as say
from zebradoodle._messages.play import SENTENCES
from zebradoodle._service.documents import PlayerSummary
from zebradoodle._service.service import Service
from zebradoodle._storage import names
from zebradoodle._storage.export import read_export
from zebradoodle._storage.games import Packed
from zebradoodle._wording import excerpt

MAX_BYTES = 64 * 2**20
"""Of one file, and of all that is in one zip."""
_MOST_IN_A_ZIP = 5000


class HandedIn(TypedDict):
    """What became of one file."""

    file: str
    outcome: Literal["matched", "new", "refused"]
    player: str | None
    games: int  # those that were not here yet, or had gone further
    text: str


class Collected(TypedDict):
    files: list[HandedIn]
    summary: str
    missing: list[str]  # those of the class who have no file among these


class _Work(NamedTuple):
    file: str
    name: str
    list_name: str
    games: list[Packed]


class Homework:
    MAX_BYTES = MAX_BYTES

    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self, files: Iterable[tuple[str, bytes]], class_name: str = "") -> Collected:
        """Take in files, or zips of them, each with its name. New players join `class_name`."""
        service, players = self._service, self._service.players
        class_name = players.checked_class(class_name)
        report, works = list[HandedIn](), list[_Work]()
        for file, data in _unpacked(files):
            try:
                if isinstance(data, ZebradoodleError):
                    raise data
                works.append(_read(service, file, data))
            except ZebradoodleError as error:
                report.append(_refused(file, error))
        # Zoe's file is Zoë's only if Zoë was here before, and has not handed in one of her own.
        known = [player for player in players.all() if not player["default"]]
        named = {names.lookup_key(work.name) for work in works}
        absent = [player for player in known if names.lookup_key(player["name"]) not in named]
        for work in works:
            try:
                report.append(_take(service, work, absent, class_name))
            except ZebradoodleError as error:
                report.append(_refused(work.file, error))
        outcomes = [each["outcome"] for each in report]
        counts = {outcome: outcomes.count(outcome) for outcome in ("matched", "new", "refused")}
        seen = {each["player"] for each in report}
        members = players.classes().get(class_name, [])
        return {
            "files": sorted(report, key=lambda each: each["outcome"], reverse=True),
            "summary": say.COLLECTED(**counts),
            "missing": [p["name"] for p in known if p["id"] in members and p["name"] not in seen],
        }


def _unpacked(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes | ZebradoodleError]]:
    for file, data in files:
        if len(data) > MAX_BYTES:
            yield file, ZebradoodleError(say.HOMEWORK_TOO_LARGE(limit=MAX_BYTES // 2**20))
        elif not (file.lower().endswith(".zip") and data.startswith(b"PK")):
            yield file, data
        else:
            try:
                yield from _in_zip(data)
            except ZebradoodleError as error:
                yield file, error


def _in_zip(data: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            # macOS puts a hidden file beside each one.
            entries = [
                entry
                for entry in archive.infolist()
                if not (entry.is_dir() or PurePosixPath(entry.filename).name.startswith("."))
            ]
            if len(entries) > _MOST_IN_A_ZIP or sum(e.file_size for e in entries) > MAX_BYTES:
                raise ZebradoodleError(say.HOMEWORK_TOO_LARGE(limit=MAX_BYTES // 2**20))
            return [(entry.filename, archive.read(entry)) for entry in entries]
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise ZebradoodleError(say.BAD_ZIP()) from None


def _read(service: Service, file: str, data: bytes) -> _Work:
    try:
        progress = read_export(data)
    except ZebradoodleError as error:
        is_ours = b'"homework"' in data[:4096]
        raise (error if is_ours else ZebradoodleError(say.NOT_HOMEWORK())) from None
    if (homework := progress.homework) is None:
        raise ZebradoodleError(say.NOT_HOMEWORK())
    lists = filter(None, map(service.modes.list_modes, service.modes.own_lists()))
    here = next((each.own.name for each in lists if each.own.id == homework["list"]), None)
    if here is None:
        raise ZebradoodleError(say.OTHER_LIST(name=excerpt(homework["mode"])))
    games = [game for game in progress.games if game.mode == homework["mode"]]
    return _Work(file, service.players.checked(homework["player"]), here, games)


def _take(service: Service, work: _Work, absent: list[PlayerSummary], class_name: str) -> HandedIn:
    players = service.players
    alike = [player for player in absent if names.are_similar(player["name"], work.name)]
    found = players.find(work.name)
    if found and found["default"]:
        raise ZebradoodleError(say.HOMEWORK_OF_DEFAULT(name=work.name))
    if not found and len(alike) > 1:
        raise ZebradoodleError(say.WHOSE_HOMEWORK(name=work.name, names=[p["name"] for p in alike]))
    known = found or next(iter(alike), None)
    for other, members in players.classes().items():
        # Two classes may each have a Sam.
        if known and known["id"] in members and class_name not in ("", other):
            raise ZebradoodleError(say.HOMEWORK_OF_OTHER_CLASS(name=known["name"], group=other))
    player = known or players.add(work.name)
    if class_name and not known:
        players.put_in_class([player["id"]], class_name)
    count = players.service(player["id"]).saves.take_games(work.games, work.list_name)
    parts = [say.GAMES_TAKEN(count=count) if count else say.NO_GAMES_TAKEN()]
    if known and not found:
        parts.append(say.SIGNED_OTHERWISE(name=work.name))
    elif not known and (warning := players.warning_of(player["name"])):
        parts.append(warning)
    return {
        "file": excerpt(work.file, 120),
        "outcome": "matched" if known else "new",
        "player": player["name"],
        "games": count,
        "text": SENTENCES(parts=parts),
    }


def _refused(file: str, error: ZebradoodleError) -> HandedIn:
    file = excerpt(file, 120)
    return {"file": file, "outcome": "refused", "player": None, "games": 0, "text": error.message}
