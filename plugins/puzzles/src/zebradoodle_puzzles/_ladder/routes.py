"""Which four-letter words are a step apart, and the shortest ways between them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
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
    fair, reached = set[str](), {end}
    for steps, ring in enumerate(_rings(end)[1 : FAIR_STEPS.stop], 1):
        reached = ring.intersection(_around(reached), WORDS.answers)
        if steps in FAIR_STEPS:
            fair.update(reached)
    return [word for word in words if word in fair and all(map(str.__ne__, word, end))]


@cache
def _ends() -> list[str]:
    """Words that can be reached in several everyday ways, so that the last step is no needle."""
    everyday = set(WORDS.answers)
    return [word for word in WORDS.answers if len(_neighbours(word) & everyday - {word}) >= 4]


def shortest(start: str, end: str) -> list[str]:
    """The steps of a shortest ladder, with as few rare words as may be. Empty if there is none."""
    rings, everyday = _rings(end), set(WORDS.answers)
    steps = next((steps for steps, ring in enumerate(rings) if start in ring), 0)
    # For each word so far along: the rare words on the best way to it, and that way.
    ways: dict[str, tuple[int, list[str]]] = {start: (0, [])}
    for ring in reversed(rings[:steps]):
        further: dict[str, tuple[int, list[str]]] = {}
        for word, (rare, way) in ways.items():
            for other in _neighbours(word) & ring:
                longer = rare + (other not in everyday), [*way, other]
                further[other] = min(longer, further.get(other, longer))
        ways = further
    return ways[end][1] if steps else []


@lru_cache(maxsize=8)
def _rings(end: str) -> list[set[str]]:
    """The words that are no step from `end`, then those one step away, and so on."""
    rings, seen = [{end}], {end}
    while ring := _around(rings[-1]) - seen:
        rings.append(ring)
        seen |= ring
    return rings


def _around(words: Iterable[str]) -> set[str]:
    return set[str]().union(*map(_neighbours, words))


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
