"""What a board's rows have shown so far."""

from collections.abc import Sequence

from zebradoodle._rules.game import Board
from zebradoodle._rules.marks import Mark

_ABSENT, _PRESENT, _CORRECT = Mark


def keys(guesses: Sequence[str], board: Board) -> dict[str, Mark]:
    """The best mark that each symbol has had on this board."""
    best: dict[str, Mark] = {}
    for guess, row in zip(guesses, board.rows, strict=False):
        for place, mark in enumerate(row):
            symbol = guess[place]
            if mark is _CORRECT or best.get(symbol, _ABSENT) is _ABSENT:
                best[symbol] = mark
    return best


def known(guesses: Sequence[str], board: Board, width: int) -> tuple[list[str | None], list[str]]:
    """The symbol known for each place, and those known to be somewhere else, copies included."""
    placed: list[str | None] = [None] * width
    least: dict[str, int] = {}
    for guess, row in zip(guesses, board.rows, strict=False):
        found = ""
        for place, mark in enumerate(row):
            if mark is not _ABSENT:
                symbol = guess[place]
                found += symbol
                if (copies := found.count(symbol)) > least.get(symbol, 0):
                    least[symbol] = copies
                if mark is _CORRECT:
                    placed[place] = symbol
    unplaced = [s for s, copies in least.items() for _ in range(copies - placed.count(s))]
    return placed, unplaced
