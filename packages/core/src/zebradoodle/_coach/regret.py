"""What a guess costs against best play, in guesses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from zebradoodle._coach.advice import Adviser
from zebradoodle._coach.forecast import Forecast
from zebradoodle._coach.results import Regret
from zebradoodle._coach.search import LOSS, Cost
from zebradoodle._coach.situation import Situation
from zebradoodle._coach.strategy import IN_REVIEW, THOROUGH, Strategy
from zebradoodle._coach.table import Indices


class Judge:
    """Judges guesses at one adviser's puzzles. Best play may use any legal guess.

    For a player who waits, a `quick` judge searches less. On a board that is too large to search,
    it takes the adviser's guess for the best.
    """

    def __init__(self, adviser: Adviser, *, quick: bool) -> None:
        self._adviser, self._lexicon, self._quick = adviser, adviser.lexicon, quick
        self._strategy = Strategy(adviser.lexicon, IN_REVIEW if quick else THOROUGH)
        self._least, self._cost = lru_cache(256)(self._find_least), lru_cache(256)(self._find_cost)

    def regret(self, situation: Situation, guess: str) -> Regret:
        """Over the listed answers that fit, each as likely as another."""
        lexicon, mode = self._lexicon, self._lexicon.mode
        listed = replace(situation, off_list=False)
        alone = mode.boards == mode.answers_per_board == 1 and mode.game.fixed_answers
        size = len(lexicon.candidates(*listed.boards)) if alone else 0
        if not (size and lexicon.foresees(listed.difficulty) and self._strategy.affords(size)):
            return Regret(1 - share_of_best(self._adviser, situation, guess), exact=False)
        least, cost = self._least(listed), self._cost(listed, guess)
        lost, guesses = divmod(cost.total, LOSS)
        fewest_lost, fewest = divmod(min(least.total, cost.total), LOSS)
        # A lost game would have needed another guess at least, and no guess saved makes up for it.
        extra = lost - fewest_lost + max(0, guesses - fewest)
        return Regret(extra / size, exact=least.proven and cost.proven and lexicon.is_whole)

    def _find_least(self, situation: Situation) -> Cost:
        likely = self._adviser.guesses(situation) if self._quick else []
        return self._strategy.least_cost(situation, *self._words(situation), likely)

    def _find_cost(self, situation: Situation, guess: str) -> Cost:
        return self._strategy.cost(situation, *self._words(situation), guess)

    def _words(self, situation: Situation) -> tuple[Indices, Indices]:
        pool = self._lexicon.playable(self._lexicon.everything, situation)
        return self._lexicon.candidates(*situation.boards), pool


def share_of_best(adviser: Adviser, situation: Situation, guess: str) -> float:
    """What `guess` is worth by one turn's look ahead, as a share of the adviser's guess."""
    played = [it for it in adviser.forecasts(guess, situation) if it]
    best = next(iter(adviser.guesses(situation)), None)
    # Known answers may be played in any order.
    if guess == best or any(forecast.chance > 1 - 1e-9 for forecast in played):
        return 1
    ours = [it for it in adviser.forecasts(best, situation) if it] if best else []
    worth, most = (_worth(adviser, situation, forecasts) for forecasts in (played, ours))
    return worth / max(most, worth) if worth > 1e-9 else 0


def _worth(adviser: Adviser, situation: Situation, forecasts: Sequence[Forecast]) -> float:
    """The boards that a guess can expect to solve, plus its bits if a turn is left to use them."""
    worth, fixed = sum(it.chance for it in forecasts), adviser.mode.game.fixed_answers
    if situation.turns == 1:
        return worth
    return worth + sum(it.bits if fixed else it.least_bits for it in forecasts)
