"""One mode's coach, which keeps its tables warm between questions."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.blank_row import blank_row
from zebradoodle._coach.budget import Budget
from zebradoodle._coach.coachable import coaching
from zebradoodle._coach.hinting import Advice, advise
from zebradoodle._coach.outside_game import outside_game
from zebradoodle._coach.results import BlankRow, Regret, Review, Solution
from zebradoodle._coach.review import review
from zebradoodle._coach.situation import situation_of
from zebradoodle._coach.solving import regret, solve
from zebradoodle._game.engine import Play, nearest_level
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import Position

# The most seconds that a question spends in a mode's own rules.
_HINT_SECONDS = 8
_OTHER_SECONDS = 60


class ModeCoach:
    """`cache` is a folder for openers; with None, nothing is written.

    With `exact`, an outside game's answer is taken to be on the mode's list.
    """

    def __init__(self, mode: Mode, cache: Path | None = None, *, exact: bool = False) -> None:
        self.mode, self._cache, self._exact = mode, cache, exact
        self._advisers = Advisers(mode, cache)
        # Questions take turns, so that many at once share one table and one opener search.
        self._turn = threading.Lock()

    @cached_property
    def elsewhere(self) -> "ModeCoach":
        """The coach for games played elsewhere, where the dictionary may be a wider one."""
        if (dictionary := getattr(self.mode.dictionary, "elsewhere", None)) is None:
            return self
        return ModeCoach(self.mode.model_copy(update={"dictionary": dictionary}), self._cache)

    def hint(
        self,
        position: Position,
        *,
        offer: bool,
        off_list: bool,
        progress: Callable[[float], object] | None = None,
    ) -> Advice:
        """What fits and, with `offer`, the best guess that is found in time."""
        with self._turn, coaching(self.mode, position, hinting=True):
            situation = situation_of(self.mode, position, off_list=off_list)
            budget = Budget(self.mode.title, _HINT_SECONDS, progress)
            advice = advise(self._advisers, position, situation, offer, budget)
            return advice._replace(hurried=budget.ran_out)

    def review(self, position: Position, *, off_list: bool) -> Review:
        """Grade the guesses that led to `position`."""
        with self._thinking(position):
            return review(self._advisers, position, off_list=off_list)

    def rebuild(
        self, answers: Sequence[str], guesses: Sequence[str], difficulty: Difficulty, *, whole: bool
    ) -> Play:
        """A game played elsewhere. Unless `whole`, the puzzle's opening comes first."""
        with self._thinking():
            return outside_game(self.mode, answers, guesses, difficulty, whole=whole)

    def solve(self, rows: Sequence[str], difficulty: Difficulty) -> Solution:
        """Advice on a game played elsewhere, from its rows as they were typed."""
        with self._thinking():
            level = nearest_level(self.mode, difficulty)
            return solve(self._advisers, rows, level, off_list=not self._exact)

    def regret(self, rows: Sequence[str], guess: str, difficulty: Difficulty) -> Regret:
        """What `guess` costs against best play, after these typed rows."""
        with self._thinking():
            return regret(self._advisers, rows, guess, nearest_level(self.mode, difficulty))

    def blank_row(self, rows: Sequence[str], guess: str) -> BlankRow:
        """What it takes to mark `guess` by hand, after these typed rows."""
        with self._thinking():
            return blank_row(self._advisers, rows, guess)

    @contextmanager
    def _thinking(self, position: Position | None = None) -> Iterator[None]:
        budget = Budget(self.mode.title, _OTHER_SECONDS)
        with self._turn, coaching(self.mode, position), budget.spending():
            yield
