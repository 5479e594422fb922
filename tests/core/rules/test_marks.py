import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.modes import to_letters
from zebradoodle import Mark, score

words = st.text("ABC", min_size=6, max_size=6)


@pytest.mark.parametrize(
    ("guess", "answer", "marks"),
    [
        ("EERIE", "EATER", "GYYBB"),
        ("AXAXA", "AYYAY", "GBYBB"),
        ("AXAXA", "ABCAD", "GBYBB"),
        ("BOOKS", "BLOBS", "GBGBG"),
        ("SASSY", "BLOBS", "YBBBB"),
        ("GEESE", "THOSE", "BBBGG"),
        ("PANDA", "APPLE", "YYBBB"),
    ],
)
def test_repeated_letters_are_used_up(guess, answer, marks):
    assert to_letters(score(guess, answer)) == marks


def test_marks_are_strings():
    assert score("ab", "ac") == ("correct", "absent")


def test_lengths_must_match():
    with pytest.raises(ValueError, match="has 2 symbols and the answer 3"):
        score("AB", "ABC")


@given(words, words)
def test_correct_means_an_exact_match(guess, answer):
    assert [mark is Mark.CORRECT for mark in score(guess, answer)] == [
        a == b for a, b in zip(guess, answer, strict=True)
    ]


@given(words, words, st.sampled_from("ABC"))
def test_a_letter_is_marked_as_often_as_both_words_have_it_from_the_left(guess, answer, letter):
    marks = [mark for s, mark in zip(guess, score(guess, answer), strict=True) if s == letter]
    assert len(marks) - marks.count(Mark.ABSENT) == min(guess.count(letter), answer.count(letter))
    misplaced = [mark for mark in marks if mark is not Mark.CORRECT]
    assert misplaced == sorted(misplaced, key=lambda mark: mark is Mark.ABSENT)
