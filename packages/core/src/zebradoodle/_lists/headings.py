"""Telling a title or a header from the words below it."""

from typing import NamedTuple

from zebradoodle._lists import labels
from zebradoodle._lists.cells import Row, bare, is_number, is_numbered, is_word

TOP = 40
"""How many rows are looked at."""


class Header(NamedTuple):
    place: int
    word: int | None = None
    """The column of words, if the header names one."""
    meaning: int | None = None
    certain: bool = False


def find_header(top: list[Row]) -> Header | None:
    found = None
    settled = False
    words_above = 0
    for place, row in enumerate(top):
        below = top[place + 1 :]
        if len(row.filled) > 1:
            header = _names_columns(place, row)
            if header and header.certain and (words_above < 3 or _gap(top[place - 1], row)):
                return header
            if header and not words_above:
                found = header
                continue
        elif not settled and _names_a_list(row, top[:place], below, words_above):
            found = Header(place)
            # "Spellings" may be a title above the header, but what follows "word" is a word.
            settled = labels.label(row.text) in ("word", "words")
            continue
        words_above += is_word(_first(row))
    return found


def is_title(row: Row, below: list[Row], stem: str) -> bool:
    """Whether `row`, which could be a word, is set apart from those `below` as only titles are."""
    if len(below) < 2 or is_numbered(row):
        return False
    if row.bold and not any(other.bold for other in below):
        return True
    if not set(below[0].text) - set("=-:, ") or _mostly(list(map(is_numbered, below))):
        return True
    if len(row.filled) > 1:
        # Such as "Animal, Sound" above "cat, purr".
        cells = [cell for other in below for cell in other.filled]
        if all(cell.istitle() for cell in row.filled) and not any(c[0].isupper() for c in cells):
            return True
        # Such as "Topic: animals" above plain words.
        plain = all(len(other.filled) == 1 for other in below)
        return plain and (bool(labels.label(_first(row))) or _set_off(row, below))
    return sum(_signs(row, below, stem)) > 1


def may_be_title(row: Row, below: list[Row], stem: str) -> bool:
    if len(below) < 2:
        return False
    return any(_signs(row, below, stem)) or bool(labels.label(row.text))


def reads_as_title(row: Row) -> bool:
    """Whether a row that is no word is surely a title, and not an entry such as "ice cream"."""
    text = row.text[:200]
    parts = text.lower().split()
    return (
        text.startswith(("#", "`", "=", "--"))
        or text.endswith(":")
        or any(part in labels.WORD or part == "list" for part in parts)
        or (len(parts) > 1 and any(map(str.isdigit, row.filled[0][:200])))
    )


def _signs(row: Row, below: list[Row], stem: str) -> list[bool]:
    return [
        _set_off(row, below),
        _cased_apart(row, below),
        row.text.casefold() == stem.casefold(),
        len(row.filled) == 1 and all(len(other.filled) > 1 for other in below),
    ]


def _names_columns(place: int, row: Row) -> Header | None:
    names = [labels.label(cell) for cell in row.cells[:TOP]]
    word = _column(names, labels.WORD, labels.MAYBE_WORD)
    meaning = _column(names, labels.MEANING, labels.MAYBE_MEANING)
    if is_number(row.filled[0]) and row.filled[0][0].isdigit():
        return None
    if word is not None and meaning is not None:
        return Header(place, word, meaning, certain=True)
    known = sum(map(bool, names))
    # Three or more words on a line may be the whole list, whatever the first of them is.
    fitting = known > 1 or len(row.filled) == 2
    brief = all(cell.count(" ") < 3 and not cell.startswith(("a ", "an ")) for cell in row.filled)
    sure_of_one = not (labels.WORD | labels.MEANING).isdisjoint(names)
    if known == len(row.filled) or (sure_of_one and fitting and brief):
        return Header(place, word, meaning, certain=known > 1 and word is not None)
    return None


def _column(names: list[str], *choices: frozenset[str]) -> int | None:
    found = (column for choice in choices for column, name in enumerate(names) if name in choice)
    return next(found, None)


def _names_a_list(row: Row, above: list[Row], below: list[Row], words_above: int) -> bool:
    name = labels.label(row.text)
    if is_numbered(row) or not is_word(row.text.rstrip(":")):
        return False
    under_title = words_above == 1 and _set_off(above[-1], [row, *below])
    if name in labels.WORD and (under_title or not words_above):
        return True
    likely = name in labels.WORD or (name in labels.MAYBE_WORD and not words_above)
    return likely and words_above < 2 and len(below) > 1 and _cased_apart(row, below)


def _first(row: Row) -> str:
    return bare(next((cell for cell in row.filled if not is_number(cell)), ""))


def _cased_apart(row: Row, below: list[Row]) -> bool:
    word, others = _first(row), [_first(other) for other in below]
    if word.isupper():
        return not any(map(str.isupper, others))
    return word.istitle() and all(map(str.islower, others))


def _set_off(row: Row, below: list[Row]) -> bool:
    return _gap(row, below[0]) and not any(map(_gap, below, below[1:]))


def _gap(row: Row, following: Row) -> bool:
    return following.line > row.line + 1


def _mostly(facts: list[bool]) -> bool:
    return sum(facts) >= 0.9 * len(facts)
