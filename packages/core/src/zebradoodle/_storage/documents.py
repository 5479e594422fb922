"""A game as JSON, the same in the save file and in an export.

Every released format reads alike, since what a later one added is written only where it is needed.
"""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from zebradoodle._game.engine import Play
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Result
from zebradoodle._guessing.position import Position
from zebradoodle._storage.positions import position_document, read_position


def to_document(game: SavedGame) -> dict[str, Any]:
    play = game.play
    document: dict[str, Any] = {
        "id": game.id,
        "mode": game.mode,
        "origin": game.origin,
        "date": game.date and game.date.isoformat(),
        "began": game.began and game.began.isoformat(),
        "moved": game.moved.isoformat(),
        "answers": play.answers,
        "difficulty": play.difficulty,
        "opening": play.moves[: play.preset],
        "guesses": play.own_moves,
        "hints": game.hints,
        "gave_up": play.gave_up,
    }
    extras = {
        "edition": game.edition,
        "times": play.times,
        "offer": play.offer,
        "lost_after": play.lost_after,
        "notes": game.notes,
        "lesson": game.lesson,
    }
    document |= {name: value for name, value in extras.items() if value}
    if isinstance(play.state, Position):
        return document | position_document(play.state)
    return document | {"result": play.result and play.result._asdict(), "shown": game.shown}


def from_document(document: Mapping[str, Any]) -> SavedGame:
    if "shown" in document:
        state, result = None, document["result"] and Result(**document["result"])
    else:
        state = read_position(document)
        result = state.result
        if turns := document.get("lost_after"):
            result = Result(False, turns, open=result is None)
    date, began, opening = document["date"], document["began"], document["opening"]
    return SavedGame(
        id=document["id"],
        mode=document["mode"],
        origin=document["origin"],
        date=dt.date.fromisoformat(date) if date else None,
        play=Play(
            tuple(document["answers"]),
            state,
            (*opening, *document["guesses"]),
            result,
            len(opening),
            document["difficulty"],
            document["gave_up"],
            tuple(document.get("times", ())),
            document.get("offer", False),
            document.get("lost_after"),
        ),
        moved=dt.datetime.fromisoformat(document["moved"]),
        began=dt.datetime.fromisoformat(began) if began else None,
        hints=tuple(document["hints"]),
        edition=document.get("edition", 0),
        shown=document.get("shown"),
        notes=document.get("notes", {}),
        lesson=document.get("lesson", ""),
    )
