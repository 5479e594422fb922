"""Routes that start and play games."""

from typing import Literal

from pydantic import Field

from zebradoodle import ZebradoodleError
from zebradoodle_web._api.exchange import Difficulty, Fields, Reply, Request


class _Start(Fields):
    mode: str | None = None
    kind: Literal["daily", "archive", "practice", "custom"] = "daily"
    date: str | None = None
    seed: int | str | None = None
    challenge: str | None = None
    lesson: bool | str | None = None
    difficulty: Difficulty | None = None
    fresh: bool = False


class _Guess(Fields):
    guess: str
    turn: int = Field(ge=0)


class _Note(Fields):
    target: str
    level: int


class _Hint(Fields):
    step: Literal[1, 2] | None = None


class _Challenge(Fields):
    mode: str
    answers: list[str] | str
    any_word: bool = False
    clue: str = ""


def start(request: Request) -> object:
    asked, service = request.json(_Start), request.service
    in_room = request.role in ("host", "guest")
    if in_room and asked.challenge and service.room.is_puzzle_id(asked.challenge):
        return service.room.start(service, asked.challenge, asked.difficulty)
    return request.player.start(**dict(asked))


def guess(request: Request) -> Reply:
    player, asked = request.player, request.json(_Guess)
    try:
        played = player.guess(request.subject, asked.guess, turn=asked.turn)
    except ZebradoodleError as error:
        if error.code != "stale_turn":
            raise
        return Reply(
            409, {**player.view(request.subject), "error": error.message, "error_code": error.code}
        )
    return Reply(422 if played["error"] else 200, played)


def note(request: Request) -> object:
    return request.player.note(request.subject, **dict(request.json(_Note)))


def hint(request: Request) -> object:
    step = request.json(_Hint).step if request.body else None
    return request.player.hint(request.subject, step)


def challenge(request: Request) -> object:
    asked = request.json(_Challenge)
    return {"code": request.player.challenge(**dict(asked))}
