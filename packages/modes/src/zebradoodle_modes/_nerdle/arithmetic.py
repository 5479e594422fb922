"""Reading and checking an equation."""

import re
from fractions import Fraction

from zebradoodle import Refusal, message

OPERATORS = "+-*/"
_TOKEN = re.compile(r"[0-9]+|.", re.DOTALL)


def check(equation: str, fractions: bool = False) -> None:
    """Raise `Refusal` unless `equation` is well formed and true."""
    sides = equation.split("=")
    if len(sides) == 1:
        raise Refusal(message("Needs an = sign"))
    if len(sides) > 2:
        raise Refusal(message("Only one = is allowed"))
    tokens = [tokenize(sides[0], left=True), tokenize(sides[1], left=False)]
    left, right = (str(evaluate(side, fractions)) for side in tokens)
    if left != right:
        raise Refusal(
            message("Left side is {left}, but right side is {right}", left=left, right=right)
            if len(tokens[1]) > 1
            else message("Left side is {left}, not {right}", left=left, right=right)
        )


def tokenize(expression: str, left: bool) -> list[str]:
    """Numbers with one operator between each pair, from the `left` side or the right."""
    tokens = _TOKEN.findall(expression)
    if not tokens:
        raise Refusal(message("Left side is empty") if left else message("Right side is empty"))
    for index, token in enumerate(tokens):
        if token not in OPERATORS:
            if not (token.isascii() and token.isdigit()):
                raise Refusal(message("{text} is not a digit or an operator", text=token))
            if token.startswith("0") and token != "0":
                raise Refusal(message("{number} can't start with a zero", number=token))
        elif index == 0:
            raise Refusal(
                message("Left side can't start with {symbol}", symbol=token)
                if left
                else message("Right side can't start with {symbol}", symbol=token)
            )
        elif tokens[index - 1] in OPERATORS:
            pair = tokens[index - 1] + token
            raise Refusal(message("{pair} is two operators in a row", pair=pair))
    if tokens[-1] in OPERATORS:
        raise Refusal(
            message("Left side can't end with {symbol}", symbol=tokens[-1])
            if left
            else message("Right side can't end with {symbol}", symbol=tokens[-1])
        )
    return tokens


def evaluate(tokens: list[str], fractions: bool = False) -> int | Fraction:
    """Multiply and divide from the left, then add and subtract.

    Without `fractions`, every division must come out whole.
    """
    total: int | Fraction = 0
    term: int | Fraction = int(tokens[0])
    sign = 1
    for operator, number in zip(tokens[1::2], map(int, tokens[2::2]), strict=True):
        if operator == "*":
            term *= number
        elif operator == "/":
            term = _divide(term, number, fractions)
        else:
            total += sign * term
            sign, term = (1 if operator == "+" else -1), number
    return total + sign * term


def _divide(dividend: int | Fraction, divisor: int, fractions: bool) -> int | Fraction:
    if divisor == 0:
        raise Refusal(message("Can't divide by zero"))
    if not dividend % divisor:
        return dividend // divisor
    if fractions:
        return Fraction(dividend, divisor)
    division = f"{dividend}/{divisor}"
    raise Refusal(message("{division} is not a whole number", division=division))
