"""The options of a list as people type them, and the edition that they make."""

import datetime as dt
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypedDict

from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._lists.dictionary import Lenders
from zebradoodle._lists.files.draft import Edit
from zebradoodle._lists.files.pictures import Finder
from zebradoodle._lists.limits import LAST_DAY
from zebradoodle._lists.own_list import GUESS, Edition
from zebradoodle._messages import lists as say
from zebradoodle._wording import excerpt

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# As in Wordle (1 board, 6 guesses), Quordle (4, 9) and Sedecordle (16, 21).
_SPARE_GUESSES = 5


class Options(TypedDict, total=False):
    """What to set. An option that is left out, or None, stays as it was."""

    title: str | None
    game: str | None
    boards: int | None
    budget: int | None  # by default, five more than the boards
    any_letters: bool | None
    language: str | None  # a code, or "none"
    clue: bool | None
    hints: bool | None
    order: str | None  # shuffled, file, dates, or auto for dates if there are any
    start: str | None  # YYYY-MM-DD
    days: str | None  # such as mon,wed or mon-fri, or all
    guesses: bytes | None  # a file; an empty one removes the extra guesses
    encoding: str | None
    sheet: str | None
    column: str | None
    columns: str | None
    header: str | None
    edits: Mapping[int, Edit] | None  # corrections to the file, from its preview
    pictures: Finder | None


def with_options(before: Edition, options: Options, lenders: Lenders) -> Edition:
    """`before`, with each option that is given, but for those that say how to read a file."""
    if (game := (options.get("game") or before.game).strip().lower()) != before.game:
        budget = 1 + _SPARE_GUESSES if game == GUESS else lenders.list_game(game).usual_budget
        before = before._replace(game=game, boards=1, budget=budget)
    if game != GUESS and options.get("boards") not in (None, 1):
        raise ZebradoodleError(say.ONLY_GUESS_HAS_BOARDS())
    changes = {
        name: value
        for name in ("boards", "budget", "any_letters", "clue", "hints")
        if (value := options.get(name)) is not None
    }
    edition = before._replace(**changes)  # type: ignore[arg-type]
    if "budget" not in changes and edition.boards != before.boards:
        spare = before.budget - before.boards if before.words else _SPARE_GUESSES
        edition = edition._replace(budget=edition.boards + spare)
    if title := " ".join((options.get("title") or "").split()):
        edition = edition._replace(title=title)
    if (language := options.get("language")) is not None:
        language = language.strip().lower()
        edition = edition._replace(language="" if language == "none" else language)
    if (order := options.get("order")) is not None:
        if order not in ("shuffled", "file", "dates", "auto"):
            raise ZebradoodleError(say.BAD_ORDER(text=excerpt(order)))
        edition = edition._replace(order=order if order in ("shuffled", "file") else "")
    if (days := options.get("days")) is not None:
        edition = edition._replace(days=_read_days(days))
    if start := options.get("start"):
        return edition._replace(start=read_day(start))
    needed_one = before.order == "file" or before.days
    needs_one = edition.order == "file" or edition.days
    return edition._replace(start=None) if needed_one and not needs_one else edition


def read_day(text: str) -> dt.date:
    with suppress(ValueError):
        if FIRST_DAY <= (date := dt.date.fromisoformat(text.strip())) < LAST_DAY:
            return date
    raise ZebradoodleError(say.BAD_START(text=excerpt(text), first=FIRST_DAY.isoformat()))


def _read_days(text: str) -> tuple[int, ...]:
    days: set[int] = set()
    for part in re.findall(r"[^,;\s]+", text.lower()) or [text]:
        first, _, last = ("mon-sun" if part == "all" else part).partition("-")
        start, end = _weekday(first), _weekday(last or first)
        days.update((start + step) % 7 for step in range((end - start) % 7 + 1))
    return () if len(days) == len(DAYS) else tuple(sorted(days))


def _weekday(text: str) -> int:
    for number, name in enumerate(DAYS):
        if len(text) > 1 and name.startswith(text):
            return number
    raise ZebradoodleError(say.BAD_DAY(text=excerpt(text)))
