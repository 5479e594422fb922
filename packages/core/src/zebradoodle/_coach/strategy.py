"""Choosing a guess: a full search where the effort allows one, and a ranking elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from zebradoodle._coach.clues import Clues
from zebradoodle._coach.legality import stay_legal
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.ranking import Ranking
from zebradoodle._coach.search import LOSS, Plan, Search
from zebradoodle._coach.splits import split
from zebradoodle._coach.table import Indices
from zebradoodle._rules.mode import MAX_BUDGET, Mode

_CONTENDERS = 16
_HEAT_BREADTH = 10
_FINALISTS = 3
# An opener is found once and kept, so it is worth a larger table than other guesses.
_OPENER_CELLS = 25 * 10**6


@dataclass(frozen=True)
class Effort:
    """How hard to think. Work is in table cells, a few nanoseconds each."""

    cells: int
    """The largest table to build."""
    breadth: int
    """The most guesses that a search tries at each turn."""
    search_work: int
    """The most work for one search."""
    list_work: int
    """Work for the whole answer list, of which a search gets its candidates' share."""
    opener_work: int
    """Work for each of the two rounds that choose an opener."""


IN_PLAY = Effort(25 * 10**5, 50, 12 * 10**6, 10**11, 10**8)
THOROUGH = Effort(6 * 10**7, 250, 10**9, 6 * 10**9, 2 * 10**9)


class Strategy:
    """Plays one mode at one width, guessing only words of `tier`."""

    def __init__(self, mode: Mode, lexicon: Lexicon, tier: Indices, effort: Effort) -> None:
        self._mode, self._lexicon, self._tier, self._effort = mode, lexicon, tier, effort
        self._table = lexicon.table
        self._ranking = Ranking(lexicon.table)
        self._cells = effort.cells // lexicon.table.cell_cost

    def guesses(self, clues: Clues, boards: Sequence[Indices], count: int) -> list[int]:
        """Up to `count` guesses, best first, given each board's candidates."""
        if search := self._search(clues, boards):
            return search.leaders(count)
        return self._ranked(clues, boards, count)

    def plan(self, clues: Clues, boards: Sequence[Indices]) -> Plan | None:
        """The best guess, with as much of what follows as was worked out to find it."""
        if search := self._search(clues, boards):
            return search.plan()
        return next(((guess, {}) for guess in self._ranked(clues, boards, 1)), None)

    def _search(self, clues: Clues, boards: Sequence[Indices]) -> Search | None:
        if len(boards) > 1 or not self._mode.game.fixed_answers:
            return None
        (board,) = boards
        # Below the root, a search costs several times its first table, and most for an opener.
        too_many = len(board) ** 2 > self._cells // (8 if any(clues.boards) else 64)
        if too_many or board[-1] >= len(self._tier):
            return None
        pool = self._lexicon.playable(self._tier, clues)
        if not len(pool):
            return None
        turns = clues.turns or MAX_BUDGET
        search = Search(self._table, board, self._fitted(board, pool), turns, clues.difficulty)
        share = self._effort.list_work * len(board) // len(self._lexicon.answers)
        search.solve(self._effort.breadth, min(share, self._effort.search_work))
        return search if search.found else None

    def _fitted(self, board: Indices, pool: Indices) -> Indices:
        """As much of `pool` as the table has room for, with all its candidates."""
        if len(board) * len(pool) <= self._cells:
            return pool
        best = self._ranking.best([board], pool, self._cells // 8 // len(board), self._cells)
        return np.union1d(best, np.intersect1d(board, pool))

    def _ranked(self, clues: Clues, boards: Sequence[Indices], count: int) -> list[int]:
        # A known answer must be played sooner or later, and sooner its marks are of more use.
        known = sorted({int(b[0]) for b in boards if len(b) == 1 and b[0] < len(self._tier)})
        if known and (self._table.two_pass or clues.difficulty == "normal"):
            return known[:count]
        pool = self._lexicon.playable(self._tier, clues)
        if clues.turns is not None and clues.turns <= len(boards):
            # Every guess left must solve a board.
            likely = np.intersect1d(pool, np.concatenate(boards))
            pool = likely if len(likely) else pool
        if not len(pool):
            return []
        best: list[int]
        if not self._mode.game.fixed_answers:
            best = self._ranking.safest(boards, pool, count, self._cells).tolist()
        elif any(clues.boards) or any(len(b) > len(self._lexicon.answers) for b in boards):
            best = self._ranking.best(boards, pool, count, self._cells).tolist()
        else:
            best = self._openers(clues, boards[0], pool, count)[:count]
        return best

    def _openers(self, clues: Clues, board: Indices, pool: Indices, count: int) -> list[int]:
        """Play the best ranked openers out: all with a narrow search, then a few with a wide."""
        cells = max(self._cells, _OPENER_CELLS // self._table.cell_cost)
        ranked = self._ranking.best([board], pool, max(count, _CONTENDERS), cells)
        order: list[int] = ranked.tolist()
        table_work = len(board) * len(pool) * self._table.cell_cost
        if self._mode.boards > 1 or clues.turns == 1 or 2 * table_work > self._effort.opener_work:
            return order
        for entrants, breadth in (_CONTENDERS, _HEAT_BREADTH), (_FINALISTS, self._effort.breadth):
            costs: dict[int, int] = {}
            work = 0
            for opener in order[:entrants]:
                costs[opener], spent = self._play_out(clues, board, opener, breadth)
                work += spent
                if work > self._effort.opener_work and len(costs) > 1:
                    break
            order[: len(costs)] = sorted(costs, key=costs.__getitem__)
        return order

    def _play_out(self, clues: Clues, board: Indices, opener: int, breadth: int) -> tuple[int, int]:
        """The cost of the turns after this opener, and the work of finding it."""
        table, word = self._table, self._table.words[opener]
        turns = (clues.turns or MAX_BUDGET) - 1
        cost = work = 0
        for pattern, group in split(board, table.column(word, board)).items():
            if pattern == table.win:
                continue
            pool = self._tier[stay_legal(table, clues.difficulty, self._tier, word, pattern)]
            if not len(pool):
                cost += LOSS * len(group)
                continue
            search = Search(table, group, self._fitted(group, pool), turns, clues.difficulty)
            cost += search.solve(breadth, self._effort.opener_work * len(group) // len(board))
            work += search.work
        return cost, work
