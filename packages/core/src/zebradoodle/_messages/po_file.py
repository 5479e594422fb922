"""Reading gettext's .po files as they are, so that a language needs no compiling."""

import gettext
import json
import re
from collections.abc import Callable
from functools import lru_cache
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
_BREAKABLE = "[^\u00a0\u202f]+"
_CONTINUED = re.compile(r'"[ \t]*\n[ \t]*"')
_FUZZY = r"(?m)^#,.*\bfuzzy"


class Entry(NamedTuple):
    """Its parts are as the file has them, since the first frame needs few of a thousand."""

    comments: str
    first: str
    others: str
    plural_index: Callable[[int], int]

    @property
    def forms(self) -> tuple[str, ...]:
        """One, or one for each of the language's plurals."""
        return _decoded(self.first, self.others)

    @property
    def on_pages(self) -> bool:
        return _ON_PAGES in self.comments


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
    return {
        _unescaped(english): Entry(comments, first, others, plural_index)
        for comments, english, first, others in _ENTRY.findall(_CONTINUED.sub("", text))
        if first and '] ""' not in others
        if not ("fuzzy" in comments and re.search(_FUZZY, comments))
    }


def printable_form(text: str) -> str:
    """As `printable`, but no-break spaces stay, as French needs before a colon."""
    return text if text.isprintable() else re.sub(_BREAKABLE, lambda it: printable(it[0]), text)


# A screen asks for the same texts at every frame.
@lru_cache(maxsize=4096)
def _decoded(first: str, others: str) -> tuple[str, ...]:
    forms = (first, *re.findall('"(.*)"', others))
    return tuple(printable_form(_unescaped(form)) for form in forms)


def _header(text: str) -> dict[str, str]:
    found = re.search(r'^msgid ""\nmsgstr "(.*)"', _CONTINUED.sub("", text[:4096]), re.MULTILINE)
    lines = found[1].split("\\n") if found else []
    return {name: printable(value.strip()) for name, _, value in (x.partition(":") for x in lines)}


def _unescaped(text: str) -> str:
    try:
        return json.loads(f'"{text}"', strict=False) if "\\" in text else text
    except ValueError:
        return text
