"""The state of a guessing game. It can be shown without its mode."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from zebradoodle._game.engine import Status, status_of
from zebradoodle._game.puzzle import Difficulty, Result
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.rows import Tiles
from zebradoodle._guessing.rules import Board, Clues, by_board

MOST_SHOWN = 64
"""With more boards than this, a scene shows only those nearest to done."""


class Setup(NamedTuple):
    """What a mode made of some answers. It keeps its own budget, since the mode's may change."""

    answers: tuple[str, ...]
    budget: int | None
    width: int
    """Tiles in a guess, or the most there can be."""
    given: Mapping[int, str]
    """The tiles shown from the start, gaps included, by place."""
    opening: tuple[str, ...] = ()
    prompt: str | None = None
    difficulty: Difficulty = "normal"
    any_word: tuple[str, ...] = ()
    """In a challenge where any letters make a guess, the answers as its maker spelt them."""
    spent: int | None = None
    """The budget that was used up, in a game that is played on with none."""


class Position(NamedTuple):
    """A puzzle after some guesses, the opening included."""

    setup: Setup
    guesses: tuple[str, ...]
    boards: tuple[Board, ...]
    display: Display
    splits: Mapping[str, tuple[str, ...]]
    """Words that are not one tile a character. They are kept, as Unicode's rules change."""
    usual_rows: bool
    """Whether every row is the usual scorer's."""
    outcome: Literal["won", "lost"] | None = None
    """The end, if the mode's own rule decided it."""
    gave_up: bool = False

    @property
    def result(self) -> Result | None:
        turns = len(self.guesses)
        if self.outcome:
            return Result(self.outcome == "won", turns)
        for board in self.boards:
            if not board.solved:
                budget = self.setup.budget
                spent = budget is not None and turns >= budget
                return Result(False, turns) if spent or self.gave_up else None
        return Result(True, turns)

    @property
    def status(self) -> Status:
        return status_of(self.result)

    def tiles(self, word: str) -> Tiles:
        """The tiles of one of the guesses or answers."""
        return self.splits.get(word, word)

    def open_boards(self) -> list[int]:
        """The index of each board that is unsolved and in view."""
        return [i for i, board in enumerate(self.boards) if not (board.solved or board.locked)]

    def clues(self, board: Board) -> Clues:
        """What the player can see of one of the boards."""
        return Clues(self.guesses[: len(board.rows)], tuple(board.rows), self.setup.prompt)

    def hidden(self) -> list[tuple[str, ...]]:
        """The answers of each board. A lone answer is the board's own, since a game may move it."""
        each = len(self.setup.answers) // len(self.boards)
        if each > 1:
            return by_board(self.setup.answers, each)
        return [(board.answer,) for board in self.boards]
