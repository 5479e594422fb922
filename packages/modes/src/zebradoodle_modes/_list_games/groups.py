"""Groups, from a table whose rows each name their group."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, zip_longest

from pydantic import SkipValidation

from zebradoodle import Chance, ListRow, Puzzle, message
from zebradoodle_modes._groups import Groups
from zebradoodle_modes._groups.board import SIZE, Group
from zebradoodle_modes._list_games.named import NamedRows
from zebradoodle_modes._names import LONGEST, exact, tidy

_HEADINGS = ("group", "groups", "category", "gruppe", "groupe", "grupo", "مجموعة")
_LOOK_AHEAD = 50

Four = Sequence[ListRow]


class GroupsGame(NamedRows):
    name = "groups"
    title = message("Groups")
    description = message("Sort sixteen words into four groups of four.")

    def columns(self) -> Sequence[str]:
        return [self._heading] if self._heading else []

    def table_problem(self) -> str | None:
        if self._heading is None:
            return message("It needs a column called “group”.")
        if next(self.divide(self.rows), None) is None:
            return message("It needs four groups, each with four words that are in no other.")
        return None

    def row_problem(self, row: ListRow) -> str | None:
        if not 0 < len(self._label(row)) <= LONGEST:
            return message("it has no group")
        if len(self._members[exact(self._label(row))]) < SIZE:
            return message("its group has fewer than four words")
        return super().row_problem(row)

    def divide(self, rows: Sequence[ListRow]) -> Iterator[Sequence[ListRow]]:
        fours = self._fours(rows)
        waiting = deque(fours)
        while waiting:
            hand = [waiting.popleft()]
            for four in chain(list(islice(waiting, _LOOK_AHEAD)), fours):
                if len(hand) < SIZE and all(self._are_apart(four, other) for other in hand):
                    hand.append(four)
                    if four in islice(waiting, _LOOK_AHEAD):
                        waiting.remove(four)
                if len(hand) == SIZE:
                    yield [row for four in hand for row in four]
                    break

    def answers(self, rows: Sequence[ListRow]) -> Sequence[str]:
        """The table's order of its groups is taken to be from easy to hard."""
        fours = sorted(self._fours(rows), key=lambda four: min(row.line for row in four))
        words = super().answers
        return [str(Group(tidy(self._label(four[0])), words(four))) for four in fours]

    def puzzle(self, name: str, title: str) -> Puzzle:
        return ListGroups(name=name, title=title, game=self)

    def _fours(self, rows: Sequence[ListRow]) -> list[Four]:
        """Each group's first four words, then each one's next four. The last may repeat some."""
        groups: dict[str, dict[str, ListRow]] = defaultdict(dict)
        for row in rows:
            groups[exact(self._label(row))].setdefault(exact(row.word), row)
        cut = [
            [[*own, *own][start : start + SIZE] for start in range(0, len(own), SIZE)]
            for own in (list(group.values()) for group in groups.values())
            if len(own) >= SIZE
        ]
        return [four for turn in zip_longest(*cut) for four in turn if four]

    def _are_apart(self, one: Four, other: Four) -> bool:
        """A word that the table has in both groups would give a puzzle two solutions."""
        return not any(
            exact(row.word) in self._members[exact(self._label(theirs[0]))]
            for ours, theirs in [(one, other), (other, one)]
            for row in ours
        )

    def _label(self, row: ListRow) -> str:
        return row.cells.get(self._heading or "", "")

    @cached_property
    def _heading(self) -> str | None:
        return next((name for name in self.table.columns if name.lower() in _HEADINGS), None)

    @cached_property
    def _members(self) -> dict[str, set[str]]:
        members = defaultdict(set)
        for row in self.table.rows:
            members[exact(self._label(row))].add(exact(row.word))
        return members


class ListGroups(Groups):
    game: SkipValidation[GroupsGame]

    def deal(self, chance: Chance) -> Sequence[str]:
        return self.game.deal(chance)
