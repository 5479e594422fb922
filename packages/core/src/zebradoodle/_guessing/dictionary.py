"""What a mode says about its words."""

from collections.abc import Sequence
from typing import Protocol

from zebradoodle._alphabets.alphabet import Alphabet, unknown
from zebradoodle._errors import ProtocolError
from zebradoodle._messages import Message, Template, translatable
from zebradoodle._messages import play as say
from zebradoodle._wording import printable

MAX_WIDTH = 20
# A row with gaps can wrap, and so may be longer.
MAX_PHRASE = 40


class Dictionary(Protocol):
    """The words of a mode, spelt in its alphabet's symbols. Any object with these will do.

    It may also have `guesses` (every legal guess), `suggestions` (those fit for the coach to
    offer), a method `define(word)` that returns a line of text or None, and a method
    `spelling(word)` that returns the word with its accents.

    One too large to list has, in place of `answers`, a `size` and a method `answer(number)`,
    which may return None for a number that stands for no answer.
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


def spelling_refusal(alphabet: Alphabet, word: str) -> Message | None:
    """Why the keys can't type `word`, or None if they can."""
    part = unknown(alphabet, word)
    if part is None:
        return None
    if part == "_":
        return say.HAS_BLANK()
    return say.NOT_ON_KEYBOARD(text=part if part.isprintable() else f"U+{ord(part[0]):04X}")


def word_refusal(dictionary: Dictionary, word: str) -> Message | None:
    """Why `word` could never be played in this dictionary, whatever the puzzle."""
    alphabet = dictionary.alphabet
    most = MAX_PHRASE if alphabet.gaps else MAX_WIDTH
    if not 1 <= len(alphabet.split(word)) <= most:
        return say.IMPOSSIBLE_WIDTH(most=most)
    return spelling_refusal(alphabet, word) or as_refusal(dictionary.refusal(word))


def as_refusal(reason: object, template: Template = say.NOT_IN_DICTIONARY) -> Message | None:
    """What a mode's `refusal` returned, with a code."""
    if reason is None or (isinstance(reason, Message) and reason.template.code):
        return reason
    if not isinstance(reason, str):
        raise ProtocolError(f"refusal() must return a reason or None, not {reason!r}")
    return template(reason=translatable(printable(reason))) if reason else None


def definition(dictionary: Dictionary, word: str) -> str | None:
    define = getattr(dictionary, "define", None)
    text = define(word) if define else None
    return printable(text) if text else None


def spelling(dictionary: Dictionary, word: str) -> str:
    """`word` with its accents, if the dictionary knows them."""
    spell = getattr(dictionary, "spelling", None)
    spelt = spell(word) if callable(spell) else word
    differs = isinstance(spelt, str) and spelt != word
    return spelt if differs and dictionary.alphabet.read(spelt) == word else word


def tile_noun(alphabet: Alphabet) -> str:
    """What to call a tile when speaking to the player: letter, digit or symbol."""
    if alphabet.symbols.isdigit():
        return "digit"
    return "letter" if any(map(str.isalpha, alphabet.symbols)) else "symbol"
