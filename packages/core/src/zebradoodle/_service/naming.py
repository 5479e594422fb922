"""The mode that a program means by a name."""

from zebradoodle._errors import check_type
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._service.play.game_state import modes
from zebradoodle._service.service import Service


def named_mode(name: str) -> Puzzle:
    """The save is opened only for a name that no plugin has, which may be a player's list."""
    check_type(name, str, "A mode's name")
    return modes().get(name.strip().lower()) or Service().modes.get(name)
