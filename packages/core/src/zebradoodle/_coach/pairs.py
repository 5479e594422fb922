"""Advice for one board that hides two answers.

There are millions of pairs, far too many to ask the mode about one by one. So pairs are classed
by the marks that each of their words would get alone, and the mode is asked about one pair of
each class. A second pair checks that this is enough.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from zebradoodle._coach.advice import Adviser
from zebradoodle._coach.budget import timed
from zebradoodle._coach.forecast import Belief, Forecast, Shares, even_belief, forecast_of
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.results import Candidates
from zebradoodle._coach.situation import Situation
from zebradoodle._coach.splits import information
from zebradoodle._coach.table import Indices, Patterns
from zebradoodle._errors import ZebradoodleError
from zebradoodle._guessing.rows import Row
from zebradoodle._guessing.rules import Clues, first_rows, next_row
from zebradoodle._messages import coach as say

_ASKED_SINGLY = 1000
_CHECKED_CLASSES = 100
_SAMPLED_PAIRS = 200
_SHORTLIST = 300
# In bits: finding a word saves about a whole turn.
_PER_WIN = 4.0


class PairAdviser(Adviser):
    """A pair is one number: its first answer times the count of answers, plus its second."""

    def __init__(self, lexicon: Lexicon, folder: Path | None = None) -> None:
        super().__init__(lexicon, folder)
        self._size = len(lexicon.answers)
        self._pairs = lru_cache(32)(self._fitting)
        self._combined: dict[int, int] = {}
        self._numbers: dict[Row, int] = {}

    def belief(self, clues: Clues, off_list: bool) -> Belief:
        return even_belief(self._pairs(clues))

    def candidates(self, clues: Clues, off_list: bool) -> Candidates:
        count, words = len(self._pairs(clues)), self._shown(self._nameable(clues, off_list))
        return Candidates(count, words, fitting=count, certain=not off_list)

    def guesses(self, situation: Situation, count: int = 1) -> list[str]:
        return self._guesses(situation, count)

    def kept(self, before: Clues, after: Clues, off_list: bool) -> float:
        return len(self._pairs(after)) / len(self._pairs(before))

    def hands(self, guess: str, clues: Clues) -> list[tuple[str, ...]]:
        if clues.rows:
            pairs = self._pairs(clues)
            return [*self._hidden(pairs[self._classes(guess, pairs)[0]])]
        column = self.lexicon.table.column(guess, self.lexicon.answers)
        words = self.spelt(np.unique(column, return_index=True)[1].tolist())
        return list(combinations_with_replacement(words, 2))

    def _nameable(self, clues: Clues, off_list: bool) -> Indices:
        chances = self._chances(clues)
        return (-chances).argsort(kind="stable")[: np.count_nonzero(chances)]

    def _find_guesses(self, situation: Situation, count: int) -> list[str]:
        lexicon, (clues,) = self.lexicon, situation.boards
        pairs, pool = self._pairs(clues), lexicon.playable(lexicon.everyday, situation)
        if not len(pairs) or not len(pool):
            return []
        chances = self._chances(clues)[pool]
        unfound = np.ceil(chances.sum() - 1e-6)
        if chances.max() == 1 or (situation.turns is not None and situation.turns <= unfound):
            merits = chances
        else:
            sample = pairs[np.unique(np.linspace(0, len(pairs) - 1, _SAMPLED_PAIRS).astype(int))]
            # Guesses that tell the single words apart are the ones worth asking the mode about.
            singly = information(lexicon.table.patterns(np.union1d(*self._halves(sample)), pool))
            top = np.sort((-singly - _PER_WIN * chances).argsort(kind="stable")[:_SHORTLIST])
            pool = pool[top]
            merits = information(self._patterns(sample, pool)) + _PER_WIN * chances[top]
        best = (-merits.round(6)).argsort(kind="stable")[:count]
        return self.spelt(pool[best[merits[best] > 1e-6]].tolist())

    def _forecast(self, guess: str, clues: Clues, belief: Belief) -> Forecast:
        examples, classes = self._classes(guess, belief.words)
        rows = [self._number(guess, pair, clues) for pair in belief.words[examples].tolist()]
        rough = forecast_of(np.array(rows, np.uint32)[classes], -1, belief)
        words = self.lexicon.words
        chance = float(self._chances(clues)[words.index(guess)]) if guess in words else 0.0
        return Forecast(rough.odds, rough.kept, rough.left, chance)

    def _fitting(self, clues: Clues) -> Indices:
        if not clues.rows:
            first, second = np.triu_indices(self._size, 1)
            return self._dealt(first * self._size + second)
        if len(clues.rows) == 1:
            return self._dealt(self._after_first_row(clues))
        pairs = self._pairs(first_rows(clues, len(clues.rows) - 1))
        if len(pairs) <= _ASKED_SINGLY:
            return pairs[self._fit(pairs, clues)]
        examples, classes = self._classes(clues.guesses[-1], pairs)
        return self._checked(pairs, self._fit(pairs[examples], clues)[classes], clues)

    def _after_first_row(self, clues: Clues) -> Indices:
        """Classes of words stand in for classes of pairs, which are too many to sort."""
        column = self.lexicon.table.column(clues.guesses[0], self.lexicon.answers)
        _, firsts, classes = np.unique(column, return_index=True, return_inverse=True)
        lasts = self._size - 1 - np.unique(column[::-1], return_index=True)[1]
        one, other = np.triu_indices(len(firsts))
        fit = np.zeros((len(firsts), len(firsts)), np.bool_)
        fit[one, other] = fit[other, one] = self._fit(
            firsts[one] * self._size + lasts[other], clues
        )
        allowed = np.triu(fit[classes][:, classes], 1).ravel()
        some = np.arange(0, len(allowed), len(allowed) // _CHECKED_CLASSES + 1)
        some = some[np.less(*self._halves(some))]
        self._checked(some, allowed[some], clues)
        pairs = np.flatnonzero(allowed)
        return self._checked(pairs, np.ones(len(pairs), np.bool_), clues)

    def _checked(self, pairs: Indices, fit: NDArray[np.bool_], clues: Clues) -> Indices:
        """`pairs[fit]`, once the mode has agreed about some of them."""
        step = len(pairs) // _CHECKED_CLASSES + 1
        if (self._fit(pairs[::step], clues) != fit[::step]).any():
            raise ZebradoodleError(say.TOO_MANY_ANSWERS(title=self.mode.title))
        return pairs[fit]

    def _dealt(self, pairs: Indices) -> Indices:
        """The pairs that the mode would deal together.

        A deal takes a card and skips to the next that goes with it, so one deck serves many deals.
        """
        if self.lexicon.any_hand or not len(pairs):
            return pairs
        numbers = {word: number for number, word in enumerate(self.lexicon.words[: self._size])}
        firsts, seconds = self._halves(pairs)
        ones, starts = np.unique(firsts, return_index=True)
        found = []
        for one, others in zip(ones.tolist(), np.split(seconds, starts[1:]), strict=True):
            word, cards = self.lexicon.words[one], iter(self.spelt(others.tolist()))
            while (other := self._partner(word, cards)) is not None:
                found.append(one * self._size + numbers[other])
        dealt = np.isin(pairs, found)
        step = len(pairs) // _CHECKED_CLASSES + 1
        if (self._dealt_singly(pairs[::step]) != dealt[::step]).any():
            return pairs[self._dealt_singly(pairs)]
        return pairs[dealt]

    def _dealt_singly(self, pairs: Indices) -> NDArray[np.bool_]:
        return np.array([bool(self._partner(a, iter([b]))) for a, b in self._hidden(pairs)])

    def _partner(self, word: str, cards: Iterator[str]) -> str | None:
        """The card that the mode deals with `word`, if it deals that word."""
        try:
            hand = list(self.mode.game.deal(self.mode, chain((word,), cards)))
        except StopIteration:
            return None
        return hand[hand[0] == word] if len(hand) == 2 and word in hand else None

    def _fit(self, pairs: Indices, clues: Clues) -> NDArray[np.bool_]:
        fits = timed(self.mode.game.fits)
        return np.array(
            [fits(self.mode, hidden, clues) for hidden in self._hidden(pairs)], np.bool_
        )

    def _patterns(self, pairs: Indices, guesses: Indices) -> Patterns:
        """For comparing guesses. It takes a class to get the same row whatever the turn."""
        first, second = (self.lexicon.table.patterns(h, guesses) for h in self._halves(pairs))
        low, high = np.minimum(first, second), np.maximum(first, second)
        keys = low.astype(np.uint64) << np.uint64(32) | high
        found, cells, classes = np.unique(keys.ravel(), return_index=True, return_inverse=True)
        numbers = []
        for key, cell in zip(found.tolist(), cells.tolist(), strict=True):
            if key not in self._combined:
                pair, guess = pairs[cell // len(guesses)], guesses[cell % len(guesses)]
                self._combined[key] = self._number(self.lexicon.words[guess], int(pair), Clues())
            numbers.append(self._combined[key])
        return np.array(numbers, np.uint32)[classes].reshape(keys.shape)

    def _number(self, guess: str, pair: int, clues: Clues) -> int:
        hidden = self.spelt(list(divmod(pair, self._size)))
        row = timed(next_row)(self.mode.game, self.mode, guess, hidden, clues)
        return self._numbers.setdefault(row, len(self._numbers))

    def _classes(self, guess: str, pairs: Indices) -> tuple[Indices, Indices]:
        """The place of one pair of each class, and the class of each pair."""
        column = self.lexicon.table.column(guess, self.lexicon.answers).astype(np.uint64)
        first, second = (column[half] for half in self._halves(pairs))
        keys = np.minimum(first, second) << np.uint64(32) | np.maximum(first, second)
        return np.unique(keys, return_index=True, return_inverse=True)[1:]

    def _chances(self, clues: Clues) -> Shares:
        """For each word, the chance that it is an answer that has not been played."""
        pairs, words = self._pairs(clues), self.lexicon.words
        times = np.bincount(np.concatenate(self._halves(pairs)), minlength=len(words))
        times[[words.index(guess) for guess in clues.guesses if guess in words]] = 0
        return times / max(1, len(pairs))

    def _halves(self, pairs: Indices) -> tuple[Indices, Indices]:
        return np.divmod(pairs, self._size)

    def _hidden(self, pairs: Indices) -> list[tuple[str, str]]:
        first, second = (self.spelt(half.tolist()) for half in self._halves(pairs))
        return list(zip(first, second, strict=True))
