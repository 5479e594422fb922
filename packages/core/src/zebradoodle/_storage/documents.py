"""A game as JSON, the same in the save file and in an export."""

import datetime as dt
from collections.abc import Mapping
from typing import Any

from zebradoodle._rules.engine import Position, Puzzle
from zebradoodle._rules.game import Board
from zebradoodle._rules.history import SavedGame
from zebradoodle._rules.marks import from_letters, to_letters


def to_document(game: SavedGame) -> dict[str, Any]:
    position = game.position
    puzzle = position.puzzle
    return {
        "id": game.id,
        "mode": game.mode,
        "origin": game.origin,
        "date": game.date and game.date.isoformat(),
        "began": game.began and game.began.isoformat(),
        "moved": game.moved.isoformat(),
        "answers": puzzle.answers,
        "budget": puzzle.budget,
        "difficulty": puzzle.difficulty,
        "opening": puzzle.opening,
        "guesses": position.guesses[len(puzzle.opening) :],
        "hints": game.hints,
        "gave_up": position.gave_up,
        "boards": [
            {
                "answer": board.answer,
                "rows": " ".join(map(to_letters, board.rows)),
                "locked": board.locked,
            }
            for board in position.boards
        ],
    }


def from_document(document: Mapping[str, Any]) -> SavedGame:
    puzzle = Puzzle(
        tuple(document["answers"]),
        document["budget"],
        tuple(document["opening"]),
        document["difficulty"],
    )
    boards = tuple(
        Board(board["answer"], tuple(map(from_letters, board["rows"].split())), board["locked"])
        for board in document["boards"]
    )
    guesses = (*puzzle.opening, *document["guesses"])
    date, began = document["date"], document["began"]
    return SavedGame(
        id=document["id"],
        mode=document["mode"],
        origin=document["origin"],
        date=dt.date.fromisoformat(date) if date else None,
        position=Position(puzzle, guesses, boards, document["gave_up"]),
        moved=dt.datetime.fromisoformat(document["moved"]),
        began=dt.datetime.fromisoformat(began) if began else None,
        hints=tuple(document["hints"]),
    )
