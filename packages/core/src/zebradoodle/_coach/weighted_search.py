"""The least expected number of guesses on one board, where some words are likelier than others.

A cost is each candidate's weight times its guesses, plus `_LOSS` more if it is not found in
time. As in `search`, guesses are tried in the order of a bound: at best, the likeliest member of
each group falls to the next guess, and the others to the one after.
"""

import math
from collections import defaultdict

import numpy as np

from zebradoodle._coach.splits import Figures, group_leaders
from zebradoodle._coach.table import Indices, Table

_LOSS = 50
_HORIZON = 8
# A guess that can't win is no alternative if it costs this much more than the best.
_WASTE = 0.5
_FIRST_BREADTH = 24
_LATER_BREADTH = 5
# A share of the whole weight that is not worth a search. It gets one if it comes up in play.
_NEGLIGIBLE = 3e-4
# A unit is one member put into a group. Ranking all the guesses costs hundreds.
_WORK = 250_000
_RANKING_WORK = 400

#: Rows of the table, likeliest first.
_Members = tuple[int, ...]


class WeightedSearch:
    """A search from one position. `candidates` are likeliest first; `guesses` rise and hold them.

    With `probes` false, later guesses are only words that could be the answer, which is legal
    at any difficulty.
    """

    def __init__(
        self, table: Table, candidates: Indices, weights: Figures, guesses: Indices, *, probes: bool
    ) -> None:
        self._win, self._guesses, self._probes = table.win, guesses, probes
        self._patterns = table.patterns(candidates, guesses)
        self._own: list[int] = guesses.searchsorted(candidates).tolist()
        self._shares: Figures = weights / weights.sum()
        self._weights: list[float] = self._shares.tolist()
        self._costs: dict[tuple[_Members, int], float] = {}
        self._work = 0

    def leaders(self, turns: int, count: int) -> list[int]:
        """Up to `count` useful guesses, best first. The first does not depend on `count`."""
        members, turns = tuple(range(len(self._own))), min(turns, _HORIZON)
        options = self._options(members, turns, _FIRST_BREADTH)
        best, least = options[0][1], math.inf
        for bound, guess in options:
            if bound >= least or self._work > _WORK:
                break
            # Of equals, the earlier is the likelier or the plainer word.
            if (cost := self._try(members, turns, guess, least)) < least - 1e-7:
                best, least = guess, cost
        others = [
            guess
            for bound, guess in options
            if guess != best and (guess in self._own or bound < least + _WASTE)
        ][: count - 1]
        others.sort(key=lambda guess: round(self._try(members, turns, guess, math.inf), 7))
        return [int(self._guesses[guess]) for guess in (best, *others)]

    def _cost(self, members: _Members, turns: int) -> float:
        if (known := self._costs.get((members, turns))) is not None:
            return known
        weights = self._weights
        total = sum(weights[member] for member in members)
        least = self._floor(total, members, turns)
        if turns > 1 and len(members) > 2 and total - weights[members[0]] > _NEGLIGIBLE:
            floor, least = least, self._try(members, turns, self._own[members[0]], math.inf)
            # Any other first guess costs at least this much.
            if least > max(floor, 2 * total - weights[members[1]]) + _NEGLIGIBLE / 8:
                for bound, guess in self._later_options(members, turns, total):
                    if bound < least - _NEGLIGIBLE / 8:
                        least = min(least, self._try(members, turns, guess, least))
        self._costs[members, turns] = least
        return least

    def _try(self, members: _Members, turns: int, guess: int, limit: float) -> float:
        """The cost after `guess` if that is under `limit`, or else a bound of at least `limit`."""
        self._work += len(members)
        column, weights = self._patterns[:, guess].data, self._weights
        groups, totals = defaultdict(list), defaultdict[int, float](float)
        for member in members:
            groups[column[member]].append(member)
            totals[column[member]] += weights[member]
        cost = sum(totals.values())
        totals.pop(self._win, None)
        if turns == 1:
            return cost + _LOSS * sum(totals.values())
        floors = {p: self._floor(total, groups[p], turns - 1) for p, total in totals.items()}
        cost += sum(floors.values())
        for pattern, floor in floors.items():
            if cost >= limit:
                break
            if len(groups[pattern]) > 2:
                cost += self._cost(tuple(groups[pattern]), turns - 1) - floor
        return cost

    def _floor(self, total: float, members: _Members | list[int], turns: int) -> float:
        return total + (total - self._weights[members[0]]) * (_LOSS if turns == 1 else 1)

    def _later_options(
        self, members: _Members, turns: int, total: float
    ) -> list[tuple[float, int]]:
        if self._probes:
            return self._options(members, turns, _LATER_BREADTH)
        return [(2 * total - self._weights[m], self._own[m]) for m in members[1:_LATER_BREADTH]]

    def _options(self, members: _Members, turns: int, breadth: int) -> list[tuple[float, int]]:
        """The most promising guesses, each with a bound on its cost."""
        if turns == 1:
            return [(0, self._own[member]) for member in members[:breadth]]
        self._work += _RANKING_WORK + 4 * len(members)
        rows = np.array(members)
        patterns, weights = self._patterns[rows], self._shares[rows]
        total, own = float(weights.sum()), [self._own[member] for member in members]
        late = total - group_leaders(patterns, weights)
        bounds = 2 * total + late * (_LOSS if turns == 2 else 1)
        bounds[own] -= weights
        # A guess that neither splits the words nor could win is of no use.
        useless = (patterns == patterns[0]).all(axis=0)
        useless[own] = False
        bounds[useless] = np.inf
        bounds = bounds.round(6)
        cut = np.partition(bounds, breadth)[breadth] if len(bounds) > breadth else np.inf
        top = np.flatnonzero((bounds <= cut) & ~useless)
        top = top[bounds[top].argsort(kind="stable")[:breadth]]
        return list(zip((bounds[top] - 1e-6).tolist(), top.tolist(), strict=True))
