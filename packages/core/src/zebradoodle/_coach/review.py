"""Grading each guess of a finished game against what was known when it was played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import numpy as np

from zebradoodle._coach.advice import Adviser
from zebradoodle._coach.clues import clues_of, open_boards
from zebradoodle._coach.coachable import has_own_play
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.results import Grade, Review
from zebradoodle._coach.splits import information, largest_group
from zebradoodle._coach.table import Indices, pattern_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules import engine
from zebradoodle._rules.engine import Position
from zebradoodle._rules.game import Board
from zebradoodle._rules.mode import Mode


def review(adviser: Adviser, end: Position) -> Review:
    tiers = [_tier_of(adviser.lexicon, board.answer) for board in end.boards]
    presets = len(end.puzzle.opening)
    positions = [_after(adviser.mode, end, turns) for turns in range(len(end.guesses) + 1)]
    grades = [
        _grade(adviser, tiers, position, following, chosen=len(position.guesses) >= presets)
        for position, following in pairwise(positions)
    ]
    skill, luck = _mean(grade.skill for grade in grades), _mean(grade.luck for grade in grades)
    return Review(tuple(grades), skill, luck)


def _after(mode: Mode, end: Position, turns: int) -> Position:
    """The game as it stood after so many turns. Only a game with its own rules is replayed."""
    guesses = end.guesses[:turns]
    if has_own_play(mode):
        return engine.begin(mode, replace(end.puzzle, opening=guesses))
    boards = tuple(Board(board.answer, board.rows[:turns]) for board in end.boards)
    return Position(end.puzzle, guesses, boards)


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
        got = pattern_of(tuple(adviser.mode.scorer(guess, following.boards[index].answer)))
        groups = Counter(table.column(guess, board).tolist())
        left = {pattern: 0 if pattern == table.win else size for pattern, size in groups.items()}
        after += left.setdefault(got, 0)
        if len(groups) > 1 and adviser.mode.game.fixed_answers:
            worse = sum(size for pattern, size in groups.items() if left[pattern] > left[got])
            same = sum(size for pattern, size in groups.items() if left[pattern] == left[got])
            lucks.append(100 * (worse + same / 2) / len(board))
    before = sum(map(len, boards))
    if not chosen or not boards or not all(map(len, boards)):
        return Grade(guess, before, after, None, None, None)
    coach = next(iter(adviser.guesses(clues, boards, 1)), None)
    if any(len(b) == 1 and table.column(guess, b)[0] == table.win for b in boards):
        # Known answers may be played in any order.
        coach = guess if _is_everyday(adviser, guess) else coach
        return Grade(guess, before, after, 100, _mean(lucks), coach)
    played = _worth(adviser, guess, boards, last=clues.turns == 1)
    best = _worth(adviser, coach, boards, last=clues.turns == 1) if coach else 0
    skill = round(100 * played / max(best, played)) if played else 0
    return Grade(guess, before, after, skill, _mean(lucks), coach)


def _is_everyday(adviser: Adviser, word: str) -> bool:
    return word in adviser.lexicon.words[: len(adviser.lexicon.everyday)]


def _worth(adviser: Adviser, guess: str, boards: Sequence[Indices], *, last: bool) -> float:
    """The boards that a guess can expect to solve, plus its bits if a turn is left to use them."""
    table, worth = adviser.lexicon.table, 0.0
    for board in boards:
        column = table.column(guess, board)[:, None]
        worth += np.count_nonzero(column == table.win) / len(board)
        if last or len(board) == 1:
            continue
        if adviser.mode.game.fixed_answers:
            worth += float(information(column)[0])
        else:
            worth += float(np.log2(len(board) / largest_group(column)[0]))
    return worth


def _mean(figures: Iterable[float | None]) -> int | None:
    known = [figure for figure in figures if figure is not None]
    return round(fmean(known)) if known else None
