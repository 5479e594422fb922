"""A mode's answers, sorted into decks from which one puzzle can be dealt."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING

from zebradoodle._alphabets.alphabet import unknown
from zebradoodle._errors import ProtocolError
from zebradoodle._game.chance import digest, numbers
from zebradoodle._guessing.dictionary import MAX_WIDTH, word_refusal
from zebradoodle._guessing.rulebook import once_per_mode

if TYPE_CHECKING:
    from zebradoodle._guessing.mode import Mode

Shape = tuple[int, tuple[tuple[int, str], ...]]
"""What the answers of one puzzle share: a width, and gaps by place."""

# Far more than any puzzle needs, so that a vast dictionary of corrupt entries fails soon.
_MOST_NUMBERED = 20_000
# A number may stand for no answer, and most may.
_MOST_DRAWN = 500_000
_REMEMBERED = 4096


def is_listed(mode: Mode) -> bool:
    """False for a dictionary that is too large to list, and picks an answer by number."""
    dictionary = mode._rulebook.dictionary
    return not hasattr(dictionary, "answer") or getattr(dictionary, "answers", None) is not None


def shape_of(mode: Mode, word: str) -> Shape:
    """Gaps count only where a puzzle has several answers, as one guess must fit them all."""
    book = mode._rulebook
    if not book.same_width:
        return 0, ()
    tiles, gaps = book.tiles(word), book.alphabet.gaps
    if not gaps or book.hidden_words == 1:
        return len(tiles), ()
    return len(tiles), tuple((place, tile) for place, tile in enumerate(tiles) if tile in gaps)


def decks_of(mode: Mode, answers: Iterable[str]) -> dict[Shape, list[str]]:
    """`answers` by shape, narrowest first, and each deck in alphabetical order."""
    book, cards = mode._rulebook, sorted(set(answers))
    alphabet = book.alphabet
    if book.plain and book.same_width and not (alphabet.gaps or unknown(alphabet, "".join(cards))):
        # The usual case needs no card to be read, which a daily's first frame would wait for.
        return {(width, ()): list(deck) for width, deck in groupby(sorted(cards, key=len), len)}
    decks = defaultdict(list)
    for card in cards:
        word = alphabet.read(card)
        # An entry that shrinks when it is read, as one with a stray space does, is never dealt.
        # It still holds a place in the deck of its own length, as the schedule depends on that.
        shrinks = len(word) < len(card) and not alphabet.gaps and mode.same_width
        decks[(len(card), ()) if shrinks else shape_of(mode, word)].append(card)
    return dict(sorted(decks.items()))


@once_per_mode
def decks(mode: Mode) -> dict[Shape, list[str]]:
    """The decks of all the mode's answers."""
    answers = mode.dictionary.answers
    if not isinstance(answers, Iterable) or not all(isinstance(a, str) for a in answers):
        raise ProtocolError("answers must be a list of strings")
    return decks_of(mode, answers)


@once_per_mode
def widest_guess(mode: Mode) -> int:
    """The most tiles that a guess can have, in a mode whose guesses may have any number."""
    book, guesses = mode._rulebook, getattr(mode.dictionary, "guesses", None) or ()
    return max((len(book.tiles(book.alphabet.read(word))) for word in guesses), default=MAX_WIDTH)


def shuffled(words: Iterable[str], seed: str) -> list[str]:
    """An order in which adding or removing a word moves no other past another."""
    return sorted(words, key=lambda word: digest(f"{seed}|{word}"))


def numbered(mode: Mode, seed: str) -> Iterator[str]:
    """Answers from a dictionary that is not listed."""
    size, answer = mode.dictionary.size, mode.dictionary.answer  # type: ignore[attr-defined]
    if not isinstance(size, int):
        raise ProtocolError(f"size must be a whole number, not {size!r}")
    cards = filter(None, (answer(n) for n in islice(numbers(size, seed), _MOST_DRAWN)))
    return islice(cards, _MOST_NUMBERED)


def playable(
    mode: Mode, cards: Iterable[str], shape: Shape | None, taken: Sequence[str] = ()
) -> Iterator[str]:
    """`cards` without repeats and corrupt entries. With no `shape`, the first card sets it."""
    seen, sound = set(taken), _sound_cards(mode)
    for card in cards:
        word, own = sound(card)
        if own and word not in seen and own == (shape := shape or own):
            seen.add(word)
            yield word


@once_per_mode
def _sound_cards(mode: Mode) -> Callable[[str], tuple[str, Shape | None]]:
    """Gives a card as its keys spell it, and its shape if it is a legal guess."""

    @lru_cache(_REMEMBERED)
    def sound(card: str) -> tuple[str, Shape | None]:
        word = mode.dictionary.alphabet.read(card)
        return word, None if word_refusal(mode.dictionary, word) else shape_of(mode, word)

    return sound
