"""Every answer of a width. Eight takes seconds to work out, so it also ships as a file."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from zebradoodle import Refusal
from zebradoodle_modes._nerdle.arithmetic import OPERATORS, evaluate

BANKED_WIDTH = 8


def answers(width: int) -> list[str]:
    """The true equations with a plain number on the right and no lone zero on the left."""
    found = []
    for length in range(3, width - 1):
        for tokens in _expressions(length):
            with suppress(Refusal):
                value = evaluate(tokens)
                equation = f"{''.join(tokens)}={value}"
                if value >= 0 and len(equation) == width:
                    found.append(equation)
    return sorted(found)


def with_a_fraction(width: int) -> list[str]:
    """The further answers of the published game, such as 3/2*8=12.

    Up to eight symbols, the only way from a fraction back to a whole number is a/b*c.
    """
    found = []
    for digits in product((1, 2), repeat=3):
        if sum(digits) + len("/*=1") <= width:
            for a, b, c in product(*(map(int, _numbers(count)) for count in digits)):
                if a % b and not a * c % b:
                    found.append(f"{a}/{b}*{c}={a * c // b}")
    return sorted(equation for equation in found if len(equation) == width)


def _expressions(length: int, alone: bool = False) -> Iterator[list[str]]:
    if alone:
        yield from ([number] for number in _numbers(length))
    for digits in range(1, length - 1):
        for rest in _expressions(length - digits - 1, alone=True):
            for number in _numbers(digits):
                yield from ([number, operator, *rest] for operator in OPERATORS)


def _numbers(digits: int) -> Iterator[str]:
    return map(str, range(10 ** (digits - 1), 10**digits))
