"""Routes that start and play games."""

from typing import Literal

from pydantic import Field

from zebradoodle import ZebradoodleError
from zebradoodle._service import StaleTurnError
from zebradoodle_web._api.exchange import Fields, Reply, Request


class _Start(Fields):
    mode: str | None = None
    kind: str = "daily"
    date: str | None = None
    challenge: str | None = None
    difficulty: Literal["normal", "hard", "ultra"] | None = None


class _Guess(Fields):
    guess: str
    turn: int = Field(ge=0)


class _Hint(Fields):
    step: Literal[1, 2] | None = None


class _Challenge(Fields):
    mode: str
    answers: list[str]


def start(request: Request) -> object:
    games, asked = request.service.games, request.json(_Start)
    if asked.mode is not None:
        mode = asked.mode
    elif asked.challenge is not None:
        mode = games.challenge_mode(asked.challenge)
    else:
        raise ZebradoodleError("A game needs a mode, or a challenge code")
    return games.start(
        mode, asked.kind, date=asked.date, challenge=asked.challenge, difficulty=asked.difficulty
    )


def view(request: Request, game_id: str) -> object:
    return request.service.games.view(game_id)


def keyboard(request: Request, game_id: str) -> object:
    return request.service.games.keyboard(game_id)


def guess(request: Request, game_id: str) -> Reply:
    games, asked = request.service.games, request.json(_Guess)
    try:
        played = games.guess(game_id, asked.guess, asked.turn)
    except StaleTurnError as stale:
        return Reply(409, {**games.view(game_id), "error": str(stale)})
    return Reply(422 if played["error"] else 200, played)


def give_up(request: Request, game_id: str) -> object:
    return request.service.games.give_up(game_id)


def hint(request: Request, game_id: str) -> object:
    step = request.json(_Hint).step if request.body else None
    return request.service.coach.hint(game_id, step)


def review(request: Request, game_id: str) -> object:
    return request.service.coach.review(game_id)


def challenge(request: Request) -> object:
    asked = request.json(_Challenge)
    return {"code": request.service.games.challenge(asked.mode, asked.answers)}
