"""A mode's words for one kind of puzzle, and which of them fit a board's clues."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from zebradoodle._alphabets.alphabet import unknown
from zebradoodle._coach.budget import timed
from zebradoodle._coach.legality import stay_legal
from zebradoodle._coach.shortcuts import fastest_table
from zebradoodle._coach.situation import Given, Situation, with_given
from zebradoodle._coach.splits import Figures
from zebradoodle._coach.table import Indices, ScorerTable, Table, UsualTable
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._guessing import reading
from zebradoodle._guessing.dictionary import MAX_WIDTH
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.position import MOST_SHOWN
from zebradoodle._guessing.rows import Row, score
from zebradoodle._guessing.rules import Clues, first_rows, next_row
from zebradoodle._messages import coach as say

_STRIDE = 32


class Tiers(NamedTuple):
    """Each is sorted, so that advice does not depend on the order of a list."""

    answers: list[str]
    everyday: list[str]
    """The other guesses that the coach may offer."""
    rare: list[str]


def tiers_of(mode: Mode, width: int) -> Tiers:
    """The mode's legal words that a puzzle of this width could take."""
    dictionary = mode.dictionary
    answers = _legal(mode, _spelt(mode, dictionary.answers, width))
    everyday = _legal(mode, _spelt(mode, getattr(dictionary, "suggestions", ()), width) - answers)
    rare = _spelt(mode, getattr(dictionary, "guesses", ()), width) - answers - everyday
    return Tiers(sorted(answers), sorted(everyday), sorted(rare))


