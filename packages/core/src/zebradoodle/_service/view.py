"""A game as the player may see it."""

import datetime as dt

from zebradoodle._rules import clues
from zebradoodle._rules.dealing import daily_number
from zebradoodle._rules.dictionary import definition
from zebradoodle._rules.game import Board
from zebradoodle._rules.history import SavedGame
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.share import share_text
from zebradoodle._rules.verdict import headline, verdict
from zebradoodle._service.documents import BoardView, View


def draw(
    mode: Mode, game: SavedGame, today: dt.date, colour_blind: bool, error: str | None = None
) -> View:
    position = game.position
    puzzle = position.puzzle
    kind = game.kind(today)
    over = game.finished
    return {
        "id": game.id,
        "mode": mode.name,
        "title": mode.title,
        "kind": kind,
        "date": game.date.isoformat() if game.date else None,
        "number": daily_number(game.date) if game.date else None,
        "status": position.status,
        "width": puzzle.width,
        "difficulty": puzzle.difficulty,
        "budget": puzzle.budget,
        "guesses": list(position.guesses),
        "preset": len(puzzle.opening),
        "hints": len(game.hints),
        "error": error,
        "headline": headline(position) if over else None,
        "verdict": verdict(position) if over else None,
        "share": share_text(mode, game, kind, colour_blind) if over else None,
        "boards": [_board(mode, position.guesses, board, over) for board in position.boards],
    }


def _board(mode: Mode, guesses: tuple[str, ...], board: Board, over: bool) -> BoardView:
    placed, unplaced = clues.known(guesses, board, len(board.answer))
    return {
        "rows": list(board.rows),
        "keys": clues.keys(guesses, board),
        "solved": board.solved,
        "locked": board.locked,
        "answer": board.answer if over or board.solved else None,
        "definition": _definition(mode, board.answer) if over else None,
        "placed": placed,
        "unplaced": unplaced,
    }


def _definition(mode: Mode, answer: str) -> str | None:
    # The game is already saved as over, so a failure here must not hide its result for good.
    try:
        return definition(mode.dictionary, answer)
    except (Exception, SystemExit):
        return None
