"""Reading gettext's .po files as they are, so that a language needs no compiling."""

import gettext
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from zebradoodle._wording import printable

PAGE_COMMENT = "page"
"""The extracted comment on an entry that the web pages need."""

_ON_PAGES = f"#. {PAGE_COMMENT}\n"
_ENTRY = re.compile(
    r'^((?:#.*\n){0,99}+)msgid "(.+)" *\n(?:msgid_plural .*\n)?'
    r'msgstr(?:\[0\])? "(.*)"((?: *\nmsgstr\[\d+\] ".*")*)',
    re.MULTILINE,
)
_BREAKABLE = re.compile("[^\u00a0\u202f]+")
_FORM = re.compile('"(.*)"')
_CONTINUED = re.compile(r'"[ \t]*\n[ \t]*"')
_FUZZY = re.compile(r"^#,.*\bfuzzy", re.MULTILINE)


class Entry(NamedTuple):
    forms: tuple[str, ...]
    """One, or one for each of the language's plurals."""
    plural_index: Callable[[int], int]
    on_pages: bool


def read_header(path: Path) -> dict[str, str]:
    with path.open(encoding="utf-8-sig") as file:
        return _header(file.read(4096))


def read_entries(path: Path) -> dict[str, Entry]:
    """The finished translations, by their English. Raises `ValueError` if the file is not valid."""
    text = path.read_text(encoding="utf-8-sig")
    rule = re.search("plural=([^;]+)", _header(text).get("Plural-Forms", ""))
    plural_index = gettext.c2py(rule[1] if rule else "n != 1")
    try:
        # These are the counts that a page asks about.
        list(map(plural_index, range(200)))
    except ArithmeticError as error:
        raise ValueError(f"The rule for plurals fails: {error}") from error
    entries = {}
    # The first frame waits for this, so one search finds every part of the usual entry.
    for comments, english, first, others in _ENTRY.findall(_CONTINUED.sub("", text)):
        forms: tuple[str, ...] = (printable_form(_unescaped(first)),)
        if others:
            forms += tuple(printable_form(_unescaped(form)) for form in _FORM.findall(others))
        if all(forms) and not ("fuzzy" in comments and _FUZZY.search(comments)):
            entries[_unescaped(english)] = Entry(forms, plural_index, _ON_PAGES in comments)
    return entries


def printable_form(text: str) -> str:
    """As `printable`, but no-break spaces stay, as French needs before a colon."""
    return text if text.isprintable() else _BREAKABLE.sub(lambda part: printable(part[0]), text)


def _header(text: str) -> dict[str, str]:
    found = re.search(r'^msgid ""\nmsgstr "(.*)"', _CONTINUED.sub("", text[:4096]), re.MULTILINE)
    lines = found[1].split("\\n") if found else []
    return {name: printable(value.strip()) for name, _, value in (x.partition(":") for x in lines)}


def _unescaped(text: str) -> str:
    return json.loads(f'"{text}"', strict=False) if "\\" in text else text
