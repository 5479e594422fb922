"""What a screen needs in order to take typing."""

from dataclasses import replace

from zebradoodle._alphabets.alphabet import Alphabet, describe
from zebradoodle._game.engine import Play
from zebradoodle._game.inputs import TextBox, Typing
from zebradoodle._game.puzzle import Puzzle
from zebradoodle._game.settings import arranged
from zebradoodle._guessing.dictionary import spelling_refusal, tile_noun
from zebradoodle._guessing.mode import Mode
from zebradoodle._guessing.scenes.scene import typing_of
from zebradoodle._messages import code_of
from zebradoodle._service.documents import Keyboard, Typed
from zebradoodle._wording import printable

_ANY_GAME = Typing(Alphabet(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]))


def keyboard(mode: Puzzle, game: Play, layout: str) -> Keyboard:
    typing = _typing(mode, game)
    alphabet = typing.alphabet
    return {
        **describe(alphabet),
        "keys": list(map(list, arranged(alphabet.rows, layout))),
        "completions": list(map(printable, typing.completions)),
        "noun": tile_noun(alphabet),
        "present_colour": mode.present_colour if isinstance(mode, Mode) else "yellow",
    }


def read(mode: Puzzle, game: Play, text: str) -> Typed:
    """The tiles that `text` types, with an error if the keys can't type them."""
    typing = _typing(mode, game)
    alphabet = typing.alphabet
    word = alphabet.read(text) if game.state is None else mode.read(game.state, text)
    no_key = (
        None
        if isinstance(mode, Mode) or alphabet is _ANY_GAME.alphabet
        else spelling_refusal(alphabet, word)
    )
    return {
        "guess": alphabet.show(word),
        "tiles": list(alphabet.split(word)),
        "faces": list(alphabet._faces(word)),
        "error": no_key,
        "error_code": no_key and code_of(no_key, ""),
    }


def _typing(mode: Puzzle, game: Play) -> Typing:
    # This is asked at every key, and the scene of many boards is slow to make.
    if isinstance(mode, Mode):
        return typing_of(mode, game.state)
    given = None if game.state is None else mode.scene(game.state).input
    if isinstance(given, TextBox):
        return replace(_ANY_GAME, completions=given.completions)
    return given if isinstance(given, Typing) else _ANY_GAME
