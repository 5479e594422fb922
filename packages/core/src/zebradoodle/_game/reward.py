"""One scale for how well any game was played."""

from zebradoodle._game.puzzle import Result

# Where more is better and nothing is known to be best, this score is half way there.
_MIDDLING = 10


def reward(result: Result, more_is_better: bool, least: int = 0) -> float:
    """0 for a loss. A win is over 0.5, and 1 at best. No score can be under `least`."""
    if not result.won:
        return 0.0
    score, best = result.score + 1, result.best
    if not more_is_better:
        quality = ((least if best is None else best) + 1) / score
    else:
        quality = score / (score + _MIDDLING if best is None else best + 1)
    return (1 + min(quality, 1)) / 2
