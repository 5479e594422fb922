from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zebradoodle import ZebradoodleError
from zebradoodle._lists.limits import list_problem
from zebradoodle._lists.reading import read_list
from zebradoodle._rules.own_list import Edition, Words

OWN = Edition("Pets")
PIECES = [*'\n\n\n\t,;|:-" .#1ıİßǅᾳ\u0301\x1b\0', "word", "meaning", "cat", "Dog", "1. ", "кот"]


@pytest.mark.parametrize(
    ("own", "entries", "problem"),
    [
        (OWN._replace(title="\x1b[2J"), {"CAT": ""}, "a title is"),
        (OWN._replace(boards=65, budget=70), {"CAT": ""}, "from 1 to 64"),
        (OWN._replace(boards=2, budget=1), {"CAT": "", "DOG": ""}, "budget must be from 2"),
        (OWN._replace(boards=2), {"CAT": "", "FISH": ""}, "2 words of one length"),
        (OWN, {}, "1 word of one length"),
        (OWN, {"": ""}, "fewer than 2 tiles"),
        (OWN, {"cat": ""}, "must be written as CAT"),
        (OWN, {"C\x1bT": ""}, "U+001B can't stand"),
        (OWN, {"CAT": "\x1b[2J"}, "control character"),
        (OWN, {"CAT": "x" * 501}, "more than 500 characters"),
    ],
)
def test_an_unplayable_list_has_a_problem(own, entries, problem):
    assert problem in list_problem(own, Words(entries))


@given(
    st.lists(st.sampled_from(PIECES) | st.text(st.characters(categories=["L"]), max_size=3))
    .map("".join)
    .map(str.encode)
    | st.binary()
)
def test_any_file_is_refused_or_gives_a_sound_list(data):
    with suppress(ZebradoodleError):
        assert list_problem(OWN, read_list(data).words) is None
