"""One engine for every mode: a puzzle and its guesses give a position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from zebradoodle._rules.alphabet import Alphabet, is_symbol, widened
from zebradoodle._rules.dictionary import spelling_refusal, tile_noun, word_refusal
from zebradoodle._rules.difficulty import Difficulty, difficulty_refusal
from zebradoodle._rules.game import Board
from zebradoodle._rules.marks import Mark, from_letters, solves, to_letters
from zebradoodle._rules.mode import Mode
from zebradoodle._wording import count

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Puzzle:
    """What was dealt. It keeps its own budget, since the mode's may change."""

    answers: tuple[str, ...]
    budget: int | None
    opening: tuple[str, ...] = ()
    difficulty: Difficulty = "normal"

    @property
    def width(self) -> int:
        return len(self.answers[0])


@dataclass(frozen=True)
class Position:
    """A puzzle after some guesses, the opening included. It can be shown without its mode."""

    puzzle: Puzzle
    guesses: tuple[str, ...]
    boards: tuple[Board, ...]
    gave_up: bool = False

    @property
    def status(self) -> Status:
        if all(board.solved for board in self.boards):
            return "won"
        budget = self.puzzle.budget
        spent = budget is not None and len(self.guesses) >= budget
        return "lost" if spent or self.gave_up else "playing"


def begin(mode: Mode, puzzle: Puzzle) -> Position:
    return _position(mode, puzzle, puzzle.opening)


def alphabet_for(mode: Mode, puzzle: Puzzle) -> Alphabet:
    return widened(mode.dictionary.alphabet, puzzle.answers)


def refusal(mode: Mode, position: Position, guess: str) -> str | None:
    """Why `guess`, as read by the alphabet, cannot be played now, or None if it can."""
    puzzle = position.puzzle
    alphabet = alphabet_for(mode, puzzle)
    if position.status != "playing":
        return "This game is over"
    if reason := spelling_refusal(alphabet, guess):
        return reason
    if len(guess) != puzzle.width:
        verdict = "Too short" if len(guess) < puzzle.width else "Too long"
        return f"{verdict}: needs {count(puzzle.width, tile_noun(alphabet))}, not {len(guess)}"
    if guess in position.guesses:
        return f"Already guessed {guess}"
    # An answer stays legal even if its word list has since dropped it.
    if guess not in puzzle.answers and (reason := word_refusal(mode.dictionary, guess)):
        return reason
    return difficulty_refusal(mode, puzzle.difficulty, position.guesses, position.boards, guess)


def play(mode: Mode, position: Position, guess: str) -> Position:
    """The position after `guess`, which `refusal` has let through."""
    return _position(mode, position.puzzle, (*position.guesses, guess))


def give_up(position: Position) -> Position:
    return replace(position, gave_up=True) if position.status == "playing" else position


def board_fault(board: Board, width: int, turns: int) -> str | None:
    """What makes `board` impossible after so many turns. Plugins and imports are held to this."""
    if len(board.answer) != width or not all(map(is_symbol, board.answer)):
        return f"a board's answer must be {count(width, 'symbol')}"
    if any(len(row) != width for row in board.rows):
        return f"a row must have {count(width, 'mark')}"
    if any(map(solves, board.rows[:-1])):
        return "a solved board takes no more rows"
    if board.locked:
        return "a locked board has no rows" if board.rows else None
    if len(board.rows) > turns or (len(board.rows) < turns and not board.solved):
        return "a board in view needs a row for each guess until it is solved"
    return None


def _position(mode: Mode, puzzle: Puzzle, guesses: tuple[str, ...]) -> Position:
    boards = tuple(map(_normalised, mode.game.play(mode, puzzle.answers, guesses)))
    if len(boards) != len(puzzle.answers):
        raise ValueError(f"play() gave {count(len(boards), 'board')} for {len(puzzle.answers)}")
    for board in boards:
        if fault := board_fault(board, puzzle.width, len(guesses)):
            raise ValueError(fault)
    return Position(puzzle, guesses, boards)


def _normalised(board: Board) -> Board:
    return Board(board.answer, tuple(map(_row, board.rows)), bool(board.locked))


def _row(marks: Sequence[Mark]) -> tuple[Mark, ...]:
    try:
        return from_letters(to_letters(tuple(marks)))
    except (KeyError, TypeError):
        raise ValueError(f"a row must be made of Marks, not {marks!r}") from None
