"""The peer's half of coach.py. It runs in doddle's own environment, which needs numpy<2.

doddle ships the original game's two lists, and uses its entropy solver here.
"""

import json
import random
import sys
import time

from doddle import Doddle
from doddle.words import Word


def second_guess() -> dict[str, object]:
    doddle = Doddle(solver_type="entropy")
    guesses, answers = doddle.dictionary.words
    groups = doddle.histogram_builder.get_solns_by_score(answers, Word("SALET"))
    left = groups[doddle.scorer.score_word(Word("GLINT"), Word("SALET"))]
    return {"guess": str(doddle.engine.solver.get_best_guess(guesses, left).word)}


def boards(count: int, games: int) -> dict[str, object]:
    """Its table is built, and its code compiled, before the clock starts."""
    doddle = Doddle(solver_type="entropy", lazy_eval=False)
    answers = [Word(str(word)) for word in doddle.dictionary.common_words]
    deal = random.Random(0).sample
    doddle.simul_engine.run(deal(answers, 2), [])
    start = time.perf_counter()
    total = sum(doddle.simul_engine.run(deal(answers, count), []).rounds for _ in range(games))
    return {"mean": total / games, "seconds": (time.perf_counter() - start) / games}


if __name__ == "__main__":
    numbers = [int(argument) for argument in sys.argv[1:]]
    print(json.dumps(boards(*numbers) if numbers else second_guess()))
