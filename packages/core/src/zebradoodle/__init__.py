"""Daily puzzles: all that it takes to declare a mode, and to play one from a program."""

from zebradoodle._alphabets.alphabet import Alphabet
from zebradoodle._errors import Refusal, ZebradoodleError
from zebradoodle._game.chance import Chance
from zebradoodle._game.inputs import Button, Order, Pick, Swap, TextBox, Typing
from zebradoodle._game.marks import Cell, CustomMark, Mark
from zebradoodle._game.puzzle import Hint, Puzzle, Result
from zebradoodle._game.scene import (
    Boards,
    Covered,
    Ending,
    Grid,
    Items,
    Known,
    Line,
    Meter,
    Outline,
    Part,
    Picture,
    Scene,
    Table,
    Text,
    Tile,
    Tiles,
)
from zebradoodle._guessing.dictionary import Dictionary
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.rows import Row, Scorer, score
from zebradoodle._guessing.rules import Board, Clues, Game
from zebradoodle._lists.files.values import column_values
from zebradoodle._messages import message
from zebradoodle._plugins.language import Language
from zebradoodle._plugins.list_game import ListGame, ListRow, ListTable, Tried
from zebradoodle._plugins.loading import language
from zebradoodle._plugins.spec import hookimpl
from zebradoodle._plugins.wordlist import WordList
from zebradoodle._present.translation import Translator
from zebradoodle._service.play.game_state import GameState, deal, modes
from zebradoodle._service.player import Player

__all__ = [
    "Alphabet",
    "Board",
    "Boards",
    "Button",
    "Cell",
    "Chance",
    "Clues",
    "Covered",
    "CustomMark",
    "Dictionary",
    "Ending",
    "Game",
    "GameState",
    "Grid",
    "Hint",
    "Items",
    "Known",
    "Language",
    "Line",
    "ListGame",
    "ListRow",
    "ListTable",
    "Mark",
    "Meter",
    "Mode",
    "Order",
    "Outline",
    "Part",
    "Pick",
    "Picture",
    "Player",
    "Puzzle",
    "Refusal",
    "Result",
    "Row",
    "Scene",
    "Scorer",
    "Swap",
    "Table",
    "Text",
    "TextBox",
    "Tile",
    "Tiles",
    "Translator",
    "Tried",
    "Typing",
    "WordList",
    "ZebradoodleError",
    "column_values",
    "deal",
    "hookimpl",
    "language",
    "message",
    "modes",
    "score",
]
