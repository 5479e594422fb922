"""Which four-letter words are a step apart, and the shortest ways between them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from zebradoodle import Chance
from zebradoodle_modes import english
from zebradoodle_puzzles._stock import one_of

WORDS = english(4)
FAIR_STEPS = range(4, 7)


def fair_pair(chance: Chance) -> tuple[str, str]:
    """A start and an end with no letter in place, and a shortest ladder of everyday words."""
    pool, end = chance.pool(WORDS.answers), one_of(_ends(), chance, "ladder")
    while not (starts := _starts(end, pool)):
        end = chance.choice(pool)
    return chance.choice(starts), end


def _starts(end: str, words: Sequence[str]) -> list[str]:
    fair = {w for w, (steps, rare, _) in _ways_to(end).items() if steps in FAIR_STEPS and not rare}
    return [word for word in words if word in fair and all(map(str.__ne__, word, end))]


@cache
def _ends() -> list[str]:
    """Words that can be reached in several everyday ways, so that the last step is no needle."""
    everyday = set(WORDS.answers)
    return [word for word in WORDS.answers if len(_neighbours(word) & everyday - {word}) >= 4]


def shortest(start: str, end: str) -> list[str]:
    """The steps of a shortest ladder, with as few rare words as may be. Empty if there is none."""
    found, steps = _ways_to(end), [start]
    if start not in found:
        return []
    while steps[-1] != end:
        steps.append(found[steps[-1]][2])
    return steps[1:]


@lru_cache(maxsize=8)
def _ways_to(end: str) -> dict[str, tuple[int, int, str]]:
    """For each word that can reach `end`: the steps, the rare words on the way, and the next."""
    everyday, found, level = set(WORDS.answers), {end: (0, 0, end)}, [end]
    while level:
        further: dict[str, tuple[int, int, str]] = {}
        for word in level:
            steps, rare, _ = found[word]
            way = steps + 1, rare + (word not in everyday), word
            for other in _neighbours(word).difference(found):
                further[other] = min(way, further.get(other, way))
        found |= further
        level = list(further)
    return found


@cache
def _neighbours(word: str) -> frozenset[str]:
    return frozenset(other for pattern in _patterns(word) for other in _by_pattern()[pattern])


@cache
def _by_pattern() -> dict[str, list[str]]:
    words = defaultdict(list)
    for word in WORDS.guesses:
        for pattern in _patterns(word):
            words[pattern].append(word)
    return words


def _patterns(word: str) -> list[str]:
    return [f"{word[:place]}_{word[place + 1 :]}" for place in range(len(word))]
