"""Grading each guess of a finished game against what was known when it was played."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from zebradoodle._coach.advice import Adviser
from zebradoodle._coach.clues import clues_of, open_boards
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.results import Grade, Review
from zebradoodle._coach.splits import information, largest_group
from zebradoodle._coach.table import Indices, pattern_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules import engine
from zebradoodle._rules.engine import Position


def review(adviser: Adviser, end: Position) -> Review:
    mode = adviser.mode
    tiers = [_tier_of(adviser.lexicon, board.answer) for board in end.boards]
    presets = len(end.puzzle.opening)
    position = engine.begin(mode, replace(end.puzzle, opening=()))
    grades = []
    for turn, guess in enumerate(end.guesses):
        following = engine.play(mode, position, guess)
        grades.append(_grade(adviser, tiers, position, following, chosen=turn >= presets))
        position = following
    skill, luck = _mean(grade.skill for grade in grades), _mean(grade.luck for grade in grades)
    return Review(tuple(grades), skill, luck)


def _tier_of(lexicon: Lexicon, answer: str) -> Indices:
    """The narrowest tier that holds the answer: a chosen one need not be a listed answer."""
    if answer not in lexicon.words:
        raise ZebradoodleError(f"This game can't be reviewed: {answer} is not in the word list")
    index = lexicon.words.index(answer)
    return next(tier for tier in lexicon.tiers if index < len(tier))


def _grade(
    adviser: Adviser, tiers: list[Indices], position: Position, following: Position, *, chosen: bool
) -> Grade:
    table, guess, clues = adviser.lexicon.table, following.guesses[-1], clues_of(position)
    boards, lucks, after = [], [], 0
    for index, trail in zip(open_boards(position), clues.boards, strict=True):
        board = adviser.lexicon.fitting(tiers[index], trail)
        boards.append(board)
        patterns, sizes = np.unique(table.column(guess, board), return_counts=True)
        left = np.where(patterns == table.win, 0, sizes)
        got = pattern_of(tuple(adviser.mode.scorer(guess, following.boards[index].answer)))
        after += (actual := int(left[patterns == got].sum()))
        if len(patterns) > 1 and adviser.mode.game.fixed_answers:
            worse = sizes[left > actual].sum() + sizes[left == actual].sum() / 2
            lucks.append(100 * float(worse) / len(board))
    before = sum(map(len, boards))
    if not chosen or not boards or not all(map(len, boards)):
        return Grade(guess, before, after, None, None, None)
    coach = next(iter(adviser.guesses(clues, boards, 1)), None)
    played = _worth(adviser, guess, boards, last=clues.turns == 1)
    best = _worth(adviser, coach, boards, last=clues.turns == 1) if coach else 0
    if any(len(b) == 1 and table.column(guess, b)[0] == table.win for b in boards):
        # Known answers may be played in any order.
        coach, best = guess if _is_everyday(adviser, guess) else coach, played
    skill = round(100 * played / max(best, played)) if played else 0
    return Grade(guess, before, after, skill, _mean(lucks), coach)


def _is_everyday(adviser: Adviser, word: str) -> bool:
    return word in adviser.lexicon.words[: len(adviser.lexicon.everyday)]


def _worth(adviser: Adviser, guess: str, boards: Sequence[Indices], *, last: bool) -> float:
    """The boards that a guess can expect to solve, plus its bits if a turn is left to use them."""
    table, worth = adviser.lexicon.table, 0.0
    for board in boards:
        column = table.column(guess, board)[:, None]
        worth += float((column == table.win).mean())
        if last:
            continue
        if adviser.mode.game.fixed_answers:
            worth += float(information(column)[0])
        else:
            worth += float(np.log2(len(board) / largest_group(column)[0]))
    return worth


def _mean(figures: Iterable[float | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return round(fmean(known)) if known else None
