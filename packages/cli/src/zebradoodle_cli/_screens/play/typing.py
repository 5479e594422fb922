"""The row that is being typed."""

import unicodedata
from collections.abc import Mapping


class Typing:
    def __init__(self, width: int, spellings: Mapping[str, str], text: str = "") -> None:
        self.text = text
        self._width = width
        self._spellings = spellings
        # The last character, and the row before it, since an accent may follow its letter.
        self._last: tuple[str, str] | None = None

    @property
    def full(self) -> bool:
        return len(self.text) == self._width

    def add(self, char: str) -> str | None:
        """Type `char`. If the alphabet has no symbol for it, return what it would have been."""
        before = self.text
        if self._last and len(joined := unicodedata.normalize("NFC", self._last[0] + char)) == 1:
            char, before = joined, self._last[1]
        self._last = char, before
        if symbol := self._symbol(char):
            self.text = (before + symbol)[: self._width]
        elif not char.isspace() and unicodedata.category(char) != "Cf":
            return char
        return None

    def read(self, text: str) -> str | None:
        """`text` as symbols, or None if any of it has no key."""
        row = Typing(len(text), self._spellings)
        foreign = [row.add(char) for char in unicodedata.normalize("NFC", text)]
        return None if any(foreign) else row.text

    def replace(self, text: str) -> None:
        self.text, self._last = text, None

    def _symbol(self, char: str) -> str | None:
        forms = (unicodedata.normalize(form, char) for form in ("NFC", "NFKC"))
        return next(filter(None, map(self._spellings.get, forms)), None)
