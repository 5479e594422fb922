"""The words of one edition of a list, and the guesses that it borrows."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Protocol

from zebradoodle._alphabets.alphabet import Alphabet
from zebradoodle._errors import NotFoundError
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists.own_list import Edition
from zebradoodle._lists.table import Words
from zebradoodle._lists.tiles import edition_alphabet
from zebradoodle._messages.play import NOT_IN_WORD_LIST
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.list_game import ListGame
from zebradoodle._plugins.wordlist import WordList

_SAMPLE = 200


class Lenders(Protocol):
    """Where a list borrows words and games from."""

    def language(self, code: str) -> Language: ...

    def list_game(self, name: str) -> type[ListGame]: ...

    def list_games(self) -> list[type[ListGame]]: ...


class ListDictionary:
    """A list's words, with its language's as guesses. Where there are none, any letters will do.

    Nothing is read until it is needed.
    """

    def __init__(self, edition: Edition, load: Callable[[], Words], lenders: Lenders) -> None:
        self.edition = edition
        self._load = load
        self._lenders = lenders

    @cached_property
    def words(self) -> Words:
        return self._load()

    @cached_property
    def borrowed(self) -> Language | None:
        """The chosen language, unless its plugin has been removed."""
        code = self.edition.language
        try:
            return self._lenders.language(code) if code else None
        except NotFoundError:
            return None

    @cached_property
    def alphabet(self) -> Alphabet:
        keys = self.borrowed.alphabet if self.borrowed else None
        return edition_alphabet(self.edition, self.words, keys)

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(self.words.entries)

    @cached_property
    def widths(self) -> list[int]:
        return sorted({*map(self._width, self.answers)})

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """Every legal guess that is a word. Where any letters will do, more are legal."""
        lent = (words.guesses for words in self._all_lent())
        return tuple(sorted(set(self.answers).union(self.words.guesses, *lent)))

    @cached_property
    def suggestions(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.answers).union(*(w.suggestions for w in self._all_lent()))))

    def refusal(self, guess: str, /) -> str | None:
        if self.edition.any_letters or guess in self.words.entries or self._takes_anyway(guess):
            return None
        return NOT_IN_WORD_LIST(guess=self.alphabet.show(guess))

    @cached_property
    def telltale_widths(self) -> set[int]:
        """The widths of the words that are legal guesses only because the list has them."""
        return {self._width(word) for word in self.answers if not self._takes_anyway(word)}

    def define(self, word: str, /) -> str | None:
        if (row := self.words.entries.get(word)) and row.clue:
            return row.clue
        lent = self._lent(self._width(word))
        return lent.define(word) if lent else None

    def spelling(self, word: str, /) -> str:
        row, show = self.words.entries.get(word), self.alphabet.show
        if row and not row.word.isascii() and (written := show(row.word)) != show(word):
            return written
        lent = self._lent(self._width(word)) if self.borrowed else None
        return lent.spelling(word) if lent else word

    @property
    def language(self) -> str | None:
        return self.edition.language or ("en" if self.is_english else None)

    def takes_any_letters(self, width: int) -> bool:
        return self.edition.any_letters or not (self._lent(width) or width in self._extra_widths)

    @cached_property
    def is_english(self) -> bool:
        """Whether a list that names no language has mostly English words, at our lengths."""
        if self.edition.language:
            return False
        english = {width: self._offered(width) for width in set(map(len, self.answers))}
        checkable = sorted(word for word in self.answers if english[len(word)] and word.isalpha())
        sample = checkable[:: len(checkable) // _SAMPLE + 1]
        known = sum(not words.refusal(word) for word in sample if (words := english[len(word)]))
        if not self.edition.made:
            return known > 0 and 2 * known >= len(sample)
        # English shares many words with its neighbours, but few with an accent.
        needed = 2 / 3 if all(map(str.isascii, self.answers)) else 0.9
        return known > 0 and known >= needed * len(sample)

    @cached_property
    def _extra(self) -> frozenset[str]:
        return frozenset(self.words.guesses)

    @cached_property
    def _extra_widths(self) -> frozenset[int]:
        return frozenset(map(self._width, self._extra))

    def _takes_anyway(self, guess: str) -> bool:
        """Whether `guess` would be legal if it were not on the list."""
        width = self._width(guess)
        offered = self._offered(width)
        # The language is settled last, since that reads English words of every length.
        if guess in self._extra or (offered and offered.refusal(guess) is None and not self._extra):
            return True
        if (lent := self._lent(width)) and lent.refusal(guess) is None:
            return True
        # No dictionary has words with the gaps of "ice cream".
        return self.takes_any_letters(width) or any(gap in guess for gap in self.alphabet.gaps)

    def _width(self, word: str) -> int:
        return len(self.alphabet.split(word))

    def _offered(self, width: int) -> WordList | None:
        language = self.borrowed if self.edition.language else self._lenders.language("en")
        return language.words(width) if language and width in language.widths else None

    def _lent(self, width: int) -> WordList | None:
        words = self._offered(width)
        return words if words and (self.edition.language or self.is_english) else None

    def _all_lent(self) -> Iterator[WordList]:
        return filter(None, map(self._lent, self.widths))


def list_dictionary(mode: Puzzle) -> ListDictionary | None:
    """The words of `mode`, if it is a word list."""
    dictionary = mode.dictionary if isinstance(mode, Mode) else None
    return dictionary if isinstance(dictionary, ListDictionary) else None
