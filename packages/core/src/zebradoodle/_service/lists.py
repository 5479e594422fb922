"""Making, renewing and removing the modes that come from players' own word lists."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from hashlib import sha256
from typing import TypedDict

from zebradoodle._errors import NotFoundError, ZebradoodleError
from zebradoodle._lists import limits
from zebradoodle._lists.mode import ListDictionary
from zebradoodle._lists.reading import Reading, read_list
from zebradoodle._rules.own_list import OwnList
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.documents import ListReport
from zebradoodle._storage import lists
from zebradoodle._storage.database import Connection, Database
from zebradoodle._wording import count, excerpt

# As in Wordle (1 board, 6 guesses), Quordle (4, 9) and Sedecordle (16, 21).
_SPARE_GUESSES = 5
# A list this short is read back, so that a heading taken for a word is seen.
_SHORT = 50


class PublishedList(TypedDict):
    name: str
    options: tuple[str, int, int, bool]
    digest: str
    words: dict[str, str]


class Lists:
    MAX_BYTES = limits.MAX_BYTES

    def __init__(self, database: Database, modes: Catalogue) -> None:
        self._database = database
        self._modes = modes

    def add(
        self,
        name: str,
        data: bytes,
        filename: str = "",
        *,
        title: str | None = None,
        boards: int = 1,
        budget: int | None = None,
        any_letters: bool = False,
    ) -> ListReport:
        """Make a mode of the words in a file. The budget defaults to five more than the boards."""
        name = name.strip().lower()
        title = " ".join((title or "").split()) or " ".join(
            map(str.capitalize, re.split("[-_]+", name))
        )
        budget = boards + _SPARE_GUESSES if budget is None else budget
        own = OwnList(name, title.strip(), boards, budget, any_letters)
        if fault := limits.options_fault(own):
            raise ZebradoodleError(f"Can't add “{excerpt(name)}”: {fault}")
        with self._database.reading() as db:
            _require_free(db, name)
        if taken := self._modes.find(name):
            raise ZebradoodleError(f"The name {name} is taken by the mode {taken.title}")
        reading = read_list(data, filename, boards)
        with self._database.writing("The word list") as db:
            _require_free(db, name)
            _put(db, own, reading.entries)
        return self._report("Added", own, reading)

    def update(
        self, name: str, data: bytes, filename: str = "", *, title: str | None = None
    ) -> ListReport:
        """Replace a list's words. Its options, its history and any game under way are kept."""
        with self._database.reading() as db:
            old = _get(db, name)
        own = old._replace(title=" ".join((title or "").split()) or old.title)
        if fault := limits.options_fault(own):
            raise ZebradoodleError(f"Can't update {own.name}: {fault}")
        reading = read_list(data, filename, own.boards)
        with self._database.writing("The word list") as db:
            if _get(db, name) != old:
                raise ZebradoodleError(f"{own.title} was changed meanwhile. Try again.")
            _put(db, own, reading.entries)
        return self._report("Updated", own, reading)

    def remove(self, name: str) -> None:
        """Remove a list's words. Its games stay, and come back with a list of the same name."""
        with self._database.reading() as db:
            own = _get(db, name)
        with self._database.writing("The removal") as db:
            lists.remove(db, own.name)

    def published(self, names: Collection[str]) -> list[PublishedList]:
        """Those of `names` that are lists, whole, for a static site to `adopt`."""
        with self._database.reading() as db:
            return [
                {
                    "name": own.name,
                    "options": own[1:],
                    "digest": digest,
                    "words": lists.words(db, own.name),
                }
                for own, digest in lists.everything(db).items()
                if own.name in names
            ]

    def adopt(self, published: Iterable[PublishedList]) -> None:
        """Bring this save's lists up to date with another's. If they are, nothing is written."""
        with self._database.reading() as db:
            stored = lists.everything(db)
        for each in published:
            own = OwnList(each["name"], *each["options"])
            if stored.get(own) != each["digest"]:
                with self._database.writing("The word list") as db:
                    _put(db, own, each["words"])

    def name_for(self, title: str) -> str:
        """A name for a list called `title`: always the same one, whether or not it is free."""
        letters = unicodedata.normalize("NFKD", title.strip().casefold())
        letters = "".join(char for char in letters if not unicodedata.combining(char))
        name = "-".join(re.findall("[a-z0-9]+", re.sub("['’]", "", letters)))
        if any(char.isalpha() and not char.isascii() for char in letters) or not name:
            # Titles in other scripts must not all come to one name.
            tag = sha256(letters.encode(errors="replace")).hexdigest()[:6]
            return f"{name[:30].strip('-') or 'list'}-{tag}"
        return name[:40].strip("-")

    def _report(self, verb: str, own: OwnList, reading: Reading) -> ListReport:
        entries = reading.entries
        widths = sorted(set(map(len, entries)))
        dictionary = ListDictionary(lambda: entries, self._modes.english, own.any_letters)
        span = f"{widths[0]} to {widths[-1]}" if widths[1:] else widths[0]
        defined = sum(map(bool, entries.values()))
        sentences = [
            f"{verb} {own.title}: {count(len(entries), 'word')} of {span} letters"
            + (f", {defined:,} with a definition." if defined else "."),
            f"A puzzle has {count(own.boards, 'board')} and {count(own.budget, 'guess')}.",
            _guess_rule([w for w in widths if not dictionary.takes_any_letters(w)], widths),
            *reading.notes,
            *([f"The words are: {', '.join(entries)}."] if len(entries) <= _SHORT else []),
        ]
        return {
            "name": own.name,
            "title": own.title,
            "words": len(entries),
            "summary": " ".join(sentences),
            "left_out": [
                {"line": line, "text": text, "reason": reason}
                for line, text, reason in reading.left_out
            ],
        }


def _guess_rule(checked: list[int], widths: list[int]) -> str:
    if not checked:
        return "Any letters make a guess."
    rule = "A guess is one of these words or an English word"
    if checked == widths:
        return f"{rule}."
    return f"{rule}, or any letters at a length for which we have no English words."


def _put(db: Connection, own: OwnList, entries: dict[str, str]) -> None:
    lists.withdraw_unplayed(db, own.name)
    lists.put(db, own, entries)


def _require_free(db: Connection, name: str) -> None:
    if any(own.name == name for own in lists.everything(db)):
        raise ZebradoodleError(
            f"There is already a list called {name}. Update it, or choose another name."
        )


def _get(db: Connection, name: str) -> OwnList:
    stored = {own.name: own for own in lists.everything(db)}
    if own := stored.get(name.strip().lower()):
        return own
    known = f"The lists are: {', '.join(stored)}" if stored else "None has been added yet."
    raise NotFoundError(f"There is no word list called “{excerpt(name)}”. {known}")
