"""The games that a word list can be, besides guessing."""

from zebradoodle import ListGame, hookimpl
from zebradoodle_modes._list_games.clues import CluesGame
from zebradoodle_modes._list_games.compare import CompareGame
from zebradoodle_modes._list_games.groups import GroupsGame
from zebradoodle_modes._list_games.order import OrderGame
from zebradoodle_modes._list_games.spell import SpellGame


@hookimpl
def zebradoodle_list_games() -> list[type[ListGame]]:
    return [SpellGame, CompareGame, CluesGame, GroupsGame, OrderGame]
