"""A run of rounds, each of which is a state of the guessing game."""

from typing import Any, NamedTuple

from zebradoodle import Mode, Result
from zebradoodle_modes import english

SECONDS = 300
WORDS = english(5)
WORDLE = Mode(name="sprint", budget=6, dictionary=WORDS)


class Run(NamedTuple):
    words: tuple[str, ...]
    rounds: tuple[Any, ...]
    seconds: float = 0
    stopped: bool = False

    @property
    def results(self) -> list[Result]:
        """Those of the rounds that are over."""
        return [result for result in map(WORDLE.result, self.rounds) if result]
