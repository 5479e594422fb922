"""The part of coach.py that plays a mode by its hints alone, so from what a player can see.

    python benchmarks/coach_hints.py MODE GAMES

The games are the dailies from 1 January 2025, and nothing is saved. The first hint is timed in
CPU seconds, and includes loading NumPy and the words.
"""

import datetime as dt
import json
import sys
import time

from zebradoodle import Player


def measure(name: str, games: int) -> dict[str, float]:
    player, seconds, won, guesses = Player(save=False), [], 0, 0
    for day in range(games):
        view = player.start(name, date=dt.date(2025, 1, 1) + dt.timedelta(day))
        while view["status"] == "playing":
            start = time.process_time()
            guess = player.hint(view["id"], 2)["guess"]
            seconds.append(time.process_time() - start)
            view = player.guess(view["id"], guess) if guess else player.give_up(view["id"])
            assert view["error"] is None, view["error"]
        won += view["status"] == "won"
        guesses += len(view["guesses"])
    figures = {"won": won, "mean": guesses / games, "first": seconds[0], "slowest": max(seconds)}
    return {label: round(figure, 2) for label, figure in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], int(sys.argv[2]))))
