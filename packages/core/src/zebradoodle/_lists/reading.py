"""A word-list file, read. This is a pure function of its bytes and its name."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import NamedTuple

from zebradoodle._errors import ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.decoding import decode
from zebradoodle._lists.delimited import read_table
from zebradoodle._lists.layout import Entry, entries_of
from zebradoodle._lists.workbook import read_workbook
from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._wording import count, excerpt, printable

_EXAMPLES = 5


class Omission(NamedTuple):
    line: int
    text: str
    reason: str


class Reading(NamedTuple):
    entries: dict[str, str]
    """Each word in capitals, with its definition or an empty string."""
    left_out: list[Omission]
    notes: list[str]
    """Sentences on whatever had to be guessed."""


def read_list(data: bytes, filename: str = "", boards: int = 1) -> Reading:
    """The words that can be played on so many boards. If none can, a `ZebradoodleError`."""
    if len(data) > limits.MAX_BYTES:
        raise ZebradoodleError(f"The file is over the limit of {limits.MAX_BYTES // 2**20} MB")
    notes: list[str] = []
    # What a file holds says more than its name: people rename files to convert them.
    if data.startswith(b"PK\x03\x04"):
        table = read_workbook(data, notes)
    else:
        table = read_table(decode(data, notes))
    sound, left_out = _sift(entries_of(table, PureWindowsPath(filename).stem, notes))
    del table
    entries = _playable(sound, boards, left_out)
    left_out.sort(key=lambda omission: omission.line)
    if not entries:
        raise _nothing_to_play(left_out)
    if long := [word for word, text in entries.items() if len(text) > limits.MAX_DEFINITION]:
        entries |= {word: excerpt(entries[word], limits.MAX_DEFINITION) for word in long}
        notes.append(
            f"{count(len(long), 'definition')} had to be cut to {limits.MAX_DEFINITION} characters."
        )
    if fault := limits.size_fault(entries):
        raise ZebradoodleError(f"The list is over the limit: {fault}")
    return Reading(entries, left_out, notes)


def _sift(entries: Iterable[Entry]) -> tuple[list[Entry], list[Omission]]:
    sound, left_out = [], []
    for entry in entries:
        if fault := entry.fault or limits.word_fault(entry.text):
            left_out.append(Omission(entry.line, excerpt(entry.text, 60), fault))
        else:
            sound.append(entry)
    return sound, left_out


def _playable(sound: list[Entry], boards: int, left_out: list[Omission]) -> dict[str, str]:
    words = _capitals([entry.text for entry in sound])
    lengths = Counter(map(len, set(words)))
    scarce = {
        width: f"{boards} boards need {boards} words of {width} letters, and the list has {number}"
        for width, number in lengths.items()
        if number < boards
    }
    definitions: dict[str, str] = {}
    lines: dict[str, int] = {}
    for word, (line, text, definition, _) in zip(words, sound, strict=True):
        if word in lines:
            left_out.append(Omission(line, text, f"it repeats line {lines[word]}"))
        elif len(word) in scarce:
            left_out.append(Omission(line, text, scarce[len(word)]))
            continue
        else:
            lines[word] = line
        if not definitions.get(word):
            definitions[word] = printable(definition)
    return definitions


def _capitals(words: list[str]) -> list[str]:
    text = "\n".join(words)
    chars = set(text) - {"\n"}
    # An input method's full-width letters are the same letters as a keyboard's.
    plain = {c: unicodedata.normalize("NFKC", c) if "Ａ" <= c <= "ｚ" else c for c in chars}
    alphabet = Alphabet.of(["-".join(plain.values())])
    return text.translate({ord(char): alphabet.read(plain[char]) for char in chars}).split()


def _nothing_to_play(left_out: list[Omission]) -> ZebradoodleError:
    if not left_out:
        return ZebradoodleError("The file has no words in it")
    lines = [f"Line {line}, “{text}”: {reason}" for line, text, reason in left_out[:_EXAMPLES]]
    if len(left_out) > _EXAMPLES:
        lines.append(f"… and {len(left_out) - _EXAMPLES:,} more")
    return ZebradoodleError("\n".join(["The file has no words that can be played.", *lines]))
