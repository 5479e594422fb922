"""What a board's rows have shown so far."""

from collections.abc import Sequence

from zebradoodle._rules.game import Board
from zebradoodle._rules.marks import Mark

_ABSENT, _PRESENT, _CORRECT = Mark


def keys(guesses: Sequence[str], board: Board) -> dict[str, Mark]:
    """The best mark that each symbol has had on this board."""
    best: dict[str, Mark] = {}
    for guess, row in zip(guesses, board.rows, strict=False):
        for symbol, mark in zip(guess, row, strict=True):
            if mark is _CORRECT or best.get(symbol, _ABSENT) is _ABSENT:
                best[symbol] = mark
    return best


def known(guesses: Sequence[str], board: Board, width: int) -> tuple[list[str | None], list[str]]:
    """The symbol known for each place, and those known to be somewhere else, copies included."""
    placed: list[str | None] = [None] * width
    least: dict[str, int] = {}
    for guess, row in zip(guesses, board.rows, strict=False):
        found = [place for place, mark in enumerate(row) if mark is not _ABSENT]
        symbols = [guess[place] for place in found]
        for place, symbol in zip(found, symbols, strict=True):
            least[symbol] = max(least.get(symbol, 0), symbols.count(symbol))
            if row[place] is _CORRECT:
                placed[place] = symbol
    unplaced = [s for s, copies in least.items() for _ in range(copies - placed.count(s))]
    return placed, unplaced
