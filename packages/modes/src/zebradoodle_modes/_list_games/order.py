"""Lineup, from a table of names with a number or a date."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from pydantic import SkipValidation

from zebradoodle import Chance, ListRow, Puzzle, Scene, message
from zebradoodle_modes._lineup import SIZE, Board, Lineup
from zebradoodle_modes._list_games.columns import Column, columns_of
from zebradoodle_modes._list_games.named import NamedRows
from zebradoodle_modes._names import exact

_LOOK_AHEAD = 50


class OrderGame(NamedRows):
    name = "order"
    title = message("Order")
    description = message("Put six things in order, in three tries.")
    reads_dates = True

    @cached_property
    def measure(self) -> Column:
        """The first column of numbers or dates."""
        return next((each for each in columns_of(self.table) if each.values), Column("", {}))

    def columns(self) -> Sequence[str]:
        return [name for name in self.table.columns if name == self.measure.heading]

    def table_problem(self) -> str | None:
        if not self.measure.values:
            return message("It needs a column of numbers or dates beside the names.")
        if next(self.divide(self.rows), None) is None:
            return message(
                "It needs six names, each with a different {heading}.", heading=self.measure.heading
            )
        return None

    def row_problem(self, row: ListRow) -> str | None:
        if self.measure.value(row) is None:
            return message("it has no {heading}", heading=self.measure.heading)
        return super().row_problem(row)

    def divide(self, rows: Sequence[ListRow]) -> Iterator[Sequence[ListRow]]:
        """No puzzle has a tie. One that can't be filled from the next rows takes earlier ones."""
        spare: list[ListRow] = []
        for row in rows:
            self._join(spare, row)
        waiting = deque(rows if len(spare) == SIZE else ())
        while waiting:
            hand: list[ListRow] = []
            ahead = [waiting.popleft() for _ in range(min(len(waiting), _LOOK_AHEAD))]
            waiting.extendleft(reversed([row for row in ahead if not self._join(hand, row)]))
            for row in spare:
                self._join(hand, row)
            yield hand if len(hand) == SIZE else spare

    def answers(self, rows: Sequence[ListRow]) -> Sequence[str]:
        rows = sorted(rows, key=lambda row: self.measure.value(row) or 0)
        return [self.measure.heading, *super().answers(rows), *map(self.measure.text, rows)]

    def puzzle(self, name: str, title: str) -> Puzzle:
        return ListLineup(name=name, title=title, game=self)

    def _join(self, hand: list[ListRow], row: ListRow) -> bool:
        """Add `row` to `hand`, if it has room and nothing that `row` could be taken for."""
        value = self.measure.value
        if len(hand) == SIZE or any(
            value(other) == value(row) or exact(other.word) == exact(row.word) for other in hand
        ):
            return False
        hand.append(row)
        return True


class ListLineup(Lineup):
    game: SkipValidation[OrderGame]

    def deal(self, chance: Chance) -> Sequence[str]:
        return self.game.deal(chance)

    def scene(self, state: Board) -> Scene:
        prompt = message("{measure}: the lowest or earliest first", measure=state.measure)
        return replace(super().scene(state), prompt=prompt)
