"""Marks in bulk: the pattern that each guess would get from each answer.

A pattern is a number that stands for a row. Under the usual scorer it is the marks in base 3,
first tile lowest: 0 for absent, 1 for present, 2 for correct.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from zebradoodle._game.marks import Mark
from zebradoodle._guessing.rows import Row, Tiles, solves

Indices: TypeAlias = NDArray[np.intp]
Patterns: TypeAlias = NDArray[np.unsignedinteger[Any]]

_CACHE_BYTES = 96 << 20
_UNASKED = 2**32 - 1
_PRIVATE_USE = 0xF0000
_DIGITS: dict[object, int] = {Mark.ABSENT: 0, Mark.PRESENT: 1, Mark.CORRECT: 2}


def is_leading(words: Indices) -> bool:
    """Whether these rising indices are all of the first so many."""
    return not len(words) or int(words[-1]) == len(words) - 1


class Table(Protocol):
    """The patterns of some words, which are known by their index."""

    words: Sequence[str]
    win: int
    """The pattern of a row that solves its board."""
    cell_cost: int = 1
    """The work of one cell, against that of the usual scorer's."""

    def column(self, guess: str, answers: Indices) -> Patterns:
        """The pattern that one guess, listed or not, gets from each answer."""

    def patterns(self, answers: Indices, guesses: Indices) -> Patterns:
        """One row an answer, one column a guess. `guesses` must be in rising order."""


class UsualTable(Table):
    """Words of one width under the usual scorer. `split` gives a word's tiles.

    The marks on a symbol depend only on its places in the guess and in the answer. So
    a line of the table is a sum of shared lines, one for each symbol of the word.
    """

    def __init__(self, words: Sequence[str], split: Callable[[str], Tiles] = str) -> None:
        self.words = words
        self._split = split
        self._stand_ins: dict[str, str] = {}
        self.width = len(split(words[0]))
        self.win = 3**self.width - 1
        self._dtype = np.min_scalar_type(self.win)
        joined = "".join(words)
        if len(joined) != len(words) * self.width:
            joined = "".join(map(self.symbols, words))
        text = np.frombuffer(joined.encode("utf-32-le"), dtype="<u4")
        self._tiles = np.ascontiguousarray(text.reshape(-1, self.width).T)
        lines = _CACHE_BYTES // (len(words) * self._dtype.itemsize)
        self._line = lru_cache(lines)(self._symbol_line)
        self._guess_line = lru_cache(max(64, lines // 8))(partial(self._word_line, is_answer=False))
        self._layouts = lru_cache(max(32, lines // 16))(self._symbol_layouts)

    def patterns(self, answers: Indices, guesses: Indices) -> Patterns:
        table = np.empty((len(answers), len(guesses)), self._dtype)
        if len(guesses) < len(answers):
            for column, guess in enumerate(guesses.tolist()):
                table[:, column] = self.column(self.words[guess], answers)
            return table
        leading = is_leading(guesses)
        for row, answer in enumerate(answers.tolist()):
            line = self._word_line(self.words[answer], is_answer=True)
            table[row] = line[: len(guesses)] if leading else line.take(guesses)
        return table

    def column(self, guess: str, answers: Indices) -> Patterns:
        return self._guess_line(guess).take(answers)

    @staticmethod
    @lru_cache(4096)
    def pattern(row: Row) -> int:
        """The pattern of a row that a player has seen, or -1 if its marks are not the usual."""
        if not all(mark in _DIGITS for mark in row):
            return -1
        return sum(_DIGITS[mark] * int(3**place) for place, mark in enumerate(row))

    def symbols(self, word: str) -> str:
        """`word` with one character for each tile, even a tile of several."""
        if len(word) == self.width:
            return word
        known = self._stand_ins
        return "".join(
            tile if len(tile) == 1 else known.setdefault(tile, chr(_PRIVATE_USE + len(known)))
            for tile in self._split(word)
        )

    def tiles_of(self, words: Indices) -> NDArray[np.uint32]:
        """The code point of each tile: one row a place, one column a word."""
        return self._tiles.take(words, axis=1)

    def _word_line(self, word: str, *, is_answer: bool) -> Patterns:
        places: dict[str, int] = {}
        for place, symbol in enumerate(self.symbols(word)):
            places[symbol] = places.get(symbol, 0) | 1 << place
        first, *rest = (self._line(*item, is_answer) for item in places.items())
        line = first.copy()
        for other in rest:
            line += other
        return line

    def _symbol_line(self, symbol: str, places: int, is_answer: bool) -> Patterns:
        """What one symbol at these places adds to the pattern, against every word."""
        layouts, of_word = self._layouts(symbol)
        fixed = np.full_like(layouts, places)
        guess, answer = (layouts, fixed) if is_answer else (fixed, layouts)
        place = np.arange(self.width)[:, None]
        in_guess, in_answer = guess >> place & 1, answer >> place & 1
        misplaced = in_guess > in_answer
        spare = (in_answer > in_guess).sum(axis=0)
        present = misplaced & (misplaced.cumsum(axis=0) <= spare)
        digits = 2 * (in_guess & in_answer) + present
        shares: Patterns = (digits * 3 ** place.astype(np.int64)).sum(axis=0)
        return shares.astype(self._dtype).take(of_word)

    def _symbol_layouts(self, symbol: str) -> tuple[Indices, Indices]:
        """The sets of places, as bits, that a symbol takes; and which each word has."""
        places = np.zeros(len(self.words), np.intp)
        for place, tiles in enumerate(self._tiles):
            places[tiles == ord(symbol)] |= 1 << place
        used = np.bincount(places) > 0
        return np.flatnonzero(used), (used.cumsum() - 1).take(places)


class ScorerTable(Table):
    """The table of any other rule, which is asked cell by cell. Rows are numbered as they come."""

    win = 0
    cell_cost = 100

    def __init__(self, words: Sequence[str], row: Callable[[str, str], Row]) -> None:
        self.words, self.row = words, row
        self._numbers: dict[Row, int] = {}
        self._line = lru_cache(_CACHE_BYTES // (12 * len(words)))(self._unasked_line)

    def patterns(self, answers: Indices, guesses: Indices) -> Patterns:
        table = np.empty((len(answers), len(guesses)), np.uint32)
        for column, guess in enumerate(guesses.tolist()):
            table[:, column] = self.column(self.words[guess], answers)
        return table

    def column(self, guess: str, answers: Indices) -> Patterns:
        line = self._line(guess)
        # One by one, so that what was learnt is kept if time runs out.
        for word in answers[line[answers] == _UNASKED].tolist():
            line[word] = self.pattern(self.row(guess, self.words[word]))
        return line[answers]

    def pattern(self, row: Row) -> int:
        """The pattern of a row that a player has seen."""
        if (number := self._numbers.get(row)) is None:
            number = self._numbers[row] = self.win if solves(row) else len(self._numbers) + 1
        return number

    def _unasked_line(self, guess: str) -> Patterns:
        return np.full(len(self.words), _UNASKED, np.uint32)
