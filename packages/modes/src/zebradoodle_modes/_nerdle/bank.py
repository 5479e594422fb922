"""Where the bank of answers comes from. Run this module to print it."""

from collections.abc import Iterator
from contextlib import suppress

from zebradoodle_modes._nerdle.arithmetic import OPERATORS, EquationError, evaluate

WIDTH = 8


def answers() -> list[str]:
    """The true equations with a plain number on the right and no lone zero on the left."""
    found = []
    for length in range(3, WIDTH - 1):
        for tokens in _expressions(length):
            with suppress(EquationError):
                value = evaluate(tokens)
                equation = f"{''.join(tokens)}={value}"
                if value >= 0 and len(equation) == WIDTH:
                    found.append(equation)
    return sorted(found)


def _expressions(length: int, alone: bool = False) -> Iterator[list[str]]:
    if alone:
        yield from ([number] for number in _numbers(length))
    for digits in range(1, length - 1):
        for rest in _expressions(length - digits - 1, alone=True):
            for number in _numbers(digits):
                yield from ([number, operator, *rest] for operator in OPERATORS)


def _numbers(digits: int) -> Iterator[str]:
    return map(str, range(10 ** (digits - 1), 10**digits))


if __name__ == "__main__":
    print(*answers(), sep="\n")
