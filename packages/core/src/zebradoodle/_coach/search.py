"""Branch and bound for one board: the fewest guesses in total over all candidates.

A cost is that total, plus `LOSS` for each candidate not found in time. Guesses are
tried in order of how many groups they make, which also bounds their cost from below:
at best, one member of a group falls to the next guess and the others to the one after.

Where a scorer has few rows, that bound is weak, since most guesses make every group. There,
guesses go in order of their groups' sizes, and only those that do best with greedy play after
them are searched in full.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple, TypeAlias

import numpy as np

from zebradoodle._coach import splits
from zebradoodle._coach.legality import stay_legal
from zebradoodle._coach.table import Indices, Patterns, Table, UsualTable
from zebradoodle._game.puzzle import Difficulty

LOSS = 1 << 20
_UNSOLVED = 1 << 60
# No plan looks further ahead than this, whatever the budget.
_HORIZON = 20
# With few rows, more candidates than this are a crowd. Of its guesses, those whose expected cost
# is near the least get greedy play, and a few of those that then cost near the least go on.
_CROWD = 14
_NEAR_EXPECTED = 1.05
_GREEDY_NOISE = 0.25  # times the square root of a cost
_FINALISTS = 8

#: A guess, and the plan that follows each pattern.
Plan: TypeAlias = tuple[int, dict[int, "Plan"]]
_Members: TypeAlias = tuple[int, ...]

# Work is counted in table cells, not seconds, so that advice does not depend on the load.
_RANKING_WORK = 60_000
_MEMBER_WORK = 400


class Cost(NamedTuple):
    total: int
    proven: bool
    """Whether the search ruled out every way to do better."""


@dataclass(slots=True, eq=False)
class _Node:
    """Some candidates, with the turns and the legal guesses (None for all) left."""

    members: _Members
    turns: int
    legal: Indices | None
    floor: int
    cost: int = _UNSOLVED
    guess: int = -1
    options: list[tuple[int, int]] = field(default_factory=list)
    rest: int = 0
    """A bound on the cost of the guesses that are not among the options."""


class Search:
    """A search from one position. `guesses` rise, and include the candidates."""

    def __init__(
        self,
        table: Table,
        candidates: Indices,
        guesses: Indices,
        turns: int,
        difficulty: Difficulty,
    ) -> None:
        self.work = len(candidates) * len(guesses) * table.cell_cost // 4
        self._table, self._guesses, self._difficulty = table, guesses, difficulty
        self._patterns = table.patterns(candidates, guesses)
        self._own = guesses.searchsorted(candidates)
        # A mode's own scorer may let one guess win against several answers.
        self._most_wins, self._plain_wins, self._few_rows = 1, True, False
        if not isinstance(table, UsualTable):
            wins = (self._patterns == table.win).sum(axis=0)
            self._most_wins = max(1, int(wins.max()))
            own_wins = self._patterns[np.arange(len(candidates)), self._own] == table.win
            self._plain_wins = bool(own_wins.all() and wins.sum() == len(candidates))
            self._few_rows = bool(self._patterns.max() < splits.FEW_PATTERNS)
        self._nodes: dict[tuple[_Members, int, bytes], _Node] = {}
        self._settled: dict[_Members, _Node | None] = {}
        self._floors: dict[tuple[_Node, int], int] = {}
        self._breadth = self._widest = self._allowance = 0
        self._proven, self._sees_end = True, turns <= _HORIZON
        self._root = self._node(tuple(range(len(candidates))), min(turns, _HORIZON), None)

    def solve(self, breadth: int, allowance: int) -> Cost:
        """Try up to `breadth` guesses at each turn, widening while the allowance lasts."""
        self._widest, self._allowance, self._breadth = breadth, allowance, 0
        while not self._breadth or (self._breadth < breadth and self.work < allowance):
            self._breadth, self._proven = min(breadth, max(2, self._breadth * 5)), True
            self._solve(self._root, _UNSOLVED, self._breadth)
        return self.cost

    @property
    def cost(self) -> Cost:
        """After `solve`: that of the best plan found."""
        total = self._root.cost
        return Cost(total, self._proven and (self._sees_end or total < LOSS))

    @property
    def found(self) -> bool:
        """After `solve`: whether any guess makes progress."""
        return self._root.guess >= 0

    def leaders(self, count: int) -> list[int]:
        """After `solve`: the best guess and the next most promising, in order of cost."""
        root = self._root
        if count == 1:
            return [int(self._guesses[root.guess])]
        self._rank(root)
        others = [guess for _, guess in root.options if guess != root.guess][: count - 1]
        costs = {root.guess: root.cost}
        costs |= {guess: self._try(root, guess, _UNSOLVED, self._breadth) for guess in others}
        return [int(self._guesses[guess]) for guess in sorted(costs, key=costs.__getitem__)]

    def plan(self) -> Plan:
        """After `solve`: the whole decision tree."""
        return self._plan(self._root)

    def _plan(self, node: _Node) -> Plan:
        groups = self._groups(node, node.guess) if node.turns > 1 else {}
        children = {p: self._child(node, node.guess, p, group) for p, group in groups.items()}
        branches = {p: self._plan(child) for p, child in children.items() if child.guess >= 0}
        return int(self._guesses[node.guess]), branches

    def _solve(self, node: _Node, limit: int, breadth: int) -> int:
        """The node's cost if that is under `limit`, or else a bound of at least `limit`."""
        floor = self._floors.get((node, breadth), node.floor)
        if floor >= min(limit, node.cost):
            return min(floor, node.cost)
        self._rank(node)
        options = node.options[:breadth]
        untried = node.options[breadth][0] if len(node.options) > breadth else _UNSOLVED
        if breadth > 1 and self._is_crowd(node):
            options = self._finalists(node, options)
        for tried, (bound, guess) in enumerate(options):
            if node.floor >= min(limit, node.cost) or (tried and self.work > self._allowance):
                untried = bound
                break
            if bound < min(limit, node.cost):
                cost = self._try(node, guess, min(limit, node.cost), breadth)
                if cost < min(limit, node.cost):
                    node.cost, node.guess = cost, guess
        self._proven &= max(node.floor, min(untried, node.rest)) >= min(limit, node.cost)
        self._floors[node, breadth] = floor = min(node.cost, max(limit, node.floor))
        return floor

    def _finalists(self, node: _Node, options: list[tuple[int, int]]) -> list[tuple[int, int]]:
        costs: dict[tuple[int, int], int] = {}
        limit = _UNSOLVED
        for bound, guess in options:
            if not costs or (bound < limit and self.work <= self._allowance):
                costs[bound, guess] = cost = self._try(node, guess, limit, 1)
                limit = min(limit, cost + int(_GREEDY_NOISE * (cost % LOSS) ** 0.5) + 2)
        return [it for it in sorted(costs, key=costs.__getitem__) if costs[it] < limit][:_FINALISTS]

    def _try(self, node: _Node, guess: int, limit: int, breadth: int) -> int:
        """As `_solve`, for one guess. Its bound is raised in steps, the cheapest first."""
        self.work += _MEMBER_WORK * len(node.members)
        turns = node.turns - 1
        groups = self._groups(node, guess)
        total = len(node.members)
        if not turns:
            return total + LOSS * sum(map(len, groups.values()))
        total += sum(self._floor(len(members), turns) for members in groups.values())
        unsolved = []
        for pattern, members in groups.items():
            if total >= limit:
                return total
            if len(members) > 2 or not self._plain_wins:
                child = self._child(node, guess, pattern, members)
                floor = min(child.cost, self._floors.get((child, breadth), child.floor))
                total += floor - self._floor(len(members), turns)
                if floor < child.cost:
                    unsolved.append((child, floor))
        unsolved.sort(key=lambda item: -len(item[0].members))
        for child, floor in unsolved:
            if total >= limit:
                break
            total += self._solve(child, limit - total + floor, breadth) - floor
        return total

    def _groups(self, node: _Node, guess: int) -> dict[int, list[int]]:
        column = self._patterns[:, guess].data
        groups = defaultdict(list)
        for member in node.members:
            groups[column[member]].append(member)
        groups.pop(self._table.win, None)
        return groups

    def _floor(self, size: int, turns: int) -> int:
        missed = max(0, size - self._most_wins)
        return size + missed * (LOSS if turns == 1 else 1)

    def _child(self, parent: _Node, guess: int, pattern: int, members: list[int]) -> _Node:
        group, turns, legal = tuple(members), parent.turns - 1, parent.legal
        if turns > 2 and (settled := self._settle(group)):
            return settled
        if self._difficulty != "normal":
            self.work += _RANKING_WORK // 4
            legal = np.arange(len(self._guesses)) if legal is None else legal
            clue = self._table.words[self._guesses[guess]], pattern
            legal = legal[stay_legal(self._table, self._difficulty, self._guesses[legal], *clue)]
        return self._node(group, turns, legal)

    def _node(self, members: _Members, turns: int, legal: Indices | None) -> _Node:
        size = len(members)
        key = members, min(turns, size), b"" if legal is None else legal.tobytes()
        if node := self._nodes.get(key):
            return node
        node = self._nodes[key] = _Node(members, turns, legal, self._floor(size, turns))
        if self._plain_wins:
            if turns == 1:
                node.cost, node.guess = node.floor, int(self._own[members[0]])
            elif (settled := self._settle(members)) is None:
                node.floor += 1
            elif turns > 2 or settled.cost == node.floor:
                node.cost = node.floor = settled.cost
                node.guess = settled.guess
        return node

    def _settle(self, members: _Members) -> _Node | None:
        """Most small groups hold a member that tells all, or all but two, apart.

        Nothing beats that, and finding it needs no look at the other guesses.
        """
        if members in self._settled:
            return self._settled[members]
        size, node = len(members), None
        if self._plain_wins:
            groups, member = (size, members[0]) if size <= 2 else self._best_member(members)
            if groups >= size - 1:
                cost = 3 * size - groups - 1
                node = _Node(members, 3, None, cost, cost, int(self._own[member]))
        self._settled[members] = node
        return node

    def _best_member(self, members: _Members) -> tuple[int, int]:
        """The most groups that a member makes of the members, and that member."""
        size, pick = len(members), itemgetter(*members)
        self.work += _MEMBER_WORK * size * (1 + size // 16)
        if size > 24:
            rows = np.array(members)
            counts = splits.count_groups(self._patterns[rows[:, None], self._own[rows]])
            return int(counts.max()), members[counts.argmax()]
        best = 0, 0
        for member in members:
            groups = len(set(pick(self._patterns[:, self._own[member]].data)))
            if groups > best[0]:
                best = groups, member
                if groups == size:
                    break
        return best

    def _rank(self, node: _Node) -> None:
        """Give the node its most promising guesses, each with a bound on its cost."""
        if node.options:
            return
        rows, size = np.array(node.members), len(node.members)
        patterns = self._patterns[rows]
        own = self._own[rows]
        if node.legal is not None:
            patterns, own = patterns.take(node.legal, axis=1), node.legal.searchsorted(own)
        self.work += _RANKING_WORK + patterns.size * min(size, 48) // 48
        if self._plain_wins:
            wins = np.zeros(patterns.shape[1], np.intp)
            wins[own] = 1
        else:
            wins = (patterns == self._table.win).sum(axis=0)
        counts = splits.pattern_counts(patterns) if self._is_crowd(node) else None
        if counts is None:
            groups = splits.count_groups(patterns)
        else:
            groups = (counts > 0).sum(axis=0, dtype=np.uint8).astype(np.intp)
        branches = groups - (wins > 0)
        # Those that cannot fall to this guess or the next.
        late = size - wins - self._most_wins * branches
        promise = {1: 0, 2: 2}.get(node.turns, 1) * late - wins
        useful = (groups > 1) | (wins > 0)
        if not useful.any():
            node.cost = node.floor = size * LOSS
            return
        if counts is None:
            top = np.flatnonzero(useful & (promise <= _nth(promise, self._widest)))
            top = top[promise[top].argsort(kind="stable")[: 2 * self._widest]]
        else:
            top = _evenest(counts, wins)
            top = top[useful[top]]
        wins, late = wins[top].astype(np.int64), late[top].astype(np.int64).clip(0)
        if node.turns == 1:
            bounds = size + LOSS * (size - wins)
        else:
            bounds = 2 * size - wins + late * (LOSS if node.turns == 2 else 1)
        order = np.arange(len(top))[: self._widest]
        if counts is None:
            bits = splits.information(patterns.take(top, axis=1)).round(4)
            order = np.lexsort((-bits, -wins, promise[top], bounds))[: self._widest]
            node.floor = max(node.floor, int(bounds.min()))
            if len(order) == np.count_nonzero(useful):
                node.rest = _UNSOLVED
            elif self._plain_wins:
                node.rest = int(bounds[order[-1]])
        guesses = top[order] if node.legal is None else node.legal[top[order]]
        node.options = list(zip(bounds[order].tolist(), guesses.tolist(), strict=True))
        fullest = _fullest_tree(size, node.turns, int(branches.max()), self._most_wins)
        node.floor = max(node.floor, fullest)

    def _is_crowd(self, node: _Node) -> bool:
        many = len(node.members) > _CROWD and len(self._guesses) > self._widest
        return self._few_rows and many and node.turns > 2


def _evenest(counts: Patterns, wins: Indices) -> Indices:
    """The columns whose groups are expected to cost least, best first, and no two alike."""
    sizes = np.arange(int(counts.max()) + 1, dtype=np.float32)
    # Each guess is taken to part a group about seven ways.
    usual = np.maximum(2 * sizes - 1, sizes * (1.15 + np.log(sizes.clip(1)) / 2))
    usual[:2] = sizes[:2]
    # In whole numbers, so that the order in which patterns were numbered breaks no tie.
    expected = (usual * 256).astype(np.int32).take(counts).sum(axis=0, dtype=np.int32) - 256 * wins
    top = np.flatnonzero(expected <= expected.min() * _NEAR_EXPECTED + 256 * 3)
    top = top[expected[top].argsort(kind="stable")]
    unlike: Indices = top[splits.unlike_columns(counts.take(top, axis=1))]
    return unlike


def _fullest_tree(size: int, turns: int, branches: int, wins: int) -> int:
    """The cost if every guess won its most and branched as widely as any can at the top.

    This is what cuts the search short among words that differ in only one place.
    """
    cost = 0
    for _ in range(turns):
        cost += size
        size, wins = size - wins, wins * branches
        if size <= 0:
            return cost
    return cost + LOSS * size


def _nth(values: Indices, rank: int) -> int:
    least = int(values.min(initial=0))
    return least + int(np.bincount(values - least).cumsum().searchsorted(rank))
