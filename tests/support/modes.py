"""Small modes and positions for tests of the rules."""

from zebradoodle import Alphabet, Mode
from zebradoodle._rules import engine
from zebradoodle._rules.difficulty import difficulty_refusal
from zebradoodle._rules.position import Puzzle


class AnyLetters:
    alphabet = Alphabet.of(["a"])

    def __init__(self, answers=()):
        self.answers = answers

    def refusal(self, guess):
        return None


def any_letters(boards=1, budget=6, answers=(), name="test", **fields):
    return Mode(name=name, boards=boards, budget=budget, dictionary=AnyLetters(answers), **fields)


def position_after(mode, answers, guesses=(), difficulty="normal"):
    position = engine.begin(mode, Puzzle(tuple(answers), mode.budget, (), difficulty))
    for guess in guesses:
        assert engine.refusal(mode, position, guess) is None
        position = engine.play(mode, position, guess)
    return position


def to_letters(row):
    return "".join({"correct": "G", "present": "Y", "absent": "B"}[mark] for mark in row)


def allows(mode, difficulty, earlier, answer, guess):
    """Whether `difficulty` lets `guess` follow `earlier`, whatever the other rules say."""
    position = engine.begin(mode, Puzzle((answer,), None, (earlier,), difficulty))
    return difficulty_refusal(mode, position, guess) is None
