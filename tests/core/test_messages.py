import pickle

import pytest

from zebradoodle import ZebradoodleError
from zebradoodle._messages import Template

BOARDS = Template("boards", "{count:,} board", "{count:,} boards")


@pytest.mark.parametrize(("count", "text"), [(1, "1 board"), (1000, "1,000 boards")])
def test_the_count_chooses_the_plural(count, text):
    assert BOARDS(count=count) == text


@pytest.mark.parametrize(
    ("spec", "value", "text"),
    [
        ("ordinal", 22, "22nd"),
        ("list", ["a", "b"], "a, b"),
        ("and", ["a"], "a"),
        ("and", ["a", "b", "c"], "a, b and c"),
        ("sentences", ["A.", "B."], "A. B."),
    ],
)
def test_values_are_worded_by_their_spec(spec, value, text):
    assert Template("any", f"{{value:{spec}}}")(value=value) == text


def test_an_error_keeps_its_code_between_processes():
    error = pickle.loads(pickle.dumps(ZebradoodleError(BOARDS(count=2))))
    assert (str(error), error.code) == ("2 boards", "boards")
