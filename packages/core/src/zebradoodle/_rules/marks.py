"""Marks, and the scorer that gives them."""

from enum import StrEnum
from functools import lru_cache
from typing import Protocol


class Mark(StrEnum):
    """What one tile of a guess says about the answer."""

    ABSENT = "absent"
    PRESENT = "present"
    CORRECT = "correct"


Row = tuple[Mark, ...]

_ABSENT, _PRESENT, _CORRECT = Mark
_LETTERS = {_CORRECT: "G", _PRESENT: "Y", _ABSENT: "B"}
_MARKS = {letter: mark for mark, letter in _LETTERS.items()}


class Scorer(Protocol):
    """Gives one mark for each symbol of a guess. A row of correct marks solves the board."""

    def __call__(self, guess: str, answer: str, /) -> tuple[Mark, ...]: ...


# Each guess replays its game, so nearly every pair has been scored before.
@lru_cache(maxsize=16384)
def score(guess: str, answer: str) -> tuple[Mark, ...]:
    """Mark `guess` against `answer`, comparing characters exactly as they are given.

    Exact matches use their letters up first. Then, from the left, a letter is present
    while an unused copy remains. Raises `ValueError` if the lengths differ.
    """
    if len(guess) != len(answer):
        raise ValueError(f"The guess has {len(guess)} symbols and the answer {len(answer)}")
    marks = [_CORRECT] * len(guess)
    missed = [place for place, symbol in enumerate(guess) if symbol != answer[place]]
    unused = [answer[place] for place in missed]
    for place in missed:
        if guess[place] in unused:
            unused.remove(guess[place])
            marks[place] = _PRESENT
        else:
            marks[place] = _ABSENT
    return tuple(marks)


def solves(row: Row) -> bool:
    return row.count(_CORRECT) == len(row)


@lru_cache(maxsize=4096)
def to_letters(row: Row) -> str:
    """A row as it is stored: G for correct, Y for present, B for absent."""
    return "".join(_LETTERS[mark] for mark in row)


@lru_cache(maxsize=4096)
def from_letters(letters: str) -> Row:
    return tuple(_MARKS[letter] for letter in letters)
