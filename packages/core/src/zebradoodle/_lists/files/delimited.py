"""The lines of a text file, by whatever parts its columns."""

import csv
import html
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile

from zebradoodle._lists import limits
from zebradoodle._lists.files import export
from zebradoodle._lists.files.grid import Grid, lines_of, tidy
from zebradoodle._lists.files.words import BULLETS, NUMBERING

GLOSS = "gloss"
"""As in a glossary: "word - meaning", "word: meaning" or "word = meaning"."""
SPACES = "spaces"
"""Columns that are lined up with spaces, or each begin with their number."""
_SCRIPT = "script"
_FOREIGN = r"[^\W\0-\u036f\u1e00-\u1eff]"
_SEPARATORS = {
    "\t": re.compile("\t"),
    ";": re.compile(";"),
    ",": re.compile(","),
    "|": re.compile(r"\|"),
    GLOSS: re.compile(r" -+ |- |[–—](?!\w*[,)])|=|:(?!\d)"),
    SPACES: re.compile(r"(?<=\S)  +|(?<=[^\W\d]) (?=\d{1,3}[.)] ?[^\W\d])"),
    _SCRIPT: re.compile(rf"(?<=[a-zà-ÿ.)]) ?(?={_FOREIGN})|(?<={_FOREIGN}) (?=[A-Za-z])"),
}
_ENCLOSED = re.compile(r'"[^"]*"|\([^()\t]*\)|&#?\w+;|, [-–¨]+(?!\d)\w')
_LIST_MARK = re.compile(rf"(?<!\S)(\d{{1,7}}[.)]|[{BULLETS}])(?:\t|  )[ \t]*(?=[^\W\d])")
_WIDE_SIGNS = str.maketrans("，、；", ",,;")
_SAMPLE = 500
# A quote still open after this many lines is a slip, and must not swallow the words below.
_LONGEST_RECORD = 40
# Excel and Anki say how a file is laid out in its first lines.
_DECLARATION = re.compile(r'"?(sep)=([\t;,|])"?[\t;, ]*|#([a-z ]{4,20}):(.+)', re.IGNORECASE)
_NAMED = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_HTML = re.compile(r"&nbsp;|<br ?/?>|</(?:b|i|u|div|span)>|<img src=")
_IMAGE = re.compile(r'\s*<img src="([^"<>]+)"[^<>]*>\s*')
_BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]")


def read_delimited(text: str) -> Grid:
    if text.count("\n") > limits.MAX_LINES:
        raise limits.too_many_cells()
    if separator := export.separator_of(text):
        return Grid([lines_of(_records(text.split("\n"), separator, False))], separator)
    if not text.isascii() and not re.search(r"[\t;,|:=a-zA-Z]", text):
        text = text.translate(_WIDE_SIGNS)
    lines = _LIST_MARK.sub(r"\1 ", text).split("\n")
    top = [*takewhile(bool, map(_DECLARATION.fullmatch, lines[:20]))]
    declared = {(m[1] or m[3]).lower(): m[2] or m[4] for m in top if m}
    named = declared.get("sep") or declared.get("separator", "")
    if separator := _NAMED.get(named.strip().lower(), named if named in _NAMED.values() else ""):
        lines[: len(top)] = [""] * len(top)
    separator = separator or _separator(lines)
    records = _records(lines, separator) if len(separator) == 1 else _parted(lines, separator)
    if declared.get("html") == "true" or _HTML.search(text):
        records = ((number, [*map(_plain, fields)]) for number, fields in records)
    found = lines_of(records)
    if found and "separator" in declared:
        found[:0] = lines_of([(0, _anki_header(declared, separator, len(found[0].cells)))])
    return Grid([found], separator)


def _separator(lines: list[str]) -> str:
    """The separator on the most lines or, of those level, the one that most often comes first."""
    present: Counter[str] = Counter()
    first: Counter[str] = Counter()
    sample = [*islice(filter(str.strip, lines), _SAMPLE)]
    for line in sample:
        line = _unnumbered(_ENCLOSED.sub("q", line[:2000]).strip(" "))
        found = {
            separator: match.start()
            for separator, pattern in _SEPARATORS.items()
            if (match := pattern.search(line.strip() if separator in ("\t", SPACES) else line))
        }
        present.update(found.keys())
        first.update(sorted(found, key=found.__getitem__)[:1])
    for slip in (SPACES, _SCRIPT):
        if 2 * present[slip] < len(sample) or 2 * present["\t"] >= present[slip]:
            del present[slip]
    if not present:
        return next(
            (sign for sign in "\t;," if any(sign in line for line in lines[_SAMPLE:])), "\t"
        )
    return max(_SEPARATORS, key=lambda separator: (present[separator], first[separator]))


def _unnumbered(line: str) -> str:
    lead = NUMBERING.match(line)
    return line[lead.end() :] if lead else line


def _parted(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    pattern = _SEPARATORS[separator]
    for number, line in enumerate(lines, 1):
        if separator == SPACES:
            yield number, pattern.split(line, limits.MAX_ROWS * 2)
            continue
        line = tidy(line)
        start = len(line) - len(_unnumbered(line))
        sign = pattern.search(line, start)
        if sign and sign.start() > start and line[sign.end() :].strip(" _."):
            yield number, [line[: sign.start()], line[sign.end() :]]
        elif line:
            yield number, [line]


def _records(
    lines: list[str], separator: str, brackets: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """With `brackets`, no comma parts "ship (-ped, -ment)", or "der Tisch, -e"."""
    if sum(line.count(separator) for line in lines) > limits.MAX_CELLS:
        raise limits.too_many_cells()
    outside = re.compile(r",(?! (?:[^()]{0,60}\)|[-–¨]+[^\W\d]))")
    resume = 0
    for index, line in enumerate(lines):
        if index < resume or not line:
            continue
        if '"' in line:
            fields, taken = _quoted(lines[index : index + _LONGEST_RECORD], separator)
            resume = index + taken
            yield index + 1, fields
        elif brackets and separator == "," and ", " in line:
            yield index + 1, outside.split(line)
        else:
            yield index + 1, line.split(separator)


def _quoted(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The fields of the record that `lines` begin with, and how many lines it takes."""
    for source, strict in ((lines, True), (lines[:1], False)):
        ended = (line.rstrip(" ") + "\n" for line in source)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)
        with suppress(csv.Error):
            return next(reader), reader.line_num
    return lines[0].split(separator), 1


def _plain(field: str) -> str:
    if image := _IMAGE.fullmatch(field):
        return image[1]
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", field)))


def _anki_header(declared: dict[str, str], separator: str, width: int) -> list[str]:
    if "columns" in declared:
        return declared["columns"].split(separator)
    own = {place.strip(): key.removesuffix(" column") for key, place in declared.items()}
    fields = iter(["word", "clue"])
    return [own.get(str(place + 1)) or next(fields, "") for place in range(width)]
