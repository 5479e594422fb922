"""Whether it comes from a file or from an import, a list is playable and safe to show."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.playing import exported, imported
from zebradoodle import ZebradoodleError

PIECES = [*'\n\n\n\t,;|:-" .#1ıİßǅᾳ\u0301\x1b\0', "word", "meaning", "cat", "Dog", "1. ", "кот"]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"title": "\x1b[2J"}, "a title is"),
        ({"boards": 65, "budget": 70}, "64"),
        ({"boards": 2, "budget": 1, "words": {"CAT": "", "DOG": ""}}, "budget must be from 2"),
        ({"boards": 2, "words": {"CAT": "", "FISH": ""}}, "2 words of one length"),
        ({"words": {}}, "1 word of one length"),
        ({"words": {"A": ""}}, "fewer than 2 tiles"),
        ({"words": {"cat": ""}}, "must be written as CAT"),
        ({"words": {"C\x1bT": ""}}, "U+001B can't stand"),
        ({"words": {"CAT": "\x1b[2J"}}, "control character"),
        ({"words": {"CAT": "x" * 501}}, "more than 500 characters"),
    ],
)
def test_an_unplayable_list_is_not_imported(cli, fields, problem):
    sound = {"name": "pets", "title": "Pets", "boards": 1, "budget": 6, "any_letters": False}
    own = {**sound, "words": {"CAT": ""}, **fields}
    export = {"format": "zebradoodle", "version": 1, "settings": {}, "lists": [own], "games": []}
    result = cli("import", "-", input=json.dumps(export))
    assert result.exit_code == 1
    assert problem in result.stderr


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(PIECES) | st.text(st.characters(categories=["L"]), max_size=3))
    .map("".join)
    .map(str.encode)
    | st.binary()
)
def test_any_file_is_refused_or_gives_a_list_that_can_be_imported(lists, data):
    with suppress(ZebradoodleError):
        lists.add("Pets", data)
        assert "here already" in imported(exported())
        lists.remove("pets")
