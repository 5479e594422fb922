import pytest
from hypothesis import given
from hypothesis import strategies as st

from zebradoodle import ZebradoodleError
from zebradoodle._rules.challenge import Challenge, ListRules, read_challenge, write_challenge

RELEASED = "ahw7xvft7rdugmq3dm3gzepk2gka"


@pytest.mark.parametrize(
    "given_as", [RELEASED, f" {RELEASED.upper()}\n", f"http://x/play/wordle?challenge={RELEASED}"]
)
def test_a_released_code_still_opens(given_as):
    assert read_challenge(given_as) == Challenge("wordle", ["CRANE"])
    assert write_challenge(Challenge("wordle", ["CRANE"])) == RELEASED


@given(st.lists(st.text("AÑß7=ね", min_size=1, max_size=20), min_size=1, max_size=64))
def test_a_code_carries_any_answers(answers):
    for more in ((), ("A clue, “é”", True, ListRules("Week 3", 6))):
        challenge = Challenge("mode", answers, *more)
        assert read_challenge(write_challenge(challenge)) == challenge


@pytest.mark.parametrize(
    "fields",
    [([],), ([7], "clue"), (["A"], 7), (["A"], "", False, ("T", 0)), (["A"], "", False, [1])],
)
def test_a_code_with_impossible_contents_is_refused(fields):
    with pytest.raises(ZebradoodleError, match="not a challenge code"):
        read_challenge(write_challenge(Challenge("mode", *fields)._replace(any_word=True)))


@pytest.mark.parametrize("code", ["", "é", RELEASED[:-2], RELEASED.replace("x", "y"), "a" * 20_000])
def test_a_damaged_code_says_so(code):
    with pytest.raises(ZebradoodleError, match="not a challenge code"):
        read_challenge(code)
