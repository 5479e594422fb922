"""Modes for a challenge whose answers are on no list here. Any letters make a guess in them."""

from collections.abc import Sequence
from functools import cached_property

from zebradoodle._lists.dictionary import ListDictionary
from zebradoodle._lists.tiles import alphabet_for
from zebradoodle._messages import Message
from zebradoodle._messages import lists as say
from zebradoodle._rules import decks
from zebradoodle._rules.alphabet import Alphabet, unknown
from zebradoodle._rules.dictionary import definition, word_refusal
from zebradoodle._rules.mode import Mode

NAME = "any-word"
"""The mode of a challenge from a word list that the player does not have. No menu shows it."""


class AnyWord:
    """A dictionary of `words`, with the keys and answers of a `host` mode where they suit."""

    def __init__(self, words: Sequence[str], host: Mode | None = None) -> None:
        keys = host.dictionary.alphabet if host else None
        letters = [char for char in "".join(words) if char.isalnum()]
        suits = keys and any(unknown(keys, keys.read(char)) is None for char in letters)
        self._host = host if suits else None
        self._words = words
        self.alphabet: Alphabet = alphabet_for(words or ["a"], keys if suits else None)

    @cached_property
    def answers(self) -> list[str]:
        # A mode may deal its opening guesses from the other answers.
        others = self._host.dictionary.answers if self._host and decks.is_listed(self._host) else ()
        return [*map(self.alphabet.read, self._words), *others]

    def refusal(self, guess: str, /) -> None:
        return None

    def define(self, word: str, /) -> str | None:
        known = self._host and not word_refusal(self._host.dictionary, word)
        return definition(self._host.dictionary, word) if self._host and known else None


def coach_refusal(mode: Mode, over: bool) -> Message | None:
    """Why a game of `mode` has no hints or, once it is `over`, no review."""
    if isinstance(mode.dictionary, AnyWord):
        return say.NO_COACH()
    if isinstance(mode.dictionary, ListDictionary) and not (over or mode.dictionary.edition.hints):
        return say.NO_HINTS(title=mode.title)
    return None


def takes(mode: Mode, words: Sequence[str]) -> bool:
    """Whether `mode` takes all of `words` as it is."""
    read = mode.dictionary.alphabet.read
    return not any(word_refusal(mode.dictionary, read(word)) for word in words)


def opened(mode: Mode, words: Sequence[str]) -> Mode:
    """`mode` with its own rules, but open to `words`."""
    return Mode(**{**dict(mode), "dictionary": AnyWord(words, mode)})


def standalone(words: Sequence[str] = (), title: str = "", budget: int | None = 6) -> Mode:
    """A mode with the usual rules, for a challenge from a list that is not on this computer."""
    return Mode(
        name=NAME,
        title=title or say.ANY_WORD_TITLE(),
        boards=len(words) or 1,
        budget=budget,
        dictionary=AnyWord(words),
        description=say.ABOUT_ANY_WORD(),
    )
