"""The built-in modes. `english` and `equations` lend their dictionaries to other plugins."""

from zebradoodle_modes._english import english
from zebradoodle_modes._nerdle.dictionary import equations

__all__ = ["english", "equations"]
