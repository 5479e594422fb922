"""A finished game as text to paste. It never holds an answer."""

import math

from zebradoodle._rules.dealing import daily_number
from zebradoodle._rules.engine import Position
from zebradoodle._rules.history import Kind, SavedGame
from zebradoodle._rules.marks import Mark
from zebradoodle._rules.mode import Mode

_MISSED = "🟥"
_STARS = {"normal": "", "hard": "*", "ultra": "**"}


def share_text(mode: Mode, game: SavedGame, kind: Kind, colour_blind: bool) -> str:
    position = game.position
    puzzle = position.puzzle
    name = f"{daily_number(game.date):,}" if game.date else kind.replace("custom", "challenge")
    turns = len(position.guesses) if position.status == "won" else "X"
    result = f"{turns}/{puzzle.budget or '∞'}{_STARS[puzzle.difficulty]}"
    notes = " (archive)" * (kind == "archive") + " 💡 hinted" * bool(game.hints)
    if len(position.boards) == 1:
        lines = _squares(mode, position, colour_blind)
    else:
        lines = _solving_turns(position)
    return "\n".join([f"Zebradoodle {mode.title} {name} {result}{notes}", "", *lines]).rstrip()


def _squares(mode: Mode, position: Position, colour_blind: bool) -> list[str]:
    present = "🟦" if colour_blind else "🟪" if mode.present_colour == "purple" else "🟨"
    squares = {
        Mark.CORRECT: "🟧" if colour_blind else "🟩",
        Mark.PRESENT: present,
        Mark.ABSENT: "⬛",
    }
    return ["".join(squares[mark] for mark in row) for row in position.boards[0].rows]


def _solving_turns(position: Position) -> list[str]:
    digits = len(str(position.puzzle.budget or len(position.guesses)))
    cells = [
        "".join(f"{digit}\ufe0f\u20e3" for digit in f"{len(board.rows):0{digits}}")
        if board.solved
        else _MISSED * digits
        for board in position.boards
    ]
    across = min(4, max(2, math.isqrt(len(cells))))
    gap = " " if digits > 1 else ""
    return [gap.join(cells[start : start + across]) for start in range(0, len(cells), across)]
