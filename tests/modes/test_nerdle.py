from fractions import Fraction
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zebradoodle_modes import equations
from zebradoodle_modes._nerdle import arithmetic, bank


@pytest.mark.parametrize("guess", ["3+2*5=13", "1-2+10=9", "10+2=6*2", "1-10=0-9", "0*1234=0"])
def test_a_true_equation_is_legal(guess):
    assert equations(len(guess)).refusal(guess) is None


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("3+2*5=25", "Left side is 13, not 25"),
        ("10+2=6*3", "Left side is 12, but right side is 18"),
        ("1/2*12=6", "1/2 is not a whole number"),
        ("10/0+1=1", "Can't divide by zero"),
        ("2**3+1=9", "** is two operators in a row"),
        ("01+2+1=4", "01 can't start with a zero"),
        ("-1+11=10", "Left side can't start with -"),
        ("1-10+=-9", "Left side can't end with +"),
        ("12345678", "Needs an = sign"),
        ("11=11=11", "Only one = is allowed"),
        ("1234567=", "Right side is empty"),
        ("1+1=2", "An equation has 8 symbols"),
    ],
)
def test_a_refusal_says_exactly_what_is_wrong(guess, reason):
    assert equations(8).refusal(guess) == reason


def test_the_bank_never_changes():
    answers = equations(8).answers
    assert len(answers) == 17_447
    digest = sha256("".join(f"{answer}\n" for answer in answers).encode()).hexdigest()
    assert digest == "fc816f85266fd91b062b1ae0cba148e28f72fac4a58dd6ad1c73ae43c7bb3a25"


@pytest.mark.long
def test_the_bank_is_every_answer():
    assert list(equations(8).answers) == bank.answers(8)


@given(st.integers(0, 99), st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 12))))
def test_evaluation_agrees_with_python_when_no_step_is_a_fraction(first, steps):
    text = str(first) + "".join(f"{operator}{number}" for operator, number in steps)
    values = [
        eval(f"F({first})" + "".join(f"{o}F({n})" for o, n in steps[:end]), {"F": Fraction})
        for end in range(len(steps) + 1)
    ]
    tokens = arithmetic.tokenize(text, left=True)
    if all(value.denominator == 1 for value in values):
        assert arithmetic.evaluate(tokens) == values[-1]
    else:
        with pytest.raises(arithmetic.EquationError, match="not a whole number"):
            arithmetic.evaluate(tokens)


@given(st.text("0123456789+-*/=", min_size=8, max_size=8))
def test_a_verdict_does_not_depend_on_which_side_is_first(guess):
    left, equals, right = guess.partition("=")
    assert bool(equations(8).refusal(guess)) == bool(equations(8).refusal(right + equals + left))
