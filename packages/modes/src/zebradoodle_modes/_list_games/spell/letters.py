"""What counts as the same spelling, and where two spellings part.

A published site repeats this, and `scene.marked`, in spelling-game.js.
"""

import re
import unicodedata
from collections.abc import Iterable
from operator import itemgetter

_TYPOGRAPHY = str.maketrans("’‘ʼ‐‑", "'''--")
_MOST_KEYS = 48


def spelling(text: str) -> str:
    """`text` without its case or typography. Not `casefold`, for which ß is ss."""
    return _plain(text).replace("İ", "i").lower()


def is_right(typed: str, word: str) -> bool:
    """In capitals, Straße is STRASSE and ışık is IŞIK."""
    one, other = _plain(typed), _plain(word)
    return (
        spelling(one) == spelling(other)
        or one in (other.upper(), other.capitalize())
        or other in (one.upper(), one.capitalize())
    )


def letters(text: str) -> list[str]:
    """Each with its accents."""
    found: list[str] = []
    for char in unicodedata.normalize("NFC", text):
        if found and unicodedata.category(char) in ("Mn", "Mc", "Cf"):
            found[-1] += char
        else:
            found.append(char)
    return found


def aligned(typed: str, word: str) -> list[tuple[str, str]]:
    """The letters of both in pairs. An empty one stands where the other has a letter more.

    It has the fewest faults, which `difflib` does not promise: nesesary has two.
    """
    wanted = [(letter, spelling(letter)) for letter in letters(word)]
    # For each start of the word, its best pairing with what has been typed so far.
    best: list[tuple[int, list[tuple[str, str]]]] = [
        (end, [("", letter) for letter, _ in wanted[:end]]) for end in range(len(wanted) + 1)
    ]
    for ours in letters(typed):
        above, plain = best, spelling(ours)
        best = [(above[0][0] + 1, [*above[0][1], (ours, "")])]
        for place, (theirs, their_plain) in enumerate(wanted):
            ways = [
                (above[place + 1][0] + 1, above[place + 1][1], (ours, "")),
                (best[-1][0] + 1, best[-1][1], ("", theirs)),
                (above[place][0] + (plain != their_plain), above[place][1], (ours, theirs)),
            ]
            faults, pairs, pair = min(ways, key=itemgetter(0))
            best.append((faults, [*pairs, pair]))
    return best[-1][1]


def accented_letters(words: Iterable[str]) -> list[str]:
    """Those that an English keyboard lacks. In Chinese, say, they would be the words themselves."""
    found = {each for word in words if not word.isascii() for each in letters(spelling(word))}
    cased = [each for each in found if each.islower() and not each.isascii()]
    return sorted(cased, key=lambda each: unicodedata.normalize("NFD", each))[:_MOST_KEYS]


def blanked(clue: str, word: str) -> str:
    """`clue` without `word`, or nothing if it says no more than that."""
    clue, word = unicodedata.normalize("NFC", clue), _plain(word)
    pattern = re.escape(word).replace("'", "['’‘ʼ]").replace(r"\-", "[-‐‑]")
    # A short word is a part of many others, unless its script has no spaces.
    if len(word) < 4 and unicodedata.east_asian_width(word[0]) != "W":
        ending = "(?:e?s)?" if len(word) == 3 else ""
        pattern = rf"(?<!\w){pattern}(?={ending}(?!\w))"
    clue = re.sub(pattern, "___", clue, flags=re.IGNORECASE)
    return clue if clue.strip("_ .!?") else ""


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())
