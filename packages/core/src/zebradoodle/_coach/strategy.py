"""Choosing a guess: a full search where the effort allows one, and a ranking elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from zebradoodle._coach.legality import stay_legal
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.ranking import Ranking
from zebradoodle._coach.search import LOSS, Cost, Plan, Search
from zebradoodle._coach.situation import Situation
from zebradoodle._coach.splits import FEW_PATTERNS, Figures, pattern_counts, unlike_columns
from zebradoodle._coach.table import Indices, UsualTable
from zebradoodle._coach.weighted_search import WeightedSearch
from zebradoodle._guessing.mode import MAX_BUDGET

_CONTENDERS = 16
_HEAT_BREADTH = 10
_FINALISTS = 3
# An opener is played out if it makes nearly the most groups, and again if it then did nearly best.
_NEAR_GROUPS = 0.85
_NEAR_COST = 1.005
# An opener is found once and kept, so it is worth a larger table than other guesses.
_OPENER_CELLS = 26 * 10**6
# The most cells that one choice asks of a scorer with no shortcut.
_MOST_ASKED = 50_000
# A weighted search takes the likeliest words, if the rest weigh no more than this share.
_MOST_WEIGHED = 640
_MOST_LEFT_OUT = 0.02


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
IN_REVIEW = Effort(25 * 10**5, 50, 12 * 10**6, 10**8, 4 * 10**7)
THOROUGH = Effort(6 * 10**7, 250, 2 * 10**9, 6 * 10**9, 2 * 10**9)


class Strategy:
    """Plays one lexicon. Each call is given the `pool` of guesses that it may make now."""

    def __init__(self, lexicon: Lexicon, effort: Effort) -> None:
        self._mode, self._lexicon, self._effort = lexicon.mode, lexicon, effort
        self._table = lexicon.table
        self._ranking = Ranking(lexicon.table)
        self._cells = effort.cells
        if self._table.cell_cost > 1:
            self._cells = min(effort.cells // self._table.cell_cost, _MOST_ASKED)

    def guesses(
        self, situation: Situation, boards: Sequence[Indices], pool: Indices, count: int
    ) -> list[int]:
        """Up to `count` guesses, best first, given each board's candidates."""
        pool = _worth_playing(situation, boards, pool)
        if search := self._search(situation, boards, pool):
            return search.leaders(count)
        return self._ranked(situation, boards, pool, count)

    def plan(self, situation: Situation, boards: Sequence[Indices], pool: Indices) -> Plan | None:
        """The best guess, with as much of what follows as was worked out to find it."""
        pool = _worth_playing(situation, boards, pool)
        if search := self._search(situation, boards, pool):
            return search.plan()
        return next(((guess, {}) for guess in self._ranked(situation, boards, pool, 1)), None)

    def weighted_guesses(
        self, situation: Situation, board: Indices, weights: Figures, pool: Indices, count: int
    ) -> list[int] | None:
        """As `guesses`, for one board whose words are likeliest first. None if it is too large."""
        rows = min(_MOST_WEIGHED, self._cells // len(pool))
        if not self._lexicon.foresees(situation.difficulty) or not rows:
            return None
        if weights[rows:].sum() > _MOST_LEFT_OUT * weights.sum():
            return None
        board, probes = board[:rows], situation.difficulty == "normal"
        guesses = np.union1d(pool, board)
        search = WeightedSearch(self._table, board, weights[:rows], guesses, probes=probes)
        return search.leaders(situation.turns or MAX_BUDGET, count)

    def affords(self, candidates: int) -> bool:
        """Whether a guess can be played out over so many."""
        most = self._effort.opener_work if self._table.cell_cost == 1 else self._cells
        return candidates * len(self._table.words) <= most

    def cost(self, situation: Situation, board: Indices, pool: Indices, guess: str) -> Cost:
        """What `guess` and the best play after it cost, over all of one board's candidates."""
        if situation.turns == 1:
            missed = np.count_nonzero(self._table.column(guess, board) != self._table.win)
            return Cost(len(board) + LOSS * int(missed), True)
        total, proven = len(board), self._is_whole(board, pool)
        for group, search in self._searches_after(situation, board, pool, guess):
            cost = search.solve(self._effort.breadth, self._allowance(group))
            total, proven = total + cost.total, proven and cost.proven
        return Cost(total, proven)

    def least_cost(
        self, situation: Situation, board: Indices, pool: Indices, likely: Sequence[str]
    ) -> Cost:
        """That of the best guess. Too large a board takes the `likely` one, if given, as best."""
        if search := self._search(situation, [board], pool):
            return search.cost if self._is_whole(board, pool) else Cost(search.cost.total, False)
        best = likely or [self._table.words[it] for it in self._ranked(situation, [board], pool, 1)]
        total = self.cost(situation, board, pool, best[0]).total if best else LOSS * len(board)
        return Cost(total, False)

    def _is_whole(self, board: Indices, pool: Indices) -> bool:
        return len(board) * len(pool) <= self._cells

    def _search(
        self, situation: Situation, boards: Sequence[Indices], pool: Indices
    ) -> Search | None:
        if len(boards) > 1 or not self._mode.game.fixed_answers or self._lexicon.may_lie:
            return None
        (board,) = boards
        # Below the root, a search costs several times its first table, and most for an opener.
        too_many = len(board) ** 2 > self._cells // (64 if situation.is_start else 8)
        if too_many or not np.isin(board, pool).all():
            return None
        turns = situation.turns or MAX_BUDGET
        search = Search(self._table, board, self._fitted(board, pool), turns, situation.difficulty)
        search.solve(self._effort.breadth, self._allowance(board))
        return search if search.found else None

    def _allowance(self, board: Indices) -> int:
        share = self._effort.list_work * len(board) // len(self._lexicon.answers)
        return min(share, self._effort.search_work)

    def _fitted(self, board: Indices, pool: Indices) -> Indices:
        """As much of `pool` as the table has room for, with all its candidates."""
        if self._is_whole(board, pool):
            return pool
        best = self._ranking.best([board], pool, self._cells // 8 // len(board) or 1, self._cells)
        return np.union1d(best, board)

    def _ranked(
        self, situation: Situation, boards: Sequence[Indices], pool: Indices, count: int
    ) -> list[int]:
        if not len(pool):
            return []
        # A known answer must be played sooner or later, and sooner its marks are of more use.
        known = np.array(sorted({int(board[0]) for board in boards if len(board) == 1}), np.intp)
        if not len(best := known[np.isin(known, pool)]):
            if not self._mode.game.fixed_answers:
                best = self._ranking.safest(boards, pool, count, self._cells)
            elif situation.is_start and np.isin(boards[0], pool).all():
                return self._openers(situation, boards[0], pool, count)[:count]
            else:
                best = self._ranking.best(boards, pool, count, self._cells)
        found: list[int] = best[:count].tolist()
        return found

    def _openers(
        self, situation: Situation, board: Indices, pool: Indices, count: int
    ) -> list[int]:
        """Play the best ranked openers out: all with a narrow search, then a few with a wide."""
        table, entries = self._table, pool
        cells = max(self._cells, _OPENER_CELLS) if table.cell_cost == 1 else 2 * self._cells
        size = len(board) * len(pool)
        if not isinstance(table, UsualTable) and size <= min(cells, _OPENER_CELLS):
            patterns = table.patterns(board, pool)
            if patterns.max() < FEW_PATTERNS:
                entries = pool[unlike_columns(pattern_counts(patterns))]
        order: list[int] = self._ranking.best(
            [board], entries, max(count, _CONTENDERS), cells
        ).tolist()
        most = self._effort.opener_work // 2 if table.cell_cost == 1 else cells
        foreseen = self._lexicon.foresees(situation.difficulty) and self._mode.boards == 1
        if not order or situation.turns == 1 or size > most or not foreseen:
            return order
        groups = {word: len(np.unique(table.column(table.words[word], board))) for word in order}
        entrants = [w for w in order[:_CONTENDERS] if groups[w] >= _NEAR_GROUPS * groups[order[0]]]
        for breadth in _HEAT_BREADTH, self._effort.breadth:
            costs: dict[int, int] = {}
            work = 0
            for opener in entrants if len(entrants) > 1 else ():
                costs[opener], spent = self._play_out(situation, board, pool, opener, breadth)
                work += spent
                if work > self._effort.opener_work and len(costs) > 1:
                    break
            order = [*sorted(costs, key=costs.__getitem__), *(w for w in order if w not in costs)]
            # A wider search may save a lost game, but it shaves little off a total.
            least = min(costs.values(), default=0)
            near = [w for w in order if w in costs and not _NEAR_COST * least < costs[w] < LOSS]
            entrants = near[:_FINALISTS]
        return order

    def _play_out(
        self, situation: Situation, board: Indices, pool: Indices, opener: int, breadth: int
    ) -> tuple[int, int]:
        """The cost of the turns after this opener, and the work of finding it."""
        cost = work = 0
        word = self._table.words[opener]
        for group, search in self._searches_after(situation, board, pool, word):
            cost += search.solve(breadth, self._effort.opener_work * len(group) // len(board)).total
            work += search.work
        return cost, work

    def _searches_after(
        self, situation: Situation, board: Indices, pool: Indices, guess: str
    ) -> Iterator[tuple[Indices, Search]]:
        """Each group that `guess` may leave, and a search from there."""
        table, difficulty = self._table, situation.difficulty
        turns, column = (situation.turns or MAX_BUDGET) - 1, table.column(guess, board)
        for pattern in np.unique(column[column != table.win]).tolist():
            group = board[column == pattern]
            legal = pool[stay_legal(table, difficulty, pool, guess, pattern)]
            yield group, Search(table, group, self._fitted(group, legal), turns, difficulty)


def _worth_playing(situation: Situation, boards: Sequence[Indices], pool: Indices) -> Indices:
    """`pool`, or only its candidates when every guess that is left must solve a board."""
    if situation.turns is not None and situation.turns <= len(boards):
        return np.intersect1d(pool, np.concatenate(boards))
    return pool
