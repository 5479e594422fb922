"""Makes waffles that need exactly ten swaps, and whose first colours allow one solution."""

import importlib
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from zebradoodle import Chance, Mark
from zebradoodle_modes import english

_PACK = Path(__file__).resolve().parents[2] / "plugins/puzzles/src"
_PUZZLES = 1500
_SWAPS = 10
_MOST_USES = 12
_CORNERS_AND_CENTRE = (0, 4, 10, 16, 20)
_SCRAMBLES = 40
_FAMILIAR_WEIGHT = 850


def build() -> Iterator[tuple[str, list[str]]]:
    """Yield the name and lines of the file: a solution, and its start."""
    chance, uses, lines = Chance("waffle"), Counter[str](), list[str]()
    words = [word for word in english(5).answers if english(5).weights[word] >= _FAMILIAR_WEIGHT]
    while len(lines) < _PUZZLES:
        solution = _filled(chance, [word for word in words if uses[word] < _MOST_USES])
        starts = (_scrambled(chance, solution) for _ in range(_SCRAMBLES))
        if start := next((start for start in starts if _is_fair(start, solution)), None):
            uses.update(_grid().words_of(solution))
            lines.append(f"{solution} {start}")
    yield "waffles.txt", lines


@cache
def _grid() -> Any:
    """The pack's own rules. It need not be installed."""
    sys.path.insert(0, str(_PACK))
    return importlib.import_module("zebradoodle_puzzles._waffle.grid")


def _filled(chance: Chance, words: Sequence[str]) -> str:
    by_crossings = defaultdict(list)
    for word in words:
        by_crossings[word[::2]].append(word)
    while True:
        across = [chance.choice(words) for _ in range(3)]
        fitting = [by_crossings["".join(word[at] for word in across)] for at in (0, 2, 4)]
        if all(fitting) and len({*across, *(down := list(map(chance.choice, fitting)))}) == 6:
            upper, lower = ("".join(word[at] for word in down) for at in (1, 3))
            return across[0] + upper + across[1] + lower + across[2]


def _scrambled(chance: Chance, solution: str) -> str:
    """Ten swaps away, at most. The corners, the centre and up to two more letters stay."""
    loose = [at for at in range(len(solution)) if at not in _CORNERS_AND_CENTRE]
    loose = chance.shuffled(loose)[chance.below(3) :]
    cycles = [[loose.pop(), loose.pop()] for _ in range(len(loose) - _SWAPS)]
    for at in loose:
        chance.choice(cycles).append(at)
    source = {to: cycle[step - 1] for cycle in cycles for step, to in enumerate(cycle)}
    return "".join(solution[source.get(at, at)] for at in range(len(solution)))


def _is_fair(start: str, solution: str) -> bool:
    marks = _grid().marks_of(start, solution)
    # No colour may hang on which copy of a letter is counted first.
    backwards = _grid().marks_of(start[::-1], solution[::-1])[::-1]
    return (
        marks == backwards
        and 4 <= marks.count(Mark.PRESENT) <= 9
        and _grid().fewest_swaps(start, solution) == _SWAPS
        and _solutions(start, marks) == 1
    )


def _solutions(start: str, marks: Sequence[str]) -> int:
    """How many grids of legal guesses the colours allow. In doubt, a grid is counted."""
    fitting = [_fitting(start, marks, places) for places in _grid().WORDS]
    letters, found = Counter(start), 0
    for across in product(*fitting[:3]):
        down = [
            [word for word in words if word[::2] == "".join(each[at] for each in across)]
            for at, words in zip((0, 2, 4), fitting[3:], strict=True)
        ]
        for three in product(*down):
            found += Counter("".join([*across, *(word[1::2] for word in three)])) == letters
    return found


def _fitting(start: str, marks: Sequence[str], places: Sequence[int]) -> list[str]:
    loose = {letter for letter, mark in zip(start, marks, strict=True) if mark != Mark.CORRECT}
    wrong = [at for at in places if marks[at] != Mark.CORRECT]
    absent = {start[at] for at in wrong} - {start[at] for at in wrong if marks[at] == Mark.PRESENT}
    # A letter at a crossing may belong to the other word.
    present = {start[at] for at in places[1::2] if marks[at] == Mark.PRESENT}
    pattern = "".join(
        f"([{''.join(loose - absent - {start[at]})}])" if at in wrong else start[at]
        for at in places
    )
    found = re.finditer(pattern, _legal())
    return [match[0] for match in found if present.issubset(match.groups())]


@cache
def _legal() -> str:
    return "\n".join(english(5).guesses)
