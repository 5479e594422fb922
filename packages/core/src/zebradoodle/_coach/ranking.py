"""Ranking guesses by one turn's look ahead, for any number of boards.

A guess's merit on a board is the share of candidates that the next guess could find, plus
some credit for its information and for its chance of being the answer. Boards add up.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from zebradoodle._coach.splits import Figures, entropy_terms, largest_group, sum_groups
from zebradoodle._coach.table import Indices, Table, UsualTable, is_leading

# The weights were tuned on four and sixteen boards. Results are flat for some way around.
_PER_BIT = 0.3
_PER_WIN = 1.5
# Before one board's search, the number of groups predicts best, and bits only break ties.
_PER_BIT_ALONE = 0.0005
_LEAST_SAMPLE = 24
_CACHE_BYTES = 32 << 20


class Ranking:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._remembered = lru_cache(_CACHE_BYTES // (8 * len(table.words)))(self._leading_merits)

    def best(self, boards: Sequence[Indices], pool: Indices, count: int, cells: int) -> Indices:
        """Up to `count` useful guesses of `pool`, best first, from about `cells` patterns."""
        size = sum(map(len, boards))
        if size * len(pool) > cells:
            keep = max(count, cells // 4 // size)
            pool = self._shortlist(boards, pool, keep, cells * 3 // 4)
        per_bit = _PER_BIT_ALONE if len(boards) == 1 else _PER_BIT
        merits = np.zeros(len(pool), np.float32)
        for board in boards:
            if is_leading(pool):
                merits += self._remembered(board.tobytes(), len(pool), per_bit)
            else:
                merits += self._merits(board, board, pool, per_bit)
        top = _top(merits, count)
        return pool[top[merits[top] > 1e-6]]

    def safest(self, boards: Sequence[Indices], pool: Indices, count: int, cells: int) -> Indices:
        """As `best`, against an adversary: the guesses whose largest group is smallest."""
        breadth = max(count, min(200, cells // 4 // sum(map(len, boards))))
        best = self.best(boards, pool, breadth, cells)
        if not len(best):
            return best
        rising = np.sort(best)
        worst = np.sum([largest_group(self._table.patterns(b, rising)) for b in boards], axis=0)
        order: Indices = worst[rising.searchsorted(best)].argsort(kind="stable")
        return best[order[:count]]

    def _shortlist(
        self, boards: Sequence[Indices], pool: Indices, keep: int, cells: int
    ) -> Indices:
        """The guesses that do best against a sample of the candidates."""
        share = cells // len(boards)
        affordable = max(keep, share // min(_LEAST_SAMPLE, max(map(len, boards))))
        if len(pool) > affordable:
            likely = np.intersect1d(pool, np.concatenate(boards))
            pool = np.union1d(_spread(pool, affordable), _spread(likely, 1 + affordable // 4))
        rows = max(_LEAST_SAMPLE, share // len(pool))
        merits = np.zeros(len(pool), np.float32)
        for board in boards:
            merits += self._merits(board, _spread(board, rows), pool, _PER_BIT)
        return np.sort(pool[_top(merits, keep)])

    def _leading_merits(self, candidates: bytes, guesses: int, per_bit: float) -> Figures:
        board = np.frombuffer(candidates, np.intp)
        return self._merits(board, board, np.arange(guesses), per_bit)

    def _merits(self, board: Indices, sample: Indices, pool: Indices, per_bit: float) -> Figures:
        """Each guess's merit, which is zero if it neither splits nor wins."""
        patterns = self._table.patterns(sample, pool)
        worth = per_bit * entropy_terms(len(sample))
        worth[1:] += 1 / len(sample)
        merits: Figures = sum_groups(patterns, worth) - worth[-1]
        if isinstance(self._table, UsualTable):
            wins = np.isin(pool, board) / len(board)
        else:
            wins = (patterns == self._table.win).mean(axis=0)
        # Alone, a guess that could win is worth just one group more, as in the search's bound.
        merits += wins * (1 if per_bit == _PER_BIT_ALONE else _PER_WIN)
        return merits


def _top(merits: Figures, count: int) -> Indices:
    """Where the greatest merits are. Rounding lets ties fall to the earlier, plainer word."""
    merits = merits.round(6)
    least = np.partition(merits, -count)[-count] if count < len(merits) else -1
    top = np.flatnonzero(merits >= least)
    return top[(-merits[top]).argsort(kind="stable")[:count]]


def _spread(words: Indices, count: int) -> Indices:
    """An even sample."""
    if len(words) <= count:
        return words
    return words[np.linspace(0, len(words) - 1, count).astype(np.intp)]
