"""Advice for a person: quick, and drawn only from the words that are fit to offer."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from zebradoodle._coach.clues import Clues, Trail
from zebradoodle._coach.lexicon import Lexicon
from zebradoodle._coach.opener_cache import cached_openers
from zebradoodle._coach.results import Candidates, Suggestion
from zebradoodle._coach.splits import information
from zebradoodle._coach.strategy import IN_PLAY, Strategy
from zebradoodle._coach.table import Indices
from zebradoodle._rules.mode import Mode

SUGGESTIONS = 5
_WORDS_SHOWN = 20


class Adviser:
    """Coaches one mode at one width."""

    def __init__(self, mode: Mode, width: int, folder: Path | None) -> None:
        self.mode = mode
        self.lexicon = Lexicon(mode, width)
        self._folder = folder
        self._strategy = Strategy(mode, self.lexicon, self.lexicon.everyday, IN_PLAY)
        self._openers = cache(self._find_openers)

    def candidates(self, trail: Trail) -> Candidates:
        lexicon = self.lexicon
        found = lexicon.candidates(trail)
        shown = found[found < len(lexicon.everyday)][:_WORDS_SHOWN]
        listed = bool(len(found) and found[0] < len(lexicon.answers))
        return Candidates(len(found), tuple(self._spelt(shown.tolist())), listed=listed)

    def guesses(self, clues: Clues, boards: Sequence[Indices], count: int) -> list[str]:
        """Up to `count` guesses, best first. None, if no everyday word is of any use."""
        if not any(clues.boards) and all(len(b) == len(self.lexicon.answers) for b in boards):
            return self._openers(clues)[:count]
        return self._spelt(self._strategy.guesses(clues, boards, count))

    def suggestions(self, clues: Clues, count: int) -> list[Suggestion]:
        # A board that no listed word fits is left to the player.
        boards = [b for b in map(self.lexicon.candidates, clues.boards) if len(b)]
        guesses = self.guesses(clues, boards, count) if boards else []
        return [self._suggestion(guess, boards) for guess in guesses]

    def _suggestion(self, guess: str, boards: Sequence[Indices]) -> Suggestion:
        table = self.lexicon.table
        possible, bits, left = False, 0.0, 0.0
        for board in boards:
            column = table.column(guess, board)
            _, sizes = np.unique(column[column != table.win], return_counts=True)
            possible |= table.win in column
            bits += float(information(column[:, None])[0])
            left += float(sizes @ (sizes / len(board)))
        return Suggestion(guess, possible, round(bits, 2), round(left, 2))

    def _find_openers(self, clues: Clues) -> list[str]:
        lexicon = self.lexicon

        def find() -> list[str]:
            boards = [lexicon.answers] * len(clues.boards)
            return self._spelt(self._strategy.guesses(clues, boards, SUGGESTIONS))

        # A mode's own scorer may change while its words stay the same.
        if self._folder is None or not lexicon.table.two_pass:
            return find()
        offered = lexicon.words[: len(lexicon.everyday)]
        rules = clues, self.mode.boards, self.mode.game.fixed_answers
        key = f"{rules} {len(lexicon.answers)} {' '.join(offered)}"
        return cached_openers(self._folder, key, offered, find)

    def _spelt(self, words: list[int]) -> list[str]:
        return [self.lexicon.words[word] for word in words]
