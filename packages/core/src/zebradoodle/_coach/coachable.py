"""Whether a mode's marks can be reasoned about."""

from zebradoodle._coach.clues import trail_of
from zebradoodle._errors import ZebradoodleError
from zebradoodle._rules import engine
from zebradoodle._rules.dealing import seeded_puzzle
from zebradoodle._rules.engine import Position
from zebradoodle._rules.game import Game
from zebradoodle._rules.mode import Mode

_TRIAL_GUESSES = 6


def has_own_play(mode: Mode) -> bool:
    return type(mode.game).play is not Game.play


def uncoachable(mode: Mode) -> str | None:
    """Why the mode cannot be coached, or None. A game with its own rules gets a trial."""
    if not has_own_play(mode):
        return None
    position = engine.begin(mode, seeded_puzzle(mode, "trial"))
    words = [word for word in mode.dictionary.answers if len(word) == position.puzzle.width]
    for word in words[:: 1 + len(words) // _TRIAL_GUESSES]:
        guess = mode.dictionary.alphabet.read(word)
        if not engine.refusal(mode, position, guess):
            position = engine.play(mode, position, guess)
    return _mismatch(mode, position)


def require_coachable(mode: Mode, position: Position) -> None:
    if reason := _mismatch(mode, position):
        raise ZebradoodleError(reason)


def _mismatch(mode: Mode, position: Position) -> str | None:
    for index, board in enumerate(position.boards):
        for guess, row in trail_of(position, index):
            if tuple(mode.scorer(guess, board.answer)) != row:
                return f"{mode.title} can't be coached: its marks don't follow from its answers"
    return None
