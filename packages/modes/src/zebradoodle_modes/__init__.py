"""The built-in modes. `english` lends their words to other plugins."""

from zebradoodle_modes._english import english

__all__ = ["english"]
