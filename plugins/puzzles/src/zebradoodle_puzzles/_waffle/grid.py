"""The waffle's shape and colours, and the fewest swaps. A grid is 21 letters in reading order."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from zebradoodle import Mark, score

BUDGET = 15
PLACES = [
    f"{column}{row}" for row in "12345" for column in "ABCDE" if row in "135" or column in "ACE"
]
WORDS = [tuple(at for at, place in enumerate(PLACES) if line in place) for line in "135ACE"]
"""Where each word's letters are: three across, and then three down."""

_Wrong = tuple[tuple[str, str], ...]
"""The letter that each wrong place has, and the one that it needs."""


class Swaps(NamedTuple):
    solution: str
    grids: tuple[str, ...]
    """The start, and the grid after each swap."""
    gave_up: bool = False


def words_of(grid: str) -> list[str]:
    return ["".join(grid[at] for at in word) for word in WORDS]


def marks_of(grid: str, solution: str) -> list[str]:
    """Each word is marked as a guess is. Where two cross, the better mark shows."""
    marks: list[str] = [Mark.ABSENT] * len(grid)
    for places, guess, answer in zip(WORDS, words_of(grid), words_of(solution), strict=True):
        for at, mark in zip(places, score(guess, answer), strict=True):
            if mark != Mark.ABSENT:
                marks[at] = Mark(str(mark))
    return marks


def swapped(grid: str, one: int, other: int) -> str:
    letters = list(grid)
    letters[one], letters[other] = grid[other], grid[one]
    return "".join(letters)


def fewest_swaps(grid: str, solution: str) -> int:
    return _fewest(tuple(sorted(p for p in zip(grid, solution, strict=True) if p[0] != p[1])))


def best_swap(grid: str, solution: str) -> tuple[int, int]:
    """A wrong place, and where a shortest solution fetches its letter from."""
    wrong = [at for at, letter in enumerate(grid) if letter != solution[at]]
    swaps = [(to, at) for to in wrong for at in wrong if grid[at] == solution[to]]
    # A swap that mends both places is always among the best, and is the easiest to see.
    swaps.sort(key=lambda swap: grid[swap[0]] != solution[swap[1]])
    left = fewest_swaps(grid, solution) - 1
    return next(swap for swap in swaps if fewest_swaps(swapped(grid, *swap), solution) == left)


@lru_cache(maxsize=10_000)
def _fewest(wrong: _Wrong) -> int:
    """With repeated letters, it matters which copy goes where, so each is tried."""
    return 1 + min(map(_fewest, _first_mended(wrong))) if wrong else 0


def _first_mended(wrong: _Wrong) -> Iterator[_Wrong]:
    (has, needs), *others = wrong
    sources = [pair for pair in dict.fromkeys(others) if pair[0] == needs]
    for source in [(needs, has)] if (needs, has) in sources else sources:
        left = [*others, (has, source[1])]
        left.remove(source)
        yield tuple(sorted(pair for pair in left if pair[0] != pair[1]))
