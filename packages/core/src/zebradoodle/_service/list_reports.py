"""What a word list's owner is shown: its table, its options and its calendar."""

import datetime as dt
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypedDict

from zebradoodle._coach.wording import spelt
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.history import FIRST_DAY
from zebradoodle._guessing.mode import Mode
from zebradoodle._lists import revising
from zebradoodle._lists.calendar import FOUR_WEEKS
from zebradoodle._lists.dictionary import ListDictionary
from zebradoodle._lists.guess import Guess
from zebradoodle._lists.mode import ListModes
from zebradoodle._lists.options import DAYS, read_day
from zebradoodle._lists.own_list import GUESS, Edition
from zebradoodle._lists.revising import Standing
from zebradoodle._lists.schedule import DAY
from zebradoodle._lists.table import Omission, by_set, numbered
from zebradoodle._messages import Template, code_of, list_files, translatable
from zebradoodle._messages import lists as say
from zebradoodle._plugins.list_game import ListGame, ListRow
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._wording import excerpt

# A list this short is read back, so that a heading taken for a word is seen.
_SHORT = 50
_PAGE_ROWS = 100


class LeftOut(TypedDict):
    line: int
    sheet: str
    text: str
    reason: str
    code: str  # a stable name for the reason


class ListEntry(TypedDict):
    word: str
    definition: str


class ListDay(TypedDict):
    date: str
    number: int | None
    answers: list[str]
    spelling: list[str]


class ListSet(TypedDict):
    name: str
    words: list[str]


class GameOffer(TypedDict):
    name: str
    title: str
    description: str
    problem: str | None  # why the table's columns don't allow it


class ListReport(TypedDict):
    """What became of a word-list file, or what would."""

    name: str
    title: str
    words: int
    summary: str  # a few sentences for the list's owner
    left_out: list[LeftOut]
    entries: list[ListEntry]  # the first 50


class ListOptions(TypedDict):
    title: str
    game: str
    boards: int
    budget: int
    any_letters: bool
    language: str | None
    clue: bool
    hints: bool
    order: str
    start: str | None
    days: list[str]
    choices: dict[str, str]  # how its file was read


class ListDetails(TypedDict):
    name: str
    title: str
    summary: str
    options: ListOptions
    can_undo: bool
    words: list[str]
    spelling: list[str]
    sets: list[ListSet]
    schedule: list[ListDay]


class PageRow(TypedDict):
    line: int
    word: str
    clue: str
    set: str
    cells: dict[str, str]
    date: str | None  # its next day that can still change, or else the date that the table gives
    problem: str | None


class PageSet(TypedDict):
    name: str
    count: int
    date: str | None  # its next day


class PageDay(TypedDict):
    date: str
    number: int | None
    words: list[str]  # none on a day that was taken off
    set: str
    fixed: bool  # whether it is past, or has been shown


class ListPage(TypedDict):
    name: str
    title: str
    summary: str
    version: float  # for an edit to name, so that it can't land on another row
    today: str
    earliest: str  # the first day that any calendar has
    can_undo: bool
    columns: list[str]
    headings: dict[str, str]
    sets: list[PageSet]
    rows: list[PageRow]  # a hundred of those that were searched for
    found: int
    days: list[PageDay]


def report(
    modes: ListModes,
    today: dt.date,
    opening: Template,
    notes: Sequence[str],
    left_out: Sequence[Omission] = (),
) -> ListReport:
    """A summary that begins with `opening`, which says what was done, and ends with `notes`."""
    edition = modes.own.latest
    words = _words(modes, edition, modes.game(edition).rows)
    entries: list[ListEntry] = [
        {"word": _spelt(modes, edition, word), "definition": words[word].clue}
        for word in list(words)[:_SHORT]
    ]
    parts = [*_sentences(modes, today, opening), *notes]
    if edition.game == GUESS and opening is not say.DESCRIBED:
        parts.extend(_on_phrases(modes.dictionary(edition)))
    if len(words) <= _SHORT and opening is not say.PREVIEWED:
        parts.append(say.READ_BACK(words=[entry["word"] for entry in entries]))
    sheets = {name: n for n, name in enumerate(dict.fromkeys(each.sheet for each in left_out))}
    return {
        "name": modes.own.name,
        "title": edition.title,
        "words": len(words),
        "summary": say.REPORT(parts=parts),
        "left_out": [
            LeftOut(line=line, sheet=sheet, text=text, reason=why, code=code_of(why, "left_out"))
            for line, text, why, sheet in sorted(left_out, key=lambda o: (sheets[o.sheet], o.line))
        ],
        "entries": entries,
    }


