"""Guessing games: all that it takes to declare a mode, and to play one from a program."""

from zebradoodle._errors import Refusal, ZebradoodleError
from zebradoodle._messages import message
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.loading import language
from zebradoodle._plugins.spec import hookimpl
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._rules.alphabet import Alphabet
from zebradoodle._rules.dictionary import Dictionary
from zebradoodle._rules.game import Board, Clues, Game, Known
from zebradoodle._rules.legend import CustomMark
from zebradoodle._rules.marks import Cell, Mark, Row, Scorer, score
from zebradoodle._rules.mode import Mode
from zebradoodle._service.game_state import GameState, deal, modes
from zebradoodle._service.player import Player
from zebradoodle._service.translation import Translator

__all__ = [
    "Alphabet",
    "Board",
    "Cell",
    "Clues",
    "CustomMark",
    "Dictionary",
    "Game",
    "GameState",
    "Known",
    "Language",
    "Mark",
    "Mode",
    "Player",
    "Refusal",
    "Row",
    "Scorer",
    "Translator",
    "WordList",
    "ZebradoodleError",
    "deal",
    "hookimpl",
    "language",
    "message",
    "modes",
    "score",
]
