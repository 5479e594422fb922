"""After Waffle: swap letters until six crossing words are right."""

import re
from collections.abc import Sequence

from zebradoodle import Chance, Hint, Puzzle, Refusal, Result, Scene, hookimpl, message
from zebradoodle_modes import english
from zebradoodle_puzzles._stock import lines_of, one_of
from zebradoodle_puzzles._waffle import grid
from zebradoodle_puzzles._waffle.grid import BUDGET, PLACES, Swaps
from zebradoodle_puzzles._waffle.scene import MARKS, clue_for, scene_of

WORDS = english(5)


class Waffle(Puzzle):
    def deal(self, chance: Chance) -> Sequence[str]:
        return one_of(lines_of("_waffle/words/waffles.txt"), chance, self.name).split()

    def chosen(self, answers: Sequence[str]) -> Sequence[str]:
        grids = list(map(WORDS.alphabet.read, answers))
        if [len(each) for each in grids] != [len(PLACES)] * 2:
            raise Refusal(message("Give the solution and the start, each as 21 letters"))
        solution, start = grids
        if reason := next(filter(None, map(WORDS.refusal, grid.words_of(solution))), None):
            raise Refusal(reason)
        if (
            sorted(start) != sorted(solution)
            or not 0 < grid.fewest_swaps(start, solution) <= BUDGET
        ):
            raise Refusal(message("The start must be from 1 to 15 swaps away from the solution"))
        return grids

    def start(self, answers: Sequence[str]) -> Swaps:
        return Swaps(answers[0], (answers[1],))

    def read(self, state: Swaps, text: str) -> str:
        return " ".join(re.findall(r"[A-Z]\d+|[^\s,-]+", text.upper()))

    def move(self, state: Swaps, move: str) -> Swaps:
        now, places = state.grids[-1], move.split()
        if len(places) != 2:
            raise Refusal(message("Name two places by column and row, such as B1 C2"))
        for place in places:
            if place not in PLACES:
                raise Refusal(message("There is no letter at {place}", place=place))
            if now[PLACES.index(place)] == state.solution[PLACES.index(place)]:
                raise Refusal(message("{place} is correct, so it stays", place=place))
        one, other = map(PLACES.index, places)
        if now[one] == now[other]:
            raise Refusal(message("Both are {letter}, so nothing would change", letter=now[one]))
        return state._replace(grids=(*state.grids, grid.swapped(now, one, other)))

    def give_up(self, state: Swaps) -> Swaps:
        return state._replace(gave_up=True)

    def result(self, state: Swaps) -> Result | None:
        won, swaps = state.grids[-1] == state.solution, len(state.grids) - 1
        if won or swaps >= BUDGET or state.gave_up:
            return Result(won, swaps, grid.fewest_swaps(state.grids[0], state.solution))
        return None

    def hint(self, state: Swaps) -> Hint:
        to, source = grid.best_swap(state.grids[-1], state.solution)
        return Hint(clue_for(to, state.solution), f"{PLACES[to]} {PLACES[source]}")

    def secrets(self, state: Swaps) -> list[str]:
        return [state.solution]

    def scene(self, state: Swaps) -> Scene:
        return scene_of(state, self.result(state))


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [
        Waffle(
            name="waffle",
            description="Swap letters until six crossing words are right.",
            rules=[
                "Three words go across and three go down. Swap two letters at a time.",
                "You have 15 swaps, and a dealt puzzle can be done in 10.",
                "A letter where two words cross may belong to either of them.",
            ],
            tags=["crossword", "swapping"],
            marks=MARKS,
            unit="swaps",
            play_on=True,
        )
    ]
