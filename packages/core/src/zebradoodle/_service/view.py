"""A game as the player may see it."""

import datetime as dt
import heapq
from contextlib import suppress
from dataclasses import replace
from functools import cache

from zebradoodle._coach.coachable import why_uncoachable
from zebradoodle._lists.any_word import coach_refusal
from zebradoodle._messages import code_of, translatable
from zebradoodle._messages import play as say
from zebradoodle._rules import engine, proof
from zebradoodle._rules.dictionary import definition, spelling, tile_noun
from zebradoodle._rules.game import Board, Known
from zebradoodle._rules.history import Kind
from zebradoodle._rules.marks import Mark, Row, cells_of, marks_of
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.position import MOST_SHOWN, Position
from zebradoodle._rules.schedule import EVERY_DAY, Schedule
from zebradoodle._rules.share import share_text
from zebradoodle._rules.verdict import headline, verdict
from zebradoodle._service.documents import BoardView, CellView, View
from zebradoodle._wording import printable

_NEAREST = 16


def draw(
    mode: Mode | None,
    position: Position,
    *,
    game_id: str,
    mode_name: str,
    kind: Kind,
    date: dt.date | None,
    schedule: Schedule = EVERY_DAY,
    hints: int = 0,
    colour_blind: bool = False,
    error: str | None = None,
) -> View:
    """With no `mode`, as when its plugin is gone, the view holds only what was saved."""
    if not position.display.title:
        display = mode._rulebook.display if mode else position.display._replace(title=mode_name)
        position = replace(position, display=display)
    puzzle, display = position.puzzle, position.display
    words = _Words(mode, position)
    over = position.status != "playing"
    number = schedule.number(date) if date else None
    shown = _shown(position)
    in_view = set(shown)
    return {
        "id": game_id,
        "mode": mode_name,
        "title": display.title,
        "kind": kind,
        "date": date.isoformat() if date else None,
        "number": number,
        "status": position.status,
        "width": puzzle.width,
        "same_width": display.same_width,
        "direction": display.direction,
        "difficulty": puzzle.difficulty,
        "difficulties": proof.difficulties(mode) if mode else [puzzle.difficulty],
        "budget": puzzle.budget,
        "more_is_better": display.more_is_better,
        "legend": display.legend(tile_noun(words.alphabet) if words.alphabet else "symbol"),
        "columns": list(map(translatable, display.columns)),
        "prompt": puzzle.prompt,
        "given": [puzzle.given.get(place) for place in range(puzzle.width)],
        "guesses": list(map(words.shown, position.guesses)),
        "tiles": [list(position.tiles(guess)) for guess in position.guesses],
        "faces": list(map(words.faces, position.guesses)),
        "preset": len(puzzle.opening),
        "hints": hints,
        "can_hint": mode is not None and not (coach_refusal(mode, over) or why_uncoachable(mode)),
        "every_day": schedule.is_daily,
        "error": error,
        "error_code": code_of(error, "error") if error else None,
        "headline": headline(position) if over else None,
        "verdict": _verdict(mode, position, words) if over else None,
        "share": share_text(position, kind, number, hints > 0, colour_blind) if over else None,
        "shown": shown,
        "boards": [
            _board(mode, position, words, board, hidden, over, index in in_view)
            for index, (board, hidden) in enumerate(
                zip(position.boards, position.hidden(), strict=True)
            )
        ],
    }


def cell_views(row: Row) -> list[CellView]:
    return [{"text": translatable(cell.text), "mark": cell.mark} for cell in cells_of(row)]


class _Words:
    """How the words of one game are written out."""

    def __init__(self, mode: Mode | None, position: Position) -> None:
        self.alphabet = alphabet = mode and engine.alphabet_for(mode, position.puzzle)
        self._position = position
        self._accented = cache(lambda word: spelling(mode.dictionary, word) if mode else word)
        self._show = alphabet.show if alphabet else str

    def shown(self, word: str) -> str:
        return self._show(word)

    def spelt(self, word: str) -> str:
        return self._show(self._accented(word))

    def faces(self, word: str) -> list[str]:
        tiles = self._position.tiles(word)
        faces = self.alphabet._faces(self._accented(word)) if self.alphabet else tiles
        # The tiles that were stored stand, if this version of Unicode would split differently.
        return list(faces if len(faces) == len(tiles) else tiles)


def _shown(position: Position) -> list[int]:
    boards = position.boards
    if len(boards) <= MOST_SHOWN:
        return list(range(len(boards)))
    waiting = [index for index, board in enumerate(boards) if not (board.solved or board.locked)]
    if waiting:
        return heapq.nlargest(_NEAREST, waiting, key=lambda index: _places_found(boards[index]))
    return heapq.nlargest(_NEAREST, range(len(boards)), key=lambda index: len(boards[index].rows))


def _places_found(board: Board) -> int:
    return sum(Mark.CORRECT in column for column in zip(*board.rows, strict=False))


def _board(
    mode: Mode | None,
    position: Position,
    words: _Words,
    board: Board,
    hidden: tuple[str, ...],
    over: bool,
    in_view: bool,
) -> BoardView:
    rows = board.rows if in_view else ()
    width, solved = position.puzzle.width, board.solved
    known = proof.known(mode, position.clues(board), width) if mode and in_view else _NOTHING
    told = over or solved
    revealed = _revealed(mode, position, board, hidden) if over and in_view else None
    return {
        "rows": [list(marks_of(row)) for row in rows],
        "cells": list(map(cell_views, rows)),
        "keys": dict(known.keys),
        "solved": solved,
        "locked": board.locked,
        "answer": ", ".join(map(words.shown, hidden) if in_view else hidden) if told else None,
        "spelling": ", ".join(map(words.spelt, hidden)) if told and in_view else None,
        "definition": _definition(mode, words, hidden) if mode and over and in_view else None,
        "revealed": None if isinstance(revealed, str) else revealed,
        "placed": [*known.placed, *[None] * width][:width],
        "unplaced": list(known.unplaced),
        "possible": [list(tiles) for tiles in known.possible],
    }


_NOTHING = Known()


def _definition(mode: Mode, words: _Words, answers: tuple[str, ...]) -> str | None:
    # The game is already saved as over, so an error here must not hide its result for good.
    with suppress(Exception, SystemExit):
        texts = {answer: definition(mode.dictionary, answer) for answer in answers}
        if len(answers) == 1:
            return texts[answers[0]]
        return " · ".join(f"{words.spelt(w)}: {text}" for w, text in texts.items() if text) or None
    return None


def _revealed(
    mode: Mode | None, position: Position, board: Board, answers: tuple[str, ...]
) -> list[list[str]] | str | None:
    if mode and board.rows and "revealed" in mode._rulebook.changed:
        book, clues = mode._rulebook, position.clues(board)
        with suppress(Exception, SystemExit):
            told = mode.game.revealed(mode, answers, clues)
            if told is None or isinstance(told, str):
                return told and translatable(printable(told))
            pairs = zip(clues.guesses, told, strict=True)
            return [[*marks_of(book.checked(row, guess, answers))] for guess, row in pairs]
    return None


def _verdict(mode: Mode | None, position: Position, words: _Words) -> str:
    hidden = position.hidden()
    told = (_revealed(mode, position, position.boards[i], hidden[i]) for i in _shown(position))
    sentences = dict.fromkeys(text for text in told if text and isinstance(text, str))
    outcome = verdict(position, words.spelt)
    return say.SENTENCES(parts=[outcome, *sentences]) if sentences else outcome
