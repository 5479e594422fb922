"""Dealing from a stock of puzzles."""

from collections.abc import Sequence

from zebradoodle import Chance


def one_of(stock: Sequence[str], chance: Chance, name: str) -> str:
    """Dailies go through the whole stock before any repeats, in an order that `name` fixes."""
    pool = chance.pool(stock)
    if chance.day is None:
        return chance.choice(pool)
    return Chance(name).shuffled(pool)[chance.day % len(pool)]
