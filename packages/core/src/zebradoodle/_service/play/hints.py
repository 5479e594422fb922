"""Hints: the coach's in a guessing game, and the puzzle's own in any other."""

from collections.abc import Callable

from zebradoodle._coach.coachable import why_uncoachable
from zebradoodle._errors import ProtocolError, ZebradoodleError
from zebradoodle._game.blame import blamed_on
from zebradoodle._game.engine import Play
from zebradoodle._game.history import SavedGame
from zebradoodle._game.puzzle import Hint, Puzzle
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.nudges import nudge
from zebradoodle._lists.any_word import is_open_to_any
from zebradoodle._messages import play as say
from zebradoodle._messages import translatable
from zebradoodle._messages.coach import BAD_STEP
from zebradoodle._service import documents
from zebradoodle._service.service import Service
from zebradoodle._wording import printable


def can_hint(mode: Puzzle, game: Play) -> bool:
    """Whether a hint would be given or, once a guessing game is over, a review."""
    if isinstance(mode, Mode):
        return not (is_open_to_any(mode) or why_uncoachable(mode, game.state, hinting=game.open))
    return game.open and hasattr(mode, "hint")


def next_hint(
    service: Service,
    mode: Puzzle,
    game: SavedGame,
    step: int | None,
    progress: Callable[[float], object] | None,
) -> documents.Hint:
    """A turn's first hint is step 1, and later ones are step 2, unless a `step` is asked for."""
    if step not in (None, 1, 2):
        raise ZebradoodleError(BAD_STEP())
    if not game.play.open:
        raise ZebradoodleError(say.GAME_OVER())
    service.modes.require_hints(mode)
    step = step or min(2, game.hints.count(len(game.play.moves)) + 1)
    if not isinstance(mode, Mode):
        return own_hint(mode, game.play, step)
    hint = service.coach.hint(mode, game, step, progress)
    is_first = set(game.hints) <= {len(game.play.moves)}
    with blamed_on(mode.name):
        if step == 1 and (gentle := nudge(mode, game.play.state, is_first)):
            hint["text"] = say.SENTENCES(parts=[hint["text"], gentle])
    return hint


def own_hint(mode: Puzzle, game: Play, step: int) -> documents.Hint:
    if not hasattr(mode, "hint"):
        raise ZebradoodleError(say.NO_HINTS(title=mode.title))
    with blamed_on(mode.name):
        hint = mode.hint(game.state)
        if not isinstance(hint, Hint):
            raise ProtocolError(f"hint() must return a Hint, not {hint!r}")
        nudge, move = translatable(printable(hint.nudge)), printable(hint.move)
    if step == 1:
        return {"step": step, "remaining": [], "guess": None, "text": nudge}
    # The sentence may show the move translated, but the move to play is the mode's own.
    return {"step": step, "remaining": [], "guess": str(move), "text": say.TRY_MOVE(move=move)}
