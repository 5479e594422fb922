"""What follows from a mode's declaration. It is worked out once, so that a turn costs little."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from zebradoodle._alphabets.alphabet import Alphabet, is_plain
from zebradoodle._errors import ProtocolError
from zebradoodle._game.marks import Mark, canonical_names
from zebradoodle._game.puzzle import Difficulty
from zebradoodle._guessing.display import Display
from zebradoodle._guessing.position import MOST_SHOWN
from zebradoodle._guessing.rows import Row, checked_row, score
from zebradoodle._guessing.rules import Game

if TYPE_CHECKING:
    from zebradoodle._guessing.mode import Mode

_T = TypeVar("_T")
# Play seldom meets a pair twice, so it would pay for the cache and get nothing back.
_score = score.__wrapped__


class Rulebook:
    """A mode's `_rulebook`, and the only code that asks which rules a `Game` overrides.

    Overriding a rule withdraws what the usual one promised, until the mode declares it again.
    """

    def __init__(self, mode: "Mode") -> None:
        def overrides(*rules: str) -> bool:
            return any(getattr(type(mode.game), rule) is not getattr(Game, rule) for rule in rules)

        self.mode = mode
        # Reading a field of a pydantic model takes several times as long as this.
        self.dictionary, self.scorer, self.game = mode.dictionary, mode.scorer, mode.game
        self.same_width, self.budget = mode.same_width, mode.budget
        self.hidden_words = mode.boards * mode.answers_per_board
        self.usual_game = type(mode.game) is Game
        self.replays = overrides("play")
        """Whether the whole game is played again at each guess."""
        self.own_deal = overrides("deal")
        self.own_opening = overrides("opening")
        self.own_row = overrides("row")
        self.own_fits = overrides("fits")
        self.own_known = overrides("known")
        self.own_goal = overrides("outcome")
        self.solved_by_last_row = not overrides("solved")
        self.refuses_only_repeats = not overrides("refusal")
        self.reads_clues = overrides("refusal", "row", "solved", "fits", "known")
        self.reads_prompt = self.reads_clues and overrides("prompt")
        by_scorer = not (self.own_row or self.replays)
        self.usual_rows = mode.scorer is score and by_scorer
        self.usual_marks = self.usual_rows or mode.usual_marks
        """Whether correct, present and absent mean what they usually do."""
        self.tells_tiles = mode.same_width and (
            self.own_known or (self.usual_marks and mode.answers_per_board == 1)
        )
        """Whether the rows can prove that the answer has a tile."""
        explained = not mode.marks or bool(mode.columns) or not set(Mark).issuperset(mode.marks)
        self.honest_fits = self.own_fits or self.usual_marks or (explained and by_scorer)
        """Whether `Game.fits` knows no more than a player. Marks that may be lies would tell it."""
        self.allows_answer = bool(mode.game.allows_answer) or self.refuses_only_repeats
        self._names = canonical_names(Display(marks=tuple(mode.marks)).names())
        self.remembered: dict[object, Any] = {}

    @cached_property
    def levels(self) -> tuple[Difficulty, ...]:
        """The difficulties that the mode asks for and that can be enforced, easiest first."""
        # A guess is one word, so it can't be asked to be the two answers of a board.
        ultra = self.honest_fits and self.mode.answers_per_board == 1
        able: dict[Difficulty, bool] = {"hard": self.tells_tiles, "ultra": ultra}
        wanted = self.mode.difficulties if self.allows_answer else ()
        return "normal", *(level for level in able if able[level] and level in wanted)

    @cached_property
    def usual_rules(self) -> bool:
        """Whether it differs from Wordle only in its words, its numbers and any prompt."""
        mode, own = self.mode, type(self.game)
        rules = (name for name in vars(Game) if not name.startswith("_") and name != "prompt")
        return (
            all(getattr(own, rule) is getattr(Game, rule) for rule in rules)
            and self.usual_rows
            and self.display.marks == Display().marks
            and mode.same_width
            and not (mode.columns or mode.more_is_better)
            and mode.answers_per_board == 1
            and mode.boards <= MOST_SHOWN
        )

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
        if scorer is not score:
            return checked_row(scorer(tiles, hidden), self._names, len(tiles), guess == answer)
        if len(tiles) != len(hidden):
            raise ProtocolError("the usual scorer can't mark a guess of another width")
        return _score(tiles, hidden)

    def checked(self, row: object, guess: str, answers: Sequence[str]) -> Row:
        """A row that the mode's game gave for `guess`."""
        return checked_row(row, self._names, len(self.tiles(guess)), guess in answers)


def once_per_mode(work: Callable[["Mode"], _T]) -> Callable[["Mode"], _T]:
    """Like `functools.cache`, but a result lasts only as long as its mode."""

    def remembered(mode: "Mode") -> _T:
        results: dict[object, _T] = mode._rulebook.remembered
        if work not in results:
            results[work] = work(mode)
        return results[work]

    return remembered
