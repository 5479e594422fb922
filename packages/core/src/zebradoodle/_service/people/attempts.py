"""What a player typed for each word, and the table of players by word that this makes."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from zebradoodle._game.blame import blamed_on
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import MOST_SHOWN
from zebradoodle._lists.mode import ListModes
from zebradoodle._plugins.list_game import Tried
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._service.documents import PlayerSummary
from zebradoodle._service.people.result_documents import PlayerWords, Total, WordCell, WordColumn
from zebradoodle._wording import normalize

BETWEEN_ATTEMPTS = " / "
_RIGHT, _MISSED, _UNDER_WAY = "✓", "✗", "…"


class Asked(NamedTuple):
    """One word in one game."""

    word: str
    attempts: Sequence[str]
    right: bool
    strict: bool
    """Whether it was to be spelt, so that any attempt but a right one is a mistake."""
    game: SavedGame

    @property
    def key(self) -> str:
        return word_key(self.word)

    @property
    def missed(self) -> bool:
        if self.strict:
            return not self.right or len(self.attempts) > 1
        return self.game.finished and not self.right


def has_words(modes: Catalogue, mode: Puzzle) -> bool:
    is_list = modes.list_modes(mode.name) is not None
    return is_list or (isinstance(mode, Mode) and mode.boards <= MOST_SHOWN)


def asked_in(modes: Catalogue, game: SavedGame) -> list[Asked]:
    if own := modes.list_modes(game.mode):
        strict = game.origin == "lesson" or own.game(own.edition_of(game)).gives_lessons
        # To give a game up is to miss its words, but a lesson that is left has not asked them all.
        asked_all = game.finished and game.origin != "lesson"
        return [
            Asked(*each, strict, game) for each in own.tried(game) if each.attempts or asked_all
        ]
    with blamed_on(game.mode):
        return [Asked(*tried, False, game) for tried in _guessed(modes.of(game), game)]


def _guessed(mode: Puzzle, game: SavedGame) -> Iterator[Tried]:
    assert isinstance(mode, Mode)
    show, moves = mode.dictionary.alphabet.show, game.play.own_moves
    spellings = game.play.state.setup.any_word or map(show, game.play.answers)
    for word, spelt in zip(game.play.answers, spellings, strict=True):
        found = word in moves
        own = moves[: moves.index(word) + 1] if found else moves
        yield Tried(spelt, list(map(show, own)), found or game.play.status == "won")


def word_key(word: str) -> str:
    """Not `casefold`, for which Maße is Masse."""
    return normalize("NFC", word).lower()


def day_of(game: SavedGame) -> dt.date:
    return game.date or game.moved.date()


class Sets:
    """Where words stand in the table that a list has `today`."""

    def __init__(self, own: ListModes, today: dt.date) -> None:
        edition = own.own.current(today)
        self._own, self._calendar = own, own.calendar(edition)
        self._rows = own.words(edition).table.rows
        self._holding = {(row.set, word_key(row.word)) for row in self._rows}
        self.current = self._calendar.set_on(today)
        self.names = [name for name in self._calendar.sets if name]

    def of(self, asked: Asked) -> str:
        """A word may be in several sets. One in none that has begun goes with that of its week."""
        game, own, day = asked.game, self._own, day_of(asked.game)
        dealt = own.rows_on(day) if game.date and own.schedule.has_puzzle(day) else ()
        for name in (game.lesson, *(row.set for row in dealt)):
            if name in self.names:
                return name
        weeks = self._calendar.set_on(day)
        begun = (weeks, *reversed(self._calendar.sets_begun(day)))
        return next((name for name in begun if (name, asked.key) in self._holding), weeks)

    def words(self, name: str | None) -> list[str]:
        """Those of one set, or of all, as they are spelt."""
        return [row.word for row in self._rows if name in (None, row.set)]


def word_table(
    everyone: Sequence[tuple[PlayerSummary, Sequence[Asked]]], order: Iterable[str], strict: bool
) -> tuple[list[WordColumn], list[PlayerWords]]:
    """The words that anyone has tried, those in `order` first, and each player's cell for each."""
    tried = [each for _, own in everyone for each in own]
    tried.sort(key=lambda each: each.game.began or each.game.moved)
    keys = {each.key for each in tried}
    words: dict[str, str] = {}
    for word in [*order, *(each.word for each in tried)]:
        if word_key(word) in keys:
            words.setdefault(word_key(word), word)
    players: list[PlayerWords] = []
    for player, own in everyone:
        by_word: dict[str, list[Asked]] = {}
        for each in own:
            by_word.setdefault(each.key, []).append(each)
        cells = [_cell(by_word[key], strict) if key in by_word else None for key in words]
        players.append({**player, **_total(cells), "cells": cells})
    columns: list[WordColumn] = [
        {"word": word, **_total([player["cells"][at] for player in players])}
        for at, word in enumerate(words.values())
    ]
    return columns, players


def _cell(games: Sequence[Asked], strict: bool) -> WordCell:
    """Where words are spelt, finding one by its letters proves nothing, and so does not count."""
    counted = [each for each in games if each.strict or not strict]
    mark: Literal["right", "corrected", "missed"] | None = None
    if counted and counted[0].missed:
        mark = "corrected" if any(each.right for each in counted) else "missed"
    elif counted and counted[0].right:
        mark = "right"
    texts = (_text(each) if each.strict or not strict else f"({_text(each)})" for each in games)
    attempts = [attempt for each in games for attempt in each.attempts]
    return {"attempts": attempts, "text": "; ".join(texts), "mark": mark}


def _text(asked: Asked) -> str:
    """A sign takes the place of the word itself, so that the mistakes stand out."""
    typed = [f"“{text}”" if {_RIGHT, _MISSED} & {*text} else text for text in asked.attempts]
    if asked.right and typed and (asked.strict or word_key(typed[-1]) == asked.key):
        typed.pop()
    sign = _RIGHT if asked.right else _MISSED if asked.game.finished else _UNDER_WAY
    # With no arrow, a mistake would seem to have been ticked.
    gap = " → " if asked.right and typed else " "
    return f"{BETWEEN_ATTEMPTS.join(typed)}{gap}{sign}".strip()


def _total(cells: Iterable[WordCell | None]) -> Total:
    marks = [cell["mark"] for cell in cells if cell and cell["mark"]]
    return {"right": marks.count("right"), "tried": len(marks)}
