"""Wordle-family games. These names are all that a mode's author needs."""

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.loading import language
from zebradoodle._plugins.spec import hookimpl
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._rules.dictionary import Dictionary
from zebradoodle._rules.game import Board, Game
from zebradoodle._rules.marks import Mark, Scorer, score
from zebradoodle._rules.mode import Mode

__all__ = [
    "Alphabet",
    "Board",
    "Dictionary",
    "Game",
    "Language",
    "Mark",
    "Mode",
    "Scorer",
    "WordList",
    "ZebradoodleError",
    "hookimpl",
    "language",
    "score",
]
