"""How guesses advance the boards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from zebradoodle._rules.marks import Mark, solves

if TYPE_CHECKING:
    from zebradoodle._rules.mode import Mode


@dataclass(frozen=True)
class Board:
    """One answer and its rows of marks, where row n belongs to guess n.

    A locked board is out of the player's view, and has no rows.
    """

    answer: str
    rows: Sequence[tuple[Mark, ...]] = ()
    locked: bool = False

    @property
    def solved(self) -> bool:
        """Whether the last row is all correct."""
        return bool(self.rows) and solves(self.rows[-1])


class Game(Protocol):
    """How guesses advance the boards. Subclass it, and override what differs.

    A game keeps no state: given the same arguments, a method must give the same result.
    That is what lets every mode resume.
    """

    fixed_answers: bool = True
    """False if `play` picks its own answers, which rules out chosen ones."""

    def opening(self, mode: "Mode", answers: Sequence[str], spare: Iterator[str]) -> Sequence[str]:
        """The guesses already played when a puzzle starts. They count against the budget.

        `spare` yields the mode's other answers of this width, shuffled for this puzzle.
        """
        return ()

    def play(self, mode: "Mode", answers: Sequence[str], guesses: Sequence[str]) -> list[Board]:
        """The boards after all of `guesses`. By default each plays on every unsolved board."""
        boards = []
        for answer in answers:
            rows = []
            for guess in guesses:
                rows.append(mode.scorer(guess, answer))
                if solves(rows[-1]):
                    break
            boards.append(Board(answer, rows))
        return boards


class UsualGame(Game):
    """The protocol's defaults, as something that can be instantiated."""
