"""A hint: the search's choice or, where that does not apply or is too slow, the best of a trial."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from zebradoodle._coach.advisers import Advisers
from zebradoodle._coach.budget import Budget, OutOfTimeError, timed
from zebradoodle._coach.coachable import searches_for_hints
from zebradoodle._coach.results import Candidates
from zebradoodle._coach.situation import Situation
from zebradoodle._coach.unlisted import sampled_answers, words_that_may_fit
from zebradoodle._game.marks import Mark
from zebradoodle._guessing import playing
from zebradoodle._guessing.deals import decks
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import MOST_SHOWN, Position
from zebradoodle._guessing.rules import next_row

# The shares of the budget by which the search must end, and then the look for words that fit.
_SEARCHING = 0.6
_COLLECTING = 0.8
# A trial plays so many guesses against so many answers.
_GUESSES = 150
_ANSWERS = 100
_ANSWERS_IN_HASTE = 24

_Merit = Callable[[str], tuple[float, ...]]


class Advice(NamedTuple):
    boards: list[Candidates]
    """What fits each board that is unsolved and in view."""
    counted: bool
    """False if more words may fit than were found."""
    guess: str | None = None
    is_probe: bool = False
    """Whether the guess can't win, and is meant to narrow the answers down."""
    hurried: bool = False
    """Whether time ran out."""


def advise(
    advisers: Advisers, position: Position, situation: Situation, offer: bool, budget: Budget
) -> Advice:
    """What fits and, with `offer`, a legal guess. `position` is used only to judge legality."""
    mode, off_list = advisers.mode, situation.off_list
    counts, found = [], [list[str]() for _ in situation.boards]
    if decks.is_listed(mode):
        with suppress(OutOfTimeError), budget.spending(_SEARCHING):
            adviser = advisers.of(situation)
            # Of very many boards, most have the same clues at first.
            count, name = cache(adviser.candidates), cache(adviser.likeliest)
            counts = [count(clues, off_list) for clues in situation.boards]
            if not offer:
                return Advice(counts, True)
            found = [name(clues, off_list, None) for clues in situation.boards]
            if searches_for_hints(mode):
                guess = next(iter(adviser.guesses(situation)), None)
                probe = guess and not adviser.suggestion(guess, situation).possible
                return Advice(counts, True, guess, bool(probe))
    if not (counted := bool(counts)):
        with suppress(OutOfTimeError), budget.spending(_COLLECTING):
            _collect(advisers, situation, found)
        counts = [Candidates(len(words), ()) for words in found]
    if not offer:
        return Advice(counts, counted)
    guess = _best_tried(advisers, position, situation, found, budget)
    narrows = not mode.more_is_better and mode.boards <= MOST_SHOWN
    return Advice(counts, counted, guess, narrows and not any(guess in it for it in found))


def _collect(advisers: Advisers, situation: Situation, found: list[list[str]]) -> None:
    """Add words that fit each board as they come, so that none is lost when time runs out."""
    mode, boards = advisers.mode, list(zip(situation.boards, found, strict=True))
    if not decks.is_listed(mode):
        for clues, words in boards:
            words.extend(words_that_may_fit(mode, situation, clues))
    elif mode.answers_per_board == 1:
        lexicon = advisers.of(situation).lexicon
        for word in lexicon.answers[:, None]:
            for clues, words in boards:
                words.extend(lexicon.words[it] for it in lexicon.narrowed(word, clues))


def _best_tried(
    advisers: Advisers,
    position: Position,
    situation: Situation,
    found: Sequence[list[str]],
    budget: Budget,
) -> str | None:
    mode, split = advisers.mode, advisers.mode.dictionary.alphabet.split
    tried = {tile for guess in situation.played for tile in split(guess)}
    fitting = dict.fromkeys(chain(*found))
    # To last long, a guess should teach little.
    sign = -1 if mode.more_is_better else 1
    lexicon = advisers.of(situation).lexicon if decks.is_listed(mode) else None
    spare = lexicon.words[: len(lexicon.everyday)] if lexicon else sampled_answers(mode, situation)
    spare.sort(key=lambda word: -sign * len(set(split(word)) - tried))
    most: int | None = _GUESSES
    merit = _parting(mode, situation, found, fitting, budget.ran_out)
    if mode.more_is_better:
        spare += lexicon.rarities() if lexicon else []
        options = [*(word for word in spare if word not in fitting), *fitting]
    elif mode.boards > MOST_SHOWN:
        options, merit, most = [*fitting, *spare], _covering(mode, situation, found), None
    else:
        likely = _some(list(fitting), _GUESSES // 2)
        options = likely if likely and situation.turns == 1 else [*likely, *spare]
    refusal, merits = timed(playing.refusal), dict[str, tuple[float, ...]]()
    with suppress(OutOfTimeError), budget.spending():
        for word in islice((it for it in options if not refusal(mode, position, it)), most):
            # If time runs out on the first, it is still the best so far.
            merits[word] = ()
            merits[word] = tuple(sign * figure for figure in merit(word))
    return max(merits, key=merits.__getitem__, default=next(iter(fitting), None))


def _parting(
    mode: Mode,
    situation: Situation,
    found: Sequence[list[str]],
    fitting: Container[str],
    hurried: bool,
) -> _Merit:
    """How many rows a guess can get from a sample of the words, and then whether it may win."""
    row, size = timed(next_row), _ANSWERS_IN_HASTE if hurried else _ANSWERS
    samples = [_some(words, size // len(found) + 1) for words in found]

    def merit(guess: str) -> tuple[float, ...]:
        rows = sum(
            len({row(mode.game, mode, guess, (word,), clues) for word in sample})
            for clues, sample in zip(situation.boards, samples, strict=True)
        )
        wins = guess in fitting
        return (wins, rows) if mode.more_is_better else (rows + wins, wins)

    return merit if mode.answers_per_board == 1 else lambda guess: (guess in fitting,)


def _covering(mode: Mode, situation: Situation, found: Sequence[list[str]]) -> _Merit:
    """For very many boards: at how many places a guess is expected to be the first correct."""
    split, gains = mode.dictionary.alphabet.split, Counter[tuple[int, str]]()
    for clues, words in zip(situation.boards, found, strict=True):
        places = enumerate(zip(*clues.rows, strict=False))
        done = {place for place, marks in places if Mark.CORRECT in marks}
        for word in (sample := _some(words, _ANSWERS_IN_HASTE)):
            for place, tile in enumerate(split(word)):
                gains[place, tile] += 0 if place in done else 1000 // len(sample)
    return lambda guess: (sum(gains[it] for it in enumerate(split(guess))),)


def _some(words: list[str], count: int) -> list[str]:
    return words[:: -(-len(words) // count) or 1]
