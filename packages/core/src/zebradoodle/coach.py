"""The coach as a library: solve, review and benchmark any mode."""

from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from contextlib import closing
from os import PathLike
from pathlib import Path

from zebradoodle._coach.coachable import guessing_mode
from zebradoodle._coach.results import (
    Benchmark,
    Candidates,
    Grade,
    Regret,
    Review,
    Solution,
    Suggestion,
)
from zebradoodle._errors import check_type
from zebradoodle._game.chance import Split
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._service.bench.strategy_process import Strategy
from zebradoodle._service.naming import named_mode
from zebradoodle._service.play.starts import listed

__all__ = [
    "Benchmark",
    "Candidates",
    "Coach",
    "Grade",
    "Regret",
    "Review",
    "Solution",
    "Suggestion",
    "bench",
]


class Coach:
    """The coach of a `Mode`, or of the installed mode with that name.

    Keep one for many questions: it holds its tables. `difficulty` is "normal", "hard" or
    "ultra". Bad input, or a mode that cannot be coached, raises `ZebradoodleError`.
    """

    def __init__(self, mode: Mode | str) -> None:
        from zebradoodle._coach.coach import ModeCoach  # It loads NumPy.

        self._coach = ModeCoach(guessing_mode(named_mode(mode) if isinstance(mode, str) else mode))

    def solve(self, rows: Iterable[str] = (), *, difficulty: Difficulty = "normal") -> Solution:
        """What remains after rows such as `"salet:BBYBG"`, and the best guesses to play next."""
        return self._coach.elsewhere.solve(listed(rows), difficulty)

    def regret(
        self, rows: Iterable[str], guess: str, *, difficulty: Difficulty = "normal"
    ) -> Regret:
        """The guesses that `guess` costs on average against best play, after `solve`'s `rows`."""
        check_type(guess, str, "A guess")
        return self._coach.regret(listed(rows), guess, difficulty)

    def review(
        self, answers: Iterable[str], guesses: Iterable[str], *, difficulty: Difficulty = "normal"
    ) -> Review:
        """Grade `guesses`, played against `answers`, one for each board."""
        coach = self._coach.elsewhere
        game = coach.rebuild(listed(answers), listed(guesses), difficulty, whole=False)
        return coach.review(game.state, off_list=True)

    def bench(
        self,
        *,
        opener: str | None = None,
        difficulty: Difficulty = "normal",
        games: int | None = None,
        progress: Callable[[int, int], object] | None = None,
    ) -> Benchmark:
        """Play every answer, or so many seeded `games`, using any legal guess.

        `progress` is called with the number of games played and the number to play.
        """
        mode = self._coach.mode
        results = bench(
            [mode], games=games, difficulty=difficulty, opener=opener, progress=progress
        )
        return results[mode.name]


def bench(
    modes: Iterable[Puzzle | str],
    strategy: Strategy | None = None,
    *,
    games: int | None = None,
    split: Split | None = None,
    difficulty: Difficulty = "normal",
    opener: str | None = None,
    timeout: float = 60,
    transcripts: PathLike[str] | str | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Benchmark]:
    """The figures of `strategy` beside the coach's, or of the coach alone, by the mode's name.

    A strategy takes a view and returns a move. It runs in a process of its own, and loses a game
    if it crashes or takes over `timeout` seconds for a move. Each game is added to the file of
    `transcripts`, and those that it already has are not played again. An `executor` shares the
    games among its workers, which changes no figure.
    """
    from zebradoodle._service.bench.running import Run  # It loads NumPy.

    chosen = [modes] if isinstance(modes, Puzzle | str) else list(modes)
    path = None if transcripts is None else Path(transcripts)
    with closing(Run(chosen, strategy, split, difficulty, opener, games, timeout, path)) as run:
        return {result.mode: result for result in run.play(executor, progress)}
