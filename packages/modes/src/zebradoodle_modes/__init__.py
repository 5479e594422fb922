"""The built-in modes, and the dictionaries and rules that they lend to other plugins."""

from zebradoodle_modes._english import english
from zebradoodle_modes._groups import Groups
from zebradoodle_modes._groups.board import Group
from zebradoodle_modes._lineup import Lineup
from zebradoodle_modes._nerdle.dictionary import equations

__all__ = ["Group", "Groups", "Lineup", "english", "equations"]
