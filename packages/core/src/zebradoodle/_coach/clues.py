"""What a player can see of a game. Advice is a function of this, so it cannot peek."""

from dataclasses import dataclass
from typing import TypeAlias

from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.engine import Position
from zebradoodle._rules.marks import Row

#: The guesses that one board has marked, each with its row.
Trail: TypeAlias = tuple[tuple[str, Row], ...]


@dataclass(frozen=True)
class Clues:
    width: int
    boards: tuple[Trail, ...]
    """One for each board that is unsolved and in view."""
    turns: int | None
    """How many guesses are left, if there is a limit."""
    difficulty: Difficulty = "normal"


def open_boards(position: Position) -> list[int]:
    """The index of each board that is unsolved and in view."""
    return [i for i, board in enumerate(position.boards) if not (board.solved or board.locked)]


def trail_of(position: Position, board: int) -> Trail:
    return tuple(zip(position.guesses, position.boards[board].rows, strict=False))


def clues_of(position: Position) -> Clues:
    puzzle = position.puzzle
    boards = tuple(trail_of(position, board) for board in open_boards(position))
    turns = None if puzzle.budget is None else puzzle.budget - len(position.guesses)
    return Clues(puzzle.width, boards, turns, puzzle.difficulty)
