"""What a mode says about its words."""

from collections.abc import Sequence
from typing import Protocol

from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._wording import printable

MAX_WIDTH = 20


class Dictionary(Protocol):
    """The words of a mode, spelt in its alphabet's symbols. Any object with these will do.

    It may also have `guesses` (every legal guess), `suggestions` (those fit for the coach to
    offer) and a method `define(word)` that returns a line of text or None.
    """

    @property
    def alphabet(self) -> Alphabet:
        """The keys that spell every guess."""

    @property
    def answers(self) -> Sequence[str]:
        """What puzzles are dealt from. Their order does not matter."""

    def refusal(self, guess: str, /) -> str | None:
        """Why `guess` is not legal, for a player to read, or None if it is.

        The guess is already of the puzzle's width and made of the alphabet's symbols.
        """


def spelling_refusal(alphabet: Alphabet, word: str) -> str | None:
    for char in word:
        if char not in alphabet.symbols:
            shown = char if char.isprintable() else f"U+{ord(char):04X}"
            return f"“{shown}” is not on this keyboard"
    return None


def word_refusal(dictionary: Dictionary, word: str) -> str | None:
    """Why `word` could never be played in this dictionary, whatever the puzzle."""
    if not 1 <= len(word) <= MAX_WIDTH:
        return f"A word must have 1 to {MAX_WIDTH} symbols"
    if reason := spelling_refusal(dictionary.alphabet, word):
        return reason
    reason = dictionary.refusal(word)
    if reason is not None and not isinstance(reason, str):
        raise TypeError(f"refusal() must return a reason or None, not {reason!r}")
    return printable(reason) if reason else None


def definition(dictionary: Dictionary, word: str) -> str | None:
    define = getattr(dictionary, "define", None)
    text = define(word) if define else None
    return printable(text) if text else None


def tile_noun(alphabet: Alphabet) -> str:
    """What to call a symbol when speaking to the player."""
    if alphabet.symbols.isdigit():
        return "digit"
    return "letter" if any(map(str.isalpha, alphabet.symbols)) else "symbol"
