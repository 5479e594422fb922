"""A finished game as text to paste. It never holds an answer.

It is the same in every language, so that friends can compare theirs.
"""

import math

from zebradoodle._rules.history import Kind
from zebradoodle._rules.legend import Display
from zebradoodle._rules.marks import UNMARKED, Mark, Row, cells_of, marks_of, solves
from zebradoodle._rules.position import MOST_SHOWN, Position

_MISSED = "🟥"
_BLANK = "⬜"
_STARS = {"normal": "", "hard": "*", "ultra": "**"}
_COLOUR_BLIND: dict[str, str] = {Mark.CORRECT: "🟧", Mark.PRESENT: "🟦"}
# Squares have no direction of their own, and take that of the marks on both sides.
_RIGHT_TO_LEFT = "\u200f"


def share_text(
    position: Position, kind: Kind, number: int | None, hinted: bool, colour_blind: bool
) -> str:
    puzzle, display = position.puzzle, position.display
    name = kind.replace("custom", "challenge") if number is None else f"{number:,}"
    turns = len(position.guesses) if position.status == "won" else "X"
    result = f"{turns}/{puzzle.budget or '∞'}{_STARS[puzzle.difficulty]}"
    notes = " (more is better)" * display.more_is_better
    notes += " (archive)" * (kind == "archive") + " 💡 hinted" * hinted
    boards = position.boards
    if len(boards) == 1:
        lines = _rows(position, _squares(display, colour_blind))
    elif len(boards) <= MOST_SHOWN:
        lines = _solving_turns(position)
    else:
        lines = [f"🟩 {sum(board.solved for board in boards):,}/{len(boards):,}"]
    return "\n".join([f"Zebradoodle {display.title} {name} {result}{notes}", "", *lines]).rstrip()


def _squares(display: Display, colour_blind: bool) -> dict[str, str]:
    squares = {Mark.CORRECT: "🟩", UNMARKED: _BLANK}
    squares |= {entry["name"]: entry["square"] for entry in display.legend()}
    swapped = squares | {mark: _COLOUR_BLIND[mark] for mark in _COLOUR_BLIND if mark in squares}
    # A mode's own marks may be orange or blue already.
    return swapped if colour_blind and len({*swapped.values()}) == len(swapped) else squares


def _rows(position: Position, squares: dict[str, str]) -> list[str]:
    rows = position.boards[0].rows
    gaps = {place for place, tile in position.puzzle.given.items() if tile == " "}
    # Where only cells speak, the tiles would say nothing but the answer's width.
    silent = all(cells_of(row) and (solves(row) or {*marks_of(row)} == {UNMARKED}) for row in rows)

    def line(row: Row) -> str:
        marks = () if silent else marks_of(row)
        tiles = "".join(" " if place in gaps else squares[mark] for place, mark in enumerate(marks))
        if tiles and position.display.direction == "rtl":
            tiles = f"{_RIGHT_TO_LEFT}{tiles}{_RIGHT_TO_LEFT}"
        cells = "".join(squares[c.mark] if c.share is None else c.share for c in cells_of(row))
        return f"{tiles} {cells}".strip() or squares.get(Mark.ABSENT, "⬛")

    return list(map(line, rows))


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
