"""A seeded Wordle and four guesses through the public API, beside a bare loop and TextArena.

    python benchmarks/api.py [--games 2000] [--rounds 15]

The floor seeds `random.Random`, picks an answer, checks each guess in a set and scores it in
plain Python. TextArena 0.7 is timed if it is installed, with our word lists in place of NLTK's.
Every game has a new seed and four new guesses, so that no cache helps. A ratio is the median of
the interleaved rounds' own, in CPU time.
"""

import argparse
import importlib.util
import random
import statistics
import sys
import time
import types
from collections.abc import Callable, Sequence
from functools import partial

from zebradoodle import GameState, deal
from zebradoodle_modes import english

ANSWERS = [word.lower() for word in english(5).answers]
LEGAL = {word.lower() for word in english(5).guesses}

Player = Callable[[int, Sequence[str]], object]


def floor(seed: int, guesses: Sequence[str]) -> None:
    answer = random.Random(seed).choice(ANSWERS)
    for guess in guesses:
        if guess not in LEGAL:
            raise ValueError(guess)
        marks = ["absent"] * 5
        unused = []
        for place in range(5):
            if guess[place] == answer[place]:
                marks[place] = "correct"
            else:
                unused.append(answer[place])
        for place in range(5):
            if marks[place] != "correct" and guess[place] in unused:
                marks[place] = "present"
                unused.remove(guess[place])


def ours(seed: int, guesses: Sequence[str]) -> None:
    game = deal("wordle", seed=seed)
    for guess in guesses:
        game = game.play(guess)


def ours_read(read: Callable[[GameState], object], seed: int, guesses: Sequence[str]) -> None:
    game = deal("wordle", seed=seed)
    for guess in guesses:
        game = game.play(guess)
        read(game)


def textarena() -> dict[str, Player]:
    # It would download NLTK's data on import.
    words = types.SimpleNamespace(words=lambda name="en": ANSWERS if name == "en-basic" else LEGAL)
    nltk = types.ModuleType("nltk")
    vars(nltk).update(download=lambda *_, **__: None, pos_tag=lambda ws: [(w, "NN") for w in ws])
    sys.modules.update({"nltk": nltk, "nltk.corpus": types.SimpleNamespace(words=words)})
    from textarena.envs.Wordle.env import WordleEnv

    env = WordleEnv()

    def play(observe: bool, seed: int, guesses: Sequence[str]) -> None:
        env.reset(1, seed=seed)
        for guess in guesses:
            env.step(f"[{guess}]")
            if observe:
                env.get_observation()
        assert len(env.state.game_state["guess_history"]) == len(guesses)

    return {"TextArena": partial(play, False), "TextArena, observed": partial(play, True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    players: dict[str, Player] = {
        "floor": floor,
        "ours": ours,
        "ours, with text": partial(ours_read, GameState.text),
        "ours, with views": partial(ours_read, GameState.view),
    }
    if importlib.util.find_spec("textarena"):
        players |= textarena()
    # None of these is an answer, so every game takes all four.
    wrong, chance = sorted(LEGAL.difference(ANSWERS)), random.Random(0)
    times: dict[str, list[float]] = {name: [] for name in players}
    for _ in range(options.rounds):
        for name, play in players.items():
            games = [
                (chance.getrandbits(30), chance.sample(wrong, 4)) for _ in range(options.games)
            ]
            began = time.process_time()
            for seed, guesses in games:
                play(seed, guesses)
            times[name].append((time.process_time() - began) / options.games)
    for name, each in times.items():
        ratio = statistics.median(a / b for a, b in zip(each, times["floor"], strict=True))
        print(f"{name:20}{1 / statistics.median(each):8,.0f} games a second{ratio:7.2f} × floor")


if __name__ == "__main__":
    main()
