"""The mode that a player's own word list becomes. It reads no word until one is needed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.own_list import OwnList

Entries = Callable[[], Mapping[str, str]]
English = Callable[[int], WordList | None]

_SAMPLE = 200


def list_mode(own: OwnList, entries: Entries, english: English) -> Mode:
    rule = "Any letters make a guess." if own.any_letters else "A guess need not be on the list."
    return Mode(
        name=own.name,
        title=own.title,
        boards=own.boards,
        budget=own.budget,
        dictionary=ListDictionary(entries, english, own.any_letters),
        description=f"The answers come from a word list. {rule}",
    )


class ListDictionary:
    """A list's words, with English guesses where we have them and any letters elsewhere.

    `entries` gives each word, spelt in capitals, with its definition or an empty string.
    """

    def __init__(self, entries: Entries, english: English, any_letters: bool) -> None:
        self._load = entries
        self._english = english
        self._any_letters = any_letters

    @cached_property
    def alphabet(self) -> Alphabet:
        return Alphabet.of(self._entries)

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(self._entries)

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """Every legal guess that is a word. Where any letters will do, more are legal."""
        return self._with(words.guesses for words in self._lenders())

    @cached_property
    def suggestions(self) -> tuple[str, ...]:
        return self._with(words.suggestions for words in self._lenders())

    def refusal(self, guess: str, /) -> str | None:
        if self._any_letters or guess in self._entries:
            return None
        words = self._english(len(guess))
        # The language is settled last, since that reads English words of every length.
        if words is None or words.refusal(guess) is None or not self._is_english:
            return None
        return f"{guess} is not in the word list"

    def define(self, word: str, /) -> str | None:
        if own := self._entries.get(word):
            return own
        words = self._english(len(word))
        return words.define(word) if words and self._is_english else None

    def takes_any_letters(self, width: int) -> bool:
        return self._any_letters or self._english(width) is None or not self._is_english

    @cached_property
    def _entries(self) -> Mapping[str, str]:
        return self._load()

    @cached_property
    def _is_english(self) -> bool:
        """Whether we know at least half of the words that are of a length we have."""
        lenders = {width: self._english(width) for width in set(map(len, self._entries))}
        checkable = sorted(word for word in self._entries if lenders[len(word)])
        sample = checkable[:: len(checkable) // _SAMPLE + 1]
        known = sum(not words.refusal(word) for word in sample if (words := lenders[len(word)]))
        return known > 0 and 2 * known >= len(sample)

    def _lenders(self) -> Iterator[WordList]:
        if self._is_english:
            yield from filter(None, map(self._english, set(map(len, self._entries))))

    def _with(self, more: Iterable[Iterable[str]]) -> tuple[str, ...]:
        return tuple(sorted(set(self._entries).union(*more)))
