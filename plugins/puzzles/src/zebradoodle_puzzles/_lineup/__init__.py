"""The rules are `zebradoodle_modes.Lineup`; these are its puzzles."""

from collections.abc import Sequence
from itertools import pairwise

from zebradoodle import Chance, Puzzle, hookimpl
from zebradoodle_modes import Lineup
from zebradoodle_puzzles._lineup.measures import MEASURES

ROUNDS = 40
"""How many puzzles each measure has."""


class FactLineup(Lineup):
    def deal(self, chance: Chance) -> Sequence[str]:
        pool = chance.pool(range(ROUNDS * len(MEASURES)))
        number = chance.choice(pool) if chance.day is None else pool[chance.day % len(pool)]
        measure = MEASURES[number % len(MEASURES)]
        return [str(measure.text), *measure.six(Chance(f"lineup|{number}"))]

    def values(self, measure: str, things: Sequence[str]) -> Sequence[str]:
        for known in MEASURES:
            if known.text == measure and known.facts.keys() >= set(things):
                values = [known.facts[thing] for thing in things]
                # A person's own order is theirs, and our values must not contradict it.
                if all(known.comes_before(*pair) for pair in pairwise(values)):
                    return list(map(known.show, values))
        return ()


@hookimpl
def zebradoodle_modes() -> list[Puzzle]:
    return [FactLineup(name="lineup", tags=["trivia", "timeline"])]
