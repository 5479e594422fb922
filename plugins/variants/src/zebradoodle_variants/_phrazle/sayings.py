"""A dictionary whose answers are sayings, and whose guesses are any words."""

from functools import cached_property
from pathlib import Path

from zebradoodle import Alphabet, WordList, message
from zebradoodle_modes import english

_FOLDER = Path(__file__).parent / "words"
_QWERTY = Alphabet(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"], gaps=" ")
_SHORT = WordList(_FOLDER / "short.txt", alphabet=_QWERTY)
_LONG = WordList(_FOLDER / "long.txt", alphabet=_QWERTY)


class Sayings:
    """It has no `guesses`, since there are far too many to list."""

    alphabet = _QWERTY

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return WordList(_FOLDER / "sayings.txt", alphabet=_QWERTY).answers

    def refusal(self, guess: str, /) -> str | None:
        words = guess.split()
        if not 2 <= len(words) <= 5:
            return message("A saying has two to five words")
        for word in words:
            known = _SHORT if len(word) < 4 else _LONG if len(word) > 8 else english(len(word))
            if reason := known.refusal(word):
                return reason
        return None
