"""What pages show and play before Python has arrived, drawn when the site is built.

Each file is gzipped text, named by its content. A sheet has a JSON document on each line, and an
index to them on the last. In a document, {"$line": N} stands for the one on line N, and
{"$text": {...}} for a sentence in each language. A file of words has them in order, each after a
character that tells how much it shares with the one before.
"""

import datetime as dt
import gzip
import json
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from os.path import commonprefix
from pathlib import Path
from typing import Any, NamedTuple

from zebradoodle import Translator, ZebradoodleError
from zebradoodle_web._api.dispatch import handle
from zebradoodle_web._private import (
    FIRST_DAY,
    LEVELS,
    Legal,
    Message,
    Opening,
    Service,
    language_names,
)
from zebradoodle_web._site.contents import Contents
from zebradoodle_web._site.downloads import Files
from zebradoodle_web._site.packs import digest

DAYS = 366
# A mode with rules of its own gains only its first scene, and may be slow to deal.
_DAYS_OF_OTHERS = 35
_PRACTICE_GAMES = 12
_LESSONS = 60
# No more days are added to a sheet once it is about this large, gzipped.
_ENOUGH_BYTES = 100_000
_TODAY = ("date", "number", "seconds_left")


class Openings(NamedTuple):
    files: Files
    facts: dict[str, object]
    """What early.js finds in build.js."""
    preloads: dict[str | None, list[str]]
    """The files that each mode's page is sure to need, and under None those of Home."""
    shapes: dict[str, dict[str, object]]
    """What each mode's page sketches if it must wait for Python, as for a past daily."""
    descriptions: dict[str, str]
    """The first sentences of each mode's help."""


class _Sheet:
    def __init__(self, translators: dict[str, Translator]) -> None:
        self.size = 0
        self._translators = translators
        self._lines: dict[str, int] = {}
        self._known: dict[object, tuple[object, dict[str, int]]] = {}
        self._packer = zlib.compressobj(1)

    def add(self, document: object) -> int:
        """The number of its line."""
        line = json.dumps(self._plain(document), ensure_ascii=False, separators=(",", ":"))
        if line not in self._lines:
            self._lines[line] = len(self._lines)
            self.size += len(self._packer.compress(line.encode()))
        return self._lines[line]

    def shared(self, document: object, key: object = None) -> dict[str, int]:
        """What stands for a document that recurs. It is known by `key`, or else by its content."""
        key = key or repr(document)
        if key not in self._known:
            self._known[key] = document, {"$line": self.add(document)}
        return self._known[key][1]

    def text(self, index: object) -> str:
        return "\n".join([*self._lines, json.dumps(index, separators=(",", ":"))])

    def _plain(self, value: Any) -> object:
        if isinstance(value, dict):
            return {name: self._plain(part) for name, part in value.items()}
        if isinstance(value, list | tuple):
            return list(map(self._plain, value))
        if not isinstance(value, Message):
            return value
        # English has fewer forms than other languages for a count to choose among.
        key = (value.template, str(value), value.values.get("count"))
        if key not in self._known:
            texts = {code: str(say(value)) for code, say in self._translators.items()}
            own = {code: text for code, text in texts.items() if text != value}
            self.shared({"$text": {"en": str(value), **own}}, key)
        return self._known[key][1]


def make_openings(contents: Contents) -> Openings:
    """No save of the builder's is opened."""
    with tempfile.TemporaryDirectory() as home:
        return _Drawer(contents, Path(home)).draw()


