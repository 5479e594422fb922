"""What a player chose when making a mode from a word list."""

from typing import NamedTuple


class OwnList(NamedTuple):
    name: str
    title: str
    boards: int
    budget: int
    any_letters: bool
    """Whether any letters are a guess, even where we have English words of that length."""
