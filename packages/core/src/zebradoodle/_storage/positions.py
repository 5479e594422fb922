"""A guessing game's rows as JSON. They are kept, so that no change to its mode rewrites them."""

import string
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, overload

from zebradoodle._game.marks import UNMARKED, Cell, CustomMark, Mark, canonical_names
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.position import MOST_SHOWN, Position, Setup
from zebradoodle._guessing.rows import Row, Tiles, cells_of, has_cells, marks_of, score
from zebradoodle._guessing.rules import Board

_USUAL = Display()
_FIXED_CODES: dict[str, str] = {
    Mark.CORRECT: "G",
    Mark.PRESENT: "Y",
    Mark.ABSENT: "B",
    UNMARKED: ".",
}


class _Codes:
    """One character for each mark. A mode's own are a, b, c... in the order that it has them."""

    def __init__(self, marks: Sequence[str]) -> None:
        own = [mark for mark in marks if mark not in _FIXED_CODES]
        self.of = _FIXED_CODES | dict(zip(own, string.ascii_lowercase, strict=False))
        names = canonical_names(list(self.of))
        self.marks = {code: names[mark] for mark, code in self.of.items()}
        # A game of many boards has the same few rows many times over.
        self.write = lru_cache(4096)(self._write)
        self.read = lru_cache(4096)(self._read)

    def _write(self, row: Row) -> str:
        return "".join(self.of[mark] for mark in marks_of(row))

    def _read(self, codes: str) -> Row:
        return tuple(self.marks[code] for code in codes)


_codes = lru_cache(16)(_Codes)


class _ScoredRows(Sequence[Row]):
    """The usual scorer's rows, worked out when they are read. Home asks only for their number."""

    def __init__(self, guesses: Sequence[Tiles], turns: int, answer: Tiles) -> None:
        self._guesses, self._turns, self._answer = guesses, turns, answer

    @cached_property
    def _rows(self) -> tuple[Row, ...]:
        return tuple(score(guess, self._answer) for guess in self._guesses[: self._turns])

    def __len__(self) -> int:
        return self._turns

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self._rows[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._rows == tuple(other)


def position_document(position: Position) -> dict[str, Any]:
    setup, codes = position.setup, _codes(position.display.marks)
    extras = {
        "width": setup.width != len(setup.answers[0]) and setup.width,
        "given": sorted(setup.given.items()),
        "prompt": setup.prompt,
        "any_word": setup.any_word,
        "outcome": position.outcome,
        "tiles": dict(position.splits),
        "display": _display_document(position.display),
    }
    if is_vast(position):
        boards = [
            {"answer": board.answer, "rows": len(board.rows), "locked": False, "done": board.solved}
            for board in position.boards
        ]
    else:
        boards = [_board_document(board, codes) for board in position.boards]
    return {
        "budget": setup.spent or setup.budget,
        "boards": boards,
        **{name: value for name, value in extras.items() if value},
    }


def is_vast(position: Position) -> bool:
    """Whether only the number of each board's rows is kept, since they could be a million."""
    return position.usual_rows and len(position.boards) > MOST_SHOWN


def read_position(document: Mapping[str, Any]) -> Position:
    answers = tuple(document["answers"])
    setup = Setup(
        answers,
        document["budget"],
        document.get("width") or len(answers[0]),
        dict(document.get("given", ())),
        tuple(document["opening"]),
        document.get("prompt"),
        document["difficulty"],
        tuple(document.get("any_word", ())),
    )
    if "lost_after" in document:
        setup = setup._replace(budget=None, spent=setup.budget)
    guesses = (*setup.opening, *document["guesses"])
    display = _display(document.get("display", {}))
    splits = {word: tuple(tiles) for word, tiles in document.get("tiles", {}).items()}
    codes, tiles = _codes(display.marks), [splits.get(guess, guess) for guess in guesses]
    vast = all(isinstance(part["rows"], int) and "done" in part for part in document["boards"])

    def board(part: Mapping[str, Any]) -> Board:
        answer = part["answer"]
        hidden = splits.get(answer, answer)
        rows = _ScoredRows(tiles, part["rows"], hidden) if vast else _rows(part, codes)
        return Board(answer, rows, part["locked"], part.get("done"))

    boards = tuple(map(board, document["boards"]))
    outcome, gave_up = document.get("outcome"), document["gave_up"]
    return Position(setup, guesses, boards, display, splits, vast, outcome, gave_up)


def _board_document(board: Board, codes: _Codes) -> dict[str, Any]:
    rows = " ".join(map(codes.write, board.rows))
    document: dict[str, Any] = {"answer": board.answer, "rows": rows, "locked": board.locked}
    if board.done is not None:
        document["done"] = board.done
    if any(map(has_cells, board.rows)):
        document["cells"] = [
            [(cell.text, codes.of[cell.mark], cell.share) for cell in cells_of(row)]
            for row in board.rows
        ]
    return document


def _rows(board: Mapping[str, Any], codes: _Codes) -> tuple[Row, ...]:
    rows = tuple(map(codes.read, str(board["rows"]).split()))
    if "cells" not in board:
        return rows
    return tuple(
        (*row, *(Cell(text, codes.marks[code], share) for text, code, share in cells))
        for row, cells in zip(rows, board["cells"], strict=True)
    )


def _display_document(display: Display) -> dict[str, Any]:
    document = {k: v for k, v in display._asdict().items() if v != getattr(_USUAL, k)}
    if "marks" in document or any(isinstance(mark, CustomMark) for mark in display.marks):
        document["marks"] = [m._entry if isinstance(m, CustomMark) else m for m in display.marks]
    return document


def _display(document: Mapping[str, Any]) -> Display:
    fields = {**document, "columns": tuple(document.get("columns", ()))}
    if "marks" in document:
        marks = document["marks"]
        fields["marks"] = tuple(Mark(m) if isinstance(m, str) else CustomMark(**m) for m in marks)
    return Display(**fields)
