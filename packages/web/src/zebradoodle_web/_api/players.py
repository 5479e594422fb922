"""Routes that add, change and switch between players, join a room, and collect homework."""

from collections.abc import Mapping
from typing import Any

from pydantic import Base64Bytes, Field

from zebradoodle import ZebradoodleError, message
from zebradoodle_web._api.exchange import Fields, Reply, Request


class _Name(Fields):
    name: str


class _Newcomer(Fields):
    name: str = ""
    code: str | None = None
    sure: bool = False


class _Choice(Fields):
    id: str


class _Class(Fields):
    players: list[str]
    name: str = Field(alias="class")


class _File(Fields):
    name: str
    data: Base64Bytes


class _Homework(Fields):
    files: list[_File]
    class_name: str = Field(default="", alias="class")


def everyone(request: Request) -> object:
    players = request.service.players
    return {"players": players.all(), "removed": players.removed(), "classes": players.classes()}


def put_in_class(request: Request) -> object:
    asked = request.json(_Class)
    return {"class": request.service.players.put_in_class(asked.players, asked.name)}


def collect(request: Request) -> object:
    asked = request.json(_Homework)
    files = [(file.name, file.data) for file in asked.files]
    return request.service.homework.collect(files, asked.class_name)


def add(request: Request) -> object:
    """On the computer itself, this adds a player. From another device, it joins the room."""
    service = request.service
    if request.role == "guest":
        name = service.players.by_id(service.player_id)["name"]
        raise ZebradoodleError(
            message("This device already plays as {name}. The host can change that.", name=name)
        )
    if request.role != "newcomer":
        return _with_warning(request, service.players.add(request.json(_Name).name))
    asked, room = request.json(_Newcomer), service.room
    try:
        is_new = asked.code is None
        player, secret = (
            room.join(asked.name, asked.sure) if is_new else room.move(asked.code or "")
        )
    except ZebradoodleError as error:
        if error.code not in ("name-in-use", "name-is-similar"):
            raise
        return Reply(400, {"error": error.message, "error_code": error.code})
    return Reply(200, player, identity=secret)


def switch(request: Request) -> object:
    player = request.service.players.by_id(request.json(_Choice).id)
    return Reply(200, player, identity=player["id"])


def rename(request: Request) -> object:
    player = request.service.players.rename(request.subject, request.json(_Name).name)
    return _with_warning(request, player)


def _with_warning(request: Request, player: Mapping[str, Any]) -> object:
    warning = request.service.players.warning_of(player["name"])
    return {**player, "warning": warning} if warning else player
