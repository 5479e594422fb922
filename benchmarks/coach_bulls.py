"""The part of coach.py that plays Bulls and Cows, as a plugin's author would declare it.

Its 5,040 codes have four different digits. The proven least total is 26,274 guesses.
"""

import json
from dataclasses import asdict
from itertools import permutations

from zebradoodle import Cell, Mode, WordList
from zebradoodle.coach import Coach


def bulls_and_cows(guess: str, answer: str) -> tuple[Cell, Cell]:
    bulls = sum(ours == theirs for ours, theirs in zip(guess, answer, strict=True))
    return Cell(str(bulls)), Cell(str(len(set(guess) & set(answer)) - bulls))


if __name__ == "__main__":
    codes = WordList(map("".join, permutations("0123456789", 4)))
    mode = Mode(
        name="bulls", budget=10, dictionary=codes, scorer=bulls_and_cows, columns=["Bulls", "Cows"]
    )
    print(json.dumps(asdict(Coach(mode).bench())))
