"""The hooks that a plugin may implement."""

from collections.abc import Iterable

import pluggy

from zebradoodle._game.puzzle import Puzzle
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.list_game import ListGame

GROUP = "zebradoodle"

hookspec = pluggy.HookspecMarker(GROUP)
hookimpl = pluggy.HookimplMarker(GROUP)


@hookspec
def zebradoodle_modes() -> Iterable[Puzzle]:
    """Return or yield the plugin's modes."""
    raise NotImplementedError


@hookspec
def zebradoodle_languages() -> Iterable[Language]:
    """Return or yield the languages that the plugin offers to modes and word lists."""
    raise NotImplementedError


@hookspec
def zebradoodle_list_games() -> Iterable[type[ListGame]]:
    """Return or yield the games that a word list can make, as subclasses of `ListGame`."""
    raise NotImplementedError
