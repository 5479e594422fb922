"""What a game of countries looks like."""

from math import pi
from typing import NamedTuple

from zebradoodle import (
    Cell,
    CustomMark,
    Ending,
    Meter,
    Outline,
    Part,
    Result,
    Scene,
    Table,
    TextBox,
    message,
)
from zebradoodle_puzzles._countries.atlas import EARTH_KM, Country, countries, shapes

GUESSES = 6
FOUND = CustomMark("correct", "The country in the picture")
_DIRECTIONS = [
    message("↑ north"),
    message("↗ north-east"),
    message("→ east"),
    message("↘ south-east"),
    message("↓ south"),
    message("↙ south-west"),
    message("← west"),
    message("↖ north-west"),
]
_ARROWS = ["⬆️", "↗️", "➡️", "↘️", "⬇️", "↙️", "⬅️", "↖️"]


class Search(NamedTuple):
    answer: Country
    guesses: tuple[Country, ...] = ()
    gave_up: bool = False


def scene_of(search: Search, result: Result | None) -> Scene:
    count = len(search.guesses)
    parts: list[Part] = [
        Meter(count, message("guesses"), GUESSES if count <= GUESSES else None),
        Outline(shapes(search.answer.name), message("The outline of the country")),
    ]
    if count:
        columns = [message("Guess"), message("Distance"), message("Direction")]
        parts.append(Table([_row(guess, search.answer) for guess in search.guesses], columns))
    names = [each.shown for each in countries()]
    return Scene(
        parts,
        TextBox(message("Country"), completions=names),
        prompt=message("Which country is this?"),
        ending=result and _ending(search, result),
    )


def _row(guess: Country, answer: Country) -> list[Cell | str]:
    if guess == answer:
        return [Cell(guess.shown, FOUND), "", ""]
    distance = message("{count:,} km", count=round(guess.kilometres_to(answer)))
    return [guess.shown, distance, _DIRECTIONS[guess.direction_to(answer)]]


def _squares(guess: Country, answer: Country) -> str:
    """Five squares that fill as a guess nears the answer, and the way to go."""
    if guess == answer:
        return "🟩" * 5 + "🎉"
    tenths = min(9, int(10 * (1 - guess.kilometres_to(answer) / (pi * EARTH_KM))))
    filled = "🟩" * (tenths // 2) + "🟨" * (tenths % 2)
    return filled.ljust(5, "⬜") + _ARROWS[guess.direction_to(answer)]


def _ending(search: Search, result: Result) -> Ending:
    name = search.answer.shown
    squares = [_squares(guess, search.answer) for guess in search.guesses]
    if not result.won:
        return Ending(message("The answer: {name}.", name=name), score="X/6", squares=squares)
    verdict = message(
        "You found {name} in {count} guess.",
        "You found {name} in {count} guesses.",
        name=name,
        count=result.score,
    )
    praises = {1: message("Perfect!"), GUESSES: message("Phew!")}
    headline = praises.get(result.score, message("Well done!"))
    return Ending(verdict, headline=headline, score=f"{result.score}/6", squares=squares)
