"""One mode's coach, which keeps its tables warm between questions."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from zebradoodle._coach.clues import clues_of, open_boards, trail_of
from zebradoodle._coach.coachable import require_coachable, uncoachable
from zebradoodle._coach.notation import read_turns
from zebradoodle._coach.results import Benchmark, Candidates, Review, Solution, Suggestion
from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.blame import blamed_on
from zebradoodle._rules.difficulty import Difficulty
from zebradoodle._rules.engine import Position
from zebradoodle._rules.mode import Mode

if TYPE_CHECKING:
    from zebradoodle._coach.advice import Adviser

_WARM_WIDTHS = 4


class ModeCoach:
    """`cache` is a folder for openers; with None, nothing is written."""

    def __init__(self, mode: Mode, cache: Path | None = None) -> None:
        self.mode = mode
        self._cache = cache
        # Questions take turns, so that many at once share one table and one opener search.
        self._thinking = threading.Lock()
        self._adviser = lru_cache(_WARM_WIDTHS)(self._new_adviser)

    @cached_property
    def unavailable(self) -> str | None:
        """Why this mode cannot be coached, if so."""
        with blamed_on(self.mode.name):
            return uncoachable(self.mode)

    def candidates(self, position: Position) -> list[Candidates | None]:
        """What fits each board, or None where it is solved or locked."""
        with self._thinking, blamed_on(self.mode.name):
            adviser, in_view = self._adviser_for(position), open_boards(position)
            return [
                adviser.candidates(trail_of(position, board)) if board in in_view else None
                for board in range(len(position.boards))
            ]

    def suggestion(self, position: Position) -> Suggestion | None:
        with self._thinking, blamed_on(self.mode.name):
            return next(iter(self._adviser_for(position).suggestions(clues_of(position), 1)), None)

    def review(self, position: Position) -> Review:
        from zebradoodle._coach.review import review

        with self._thinking, blamed_on(self.mode.name):
            return review(self._adviser_for(position), position)

    def solve(self, rows: Sequence[str], difficulty: Difficulty) -> Solution:
        from zebradoodle._coach.solving import solve

        with self._thinking, blamed_on(self.mode.name):
            self._require(difficulty)
            turns = read_turns(self.mode, rows)
            width = len(turns[0][0]) if turns else self._usual_width()
            return solve(self._adviser(width), turns, difficulty)

    def bench(
        self,
        opener: str | None,
        difficulty: Difficulty,
        games: int | None,
        progress: Callable[[int, int], object] | None,
    ) -> Benchmark:
        from zebradoodle._coach.bench import bench

        with blamed_on(self.mode.name):
            self._require(difficulty)
            return bench(self.mode, opener, difficulty, games, progress)

    def _require(self, difficulty: Difficulty) -> None:
        if difficulty not in get_args(Difficulty):
            raise ZebradoodleError(f"Difficulty must be normal, hard or ultra, not {difficulty!r}")
        if self.unavailable:
            raise ZebradoodleError(self.unavailable)

    def _adviser_for(self, position: Position) -> "Adviser":
        self._require(position.puzzle.difficulty)
        require_coachable(self.mode, position)
        return self._adviser(position.puzzle.width)

    def _usual_width(self) -> int:
        widths = Counter(sorted(map(len, self.mode.dictionary.answers)))
        if not widths:
            raise ZebradoodleError(f"{self.mode.title} has no answers")
        return widths.most_common(1)[0][0]

    def _new_adviser(self, width: int) -> "Adviser":
        from zebradoodle._coach.advice import Adviser

        return Adviser(self.mode, width, self._cache)
