"""How to play a mode, in words that every front end shows."""

from typing import Literal

from typing_extensions import TypedDict

from zebradoodle._game.drawing import LineView
from zebradoodle._game.marks import MarkEntry, legend
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.dictionary import tile_noun
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.reading import known
from zebradoodle._guessing.rows import cells_of, marks_of
from zebradoodle._guessing.rules import Clues
from zebradoodle._guessing.scenes.example import worked_example
from zebradoodle._messages import rules as say
from zebradoodle._messages import translatable


class Example(LineView):
    guess: str
    answer: str
    note: str


class RuleCard(TypedDict):
    name: str
    title: str
    rules: list[str]  # at least one
    marks: list[MarkEntry]
    samples: dict[str, str]  # for a mark, a tile that has it in the example
    columns: list[str]
    direction: Literal["ltr", "rtl"]
    difficulties: list[Difficulty]
    more_is_better: bool
    example: Example | None
    present_colour: str


def rule_card(mode: Puzzle) -> RuleCard:
    rules = _rules(mode) if isinstance(mode, Mode) else [*mode.rules, say.FREE_MOVES()]
    card: RuleCard = {
        "name": mode.name,
        "title": mode.title,
        "rules": [translatable(rule) for rule in (mode.description, *rules) if rule],
        "marks": legend(mode.marks),
        "samples": {},
        "columns": [],
        "direction": "ltr",
        "difficulties": list(mode.levels()),
        "more_is_better": mode.more_is_better,
        "example": None,
        "present_colour": "yellow",
    }
    if not isinstance(mode, Mode):
        return card
    book, example = mode._rulebook, _example(mode)
    marked = list(zip(example["marks"], example["tiles"], strict=True)) if example else []
    return {
        **card,
        "marks": book.display.legend(tile_noun(book.alphabet)),
        "samples": {mark: tile for mark, tile in reversed(marked) if tile != " "},
        "columns": list(map(translatable, mode.columns)),
        "direction": book.alphabet.direction,
        "example": example,
        "present_colour": mode.present_colour,
    }


def _rules(mode: Mode) -> list[str | None]:
    book, harder = mode._rulebook, mode.levels()[1:]
    # Marks of a mode's own explain themselves, but the usual ones may be given in another way.
    plain_marks = all(m is usual for m, usual in zip(mode.marks, Display().marks, strict=False))
    own_way = plain_marks and not (mode.columns or book.usual_marks)
    by_place = "hard" in harder and known(mode, Clues(), 0).possible
    hard = say.HARD_BY_PLACE if by_place else say.DIFFICULTY["hard"]
    return [
        _goal(mode),
        _typing(mode),
        say.EVERY_BOARD() if mode.boards > 1 else None,
        *mode.rules,
        say.MORE_IS_BETTER() if mode.more_is_better else None,
        say.OWN_MARKS() if own_way and not mode.rules else None,
        say.FAINT_TILES() if book.tells_tiles else None,
        say.FREE_REFUSALS(),
        *(hard() if level == "hard" else say.DIFFICULTY[level]() for level in harder),
        say.ANY_BOARD() if harder and mode.boards > 1 else None,
    ]


def _goal(mode: Mode) -> str | None:
    if mode.more_is_better or mode.answers_per_board > 1 or mode._rulebook.own_goal:
        return say.BUDGET(count=mode.budget) if mode.budget else None
    if mode.boards == 1:
        return say.FIND_IN(count=mode.budget) if mode.budget else say.FIND()
    if mode.budget:
        return say.SOLVE_IN(boards=mode.boards, count=mode.budget)
    return say.SOLVE(boards=mode.boards)


def _typing(mode: Mode) -> str:
    alphabet = mode.dictionary.alphabet
    if mode.same_width and decks.is_listed(mode) and not alphabet.gaps:
        width, *others = {width for width, _ in decks.decks(mode)} or {0}
        if width > 1 and not others:
            return say.TYPE_OF_WIDTH[tile_noun(alphabet)](width=width)
    return say.TYPE()


def _example(mode: Mode) -> Example | None:
    if (example := worked_example(mode)) is None:
        return None
    book = mode._rulebook
    guess = book.alphabet.show(example.guess)
    return {
        "guess": guess,
        "text": guess,
        "answer": ", ".join(map(book.alphabet.show, example.answers)),
        "tiles": list(book.alphabet._faces(example.guess)),
        "marks": list(map(str, marks_of(example.row))),
        "cells": [
            {"text": translatable(c.text), "mark": str(c.mark)} for c in cells_of(example.row)
        ],
        "truth": None,
        "note": example.note,
    }
