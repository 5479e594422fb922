"""A dictionary in which any true equation is a word."""

from functools import cache, cached_property
from pathlib import Path

from zebradoodle import Alphabet, Dictionary, Refusal, message
from zebradoodle_modes._nerdle import bank
from zebradoodle_modes._nerdle.arithmetic import check

_BANK = Path(__file__).parent.parent / "words" / "equations.txt"


@cache
def equations(length: int) -> Dictionary:
    """Nerdle's dictionary at 5 to 8 symbols. Any true equation of whole numbers is a guess."""
    if not 5 <= length <= bank.BANKED_WIDTH:
        raise ValueError(f"Equations have 5 to {bank.BANKED_WIDTH} symbols, not {length}")
    return _Equations(length)


class _Equations:
    alphabet = Alphabet(["1234567890", "+-*/="], folds={"×": "*", "÷": "/", "−": "-"})

    def __init__(self, width: int, fractions: bool = False) -> None:
        self._width, self._fractions = width, fractions

    @cached_property
    def answers(self) -> tuple[str, ...]:
        if self._fractions:
            return (*equations(self._width).answers, *bank.with_a_fraction(self._width))
        if self._width != bank.BANKED_WIDTH:
            return tuple(bank.answers(self._width))
        return tuple(_BANK.read_text(encoding="utf-8").split())

    @cached_property
    def elsewhere(self) -> Dictionary:
        """The published game allows a fraction on the way, in guesses and in answers."""
        return _Equations(self._width, fractions=True)

    def refusal(self, guess: str, /) -> str | None:
        if len(guess) != self._width:
            return message("An equation has {width} symbols", width=self._width)
        try:
            check(guess, self._fractions)
        except Refusal as refusal:
            return refusal.message
        return None
