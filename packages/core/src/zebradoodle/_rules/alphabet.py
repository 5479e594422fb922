"""Symbols, their keys, and how typed text becomes them."""

import string
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Self

QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_OTHER_SCRIPTS = (
    ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
    ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
    ("קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"),
)
_ROW_LENGTH = 11
# Pasted text often carries a byte order mark or zero-width spaces.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))
_TURKISH = {"i": "İ", "ı": "I"}


def capital(char: str) -> str:
    """The upper case of `char`, unless that would take more than one tile, as for ß."""
    if char == "ẞ":
        return "ß"
    upper = char.upper()
    return upper if len(upper) == 1 else char


def is_symbol(char: str) -> bool:
    """Whether `char` can stand on a tile by itself."""
    return unicodedata.category(char)[0] in "LNPS"


def tidy(text: str) -> str:
    """`text` with accents joined to their letters, and with no spaces."""
    return unicodedata.normalize("NFC", "".join(text.split()).translate(_INVISIBLE))


class Alphabet:
    """The symbols of a mode, one character each, as rows of keys.

    Either case of a letter types it. `folds` maps further characters to the symbols that
    they type, such as `{"á": "A"}`; these too work in either case.
    """

    def __init__(self, rows: Iterable[str], folds: Mapping[str, str] | None = None) -> None:
        self.rows = tuple(map(tidy, [rows] if isinstance(rows, str) else rows))
        self.symbols = "".join(dict.fromkeys("".join(self.rows)))
        self._folds = {tidy(typed): tidy(symbol) for typed, symbol in (folds or {}).items()}
        for symbol in self.symbols:
            if not is_symbol(symbol):
                raise ValueError(f"rows: {symbol!r} cannot stand on a tile")
        for typed, symbol in self._folds.items():
            if len(typed) != 1 or len(symbol) != 1 or symbol not in self.symbols:
                raise ValueError(f"folds: {typed!r} must be one character, and map to a key")
        exact = {symbol: symbol for symbol in self.symbols} | self._folds
        cased = {
            other: symbol
            for typed, symbol in exact.items()
            for other in (typed.lower(), capital(typed), "ẞ" if typed == "ß" else "")
            if len(other) == 1
        }
        self._spellings = cased | exact

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """An alphabet that can spell `words`, in any script.

        Latin, Greek, Cyrillic and Hebrew words get a whole keyboard, and numbers all ten
        digits, so that the keys give nothing away. Words with a dotless ı or a dotted İ are
        cased as Turkish.
        """
        chars = set(tidy("".join(words)))
        folds = _TURKISH if chars & {"ı", "İ"} else {}
        symbols = {folds.get(char) or capital(char) for char in chars if is_symbol(char)}
        rows: list[str] = []
        if not symbols.isdisjoint(string.digits):
            rows.append("1234567890")
        if folds or not symbols.isdisjoint(string.ascii_uppercase):
            rows.extend(QWERTY)
        for keyboard in _OTHER_SCRIPTS:
            rows.extend(keyboard if symbols.intersection("".join(keyboard)) else ())
        others = sorted(symbols.union(folds.values()).difference(*rows))
        return cls([*rows, *_even_rows("".join(others))], folds)

    def read(self, text: str) -> str:
        """Turn typed `text` into symbols. A character that has no key is left as it is."""
        text = tidy(text)
        return text.translate({ord(char): self._spell(char) for char in set(text)})

    def _spell(self, char: str) -> str:
        if symbol := self._spellings.get(char):
            return symbol
        # Input methods type full-width letters and digits; Greek has a final sigma.
        plain = unicodedata.normalize("NFKC", char)
        return self._spellings.get(plain) or self._spellings.get(capital(char), char)

    def __repr__(self) -> str:
        return f"Alphabet({list(self.rows)!r})"


def spellings(alphabet: Alphabet) -> dict[str, str]:
    """What each character types, for a screen that reads keys without calling `read`."""
    variants = {char: alphabet.read(char) for char in "ςıſ"}
    return {c: s for c, s in variants.items() if s in alphabet.symbols} | alphabet._spellings


def widened(alphabet: Alphabet, words: Iterable[str]) -> Alphabet:
    """`alphabet` with keys for all of `words`, which may come from an older word list."""
    missing = "".join(sorted(set("".join(words)).difference(alphabet.symbols)))
    if not missing:
        return alphabet
    return Alphabet([*alphabet.rows, *_even_rows(missing)], alphabet._folds)


def _even_rows(symbols: str) -> list[str]:
    rows = -(-len(symbols) // _ROW_LENGTH)
    return [
        symbols[len(symbols) * row // rows : len(symbols) * (row + 1) // rows]
        for row in range(rows)
    ]
