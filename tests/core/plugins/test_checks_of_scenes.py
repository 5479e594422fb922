"""`plugins check` finds leaks and dead gestures, and passes puzzles that only look like them."""

import re
from dataclasses import replace

import pytest

from zebradoodle import (
    Boards,
    Button,
    Ending,
    Grid,
    Hint,
    Items,
    Line,
    Meter,
    Order,
    Pick,
    Picture,
    Puzzle,
    Refusal,
    Result,
    Scene,
    Swap,
    Text,
    TextBox,
    Tile,
    Tiles,
    Typing,
)
from zebradoodle.testing import check_mode
from zebradoodle_modes import english

pytestmark = pytest.mark.slow

WORDS = ["CRANE", "HERON", "ROBIN", "STORK", "FINCH", "EGRET", "RAVEN", "SWIFT", "QUAIL", "GOOSE"]


class Riddle(Puzzle):
    """Name the bird in three tries. A state is the answers and the moves."""

    def deal(self, chance):
        return [chance.choice(WORDS)]

    def start(self, answers):
        return tuple(answers), ()

    def move(self, state, move):
        return state[0], (*state[1], move)

    def solution(self, state):
        return state[0][0]

    def result(self, state):
        won = self.solution(state) in state[1]
        return Result(won, len(state[1])) if won or len(state[1]) >= 3 else None

    def parts(self, state):
        return [Text(f"It ends in {state[0][0][-1]}"), Items(state[1])]

    def gesture(self):
        return TextBox(completions=WORDS)

    def scene(self, state):
        ending = self.result(state) and Ending(f"It was {self.solution(state)}")
        return Scene(self.parts(state), self.gesture(), ending=ending)


class Quiz(Riddle):
    def deal(self, chance):
        options = chance.shuffled(WORDS)[:2]
        return [chance.choice(options), *options]

    def parts(self, state):
        return [Text("Is it {} or {}?".format(*state[0][1:])), Tiles([state[0][1:]])]

    def gesture(self):
        return Pick()


class Anagram(Riddle):
    """Nearly every gesture is refused, and the hint is not written as one."""

    def deal(self, chance):
        word = chance.choice(english(8).answers)
        return [word, "".join(chance.shuffled(word))]

    def read(self, state, text):
        return re.sub("[ ,]", "", text.upper())

    def move(self, state, move):
        if english(8).refusal(move):
            raise Refusal("Not a word")
        return super().move(state, move)

    def hint(self, state):
        return Hint("A word", state[0][0])

    def parts(self, state):
        return [Tiles([state[0][1]])]

    def gesture(self):
        return Order()


class Sorting(Riddle):
    def deal(self, chance):
        return chance.shuffled(WORDS)[:7]

    def solution(self, state):
        return ", ".join(state[0])

    def move(self, state, move):
        if sorted(move.split(", ")) != sorted(state[0]):
            raise Refusal("Name them all")
        return super().move(state, move)

    def hint(self, state):
        return Hint("In order", self.solution(state))

    def parts(self, state):
        return [Tiles([sorted(state[0])])]

    def gesture(self):
        return Order()


class Mines(Riddle):
    """An action and a button that are refused until something has been flagged."""

    def deal(self, chance):
        return [chance.choice(["A1", "B1", "C1"])]

    def solution(self, state):
        return f"{state[0][0]} DIG"

    def move(self, state, move):
        if not re.fullmatch("[ABC]1 (DIG|FLAG|CLEAR)|RESET", move):
            raise Refusal(f"{move} is no move")
        if move.endswith(("CLEAR", "RESET")) and "FLAG" not in "".join(state[1]):
            raise Refusal("Nothing is flagged")
        return super().move(state, move)

    def parts(self, state):
        return [Tiles([["", "", ""]], by_place=True)]

    def gesture(self):
        return Pick(actions=[Button(word.title(), word) for word in ("DIG", "FLAG", "CLEAR")])

    def scene(self, state):
        return replace(super().scene(state), buttons=[Button("Reset", "RESET")])


class Path(Riddle):
    """Trace a bird along a row of letters. Any shorter path is a legal move."""

    def solution(self, state):
        return "A1 B1 C1 D1 E1"

    def hint(self, state):
        return Hint("From the left", self.solution(state))

    def parts(self, state):
        return [Tiles(["SEEDS"], by_place=True)]

    def gesture(self):
        return Pick(2, most=5)

    def secrets(self, state):
        return []


class Hangman(Riddle):
    def result(self, state):
        won = set(state[0][0]) <= set(state[1])
        return Result(won, 0) if won or len(state[1]) > 9 else None


def variant(base, **methods):
    return type(base.__name__, (base,), methods)(name="birds")


