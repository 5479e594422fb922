"""Reading and checking an equation of whole numbers."""

import re

OPERATORS = "+-*/"
_TOKEN = re.compile(r"[0-9]+|.", re.DOTALL)


class EquationError(ValueError):
    """What is wrong with an equation, for a player to read."""


def check(equation: str) -> None:
    """Raise `EquationError` unless `equation` is well formed and true."""
    sides = equation.split("=")
    if len(sides) != 2:
        raise EquationError("Needs an = sign" if len(sides) == 1 else "Only one = is allowed")
    tokens = [tokenize(side, name) for side, name in zip(sides, ("Left", "Right"), strict=True)]
    left, right = map(evaluate, tokens)
    if left != right:
        worked_out = len(tokens[1]) > 1
        raise EquationError(
            f"Left side is {left}, {'but right side is' if worked_out else 'not'} {right}"
        )


def tokenize(expression: str, side: str) -> list[str]:
    """Numbers with one operator between each pair."""
    tokens = _TOKEN.findall(expression)
    if not tokens:
        raise EquationError(f"{side} side is empty")
    for index, token in enumerate(tokens):
        if token not in OPERATORS:
            if not (token.isascii() and token.isdigit()):
                raise EquationError(f"{token} is not a digit or an operator")
            if token.startswith("0") and token != "0":
                raise EquationError(f"{token} can't start with a zero")
        elif index == 0:
            raise EquationError(f"{side} side can't start with {token}")
        elif tokens[index - 1] in OPERATORS:
            raise EquationError(f"{tokens[index - 1]}{token} is two operators in a row")
    if tokens[-1] in OPERATORS:
        raise EquationError(f"{side} side can't end with {tokens[-1]}")
    return tokens


def evaluate(tokens: list[str]) -> int:
    """Multiply and divide from the left, then add and subtract."""
    total, sign, term = 0, 1, int(tokens[0])
    for operator, number in zip(tokens[1::2], map(int, tokens[2::2]), strict=True):
        if operator == "*":
            term *= number
        elif operator == "/":
            term = _divide(term, number)
        else:
            total += sign * term
            sign, term = (1 if operator == "+" else -1), number
    return total + sign * term


def _divide(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise EquationError("Can't divide by zero")
    if dividend % divisor:
        raise EquationError(f"{dividend}/{divisor} is not a whole number")
    return dividend // divisor
