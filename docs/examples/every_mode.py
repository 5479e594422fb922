"""Play each installed mode from its text alone. Put your own model in place of `reply`."""

import random
import re
from contextlib import suppress

from zebradoodle import Refusal, deal, modes
from zebradoodle_modes import english


def reply(instructions, text):
    """A beginner, who picks at random but for the letters that are known to be absent."""
    if names := re.search(r"move is one of: (.*)\.", instructions):
        return random.choice(names[1].split("; "))
    if tiles := re.search(r"Name (4|all|the two)", text):
        names = re.findall(r"\b[A-Z]\d\b", text) or re.findall(r"\b[A-Z]{2,}\b", text)
        return ", ".join(random.sample(names, {"4": 4, "the two": 2}.get(tiles[1], len(names))))
    width = int(wide[1]) if (wide := re.search(r"([4-8]) tiles wide", text)) else 4
    if keys := re.search(r"these keys: ([^A].*)", instructions):
        return "".join(random.choices(keys[1].split(), k=width))
    absent = set("".join(re.findall(r"Keys:.*?([A-Z ]+) absent", text)))
    return min(random.sample(english(width).answers, 99), key=lambda word: len(absent & set(word)))


for name in modes():
    game = deal(name, seed=1, split="test")
    instructions, text = game.instructions, game.text()
    for _ in range(30):
        with suppress(Refusal):
            game = game.play(reply(instructions, text))
            text = game.text()
    print(f"{name:20} {len(game.view()['guesses']):3} moves  reward {game.give_up().reward:.2f}")
