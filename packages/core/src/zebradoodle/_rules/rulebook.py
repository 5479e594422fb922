"""What is worked out once for each mode, so that a turn costs little."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from zebradoodle._errors import ProtocolError
from zebradoodle._rules.alphabet import Alphabet, is_plain
from zebradoodle._rules.game import changed_rules
from zebradoodle._rules.legend import Display, canonical_names
from zebradoodle._rules.marks import Row, checked_row, score

if TYPE_CHECKING:
    from zebradoodle._rules.mode import Mode

_T = TypeVar("_T")
# Play seldom meets a pair twice, so it would pay for the cache and get nothing back.
_score = score.__wrapped__


class Rulebook:
    """A mode's `_rulebook`. `changed` names the rules that its game overrides."""

    def __init__(self, mode: "Mode") -> None:
        self.mode = mode
        self.changed = changed_rules(mode.game)
        self.usual_rows = mode.scorer is score and self.changed.isdisjoint({"row", "play"})
        """Whether every row is the usual scorer's, against one answer."""
        self.needs_clues = not self.changed.isdisjoint({"row", "solved"})
        # Reading a field of a pydantic model takes several times as long as this.
        self.dictionary, self.scorer, self.same_width = (
            mode.dictionary,
            mode.scorer,
            mode.same_width,
        )
        self._names = canonical_names(Display(marks=tuple(mode.marks)).names())
        self._remembered: dict[object, Any] = {}

    @cached_property
    def alphabet(self) -> Alphabet:
        alphabet = self.mode.dictionary.alphabet
        if not isinstance(alphabet, Alphabet):
            raise ProtocolError(f"alphabet must be an Alphabet, not {type(alphabet).__name__}")
        return alphabet

    @cached_property
    def plain(self) -> bool:
        """Whether every tile is one character."""
        return is_plain(self.alphabet)

    @cached_property
    def display(self) -> Display:
        mode = self.mode
        return Display(
            mode.title,
            tuple(mode.marks),
            mode.present_colour,
            tuple(mode.columns),
            self.alphabet.direction,
            mode.same_width,
            mode.more_is_better,
        )

    def tiles(self, word: str) -> str | tuple[str, ...]:
        """`word` itself if each tile is one character, or else its tiles."""
        tiles = word if self.plain else self.alphabet.split(word)
        return word if len(tiles) == len(word) else tiles

    def row(self, guess: str, answer: str) -> Row:
        tiles: str | tuple[str, ...] = guess
        hidden: str | tuple[str, ...] = answer
        if not self.plain:
            tiles, hidden = self.alphabet.split(guess), self.alphabet.split(answer)
        scorer = self.scorer
        if scorer is score and len(tiles) == len(hidden):
            return _score(tiles, hidden)
        if scorer is score:
            raise ProtocolError("the usual scorer can't mark a guess of another width")
        return checked_row(scorer(tiles, hidden), self._names, len(tiles), guess == answer)

    def checked(self, row: object, guess: str, answers: Sequence[str]) -> Row:
        """A row that the mode's game gave for `guess`."""
        return checked_row(row, self._names, len(self.tiles(guess)), guess in answers)

    def remember(self, work: Callable[["Mode"], _T]) -> _T:
        """`work(mode)`, which is done only once."""
        if work not in self._remembered:
            self._remembered[work] = work(self.mode)
        result: _T = self._remembered[work]
        return result