class _Drawer:
    def __init__(self, contents: Contents, home: Path) -> None:
        self._today = self._now = dt.datetime.now().astimezone().replace(hour=12)
        self._contents = contents
        self._service = Service(home, lambda: self._now, only=contents.modes)
        self._service.lists.adopt(contents.lists)
        # Until there is a save, each read has to make a stand-in for it.
        self._service.player.settings(difficulty="normal")
        self._translators = {code: Translator(code, isolate=True) for code in language_names()}
        self._files: Files = {}
        self._word_files: dict[int, tuple[Legal, str]] = {}
        self._preloads: dict[str | None, list[str]] = {}
        self._shapes: dict[str, dict[str, object]] = {}

    def draw(self) -> Openings:
        allowed = frozenset(self._contents.allowed)
        status: Any = handle(self._service, "GET", "/api/status", "", b"", allowed).document
        levels = {level: name() for level, name in LEVELS.items()}
        facts: dict[str, object] = {
            "status": {**status, "today": None},
            "firstDay": FIRST_DAY.isoformat(),
            "levels": {code: say(levels) for code, say in self._translators.items()},
            "modes": {name: self._mode(name) for name in self._contents.modes},
            "home": self._home(),
        }
        rules = self._service.player.rules
        descriptions = {name: rules(name)["rules"][0] for name in self._contents.modes}
        return Openings(self._files, facts, self._preloads, self._shapes, descriptions)

    def _days(self, sheet: _Sheet, count: int) -> Iterator[str]:
        """Sets the clock to each date. It is still yesterday somewhere."""
        for day in range(-1, count):
            self._now = self._today + dt.timedelta(days=day)
            if day <= 1 or sheet.size < _ENOUGH_BYTES:
                yield self._now.date().isoformat()
        self._now = self._today

    def _home(self) -> str:
        sheet, index, line = _Sheet(self._translators), {}, None
        for date in self._days(sheet, DAYS):
            # Only a word list's card differs from day to day, and the page knows the date.
            if line is None or self._contents.lists:
                home = self._service.player.home()
                cards = [c if c["state"] == "none" else {**c, "next": None} for c in home["cards"]]
                shared = [sheet.shared(card, tuple(card.values())) for card in cards]
                line = sheet.add({**home, **dict.fromkeys(_TODAY), "cards": shared})
            index[date] = line
        self._preloads[None] = [self._keep("home", sheet.text(index))]
        return self._preloads[None][0]

    def _mode(self, name: str) -> str:
        sheet, early = _Sheet(self._translators), self._service.early
        word_files: set[str] = set()
        added: list[Opening] = []

        def add(opening: Opening) -> int:
            added.append(opening)
            usual = opening.usual and {
                **opening.hidden,
                "phrases": sheet.shared(opening.usual.phrases, id(opening.usual)),
                "words": self._words(opening.usual.words),
                "any_letters": opening.usual.any_letters,
            }
            word_files.update([str(usual["words"])] if usual else [])
            keys = {"keyboard": opening.keyboard, "layouts": opening.layouts}
            own = {"puzzle": opening.puzzle, "view": opening.view, "usual": usual}
            return sheet.add(own | {part: sheet.shared(value) for part, value in keys.items()})

        games = [early.practice_opening(name, "site|0")]
        if games[0].usual:
            games += [early.practice_opening(name, f"site|{n}") for n in range(1, _PRACTICE_GAMES)]
        index: dict[str, Any] = {"rules": sheet.add(self._service.player.rules(name))}
        index |= {"practice": list(map(add, games)), "dailies": {}}
        lessons = islice(early.lesson_openings(name), _LESSONS)
        index["lessons"] = [[lesson.puzzle["lesson"], add(lesson)] for lesson in lessons]
        for date in self._days(sheet, DAYS if games[0].usual else _DAYS_OF_OTHERS):
            # A word list has days with no puzzle.
            with suppress(ZebradoodleError):
                index["dailies"][date] = add(early.daily_opening(name))
        path = self._keep(name, sheet.text(index))
        self._preloads[name] = [path, *(word_files if len(word_files) == 1 else ())]
        self._shapes[name] = _shape(added)
        return path

    def _words(self, legal: Legal) -> str:
        if id(legal) not in self._word_files:
            self._word_files[id(legal)] = legal, self._keep("words", "\n".join(_lines(legal)))
        return self._word_files[id(legal)][1]

    def _keep(self, name: str, text: str) -> str:
        data = gzip.compress(text.encode(), 6, mtime=0)
        self._files[path := f"openings/{name}-{digest(data)}.pack"] = data
        return path


def _lines(legal: Legal) -> Iterator[str]:
    before = ""
    for word in sorted(legal):
        start = commonprefix([before, word])  # noqa: RUF071
        text, faces = legal[word] or ("", [])
        written = [text, *([] if faces == list(text) else faces)] if text else []
        # JavaScript counts a string's length in UTF-16.
        shared = chr(ord("0") + len(start.encode("utf-16-le")) // 2)
        yield "\t".join([shared + word.removeprefix(start), *written])
        before = word


def _shape(games: list[Opening]) -> dict[str, object]:
    views: list[Any] = [game.view for game in games]
    shape = {"title": views[0]["title"], "keyboard": games[0].keyboard}
    boards = [part for view in views for part in view["scene"]["parts"] if part["kind"] == "boards"]
    if not boards:
        return shape
    first, widths = boards[0], {part["width"] for part in boards}
    return shape | {
        "width": None if len(widths) > 1 else first["width"],
        "height": first["height"],
        "shown": len(first["grids"]),
        "total": first["total"],
    }
