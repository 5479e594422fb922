"""The part of coach.py that follows `solve wordle` through answers that it is not told.

    python benchmarks/coach_outside.py ANSWERS

Each game plays the first suggestion, and gives back the marks. A game with no suggestion, or
with six wrong guesses, is lost and counts six.
"""

import json
import sys
import time
from collections import Counter
from functools import cache
from pathlib import Path

from zebradoodle import Mark, score
from zebradoodle.coach import Coach

BUDGET = 6
LETTERS = {Mark.CORRECT: "G", Mark.PRESENT: "Y", Mark.ABSENT: "B"}


def measure(answers: list[str]) -> dict[str, object]:
    coach, seconds = Coach("wordle"), []

    @cache
    def suggestion(rows: tuple[str, ...]) -> str | None:
        start = time.process_time()
        suggestions = coach.solve(rows).suggestions
        seconds.append(time.process_time() - start)
        return suggestions[0].guess if suggestions else None

    total, endings = 0, Counter[str]()
    for answer in answers:
        rows: tuple[str, ...] = ()
        guess = None
        while guess != answer and len(rows) < BUDGET and (guess := suggestion(rows)):
            rows += (f"{guess}:{''.join(LETTERS[mark] for mark in score(guess, answer))}",)
        total += len(rows) if guess == answer else BUDGET
        endings["won" if guess == answer else "lost" if guess else "no suggestion"] += 1
    return {
        "mean": round(total / len(answers), 4),
        **endings,
        "slowest": round(max(seconds[1:]), 2),
    }


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]).read_text(encoding="utf-8").upper().split())))
