"""Dealing from a stock of puzzles."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from zebradoodle import Chance


def one_of(stock: Sequence[str], chance: Chance, name: str) -> str:
    """Dailies go through the whole stock before any repeats, in an order that `name` fixes."""
    pool = chance.pool(stock)
    if chance.day is None:
        return chance.choice(pool)
    return pool[_order(name, len(pool))[chance.day % len(pool)]]


@cache
def _order(name: str, size: int) -> list[int]:
    return Chance(name).shuffled(range(size))


def lines_of(path: str) -> list[str]:
    """The lines of one of this pack's files, less comments and blank ones."""
    lines = files("zebradoodle_puzzles").joinpath(path).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
