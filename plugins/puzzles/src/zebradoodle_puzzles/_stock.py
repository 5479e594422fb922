"""Dealing from a stock of puzzles."""

from collections.abc import Sequence
from importlib.resources import files

from zebradoodle import Chance


def one_of(stock: Sequence[str], chance: Chance, name: str) -> str:
    """Dailies go through the whole stock before any repeats, in an order that `name` fixes."""
    pool = chance.pool(stock)
    if chance.day is None:
        return chance.choice(pool)
    return Chance(name).shuffled(pool)[chance.day % len(pool)]


def lines_of(path: str) -> list[str]:
    """The lines of one of this pack's files, less comments and blank ones."""
    lines = files("zebradoodle_puzzles").joinpath(path).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