class Lexicon:
    """Three nested tiers: the answers, the everyday words, and every listed guess.

    Each tier is the first so many of `words`. Every word has the `given` tiles.
    """

    def __init__(self, mode: Mode, tiers: Tiers, width: int, given: Given = ()) -> None:
        self.mode, self._width, book = mode, width, mode._rulebook
        answers, everyday, rare = (with_given(mode, tier, given) for tier in tiers)
        if not answers:
            template = say.NO_SUCH_ANSWERS if tiers.answers else say.NO_ANSWERS_OF_WIDTH
            raise ZebradoodleError(template(title=mode.title, width=width))
        self.words = [*answers, *everyday, *rare]
        self.everything = np.arange(len(self.words))
        self.everyday = self.everything[: len(answers) + len(everyday)]
        self.answers = self.everything[: len(answers)]
        self.plain = not (book.own_row or book.own_fits)
        """Whether a word fits just when the scorer gives it the same rows."""
        self.may_lie = book.own_fits
        self.any_hand = not book.own_deal
        """Whether the mode deals any answers together."""
        # Where rows may lie, guesses are compared by what they would tell if they did not.
        by_scorer = self.may_lie or not book.own_row or mode.answers_per_board > 1
        self._exact: UsualTable | ScorerTable
        if by_scorer and mode.scorer is score and mode.same_width and width <= MAX_WIDTH:
            self._exact = UsualTable(self.words, book.tiles)
        else:
            self._exact = ScorerTable(self.words, timed(mode.row if by_scorer else self._first_row))
        self.usual = isinstance(self._exact, UsualTable) and not book.reads_clues
        """Whether the words alone decide what is best to play, with no rule of the mode's own."""
        self._fitting = lru_cache(4096)(self._find_fitting)

    @cached_property
    def table(self) -> Table:
        """For comparing guesses."""
        if isinstance(self._exact, UsualTable):
            return self._exact
        return fastest_table(self._exact, self.mode._rulebook.tiles)

    @cached_property
    def weights(self) -> Figures | None:
        """How likely each word is as an answer that someone chose, if the dictionary says.

        A last resort has a minus sign.
        """
        if not (weights := getattr(self.mode.dictionary, "weights", None)):
            return None
        listed = np.array([weights.get(word, 1) for word in self.words], np.float32)
        return np.nan_to_num(listed)

    @property
    def is_whole(self) -> bool:
        """Whether `table` has every legal guess, and rests on no trial."""
        return self.table is self._exact and hasattr(self.mode.dictionary, "guesses")

    def rarities(self) -> list[str]:
        """The words beyond the everyday ones that are fit to name, likeliest first."""
        if (weights := self.weights) is None:
            return []
        rare = self.everything[len(self.everyday) :]
        rare = rare[(-weights[rare]).argsort(kind="stable")]
        return [self.words[word] for word in rare[weights[rare] > 0].tolist()]

    def fitting(self, tier: Indices, clues: Clues) -> Indices:
        """The words of a tier that could be the answer of a board with these clues."""
        return self._fitting(len(tier), clues)

    def candidates(self, clues: Clues) -> Indices:
        """The answers that fit. If none does, the answer was chosen from a wider tier."""
        for tier in (self.answers, self.everyday, self.everything):
            if len(found := self.fitting(tier, clues)):
                break
        return found

    def foresees(self, difficulty: Difficulty) -> bool:
        """Whether the table alone says which guesses will be legal, and what they will tell."""
        book = self.mode._rulebook
        if not (self.plain and book.refuses_only_repeats and book.solved_by_last_row):
            return False
        usual = isinstance(self._exact, UsualTable) and not book.own_known
        return usual or difficulty != "hard"

    def playable(self, words: Indices, situation: Situation) -> Indices:
        """Those of `words` that the rules and the difficulty allow now."""
        mode, difficulty = self.mode, situation.difficulty
        if not self.foresees(difficulty):
            # Elsewhere a repeated guess tells nothing, and so is never chosen.
            words = words[[self.words[word] not in situation.played for word in words.tolist()]]
        if difficulty != "normal":
            allowed = np.zeros(len(self.words), np.bool_)
            for clues in situation.boards:
                allowed[self._keeping_to(difficulty, words, clues)] = True
            words = words[allowed[words]]
        if not mode._rulebook.refuses_only_repeats:
            refusal, boards = timed(mode.game.refusal), situation.boards
            spelt = (self.words[word] for word in words.tolist())
            words = words[[not all(refusal(mode, w, clues) for clues in boards) for w in spelt]]
        return words

    def _keeping_to(self, difficulty: Difficulty, words: Indices, clues: Clues) -> Indices:
        if self.foresees(difficulty):
            for guess, row in clues:
                pattern = self._exact.pattern(row)
                words = words[stay_legal(self._exact, difficulty, words, guess, pattern)]
            return words
        if difficulty == "ultra":
            return np.intersect1d(words, self.fitting(self.everything, clues))
        known, split = reading.known(self.mode, clues, self._width), self.mode._rulebook.tiles
        return words[[reading.holds(known, split(self.words[word])) for word in words.tolist()]]

    def _find_fitting(self, size: int, clues: Clues) -> Indices:
        # Very many boards would push each other's earlier turns out of the cache.
        if not (rows := len(clues.rows)) or self.mode.boards > MOST_SHOWN:
            return self.narrowed(self.everything[:size], clues)
        # Most clues extend the last turn's. Long ones recurse in strides, to spare the stack.
        known = rows - 1 if rows <= _STRIDE else (rows - 1) // _STRIDE * _STRIDE
        return self.narrowed(self._fitting(size, first_rows(clues, known)), clues, known)

    def narrowed(self, words: Indices, clues: Clues, known: int = 0) -> Indices:
        """Those of `words` that fit `clues`, given that they fit the first `known` rows."""
        if clues.rows and not self.plain:
            mode, fits = self.mode, timed(self.mode.game.fits)
            return words[[bool(fits(mode, (self.words[w],), clues)) for w in words.tolist()]]
        for guess, row in zip(clues.guesses[known:], clues.rows[known:], strict=True):
            words = words[self._exact.column(guess, words) == self._exact.pattern(row)]
        return words

    def _first_row(self, guess: str, answer: str) -> Row:
        return next_row(self.mode.game, self.mode, guess, (answer,), Clues())


def _spelt(mode: Mode, words: Iterable[str], width: int) -> set[str]:
    """The words of this width as the alphabet reads them, less any that it cannot spell."""
    alphabet, found = mode.dictionary.alphabet, set(words)
    joined = "".join(found)
    if set(joined) <= set(alphabet.keys) and len(alphabet.split(joined)) == len(joined):
        # Every character is a tile, as in most lists, so no word need be read by itself.
        return {word for word in found if len(word) == width or (word and not mode.same_width)}
    read = {word for word in map(alphabet.read, found) if word and not unknown(alphabet, word)}
    return {word for word in read if not mode.same_width or len(alphabet.split(word)) == width}


def _legal(mode: Mode, words: set[str]) -> set[str]:
    return {word for word in words if not mode.dictionary.refusal(word)}
