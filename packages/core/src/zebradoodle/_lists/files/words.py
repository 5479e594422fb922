"""The words in a cell, and what decorates them: numbers, marks, endings and remarks."""

import re
import unicodedata
from collections.abc import Container

BULLETS = "•·▪◦●○■□☐✓\uf0b7"
NUMBERING = re.compile(
    r"[#(]?(\d{1,7})(?:\.\d+)* ?(?:[.):、](?:\)|-)?(?!\d) ?|[-–—] )"  # 1. and (1), but not 3-D
    r"|\(?(?:[a-z][.)]|[A-Z]\)|[ivx]{2,5}[.)]) |[A-Z]\. (?=[a-z]{2,}$)"  # a) and iv.
    rf"|[-*+–—] (?:\[[ x]\] )?|[{BULLETS}] ?"
)
_BARE_NUMBER = re.compile(r"#?(\d{1,7})(?:\.\d+)*(?: ?[-–—] ?| )(?=\D)")
_NUMBER = re.compile(rf"[#(]?\d[\d.]*[.):]?|[a-z][.)]|[-*{BULLETS}]")
_MARKS = '"“”„«»*†‡ '
_BRACKETED = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]")
_OPTIONAL = re.compile(r"(?<=\w)\(([^\W\d_]+)\)")
_PART_OF_SPEECH = re.compile(r" ?\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$")
_LONGEST = 2000


def number_of(cell: str) -> int | None:
    """The number that `cell` begins with, if text follows it."""
    lead = NUMBERING.match(cell) or _BARE_NUMBER.match(cell)
    return int(lead[1]) if lead and lead[1] else None


def unnumbered(cell: str, numbers: Container[int | None] = ()) -> str:
    """`cell` without its bullet or number, given the `numbers` that its fellows begin with.

    Numbering counts on, which "1. FC Köln" and "20 words" don't.
    """
    lead = NUMBERING.match(cell) or _BARE_NUMBER.match(cell)
    if not lead:
        return cell
    rest = cell[lead.end() :]
    if lead[1] and int(lead[1]) - 1 not in numbers and int(lead[1]) + 1 not in numbers:
        return rest if rest and lead.re is NUMBERING and not rest[:2].isupper() else cell
    return rest or cell


def words_in(cell: str, defined: bool) -> tuple[list[str], str]:
    """The words that `cell` lists, and its remarks on them.

    Where the cell is `defined`, it is one entry, so what follows a comma is a remark.
    """
    cell = _PART_OF_SPEECH.sub("", cell)
    remarks = _BRACKETED.findall(_OPTIONAL.sub("", cell))
    cell = _BRACKETED.sub(lambda part: part[0] if _OPTIONAL.match(cell, part.start()) else "", cell)
    words: list[str] = []
    for place, part in enumerate(filter(None, map(_unmarked, re.split(", |,(?!\\d)|;", cell)))):
        if place and (defined or part[0] in "-–¨"):
            remarks.append(part)
            continue
        first, *others = map(_unmarked, part.split("/"))
        # In "amigo/a" and "km/h", what follows is no word.
        remarks += [other for other in others if 0 < len(other) < min(3, len(first))]
        for word in (first, *(other for other in others if len(other) >= min(3, len(first)))):
            words += dict.fromkeys([_OPTIONAL.sub("", word), _OPTIONAL.sub(r"\1", word)])
    return [word for word in words if word], ", ".join(filter(None, map(str.strip, remarks)))


def _unmarked(text: str) -> str:
    text = " ".join(text.split()).strip(_MARKS).rstrip(".").strip(_MARKS)
    return text[1:-1] if len(text) > 2 and text[0] in "'‘" and text[-1] in "'’" else text


def bare(cell: str) -> str:
    """The first word or phrase of `cell`, with nothing round it."""
    if cell.isalpha():
        return cell
    number = number_of(cell)
    words, _ = words_in(unnumbered(cell[:_LONGEST], [(number or 0) + 1]), defined=True)
    return words[0] if words else cell


def is_word(cell: str) -> bool:
    """Whether `cell` is a single word, and not a phrase, a number or a line of dashes."""
    word = bare(cell)
    return " " not in word and any(unicodedata.category(c)[0] == "L" or c > "☀" for c in word)


def is_number(cell: str) -> bool:
    """Whether `cell` is only an item's number or bullet."""
    return _NUMBER.fullmatch(cell) is not None


def is_numbered(cell: str) -> bool:
    return is_number(cell) or bool(NUMBERING.match(cell) or _BARE_NUMBER.match(cell))