def showing(base, parts):
    return variant(base, parts=lambda self, state: parts(*state))


def with_gesture(base, gesture):
    return variant(base, gesture=lambda self: gesture)


def sharing(squares):
    def scene(self, state):
        return replace(Riddle.scene(self, state), ending=Ending("Over", squares=squares(*state)))

    return variant(Riddle, scene=scene)


def copying(self, state):
    return [Text(f"Type {state[0][0]}")]


SOUND = {
    "every answer among the completions": Riddle(name="birds"),
    "the options of a quiz": Quiz(name="birds"),
    "a quiz of one question": variant(
        Quiz,
        deal=lambda *_: ["WREN", "WREN", "OWL"],
        parts=lambda self, state: [Tiles([state[0][1:]])],
    ),
    "an anagram": Anagram(name="birds"),
    "a path": Path(name="birds"),
    "a share text of squares": sharing(lambda answers, moves: ["🟩" * len(moves)]),
    "things to sort": Sorting(name="birds"),
    "gestures whose turn comes later": Mines(name="birds"),
    "a list of suspects": showing(Riddle, lambda answers, moves: [Items(WORDS)]),
    "a word to copy": variant(Riddle, parts=copying, secrets=lambda self, state: []),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_puzzle_raises_no_alarm(name):
    check_mode(SOUND[name])


LEAKS = {
    "in a sentence": (variant(Riddle, parts=copying), r"at the start: \w+ is in scene.parts\[0\]"),
    "in the only puzzle": (variant(Riddle, parts=copying, deal=lambda *_: ["WREN"]), "WREN"),
    "as tiles": (showing(Riddle, lambda a, m: [Grid([Line(a[0])])]), "at the start"),
    "in a tile's name": (showing(Riddle, lambda a, m: [Tiles([[Tile("?", name=a[0])]])]), "name"),
    "in a picture": (
        showing(Riddle, lambda a, m: [Picture(f"<svg id='{a[0].lower()}'/>".encode(), "A bird")]),
        "data",
    ),
    "to be spelt": (showing(Hangman, lambda a, m: [Meter(0, a[0])]), "label"),
    "after a miss": (showing(Riddle, lambda a, m: [Text(f"No, {a[0]}")] * len(m[:1])), "after"),
    "with a loss": (showing(Riddle, lambda a, m: [Text(a[0])] * len(m[2:])), "after a loss"),
    "as the first option": (showing(Quiz, lambda a, m: [Tiles([[a[0], "OWL"]])]), "at the start"),
    "by the order of tiles": (showing(Sorting, lambda a, m: [Tiles([a])]), "at the start"),
    "in the share text": (sharing(lambda a, m: a), "is in the share text"),
    "among the shared moves": (sharing(lambda a, m: m), "after a win: .* the share text"),
    "that is declared": (
        variant(
            Quiz,
            deal=lambda self, chance: ["OWL", *chance.shuffled(WORDS)[:2]],
            secrets=lambda self, state: [state[0][1]],
        ),
        "at the start",
    ),
}


@pytest.mark.parametrize("name", LEAKS)
def test_an_answer_on_show_is_found(name):
    mode, where = LEAKS[name]
    with pytest.raises(AssertionError, match=f"gives the answer away.*{where}"):
        check_mode(mode)


DEAD = {
    "too few tiles": (with_gesture(Sorting, Pick(3)), "Pick can't make"),
    "a path too long to pick": (with_gesture(Path, Pick(2, most=4)), "does not take 5 tiles"),
    "tiles of one name": (showing(Path, lambda a, m: [Tiles(["SEEDS"])]), "Two tiles are named S"),
    "too many to try": (with_gesture(Sorting, Pick(6)), "Pick can't make"),
    "the wrong gesture": (with_gesture(Sorting, Swap()), "Swap can't make"),
    "places for names": (
        showing(Sorting, lambda a, m: [Tiles([sorted(a)], by_place=True)]),
        "Order offers [A-G]1 ",
    ),
    "an action": (
        with_gesture(Mines, Pick(actions=[Button("Dig", "DIG"), Button("Flag", "MARK")])),
        "The action “Flag” offers [ABC]1 MARK, which is refused",
    ),
    "completions": (with_gesture(Sorting, TextBox(completions=WORDS)), "completions offers"),
    "a narrow row": (
        variant(
            Anagram,
            parts=lambda self, state: [Boards([Grid([])], 5)],
            gesture=lambda self: Typing(english(5).alphabet),
        ),
        "which Typing can't make",
    ),
}


@pytest.mark.parametrize("name", DEAD)
def test_a_gesture_that_no_move_accepts_is_found(name):
    mode, problem = DEAD[name]
    with pytest.raises(AssertionError, match=problem):
        check_mode(mode)
