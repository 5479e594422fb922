"""Finding the adviser for a situation, and keeping the last few."""

from functools import lru_cache, partial
from pathlib import Path

from zebradoodle._coach.advice import Adviser
from zebradoodle._coach.lexicon import Lexicon, tiers_of
from zebradoodle._coach.pairs import PairAdviser
from zebradoodle._coach.regret import Judge
from zebradoodle._coach.situation import Given, Situation
from zebradoodle._coach.table import UsualTable
from zebradoodle._coach.unlisted import unlisted_words
from zebradoodle._guessing.deals.decks import widest_guess
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.rows import Row
from zebradoodle._guessing.rules import Clues, next_row


class Advisers:
    """One mode's advisers: one for each width and set of given tiles, and `warm` at most."""

    def __init__(self, mode: Mode, folder: Path | None, warm: int | None = 4) -> None:
        self.mode, self._folder = mode, folder
        self._tiers = lru_cache(warm)(partial(tiers_of, mode))
        self._adviser = lru_cache(warm)(self._new)
        self.judge = lru_cache(warm)(Judge)
        self._unlisted = lru_cache(64)(partial(unlisted_words, mode))

    def of(self, situation: Situation) -> Adviser:
        """The adviser for `situation`, which knows unlisted words if only those could fit."""
        width, given = situation.width, situation.given
        adviser = self._adviser(width, given, ())
        lexicon = adviser.lexicon
        by_rule = not hasattr(self.mode.dictionary, "guesses") and self.mode.answers_per_board == 1
        if not (situation.off_list and by_rule and lexicon.plain):
            return adviser
        stuck = [clues for clues in situation.boards if not len(lexicon.candidates(clues))]
        if not stuck or not isinstance(lexicon.table, UsualTable):
            return adviser
        found = {word for clues in stuck for word in self._unlisted(clues, width)}
        return self._adviser(width, given, tuple(sorted(found)))

    def possible_rows(self, guess: str, clues: Clues) -> list[Row]:
        """The rows that `guess` could get next, each once."""
        mode = self.mode
        width = (
            len(mode.dictionary.alphabet.split(guess)) if mode.same_width else widest_guess(mode)
        )
        hands = self._adviser(width, (), ()).hands(guess, clues)
        return list(dict.fromkeys(next_row(mode.game, mode, guess, hand, clues) for hand in hands))

    def _new(self, width: int, given: Given, unlisted: tuple[str, ...]) -> Adviser:
        tiers = self._tiers(width)
        tiers = tiers._replace(everyday=[*tiers.everyday, *unlisted])
        kind = PairAdviser if self.mode.answers_per_board > 1 else Adviser
        return kind(Lexicon(self.mode, tiers, width, given), self._folder)
