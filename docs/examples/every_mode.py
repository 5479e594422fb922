"""Play each installed mode from its text alone. Put your own model in place of `reply`."""

import random
import re
from contextlib import suppress

from zebradoodle import Refusal, deal, modes
from zebradoodle_modes import english


def reply(instructions, text):
    """A beginner, who picks at random: from the tiles, the rules' example, or English words."""
    if names := re.search(r"move is one of: (.*)\.", instructions):
        return random.choice(names[1].split("; "))
    if tiles := re.search(r"(.*?)\.?\nName (4|all|the two)", re.sub(r" \(.*?\)", "", text)):
        names = re.findall(r"\b(?:[A-Z]\d|[A-Z]{2,})\b", text) or tiles[1].split(", ")
        return ", ".join(random.sample(names, {"4": 4, "the two": 2}.get(tiles[2], len(names))))
    width = int(wide[1]) if (wide := re.search(r"([4-8]) tiles wide", text)) else 4
    words, shown = random.sample(english(width).answers, 99), set(re.findall(r"\b[A-Z]+\b", text))
    word = min(words, key=lambda each: len(set(each) - set("".join(shown))))
    return random.choice([word, *re.findall(r"Example\. ([^:]+)", instructions)])


for name in modes():
    game = deal(name, seed=1, split="test")
    instructions = game.instructions
    for _ in range(40):
        with suppress(Refusal):
            game = game.play(reply(instructions, game.text()))
    print(f"{name:20} {len(game.view()['guesses']):3} moves  reward {game.give_up().reward:.2f}")
