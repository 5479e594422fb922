"""Some words to spell, and what has been typed for them. A missed word goes to the back."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from zebradoodle_modes._list_games.spell.letters import is_right


class Attempt(NamedTuple):
    word: str
    typed: str
    right: bool


class Sitting(NamedTuple):
    words: tuple[str, ...]
    waiting: tuple[str, ...]
    """The first of these is being asked."""
    attempts: tuple[Attempt, ...] = ()
    gave_up: bool = False

    @classmethod
    def of(cls, words: Sequence[str]) -> Self:
        return cls(tuple(words), tuple(words))

    def after(self, typed: str) -> Self:
        word, others = self.waiting[0], self.waiting[1:]
        attempt = Attempt(word, typed, is_right(typed, word))
        waiting = others if attempt.right else (*others, word)
        return self._replace(waiting=waiting, attempts=(*self.attempts, attempt))

    def by_word(self) -> dict[str, list[Attempt]]:
        """Every word, even if it has not been asked."""
        found: dict[str, list[Attempt]] = {word: [] for word in self.words}
        for attempt in self.attempts:
            found[attempt.word].append(attempt)
        return found

    def known(self) -> list[str]:
        """The words that were right first time."""
        return [word for word, attempts in self.by_word().items() if attempts and attempts[0].right]
