"""Routes for a room's host."""

from typing import Literal

from zebradoodle_web._api.exchange import Fields, Request


class _Change(Fields):
    open: bool | None = None
    modes: dict[str, bool] | None = None


class _Puzzle(Fields):
    kind: Literal["daily", "list", "challenge"]
    mode: str = ""
    challenge: str | None = None
    answers: str = ""
    clue: str = ""


def change(request: Request) -> object:
    asked, room = request.json(_Change), request.service.room
    if asked.modes:
        room.offer(asked.modes)
    if asked.open is not None:
        room.set_open(asked.open)
    return room.overview()


def set_puzzle(request: Request) -> object:
    asked, room = request.json(_Puzzle), request.service.room
    if asked.kind == "daily":
        room.set_daily(asked.mode)
    elif asked.kind == "list":
        note = room.set_next_word(asked.mode)
        return {**room.overview(), "note": note}
    elif asked.challenge is not None:
        room.set_challenge(asked.challenge)
    else:
        room.set_answers(asked.mode, asked.answers, asked.clue)
    return request.service.room.overview()


def end_puzzle(request: Request) -> object:
    request.service.room.end_puzzle()
    return request.service.room.overview()


def show_word(request: Request) -> object:
    request.service.room.show_word(request.subject)
    return request.service.room.overview()
