"""How a waffle looks, and what is said of its words."""

from itertools import pairwise

from zebradoodle import (
    CustomMark,
    Ending,
    Mark,
    Meter,
    Part,
    Result,
    Scene,
    Swap,
    Table,
    Tile,
    Tiles,
    message,
)
from zebradoodle_modes import english
from zebradoodle_puzzles._waffle.grid import BUDGET, PLACES, WORDS, Swaps, marks_of, words_of

MARKS = [
    CustomMark("correct", "In the right place"),
    CustomMark("present", "In one of its words, but in another place"),
    CustomMark("absent", "Not needed in its words"),
]


def scene_of(state: Swaps, result: Result | None) -> Scene:
    swaps = len(state.grids) - 1
    meter = Meter(swaps, message("swaps"), BUDGET if swaps <= BUDGET else None)
    parts: list[Part] = [meter, _tiles(state.grids[-1], state.solution)]
    ending = result and _ending(state, result, meter)
    return Scene(parts, Swap(message("Swap two letters")), ending=ending)


def clue_for(at: int, solution: str) -> str:
    """The meaning of a word through a place, or else the letter that belongs there."""
    number = next(number for number, word in enumerate(WORDS) if at in word)
    column, row = PLACES[at][0], PLACES[at][1]
    if not (meaning := english(5).define(words_of(solution)[number])):
        return message("{place} should be {letter}.", place=PLACES[at], letter=solution[at])
    if number < 3:
        return message("The word in row {row}: {meaning}", row=row, meaning=meaning)
    return message("The word in column {column}: {meaning}", column=column, meaning=meaning)


def _tiles(grid: str, solution: str) -> Tiles:
    tiles = {
        place: Tile(letter, mark, locked=mark == Mark.CORRECT)
        for place, letter, mark in zip(PLACES, grid, marks_of(grid, solution), strict=True)
    }
    return Tiles(
        [[tiles.get(column + row) for column in "ABCDE"] for row in "12345"], by_place=True
    )


def _ending(state: Swaps, result: Result, meter: Meter) -> Ending:
    solution, perfect = state.solution, result.won and result.score == result.best
    if perfect:
        verdict = message(
            "Solved in {count} swap, the fewest possible.",
            "Solved in {count} swaps, the fewest possible.",
            count=result.score,
        )
    elif result.won:
        verdict = message(
            "Solved in {score} swaps. It can be done in {best}.",
            score=result.score,
            best=result.best,
        )
    else:
        verdict = message("The words were {words:and}.", words=words_of(solution))
    # One square for each swap, by how many letters it put right.
    right = [sum(map(str.__eq__, grid, solution)) for grid in state.grids[: BUDGET + 1]]
    squares = "".join("⬜🟨🟩"[after - before] for before, after in pairwise(right))
    meanings = Table([[word, english(5).define(word) or ""] for word in words_of(solution)])
    return Ending(
        verdict,
        [meter, _tiles(solution, solution), meanings],
        headline=message("Perfect!") if perfect else "",
        score=f"{result.score if result.won else 'X'}/{BUDGET}",
        squares=[squares[start : start + 5] for start in range(0, len(squares), 5)],
    )
