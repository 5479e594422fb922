"""After Connections. The rules are `zebradoodle_modes.Groups`; these are its puzzles."""

from collections.abc import Sequence
from functools import cache

from zebradoodle import Chance, Puzzle, hookimpl
from zebradoodle_modes import Groups
from zebradoodle_puzzles._stock import lines_of, one_of


class StockGroups(Groups):
    def deal(self, chance: Chance) -> Sequence[str]:
        return one_of(_stock(), chance, "groups").splitlines()


@cache
def _stock() -> list[str]:
    lines = lines_of("_groups/puzzles.txt")
    return ["\n".join(lines[start : start + 4]) for start in range(0, len(lines), 4)]


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [StockGroups(name="groups", tags=["connections"])]
