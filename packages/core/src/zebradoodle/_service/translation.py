"""The player's language: which there are, which is wanted, and wording documents in it."""

import datetime as dt
import importlib.util
import locale
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar, overload

from zebradoodle._errors import ZebradoodleError
from zebradoodle._logs import log
from zebradoodle._messages import Message, formats
from zebradoodle._messages.po_file import Entry, read_entries, read_header
from zebradoodle._messages.wording import Wording
from zebradoodle._plugins.loading import built_in, discover
from zebradoodle._rules.characters import direction_of

ENGLISH = "en"
_OURS = Path(__file__).parents[1] / "locale"
_Document = TypeVar("_Document")


class Translator:
    """Words what play returns in the first of these languages that has a catalogue.

    Call it with a view, any other document, a message or an error. What has no translation
    stays in English. `language` is the code of the one that was found.
    """

    def __init__(self, *wanted: str, isolate: bool = False) -> None:
        self.language = first_available(wanted)
        self._entries = {} if self.language == ENGLISH else _entries(self.language, *sys.path)
        name = self._entries.get(formats.WEEKDAYS.text)
        self.direction: Literal["ltr", "rtl"] = direction_of(name.forms[0]) if name else "ltr"
        self._wording = Wording(self._entries, isolate and self.direction == "rtl")

    @overload
    def __call__(self, document: ZebradoodleError) -> str: ...
    @overload
    def __call__(self, document: _Document) -> _Document: ...
    def __call__(self, document: Any) -> Any:
        if isinstance(document, ZebradoodleError):
            document = document.message
        return self._worded(document) if self._entries else document

    def date(self, date: dt.date | str, style: str = "date") -> str:
        """A date in words. `style` is date, day (no year), month (no day) or weekday."""
        return self._wording.date(dt.date.fromisoformat(str(date)), style)

    def _worded(self, value: object) -> object:
        if isinstance(value, Message):
            return self._wording.word(value)
        if isinstance(value, dict):
            return {key: self._worded(part) for key, part in value.items()}
        return [self._worded(part) for part in value] if isinstance(value, list) else value


def page_catalogue(language: str) -> dict[str, object]:
    """What the pages need of a language, for JSON.

    `plurals` gives the form for each count up to 199. A larger count acts as 100 plus its last
    two digits, so that a page has no rule to evaluate.
    """
    translator = Translator(language)
    entries = {text: entry for text, entry in translator._entries.items() if entry.on_pages}
    rules = [entry.plural_index for entry in entries.values()]
    return {
        "language": translator.language,
        "direction": translator.direction,
        "plurals": "".join(str(rules[0](count)) for count in range(200)) if rules else "",
        "messages": {text: e.forms if e.forms[1:] else e.forms[0] for text, e in entries.items()},
    }


def language_names() -> dict[str, str]:
    """Each language that a player can choose, with its name in itself."""
    names = {ENGLISH: "English"}
    for path in (path for folder in _folders(*sys.path) for path in sorted(folder.glob("*.po"))):
        with suppress(OSError, ValueError):
            if name := read_header(path).get("X-Language-Name"):
                names.setdefault(path.stem, name)
    return names


def first_available(wanted: Iterable[str]) -> str:
    """The code of the first that we have, given tags such as de-AT and de_DE.UTF-8."""
    for tag in wanted:
        if match := re.match("([a-z]{2,3})(?:[-_]([a-z0-9]+))?(?![a-z])", tag.strip().lower()):
            codes = [f"{match[1]}_{match[2].upper()}", match[1]] if match[2] else [match[1]]
            for code in codes:
                if match[1] == ENGLISH:
                    return ENGLISH
                if any((folder / f"{code}.po").is_file() for folder in _folders(*sys.path)):
                    return code
    return ENGLISH


def system_languages() -> list[str]:
    """As gettext reads them from the environment, or else as Windows has it."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return [*os.environ.get("LANGUAGE", "").split(":"), name or ENGLISH]


@lru_cache(maxsize=1)
def _folders(*_search_path: str) -> list[Path]:
    """Ours, and then the folder `locale` in each plugin's package."""
    folders = [_OURS]
    for package in sorted({p.module.partition(".")[0] for p in discover() if not built_in(p)}):
        with suppress(ImportError, ValueError):
            spec = importlib.util.find_spec(package)
            if spec and spec.origin:
                folders.append(Path(spec.origin).with_name("locale"))
    return [folder for folder in folders if folder.is_dir()]


@lru_cache(maxsize=16)
def _entries(language: str, *search_path: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for folder in _folders(*search_path):
        # A regional catalogue may hold only what differs.
        for path in (folder / f"{code}.po" for code in {language: 0, language.split("_")[0]: 0}):
            try:
                entries = read_entries(path) | entries if path.is_file() else entries
            except (OSError, ValueError):
                log.debug("The catalogue %s can't be read", path, exc_info=True)
    return entries
