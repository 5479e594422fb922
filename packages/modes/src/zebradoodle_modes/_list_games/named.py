"""What the list games share: rows that a player calls by name, and a game of naming one."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from pydantic import SkipValidation

from zebradoodle import (
    Chance,
    Ending,
    ListGame,
    ListRow,
    Meter,
    Part,
    Puzzle,
    Refusal,
    Result,
    message,
)
from zebradoodle_modes._names import by_spelling, find, tidy


class NamedRows(ListGame):
    """A row's word is a name, which keeps its spelling."""

    def row_problem(self, row: ListRow) -> str | None:
        try:
            tidy(row.word)
        except Refusal as refusal:
            return refusal.message
        return None

    def answers(self, rows: Sequence[ListRow]) -> Sequence[str]:
        return [tidy(row.word) for row in rows]

    def row_called(self, text: str) -> ListRow | None:
        return find(text, self._by_spelling)

    @cached_property
    def _by_spelling(self) -> dict[str, ListRow]:
        return by_spelling((row.word, row) for row in self.rows)


class Search(NamedTuple):
    answer: ListRow
    tries: int
    guesses: tuple[str, ...] = ()
    found: bool = False
    gave_up: bool = False


class Naming(Puzzle):
    """Name one of a list's rows, in a few tries."""

    game: SkipValidation[NamedRows]
    unit: str = "guesses"
    play_on: bool = True

    def deal(self, chance: Chance) -> Sequence[str]:
        return self.game.deal(chance)

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        return self.game.answers([self.row(", ".join(answers))])

    def start(self, answers: Sequence[str]) -> Search:
        return Search(self.row(answers[0]), self.game.budget)

    def read(self, state: Search, text: str) -> str:
        row = self.game.row_called(text)
        return tidy(row.word) if row else " ".join(text.split())

    def give_up(self, state: Search) -> Search:
        return state._replace(gave_up=True)

    def result(self, state: Search) -> Result | None:
        count = len(state.guesses)
        over = state.found or state.gave_up or count >= state.tries
        return Result(state.found, count, best=1) if over else None

    def row(self, text: str) -> ListRow:
        if (row := self.game.row_called(text)) is None:
            raise Refusal(message("{name} is not on the list", name=" ".join(text[:40].split())))
        return row


def guessed(state: Search, name: str) -> Search:
    if name in state.guesses:
        raise Refusal(message("You have already tried {name}", name=name))
    return state._replace(guesses=(*state.guesses, name), found=name == tidy(state.answer.word))


def meter(state: Search) -> Meter:
    count = len(state.guesses)
    label = message("guess", "guesses", count=state.tries)
    return Meter(count, label, state.tries if count <= state.tries else None)


def ending(state: Search, parts: Sequence[Part], squares: Sequence[str]) -> Ending:
    name, count = state.answer.word, len(state.guesses)
    if not state.found:
        verdict = message("It was {name}.", name=name)
        return Ending(verdict, parts, score=f"X/{state.tries}", squares=squares)
    verdict = message(
        "You found {name} in {count} guess.",
        "You found {name} in {count} guesses.",
        name=name,
        count=count,
    )
    return Ending(verdict, parts, score=f"{count}/{state.tries}", squares=squares)