def details(modes: ListModes, today: dt.date) -> ListDetails:
    own = modes.own
    sets = [
        (edition, name or named, list(_words(modes, edition, rows)))
        for edition, named in revising.tables(own, today)
        for name, rows in by_set(modes.game(edition).rows).items()
    ]
    editions = {word: edition for edition, _, words in sets for word in words}
    return {
        "name": own.name,
        "title": own.latest.title,
        "summary": say.REPORT(parts=list(_sentences(modes, today, say.DESCRIBED))),
        "options": _options(modes, own.latest),
        "can_undo": own.latest is not own.editions[0],
        "words": list(editions),
        "spelling": [_spelt(modes, edition, word) for word, edition in editions.items()],
        "sets": [{"name": name, "words": words} for _, name, words in sets],
        "schedule": coming_days(modes, today),
    }


def coming_days(modes: ListModes, today: dt.date) -> list[ListDay]:
    days: list[ListDay] = []
    for date in filter(modes.schedule.has_puzzle, _four_weeks(today)):
        edition = modes.own.on(date)
        words = list(_words(modes, edition, modes.rows_on(date)))
        spelling = [_spelt(modes, edition, word) for word in words]
        number = modes.schedule.number(date)
        days.append({"date": str(date), "number": number, "answers": words, "spelling": spelling})
    return days


def offers(draft: Standing, lenders: Catalogue) -> list[GameOffer]:
    """Each game, and whether the table of `draft` allows it."""
    kinds = lenders.list_games()
    every: list[type[ListGame]] = [Guess, *kinds]
    table = draft.table._replace(rows=numbered(draft.table.rows)) if kinds else draft.table
    problems: dict[str, str | None] = {}
    for kind in kinds:
        with blamed_on(kind.name):
            problem = kind(table, kind.usual_budget, draft.edition.language).table_problem()
        problems[kind.name] = translatable(problem) if problem else None
    return [
        {
            "name": kind.name,
            "title": translatable(kind.title),
            "description": translatable(kind.description),
            "problem": problems.get(kind.name),
        }
        for kind in every
    ]


def page(
    modes: ListModes,
    lenders: Catalogue,
    today: dt.date,
    shown: Collection[dt.date],
    search: str,
    skip: int,
    first: str,
) -> ListPage:
    own, now = modes.own, revising.standing(modes, today)
    table, problems = now.table, revising.game_of(now, lenders)[2]
    now.days = {date: hand for date, hand in now.days.items() if date not in shown}
    days = now.next_days(today)
    wanted = search.strip().casefold()
    found = [row for row in table.rows if wanted in _text_of(row)] if wanted else table.rows
    dates = _four_weeks(read_day(first) if first else today)
    return {
        "name": own.name,
        "title": own.latest.title,
        "summary": say.REPORT(parts=list(_sentences(modes, today, say.DESCRIBED))),
        "version": own.latest.made,
        "today": str(today),
        "earliest": str(FIRST_DAY),
        "can_undo": own.latest is not own.editions[0],
        "columns": list(table.columns),
        "headings": dict(table.headings),
        "sets": [
            {"name": name, "count": len(rows), "date": _first(days.get(row.line) for row in rows)}
            for name, rows in by_set(table.rows).items()
        ],
        "rows": [
            {
                "line": row.line,
                "word": row.word,
                "clue": row.clue,
                "set": row.set,
                "cells": dict(row.cells),
                "date": _first([row.date if now.edition.dates else days.get(row.line)]),
                "problem": problems.get(row.line - 1),
            }
            for row in found[skip : skip + _PAGE_ROWS]
        ],
        "found": len(found),
        "days": [
            _page_day(modes, date, date < today or date in shown)
            for date in dates
            if modes.schedule.has_puzzle(date) or date in own.on(date).off
        ],
    }


def _page_day(modes: ListModes, date: dt.date, fixed: bool) -> PageDay:
    rows = modes.rows_on(date) if modes.schedule.has_puzzle(date) else []
    edition = modes.own.on(date)
    show = str if edition.calendar else modes.dictionary(edition).alphabet.show
    return {
        "date": str(date),
        "number": modes.schedule.number(date) if rows else None,
        "words": [show(row.word) for row in rows],
        "set": rows[0].set if rows else "",
        "fixed": fixed,
    }


def _four_weeks(first: dt.date) -> list[dt.date]:
    return [first + n * DAY for n in range(FOUR_WEEKS.days)]


