"""A dictionary in which any true equation is a word."""

from functools import cached_property
from pathlib import Path

from zebradoodle import Alphabet
from zebradoodle_modes._nerdle.arithmetic import EquationError, check

_BANK = Path(__file__).parent.parent / "words" / "equations.txt"


class Equations:
    alphabet = Alphabet(["1234567890", "+-*/="], folds={"×": "*", "÷": "/", "−": "-"})

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(_BANK.read_text(encoding="utf-8").split())

    def refusal(self, guess: str, /) -> str | None:
        try:
            check(guess)
        except EquationError as error:
            return str(error)
        return None
