"""A hive's words, their points, and the state of a game."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from zebradoodle import WordList
from zebradoodle_modes import english

SHORTEST = 4
WINNING = 70
"""The percentage of all the points that wins."""

_FOLDER = Path(__file__).parent / "words"
_ALPHABET = english(SHORTEST).alphabet
HIVES = WordList(_FOLDER / "hives.txt", alphabet=_ALPHABET)
_EVERYDAY = WordList(_FOLDER / "everyday.txt.gz", alphabet=_ALPHABET)
_LONG_AND_RARE = WordList(_FOLDER / "rare.txt.gz", alphabet=_ALPHABET)


class Comb(NamedTuple):
    letters: str
    words: tuple[str, ...]
    """Those that count. `played` may also have rarer ones."""
    played: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def found(self) -> list[str]:
        return [word for word in self.played if word in self.words]

    @property
    def left(self) -> list[str]:
        return [word for word in self.words if word not in self.played]

    @property
    def score(self) -> int:
        return sum(map(points, self.found))

    @property
    def total(self) -> int:
        return sum(map(points, self.words))

    def points_for(self, percent: int) -> int:
        """The fewest points that are at least this share of the total."""
        return (self.total * percent + 99) // 100


def points(word: str) -> int:
    return (1 if len(word) == SHORTEST else len(word)) + (7 if has_all_seven(word) else 0)


def has_all_seven(word: str) -> bool:
    return len(set(word)) == 7


@lru_cache(maxsize=16)
def words_of(letters: str) -> tuple[str, ...]:
    """The everyday words of a hive whose centre is the first of `letters`."""
    centre = letters[0]
    return tuple(word for word in _EVERYDAY.answers if centre in word and not word.strip(letters))


def unknown(word: str) -> str | None:
    """Why a word that is not an everyday one is refused, or None if it is real."""
    return (english(len(word)) if len(word) <= 8 else _LONG_AND_RARE).refusal(word)
