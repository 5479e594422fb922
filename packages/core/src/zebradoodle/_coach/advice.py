"""Advice for a person: quick, and drawn only from the words that are fit to offer."""

from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from zebradoodle._coach.budget import timed
from zebradoodle._coach.forecast import Belief, Forecast, Shares, even_belief, forecast_of
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.opener_cache import cached_openers
from zebradoodle._coach.results import Candidates, Suggestion
from zebradoodle._coach.situation import Situation
from zebradoodle._coach.strategy import IN_PLAY, Strategy
from zebradoodle._coach.table import Indices
from zebradoodle._coach.wording import shown
from zebradoodle._guessing.rows import solves
from zebradoodle._guessing.rules import Clues, next_row, with_row

SUGGESTIONS = 5
WORDS_SHOWN = 20
# Where words are not weighed one by one, those with this share of the top weight are likely.
_LIKELY = 0.2
# Rows that may lie are forecast from so many answers, each tried against so many words.
_SAMPLED_ROWS = 12
_SAMPLED_WORDS = 200


class Adviser:
    """Coaches the puzzles of one lexicon. `folder` keeps its openers."""

    def __init__(self, lexicon: Lexicon, folder: Path | None = None) -> None:
        self.mode, self.lexicon, self._folder = lexicon.mode, lexicon, folder
        self._openers = lru_cache(16)(self._find_openers)
        self._guesses = lru_cache(256)(self._find_guesses)

    def belief(self, clues: Clues, off_list: bool) -> Belief:
        """What a board may hide. Weights count only where the answer may be off the list."""
        lexicon = self.lexicon
        counted = lexicon.candidates(clues)
        if (off_list or not self._is_listed(counted)) and lexicon.weights is not None:
            words = lexicon.fitting(lexicon.everything, clues)
            words = words[lexicon.weights[words] != 0]
            if len(words):
                words = words[(-abs(lexicon.weights[words])).argsort(kind="stable")]
                weights = abs(lexicon.weights[words]).astype(np.float64)
                return Belief(words, weights / weights.sum(), counted, weighted=True)
        return even_belief(counted)

    def candidates(self, clues: Clues, off_list: bool) -> Candidates:
        """The words that fit a board, and those of them that may be shown."""
        lexicon, belief = self.lexicon, self.belief(clues, off_list)
        counted, offered = belief.counted, self._nameable(clues, off_list)
        fitting = lexicon.fitting(lexicon.everything, clues) if off_list else counted
        is_counted = np.isin(offered, counted)
        all_listed = hasattr(self.mode.dictionary, "guesses")
        return Candidates(
            len(counted),
            self._shown(np.sort(offered[is_counted])),
            listed=self._is_listed(counted),
            fitting=len(fitting),
            others=self._shown(offered[~is_counted]),
            certain=not off_list or (all_listed and len(fitting) == len(counted)),
        )

    def likeliest(self, clues: Clues, off_list: bool, most: int | None = WORDS_SHOWN) -> list[str]:
        """Words that fit and may be shown, likeliest first."""
        return self.spelt(self._nameable(clues, off_list)[:most].tolist())

    def guesses(self, situation: Situation, count: int = 1) -> list[str]:
        """Up to `count` guesses, best first. None, if no word that may be offered is of use."""
        if situation.is_start and situation.turns != 1:
            # Weights would hardly change an opener, and it is the slowest guess to find.
            return self._openers(replace(situation, off_list=False))[:count]
        return self._guesses(situation, count)

    def suggestion(self, guess: str, situation: Situation) -> Suggestion:
        """The figures of `guess`, summed over the boards."""
        forecasts = [it for it in self.forecasts(guess, situation) if it]
        chance = sum(it.chance for it in forecasts)
        bits, left = sum(it.bits for it in forecasts), sum(it.expected_left for it in forecasts)
        if not self.mode.game.fixed_answers:
            left = sum(float(it.left.max()) for it in forecasts)
        figures = round(bits, 2), round(left, 2), round(chance, 4)
        return Suggestion(shown(self.mode, guess), chance > 0, *figures)

    def forecasts(self, guess: str, situation: Situation) -> list[Forecast | None]:
        """One for each board in `situation`, or None where no known word fits."""
        beliefs = [(clues, self.belief(clues, situation.off_list)) for clues in situation.boards]
        return [self._forecast(guess, c, b) if len(b.words) else None for c, b in beliefs]

    def kept(self, before: Clues, after: Clues, off_list: bool) -> float:
        """The share of what was believed `before` that still fits `after`."""
        belief, lexicon = self.belief(before, off_list), self.lexicon
        tier = lexicon.answers if belief.words.max() < len(lexicon.answers) else lexicon.everything
        return float(belief.shares @ np.isin(belief.words, lexicon.fitting(tier, after)))

    def hands(self, guess: str, clues: Clues) -> list[tuple[str, ...]]:
        """What a board might hide: enough to give `guess` each row that it can get."""
        return [(word,) for word in (guess, *self.lexicon.words)]

    def spelt(self, words: list[int]) -> list[str]:
        """The words with these indices."""
        return [self.lexicon.words[word] for word in words]

    @cached_property
    def _strategy(self) -> Strategy:
        return Strategy(self.lexicon, IN_PLAY)

    def _shown(self, words: Indices) -> tuple[str, ...]:
        return tuple(shown(self.mode, word) for word in self.spelt(words[:WORDS_SHOWN].tolist()))

    def _nameable(self, clues: Clues, off_list: bool) -> Indices:
        belief = self.belief(clues, off_list)
        if off_list and not belief.weighted:
            return self.lexicon.fitting(self.lexicon.everyday, clues)
        return self._offered(belief)

    def _is_listed(self, words: Indices) -> bool:
        return bool(len(words) and words[0] < len(self.lexicon.answers))

    def _offered(self, belief: Belief) -> Indices:
        """The words of `belief` that the coach may name."""
        words, weights = belief.words, self.lexicon.weights
        if weights is None or not belief.weighted:
            return words[words < len(self.lexicon.everyday)]
        # A last resort must be likelier than every ordinary word.
        own = weights[words]
        offered: Indices = words[(own > 0) | (-own > own.max())]
        return offered

    def _find_guesses(self, situation: Situation, count: int) -> list[str]:
        lexicon = self.lexicon
        # A board that no listed word fits is left to the player.
        beliefs = [self.belief(clues, situation.off_list) for clues in situation.boards]
        if not (beliefs := [belief for belief in beliefs if len(belief.words)]):
            return []
        pool = lexicon.everyday
        if not any(belief.weighted for belief in beliefs):
            boards = [belief.words for belief in beliefs]
            pool = lexicon.playable(pool, situation)
            return self.spelt(self._strategy.guesses(situation, boards, pool, count))
        boards = [np.sort(b.words[b.shares >= _LIKELY * b.shares[0]]) for b in beliefs]
        offered = np.concatenate([self._offered(belief) for belief in beliefs])
        pool = lexicon.playable(
            np.union1d(pool, np.intersect1d(offered, np.concatenate(boards))), situation
        )
        if len(beliefs) == 1 and len(pool) and self.mode.game.fixed_answers:
            words, weights = beliefs[0].words, beliefs[0].shares.astype(np.float32)
            # The search plans for last resorts too, so a few more are asked for than are needed.
            barred = set(np.setdiff1d(words, offered).tolist())
            wanted = count + min(len(barred), SUGGESTIONS)
            if found := self._strategy.weighted_guesses(situation, words, weights, pool, wanted):
                return self.spelt([word for word in found if word not in barred][:count])
        return self.spelt(self._strategy.guesses(situation, boards, pool, count))

    def _find_openers(self, situation: Situation) -> list[str]:
        lexicon, mode = self.lexicon, self.mode

        def find() -> list[str]:
            return self._find_guesses(situation, SUGGESTIONS)

        # A mode's own rules may change while its words stay the same.
        if self._folder is None or not lexicon.usual:
            return find()
        offered = lexicon.words[: len(lexicon.everyday)]
        rules = situation, mode.boards, mode.game.fixed_answers
        key = f"{rules} {len(lexicon.answers)} {' '.join(offered)}"
        return cached_openers(self._folder, key, offered, find)

    def _forecast(self, guess: str, clues: Clues, belief: Belief) -> Forecast:
        if self.lexicon.plain:
            table = self.lexicon.table
            return forecast_of(table.column(guess, belief.words), table.win, belief)
        # Rows need not part the words into groups, so each sampled row is tried on the words.
        mode, words = self.mode, self.spelt(belief.words.tolist())
        fits = timed(mode.game.fits)
        sample, shares = _sample(belief, _SAMPLED_WORDS)
        answers, odds = _sample(belief, _SAMPLED_ROWS)
        kept, wins = [], []
        for answer in answers:
            row = next_row(mode.game, mode, guess, (words[answer],), clues)
            after = with_row(clues, guess, row)
            fit = [bool(fits(mode, (words[word],), after)) for word in sample]
            kept.append(max(shares @ fit, belief.shares[answer]))
            wins.append(solves(row))
        left = np.where(wins, 0.0, (np.array(kept) * len(belief.counted)).clip(1))
        chance = float(belief.shares[words.index(guess)]) if guess in words else 0.0
        return Forecast(odds, np.array(kept), left, chance)


def _sample(belief: Belief, size: int) -> tuple[list[int], Shares]:
    """Up to `size` places in `belief`, spread by weight, and the share that each stands for."""
    if len(belief.words) <= size:
        return list(range(len(belief.words))), belief.shares
    picks = belief.shares.cumsum().searchsorted((np.arange(size) + 0.5) / size)
    places, times = np.unique(picks, return_counts=True)
    return places.tolist(), times / size
