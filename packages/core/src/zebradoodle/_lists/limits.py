"""What a word list may hold, whether it comes from a player's file or from an import."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._rules.dictionary import MAX_WIDTH
from zebradoodle._rules.mode import MAX_BUDGET, NAME_PATTERN
from zebradoodle._rules.own_list import OwnList
from zebradoodle._rules.position import MOST_SHOWN
from zebradoodle._wording import count, excerpt, printable

MAX_BYTES = 20 * 2**20
MAX_WORDS = 500_000
MAX_DEFINITION = 500
MAX_TITLE = 60
MIN_WIDTH = 2
# Room for a title and a header above a full list.
MAX_ROWS = MAX_WORDS + 20
# These count blank ones too, which cost time and memory all the same.
MAX_LINES = 2_000_000
MAX_CELLS = 5_000_000


def too_many_words() -> ZebradoodleError:
    return ZebradoodleError(f"The file has more than {MAX_WORDS:,} entries, which is the limit")


def too_many_cells() -> ZebradoodleError:
    return ZebradoodleError(
        f"The file has more than {MAX_LINES:,} rows or {MAX_CELLS:,} cells, counting blank ones, "
        "which is the limit. Copy the words into a new file."
    )


def list_fault(own: OwnList, entries: Mapping[str, str]) -> str | None:
    """Why this list would be unplayable, unsafe or over the limits, or None if it is sound."""
    if fault := options_fault(own) or size_fault(entries):
        return fault
    for word, definition in entries.items():
        if fault := word_fault(word):
            return f"“{excerpt(word)}” can't be a word: {fault}"
        if len(definition) > MAX_DEFINITION:
            return f"the definition of {word} has more than {MAX_DEFINITION} characters"
        if printable(definition) != definition:
            return f"the definition of {word} has a control character"
    letters = "".join(entries)
    alphabet = Alphabet.of([letters])
    if alphabet.read(letters) != letters:
        # Two words may join into a Korean syllable, so only a word by itself is proof.
        for word in entries:
            if alphabet.read(word) != word:
                return f"“{word}” must be written as {alphabet.read(word)}"
    if max(Counter(map(len, entries)).values(), default=0) < own.boards:
        return f"it needs {count(own.boards, 'word')} of one length, one for each board"
    return None


def options_fault(own: OwnList) -> str | None:
    if not re.fullmatch(NAME_PATTERN, own.name):
        return "a name has up to 40 of a-z, 0-9, - and _, and starts with a letter or digit"
    if len(own.title) > MAX_TITLE or printable(own.title) != own.title:
        return f"a title is one line of up to {MAX_TITLE} characters"
    if not 1 <= own.boards <= MOST_SHOWN:
        return f"the number of boards must be from 1 to {MOST_SHOWN}"
    if not own.boards <= own.budget <= MAX_BUDGET:
        return f"the budget must be from {own.boards} (a guess for each board) to {MAX_BUDGET:,}"
    return None


def size_fault(entries: Mapping[str, str]) -> str | None:
    if len(entries) > MAX_WORDS:
        return f"it has more than {MAX_WORDS:,} words"
    if sum(map(len, entries)) + sum(map(len, entries.values())) > MAX_BYTES:
        return f"it has more than {MAX_BYTES // 2**20} MB of text"
    return None


def word_fault(word: str) -> str | None:
    """Why `word` can't stand on a row of tiles."""
    if word.isalpha():
        if len(word) < MIN_WIDTH:
            return "it is a single letter"
        return f"it has more than {MAX_WIDTH} letters" if len(word) > MAX_WIDTH else None
    if not word:
        return "there is no word"
    if " " in word:
        return "it has a space"
    char = next(char for char in word if not char.isalpha())
    if char.isdigit():
        return "it has a digit"
    if unicodedata.category(char).startswith("M"):
        return "it has a mark that joins a letter, and a tile holds one separate letter"
    shown = f"“{char}”" if char.isprintable() else f"U+{ord(char):04X}"
    return f"{shown} is not a letter"
