"""Modes for a challenge whose answers are on no list here. Any letters make a guess in them."""

import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property

from zebradoodle._alphabets import keyboards
from zebradoodle._alphabets.alphabet import Alphabet, unknown, with_folds
from zebradoodle._alphabets.characters import capital, composed, is_mark
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.dictionary import definition, word_refusal
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists.tiles import CONVENTIONS, alphabet_for
from zebradoodle._messages import lists as say

NAME = "any-word"
"""The mode of a challenge from a word list that the player does not have. No menu shows it."""

# Letters that Unicode does not take apart into a plain letter and an accent.
_RESPELT = {"Æ": "AE", "Œ": "OE", "ß": "SS", "Þ": "TH"} | dict(zip("ÐĐĦŁØı", "DDHLOI", strict=True))


class AnyWord:
    """A dictionary of `words`, with the keys and answers of a `host` mode where they suit.

    No key gives a word away. An accented letter that has no key types the plain one, and any
    other character comes with its neighbours. A game that release 2 saved, which is `older`,
    keeps the tiles that it was dealt with.
    """

    def __init__(self, words: Sequence[str], host: Mode | None = None, older: bool = False) -> None:
        folds, conventions = ({}, 2) if older else (_plain_letters(), CONVENTIONS)
        plain = [composed(word).translate(str.maketrans(folds)) for word in words] or ["a"]
        keys = host.dictionary.alphabet if host else None
        letters = [char for char in "".join(plain) if char.isalnum()]
        suits = keys and any(unknown(keys, keys.read(char)) is None for char in letters)
        self._host = host if suits else None
        self._words = words
        keys = keys if suits else None
        needed = set(alphabet_for(plain, keys, conventions).keys)
        telling = needed.difference(keys.keys if keys else keyboards.every_key())
        decoys = [other for key in telling for other in _neighbours(key[0])]
        keys = alphabet_for([*plain, *decoys], keys, conventions)
        self.alphabet: Alphabet = with_folds(keys, folds)

    @cached_property
    def answers(self) -> list[str]:
        # A mode may deal its opening guesses from the other answers.
        others = self._host.dictionary.answers if self._host and decks.is_listed(self._host) else ()
        return [*map(self.alphabet.read, self._words), *others]

    @property
    def is_listed(self) -> bool:
        """Whether the host would take these words as it is."""
        return self._host is not None and takes(self._host, self._words)

    def refusal(self, guess: str, /) -> None:
        return None

    def spelling(self, word: str, /) -> str:
        return next((each for each in self._words if self.alphabet.read(each) == word), word)

    def define(self, word: str, /) -> str | None:
        known = self._host and not word_refusal(self._host.dictionary, word)
        return definition(self._host.dictionary, word) if self._host and known else None


def is_open_to_any(mode: Puzzle) -> bool:
    return isinstance(mode, Mode) and isinstance(mode.dictionary, AnyWord)


def takes(mode: Mode, words: Sequence[str]) -> bool:
    """Whether `mode` takes all of `words` as it is."""
    read = mode.dictionary.alphabet.read
    return not any(word_refusal(mode.dictionary, read(word)) for word in words)


def opened(mode: Mode, words: Sequence[str], older: bool = False) -> Mode:
    """`mode` with its own rules, but open to `words`."""
    return mode.model_copy(update={"dictionary": AnyWord(words, mode, older)})


def standalone(
    words: Sequence[str] = (), title: str = "", budget: int | None = 6, older: bool = False
) -> Mode:
    """A mode with the usual rules, for a challenge from a list that is not on this computer."""
    return Mode(
        name=NAME,
        title=title or say.ANY_WORD_TITLE(),
        boards=len(words) or 1,
        budget=budget,
        dictionary=AnyWord(words, None, older),
        description=say.ABOUT_ANY_WORD(),
    )


@cache
def _plain_letters() -> dict[str, str]:
    """Each accented letter of Latin, Greek and Cyrillic, without its accents."""
    chars = map(chr, [*range(0xC0, 0x500), *range(0x1E00, 0x2000)])
    parts = {char: unicodedata.normalize("NFD", char) for char in chars if char.isalpha()}
    plain = {char: capital(part[0]) for char, part in parts.items() if is_mark(part[-1])}
    respelt = {char.lower(): letters for char, letters in _RESPELT.items()} | _RESPELT
    return {char: respelt.get(letter, letter) for char, letter in plain.items()} | respelt


def _neighbours(char: str) -> list[str]:
    """The characters of its kind in the same column of Unicode's chart, such as all ten digits."""
    column = (chr(ord(char) // 16 * 16 + row) for row in range(16))
    kind = unicodedata.category(char)
    if kind.startswith("P"):
        return []
    return [c for c in column if unicodedata.category(c) == kind and composed(capital(c)) == c]
