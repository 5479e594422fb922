"""What a guess may do to one board."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zebradoodle._coach.table import Indices, Patterns

Shares = NDArray[np.float64]


class Belief(NamedTuple):
    """What a board may hide."""

    words: Indices
    shares: Shares
    """The chance of each. They add up to 1."""
    counted: Indices
    """The likely ones, which are those that a player is told remain."""
    weighted: bool = False


def even_belief(words: Indices) -> Belief:
    """A belief in which each of `words` is as likely as any other."""
    return Belief(words, np.full(len(words), 1 / max(1, len(words))), words)


@dataclass(frozen=True)
class Forecast:
    """The rows that a guess may get. Each array has an entry for each row."""

    odds: Shares
    kept: Shares
    """The share of the belief that would still fit."""
    left: Shares
    """How many likely words would remain: none if the row wins, and otherwise at least one."""
    chance: float
    """That the guess is an answer."""

    @property
    def bits(self) -> float:
        return abs(float(self.odds @ np.log2(self.kept)))

    @property
    def least_bits(self) -> float:
        return abs(float(np.log2(self.kept.max())))

    @property
    def expected_left(self) -> float:
        return float(self.odds @ self.left)

    def luck(self, kept: float) -> float | None:
        """The percentage of rows that would have kept more than `kept`, with ties as half."""
        if len(self.odds) < 2:
            return None
        others = self.kept * (self.left > 0)
        same = np.isclose(others, kept, rtol=1e-6, atol=0)
        return 100 * float(self.odds @ np.where(same, 0.5, others > kept))


def forecast_of(column: Patterns, win: int, belief: Belief) -> Forecast:
    """For a guess that gets the patterns of `column` from the words of `belief`."""
    patterns, group = np.unique(column, return_inverse=True)
    odds = np.asarray(np.bincount(group, belief.shares), np.float64)
    counted = np.bincount(group, np.isin(belief.words, belief.counted))
    wins = patterns == win
    return Forecast(odds, odds, np.where(wins, 0.0, counted.clip(1)), float(odds[wins].sum()))
