"""The player's language: which there are, which is wanted, and wording documents in it."""

import datetime as dt
import locale
import os
import re
import sys
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import Any, Literal, TypeVar, overload

from zebradoodle._errors import ZebradoodleError
from zebradoodle._logs import log
from zebradoodle._messages import Message, compiled
from zebradoodle._messages.wording import Wording
from zebradoodle._plugins.loading import discover, locale_folders
from zebradoodle._wording import printable

ENGLISH = "en"
_OURS = Path(__file__).parents[1] / "locale"
_Document = TypeVar("_Document")
_Read = TypeVar("_Read")


class Translator:
    """Words what play returns in the first of these languages that has a catalogue.

    Call it with a view, any other document, a message or an error. What has no translation
    stays in English. `language` is the code of the one that was found.
    """

    def __init__(self, *wanted: str, isolate: bool = False) -> None:
        self.language = first_available(wanted)
        self.direction: Literal["ltr", "rtl"] = "ltr"
        self._wording: Wording | None = None
        self._texts = NullTranslations()
        if self.language != ENGLISH:
            self._texts = _texts(self.language, *sys.path)
            self._wording = Wording(self._texts, isolate)
            self.direction = "rtl" if self._wording.right_to_left else "ltr"

    @overload
    def __call__(self, document: ZebradoodleError) -> str: ...
    @overload
    def __call__(self, document: _Document) -> _Document: ...
    def __call__(self, document: Any) -> Any:
        if isinstance(document, ZebradoodleError):
            document = document.message
        return _worded(document, self._wording) if self._wording else document

    def date(self, date: dt.date | str, style: str = "date") -> str:
        """A date in words. `style` is date, day (no year), month (no day) or weekday."""
        return compiled.date_text(dt.date.fromisoformat(str(date)), style, self._texts)


def page_catalogue(language: str) -> dict[str, object]:
    """What the pages need of a language, for JSON.

    `plurals` gives the form for each count, as `Intl.PluralRules` knows no catalogue's order.
    """
    from zebradoodle._messages.catalogues import page_entries

    found = list(_read_each(language, page_entries))
    entries = ChainMap(*(own for _, own in found))
    return {
        "language": language,
        "direction": Translator(language).direction,
        "plurals": next((plurals for plurals, own in found if own), ""),
        "messages": {text: forms if forms[1:] else forms[0] for text, forms in entries.items()},
    }


def compiled_catalogue(name: str, source: bytes) -> bytes:
    """The `.mo` file for the `.po` file of this name and content."""
    from zebradoodle._messages.catalogues import compile_po

    try:
        return compile_po(source, Path(name).stem)
    except ValueError as error:
        raise ZebradoodleError(printable(f"{name} can't be used: {error}")) from error


def catalogue_files() -> list[Path]:
    """Ours, and then each plugin's."""
    return [path for folder in _folders(*sys.path) for path in sorted(folder.glob("*.po"))]


def language_names() -> dict[str, str]:
    """Each language that a player can choose, with its name in itself."""
    names = {ENGLISH: "English"}
    for path in catalogue_files():
        # Not with Babel, since Settings lists these in English play too.
        with suppress(OSError, ValueError):
            if found := re.search(rb'"X-Language-Name:(.+?)\\n', path.read_bytes()):
                names.setdefault(path.stem, printable(found[1].decode().strip()))
    return names


def first_available(wanted: Iterable[str]) -> str:
    """The code of the first that we have, given tags such as de-AT and de_DE.UTF-8."""
    return next(filter(None, map(language_for, wanted)), ENGLISH)


def language_for(tag: str) -> str | None:
    """The code of the closest that we have, if we have any."""
    if _language_of(tag) == ENGLISH:
        return ENGLISH
    return next(iter(_closest_first(tag)), None)


def system_languages() -> list[str]:
    """As gettext reads them from the environment, or else as Windows has it, which Babel can't."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if name is None and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    return [*os.environ.get("LANGUAGE", "").split(":"), name or ENGLISH]


@lru_cache(maxsize=1)
def _folders(*_search_path: str) -> list[Path]:
    """Ours, and then the folder `locale` in each plugin's package."""
    return [_OURS, *locale_folders(discover())]


@lru_cache(maxsize=16)
def _texts(language: str, *_search_path: str) -> NullTranslations:
    texts = NullTranslations()
    for each in _read_each(language, compiled.load):
        texts.add_fallback(each)
    return texts


def _read_each(language: str, read: Callable[[Path], _Read]) -> Iterator[_Read]:
    """The closest first, as a regional catalogue may hold only what differs."""
    for code in _closest_first(language):
        for path in (path for path in catalogue_files() if path.stem == code):
            try:
                yield read(path)
            except (OSError, ValueError) as error:
                log.warning("The catalogue %s can't be read: %s", path, error)


def _closest_first(tag: str) -> list[str]:
    language = _language_of(tag)
    codes = {path.stem for path in catalogue_files() if _language_of(path.stem) == language}
    # Babel is needed only to choose among scripts and regions.
    if codes <= {language}:
        return list(codes)
    from zebradoodle._messages.catalogues import codes_for

    return [code for code in codes_for(tag.strip()) if code in codes]


def _language_of(tag: str) -> str:
    return re.split("[-_.@]", tag.strip().lower())[0]


def _worded(value: object, wording: Wording) -> object:
    if isinstance(value, Message):
        return wording.word(value)
    if isinstance(value, dict):
        return {key: _worded(part, wording) for key, part in value.items()}
    return [_worded(part, wording) for part in value] if isinstance(value, list) else value
