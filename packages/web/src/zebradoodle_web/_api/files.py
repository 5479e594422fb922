"""Routes that take or give all of a player's progress."""

import json

from pydantic import Field

from zebradoodle_web._api.exchange import Fields, Request


class _Exporter(Fields):
    player: str = Field(default="", max_length=40)


class _Pupil(Fields):
    player: str


def export(request: Request) -> object:
    return json.loads(b"".join(request.service.saves.export(of_guest=request.role == "guest")))


def export_name(request: Request) -> object:
    return {"name": request.service.saves.export_name(request.options(_Exporter).player)}


def hand_in(request: Request) -> object:
    return request.service.saves.hand_in(request.subject, request.json(_Pupil).player)


def import_(request: Request) -> object:
    return request.service.saves.import_(request.body)


def backups(request: Request) -> object:
    saves = request.service.saves
    return {"backups": saves.backups(), "backup_error": saves.backup_error()}


def dismiss_loss(request: Request) -> object:
    request.service.saves.dismiss_loss()
    return {}
