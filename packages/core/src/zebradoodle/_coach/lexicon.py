"""A mode's words of one width, and which of them fit some clues."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from zebradoodle._coach.clues import Clues, Trail
from zebradoodle._coach.legality import stay_legal
from zebradoodle._coach.table import Indices, ScorerTable, Table, pattern_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules.dictionary import MAX_WIDTH
from zebradoodle._rules.marks import score
from zebradoodle._rules.mode import Mode

_STRIDE = 32


class Lexicon:
    """Three nested tiers: the answers, the everyday words, and every listed guess.

    Each tier is the first so many of `words`. Within one, words are sorted, so that
    advice does not depend on the order of a list.
    """

    def __init__(self, mode: Mode, width: int) -> None:
        dictionary = mode.dictionary
        answers = _legal(mode, _spelt(mode, dictionary.answers, width))
        if not answers or not 1 <= width <= MAX_WIDTH:
            raise ZebradoodleError(f"{mode.title} has no answers of length {width}")
        everyday = _spelt(mode, getattr(dictionary, "suggestions", ()), width) - answers
        everyday = _legal(mode, everyday)
        rare = _spelt(mode, getattr(dictionary, "guesses", ()), width) - answers - everyday
        self.words = [*sorted(answers), *sorted(everyday), *sorted(rare)]
        self.everything = np.arange(len(self.words))
        self.everyday = self.everything[: len(answers) + len(everyday)]
        self.answers = self.everything[: len(answers)]
        usual = mode.scorer is score
        self.table = Table(self.words) if usual else ScorerTable(self.words, mode.scorer)
        self._fitting = lru_cache(4096)(self._narrowed)

    @property
    def tiers(self) -> tuple[Indices, ...]:
        return self.answers, self.everyday, self.everything

    def fitting(self, tier: Indices, trail: Trail) -> Indices:
        """The words of a tier that would have given these marks."""
        return self._fitting(len(tier), trail)

    def candidates(self, trail: Trail) -> Indices:
        """The answers that fit. If none does, the answer was chosen from a wider tier."""
        for tier in self.tiers:
            if len(found := self.fitting(tier, trail)):
                break
        return found

    def playable(self, tier: Indices, clues: Clues) -> Indices:
        """The words of a tier that the difficulty allows on at least one board."""
        if clues.difficulty == "normal":
            return tier
        allowed = np.zeros(len(tier), np.bool_)
        for trail in clues.boards:
            words = tier
            for guess, row in trail:
                words = words[
                    stay_legal(self.table, clues.difficulty, words, guess, pattern_of(row))
                ]
            allowed[words] = True
        return tier[allowed]

    def _narrowed(self, size: int, trail: Trail) -> Indices:
        if not trail:
            return self.everything[:size]
        # Most trails extend the last turn's. Long ones recurse in strides, to spare the stack.
        known = len(trail) - 1 if len(trail) <= _STRIDE else (len(trail) - 1) // _STRIDE * _STRIDE
        words = self._fitting(size, trail[:known])
        for guess, row in trail[known:]:
            words = words[self.table.column(guess, words) == pattern_of(row)]
        return words


def _spelt(mode: Mode, words: Iterable[str], width: int) -> set[str]:
    """The words of this width as the alphabet reads them, less any that it cannot spell."""
    alphabet = mode.dictionary.alphabet
    found = {word for word in words if len(word) == width}
    if set("".join(found)).issubset(alphabet.symbols):
        return found
    symbols = set(alphabet.symbols)
    read = map(alphabet.read, found)
    return {word for word in read if len(word) == width and symbols.issuperset(word)}


def _legal(mode: Mode, words: set[str]) -> set[str]:
    return {word for word in words if not mode.dictionary.refusal(word)}
