"""Whether the coach can be right about a mode, and what it may assume of the mode's rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from zebradoodle._errors import PluginError, ZebradoodleError
from zebradoodle._messages import Message
from zebradoodle._messages import coach as say
from zebradoodle._plugins.blame import blamed_on
from zebradoodle._rules import decks, engine
from zebradoodle._rules.dealing import seeded_puzzle, spare_answers
from zebradoodle._rules.game import first_rows, rule
from zebradoodle._rules.mode import Mode
from zebradoodle._rules.position import MOST_SHOWN, Position
from zebradoodle._rules.proof import answer_can_be_played

_TRIAL_GUESSES = 6


def has_own(mode: Mode, *rules: str) -> bool:
    """Whether the mode's game overrides any of these methods."""
    return not mode._rulebook.changed.isdisjoint(rules)


def why_uncoachable(mode: Mode) -> str | None:
    """Why `mode` cannot be coached, or None if it can. This loads no NumPy."""
    return mode._rulebook.remember(_tried)


@contextmanager
def trying(mode: Mode) -> Iterator[None]:
    """The coach tries words that no game would, so what a mode raises then is not its failure."""
    try:
        with blamed_on(mode.name):
            yield
    except PluginError as error:
        raise ZebradoodleError(say.TRIAL_FAILED(title=mode.title)) from error


def _uncoachable(mode: Mode) -> Message | None:
    """A game with rows of its own gets a trial."""
    if not decks.is_listed(mode):
        return say.TOO_MANY_ANSWERS(title=mode.title)
    if mode.more_is_better or has_own(mode, "outcome") or not answer_can_be_played(mode):
        return say.OTHER_GOAL(title=mode.title)
    if mode.boards > MOST_SHOWN:
        return say.TOO_MANY_BOARDS(title=mode.title)
    if mode.answers_per_board > 1 and (
        mode.boards * mode.answers_per_board > 2 or has_own(mode, "prompt")
    ):
        return say.TOO_MANY_HIDDEN(title=mode.title)
    if not has_own(mode, "play", "row", "fits"):
        return None
    puzzle = seeded_puzzle(mode, "trial")
    position = engine.begin(mode, puzzle)
    for guess in islice(spare_answers(mode, puzzle, "trial"), _TRIAL_GUESSES):
        if not engine.refusal(mode, position, guess):
            position = engine.play(mode, position, guess)
    return _mismatch(mode, position)


def require_coachable(mode: Mode, position: Position) -> None:
    """Raise unless the rows of `position` are ones that its answers could have given."""
    if reason := _mismatch(mode, position):
        raise ZebradoodleError(reason)


def _tried(mode: Mode) -> str | None:
    try:
        with trying(mode):
            return _uncoachable(mode)
    except ZebradoodleError as error:
        return error.message


def _mismatch(mode: Mode, position: Position) -> Message | None:
    fits = rule(mode.game, "fits")
    for board, hidden in zip(position.boards, position.hidden(), strict=True):
        # A mode may let a near miss win. The last row of a solved board is never reasoned from.
        clues = first_rows(position.clues(board), max(0, len(board.rows) - board.solved))
        if not fits(mode, hidden, clues):
            return say.MARKS_DO_NOT_FOLLOW(title=mode.title)
    return None
