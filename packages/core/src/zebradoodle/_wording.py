"""Small pieces of the sentences that players read."""

import re
import unicodedata
from itertools import pairwise
from typing import Literal

# Controls, lone surrogates, line separators, and formats such as direction overrides.
_UNSAFE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Emoji and Persian are spelt with these two formats.
_JOINERS = "\u200c\u200d"
# No language puts more marks on one letter. It is the limit of Unicode's Stream-Safe Text Format.
_MAX_MARKS = 30


def normalize(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """`unicodedata.normalize` in linear time. Use it for any text that a user supplies.

    Python sorts a run of marks in quadratic time, so an absurdly long run is done in pieces.
    """
    if len(text) <= 2 * _MAX_MARKS or text.isascii():
        return unicodedata.normalize(form, text)
    # Some characters are not marks themselves, but decompose into marks.
    marks = "".join(
        char for char in set(text) if unicodedata.combining(unicodedata.normalize("NFKD", char)[0])
    )
    if sum(map(text.count, marks)) <= _MAX_MARKS:
        return unicodedata.normalize(form, text)
    runs = re.finditer(f"[{marks}]{{{_MAX_MARKS}}}(?=[{marks}])", text)
    cuts = [0, *(run.end() for run in runs), len(text)]
    return "".join(unicodedata.normalize(form, text[start:end]) for start, end in pairwise(cuts))


def printable(text: str) -> str:
    """Make anyone's text one line that a terminal will show and not obey."""
    if text.isprintable():
        return text
    safe = "".join(
        "\ufffd" if unicodedata.category(char) in _UNSAFE and char not in _JOINERS else char
        for char in " ".join(text.split())
    )
    # A message with a joiner in it must stay a message, or it could not be translated.
    return text if safe == text else safe


def excerpt(text: str, limit: int = 40) -> str:
    """Enough of anyone's text to quote in a message."""
    return printable(text if len(text) <= limit else text[: limit - 1] + "…")


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }"


def count(number: int, noun: str) -> str:
    """Such as "1 board" or "2,315 guesses"."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"
