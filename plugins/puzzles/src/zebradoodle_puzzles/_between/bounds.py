"""The two words that the answer lies between, and how near it is to each."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from zebradoodle_modes import english

WORDS = english(5)
BUDGET = 14
FIRST, LAST = "AAAAA", "ZZZZZ"
# A distance is rounded up to one of these, since an exact one would name the answer.
_STEPS = (10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 750, *range(1000, 100_000, 500))


class Search(NamedTuple):
    answer: str
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def low(self) -> str:
        return max((guess for guess in self.guesses if guess < self.answer), default=FIRST)

    @property
    def high(self) -> str:
        return min((guess for guess in self.guesses if guess > self.answer), default=LAST)

    def next_start(self) -> str:
        """The letters that the bounds share, and one more. It is never the whole answer."""
        shared = max(size for size in range(4) if self.low[:size] == self.high[:size])
        return self.answer[: shared + 1]


def within(bound: str, word: str) -> int:
    """A round number of words that the two are no further apart than."""
    apart = abs(bisect_left(WORDS.guesses, word) - bisect_left(WORDS.guesses, bound))
    return _STEPS[bisect_left(_STEPS, apart)]


def best_guess(search: Search, start: str) -> str:
    """The middle one of the likeliest words that have this `start` and fit what is on show."""
    low, high = search.low, search.high
    shown = {bound: within(bound, search.answer) for bound in (low, high) if search.guesses}

    def fitting(words: Sequence[str]) -> list[str]:
        inside = sorted(word for word in words if word.startswith(start) and low < word < high)
        return [word for word in inside if all(within(at, word) == shown[at] for at in shown)]

    words = fitting(WORDS.answers) or fitting(WORDS.guesses)
    return words[len(words) // 2]
