"""Routes that take or give whole files: word lists, and all of a player's progress."""

import json

from zebradoodle_web._api.exchange import Fields, Request


class _File(Fields):
    filename: str = ""


class _NewList(_File):
    title: str
    boards: int = 1
    budget: int | None = None
    any_letters: bool = False


def add_list(request: Request) -> object:
    lists, asked = request.service.lists, request.options(_NewList)
    return lists.add(
        lists.name_for(asked.title),
        request.body,
        asked.filename,
        title=asked.title,
        boards=asked.boards,
        budget=asked.budget,
        any_letters=asked.any_letters,
    )


def update_list(request: Request, name: str) -> object:
    return request.service.lists.update(name, request.body, request.options(_File).filename)


def remove_list(request: Request, name: str) -> object:
    request.service.lists.remove(name)
    return {}


def export(request: Request) -> object:
    return json.loads(request.service.saves.export())


def import_(request: Request) -> object:
    return {"message": request.service.saves.import_(request.body)}


def clear(request: Request) -> object:
    return request.service.saves.clear()


def backups(request: Request) -> object:
    saves = request.service.saves
    return {"backups": saves.backups(), "backup_error": saves.backup_error()}


def restore(request: Request) -> object:
    return {"message": request.service.saves.restore()}


def restore_named(request: Request, name: str) -> object:
    return {"message": request.service.saves.restore(name)}


def decline_backup(request: Request) -> object:
    request.service.saves.dismiss_offer()
    return {}
