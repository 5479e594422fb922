"""The part of coach.py that times hints and reviews, through the service as a front end does.

    python benchmarks/coach_play.py MODE [GAMES]

A seeded, careless player makes random legal guesses, which leaves the coach more to search
than a good player would. A hint is taken in full at every turn, and every game is reviewed.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from zebradoodle._service import Service


def milliseconds(action: Callable[[str], object], game: str) -> float:
    start = time.perf_counter()
    action(game)
    return 1000 * (time.perf_counter() - start)


def measure(service: Service, name: str, games: int) -> dict[str, float]:
    mode, chance = service.modes.get(name), random.Random(0)
    answers = list(mode.dictionary.answers)
    guesses = list(getattr(mode.dictionary, "guesses", answers))
    hints, reviews = [], []
    for _ in range(games):
        view = service.player.start(name, "custom", answers=chance.sample(answers, mode.boards))
        while view["status"] == "playing":
            hints.append(sum(milliseconds(service.player.hint, view["id"]) for _ in range(2)))
            view = service.player.guess(view["id"], chance.choice(guesses))
        # Another game is reviewed, so that the review finds none of the hints' work done.
        view = service.player.start(name, "custom", answers=chance.sample(answers, mode.boards))
        while view["status"] == "playing":
            view = service.player.guess(view["id"], chance.choice(guesses))
        reviews.append(milliseconds(service.coach.review, view["id"]))
    cold, *hints = hints
    return {
        "first hint": cold,
        "hint median": statistics.median(hints),
        "hint worst": max(hints),
        "review median": statistics.median(reviews),
        "review worst": max(reviews),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        games = int(sys.argv[2]) if len(sys.argv) > 2 else 30
        figures = measure(Service(Path(home)), sys.argv[1], games)
    print(json.dumps({label: round(figure) for label, figure in figures.items()}))