def _first(dates: Iterable[dt.date | None]) -> str | None:
    return min(map(str, filter(None, dates)), default=None)


def _text_of(row: ListRow) -> str:
    return "\n".join([row.word, row.clue, row.set, *row.cells.values()]).casefold()


def _words(modes: ListModes, edition: Edition, rows: Sequence[ListRow]) -> dict[str, ListRow]:
    """The words of `rows`, each once. In a guessing game they are as its tiles spell them."""
    if edition.game != GUESS:
        return {row.word: row for row in rows}
    entries = modes.words(edition).entries
    return {word: entries[word] for word in modes.game(edition).answers(rows)}


def _spelt(modes: ListModes, edition: Edition, word: str) -> str:
    return spelt(mode, word) if isinstance(mode := modes.mode(edition), Mode) else word


def _options(modes: ListModes, edition: Edition) -> ListOptions:
    calendar = modes.calendar(edition)
    order = "file" if all(map(calendar.in_order, calendar.sets)) else "shuffled"
    return {
        "title": edition.title,
        "game": edition.game,
        "boards": edition.boards,
        "budget": edition.budget,
        "any_letters": edition.any_letters,
        "language": edition.language or None,
        "clue": edition.clue,
        "hints": edition.hints,
        "order": "dates" if edition.dates else order,
        "start": edition.start.isoformat() if edition.start else None,
        "days": [DAYS[day][:3] for day in edition.days or range(len(DAYS))],
        "choices": dict(edition.choices),
    }


def _sentences(modes: ListModes, today: dt.date, opening: Template) -> Iterator[str]:
    edition = modes.own.latest
    if edition.game == GUESS:
        yield from _on_guessing(modes.dictionary(edition), opening)
    else:
        game = modes.game(edition)
        title = translatable(game.title)
        yield say.ROWS[opening](title=edition.title, count=len(game.rows), game=title)
    if edition.dates:
        first, last = edition.dates[0], edition.dates[-1]
        yield say.BY_DATES(count=len(edition.dates), first=first, last=last)
    else:
        calendar = modes.calendar(edition)
        current = calendar.set_on(today)
        for start, names in calendar.runs.items():
            if start <= today and current not in names:
                continue
            if names[1:]:
                yield say.WEEKS(start=start, count=len(names))
            elif names[0] in edition.starts:
                yield say.TAKES_OVER(start=start, name=names[0])
            elif edition.start:
                yield (say.IN_ORDER if edition.order == "file" else say.SHUFFLED_FROM)(start=start)
        if edition.days:
            yield say.ON_DAYS(days=[say.WEEKDAYS[day]() for day in edition.days])
    if not edition.hints:
        yield say.HINTS_OFF()


def _on_guessing(dictionary: ListDictionary, opening: Template) -> Iterator[str]:
    edition, (least, *others) = dictionary.edition, dictionary.widths
    widths = say.WIDTHS(least=least, most=others[-1]) if others else least
    yield opening(title=edition.title, count=len(dictionary.answers), widths=widths)
    if defined := sum(bool(row.clue) for row in dictionary.words.entries.values()):
        yield say.DEFINED(count=defined)
    boards = say.BOARDS if edition.boards > 1 else say.ONE_BOARD
    yield boards(boards=edition.boards, count=edition.budget)
    yield from _guess_rule(dictionary)
    if edition.clue:
        yield say.CLUE_FIRST()
        if lacking := sum(not dictionary.define(word) for word in dictionary.answers):
            yield say.NO_CLUE(count=lacking)


def _on_phrases(dictionary: ListDictionary) -> Iterator[str]:
    """A title or a farewell looks just like "ice cream", but has no definition."""
    if phrases := [w for w in dictionary.answers if " " in w and not dictionary.define(w)]:
        some = excerpt(", ".join(map(dictionary.alphabet.show, phrases[:100])), 200)
        yield list_files.PHRASES(count=len(phrases), words=some)


def _guess_rule(dictionary: ListDictionary) -> Iterator[str]:
    free = list(filter(dictionary.takes_any_letters, dictionary.widths))
    if free == dictionary.widths:
        yield say.ANY_LETTERS()
        return
    if dictionary.borrowed:
        yield say.LANGUAGE_GUESSES(language=dictionary.borrowed.name)
    else:
        yield say.ENGLISH_GUESSES() if dictionary.is_english else say.OWN_GUESSES()
    if dictionary.words.guesses:
        yield say.EXTRA_GUESSES(count=len(dictionary.words.guesses))
    if free:
        yield say.SOME_ANY_LETTERS(widths=free)
