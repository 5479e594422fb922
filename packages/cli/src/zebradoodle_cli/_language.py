"""The language that this process speaks. It is English until a command calls `speak_to`.

So output for programs, authors and administrators stays English by doing nothing.
"""

import datetime as dt
from collections.abc import Iterable
from typing import TypeVar, overload

import zebradoodle
from zebradoodle import Player, Translator, ZebradoodleError

_Document = TypeVar("_Document")
_translator = Translator()


def speak(language: str) -> bool:
    """From now on, use the language with this code. Returns whether that is a change."""
    global _translator
    if language == _translator.language:
        return False
    _translator = Translator(language)
    return True


def speak_to(player: Player) -> bool:
    """From now on, use `player`'s language. Returns whether that is a change."""
    return speak(player.language())


def say(text: str, plural: str | None = None, /, **values: object) -> str:
    """A whole sentence or label, translated. Both texts must be literals, to be extracted.

    The value `count` chooses between them. Call it when the text is needed, and not on import.
    """
    return _translator(zebradoodle.message(text, plural, **values))


@overload
def worded(document: ZebradoodleError) -> str: ...
@overload
def worded(document: _Document) -> _Document: ...
def worded(document: object) -> object:
    """A message, an error or a whole document from core, translated."""
    return _translator(document)


def date_text(date: dt.date | str, style: str = "date") -> str:
    """`style` is date, day (no year), month (no day) or weekday."""
    return _translator.date(date, style)


def line_date(date: str) -> str:
    """For plain lines, which a script may read: YYYY-MM-DD in English, and otherwise in words."""
    return say("{date}", date=dt.date.fromisoformat(date))


def is_right_to_left() -> bool:
    return _translator.direction == "rtl"


def number_text(number: float, decimals: int = 0) -> str:
    """With the language's own separators."""
    return say(f"{{number:,.{decimals}f}}", number=number)


def listed(items: Iterable[str]) -> str:
    """With the language's own commas."""
    return say("{items:list}", items=list(items))


def labelled(label: str, text: str) -> str:
    """With the language's own colon."""
    return say("{label}: {text}", label=label, text=text)
