"""The record of a benchmark's game, and the figures of many."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple, Self

from zebradoodle._coach.results import Benchmark
from zebradoodle._coach.wording import shown
from zebradoodle._game import engine
from zebradoodle._game.engine import Play, Status
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._game.reward import reward
from zebradoodle._guessing.mode import Mode


class Played(NamedTuple):
    seed: int
    answers: list[str]
    preset: list[str]
    moves: list[str]
    status: Status
    score: int
    """In a guessing game, its guesses. One that was broken off counts its whole budget."""
    best: int | None
    reward: float
    error: str | None
    """Why the player could not go on."""

    @classmethod
    def of(cls, mode: Puzzle, seed: int, game: Play, error: str | None = None) -> Self:
        """The record of `game`, which is given up if it is still open."""
        end = engine.give_up(mode, game)
        assert end.result is not None
        answers, moves, score, least = list(end.answers), list(end.moves), end.result.score, 0
        if isinstance(mode, Mode):
            answers = [shown(mode, answer) for hidden in end.state.hidden() for answer in hidden]
            moves, least = [shown(mode, move) for move in moves], end.preset + 1
            if game.open and not mode.more_is_better:
                score = max(score, mode.budget or 0)
        earned = reward(end.result, mode.more_is_better, least)
        preset, own = moves[: end.preset], moves[end.preset :]
        return cls(seed, answers, preset, own, end.status, score, end.result.best, earned, error)


def figures(mode: Puzzle, games: Sequence[Played]) -> Benchmark:
    """Only in a guessing game does a loss have a score that is fair to set beside a win's."""
    wins = [game.score for game in games if game.status == "won"]
    scores = [game.score for game in games] if isinstance(mode, Mode) else wins
    rewards = [game.reward for game in games]
    bests = [game.best for game in games if game.best is not None]
    openers = Counter(game.moves[0] if game.moves and not game.preset else None for game in games)
    return Benchmark(
        games=len(games),
        won=len(wins),
        total=sum(scores),
        mean=round(fmean(scores or [0]), 4),
        worst=(min if mode.more_is_better else max)(scores, default=0),
        opener=openers.most_common(1)[0][0] if isinstance(mode, Mode) else None,
        distribution=dict(sorted(Counter(wins).items())),
        mode=mode.name,
        unit=mode.unit,
        mean_interval=_interval(scores),
        reward=round(fmean(rewards), 4),
        reward_interval=_interval(rewards, most=1),
        best=round(fmean(bests), 4) if len(bests) == len(games) else None,
        errors=dict(Counter(game.error for game in games if game.error)),
    )


def _interval(values: Sequence[float], most: float = float("inf")) -> tuple[float, float] | None:
    """Student's 95% interval for the mean. The series for t is within 2% at any sample size."""
    if (freedom := len(values) - 1) < 1:
        return None
    t = sum(term / freedom**power for power, term in enumerate((1.96, 2.37, 2.82, 2.56, 3.0)))
    mean, margin = fmean(values), t * stdev(values) / len(values) ** 0.5
    return round(max(0, mean - margin), 4), round(min(most, mean + margin), 4)
