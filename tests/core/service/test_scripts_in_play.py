"""Whole games in each kind of script, with no language installed."""

import pytest

from zebradoodle import Alphabet, Mode, WordList, deal


def view_after(words, guess, alphabet=None):
    dictionary = WordList(words, alphabet=alphabet or Alphabet.for_script(words))
    mode = Mode(name="test", boards=1, budget=6, dictionary=dictionary)
    return deal(mode, answers=words[:1]).play(guess).view()


@pytest.mark.parametrize(
    ("answer", "guess", "faces"),
    [
        ("किताब", "किताब", "कि ता ब"),
        ("काठमाडौं", "काठमाडौं", "का ठ मा डौं"),
        ("한글", "한글", "ㅎ ㅏ ㄴ ㄱ ㅡ ㄹ"),
        ("さくら", "サクラ", "さ く ら"),
        ("🇩🇪🇫🇷👍🏽", "🇩🇪🇫🇷👍🏽", "🇩🇪 🇫🇷 👍🏽"),
        ("שלום", "שלומ", "ש ל ו ם"),
    ],
)
def test_a_word_is_won_in_its_own_tiles(answer, guess, faces):
    view = view_after([answer], guess)
    assert (view["status"], view["width"]) == ("won", len(faces.split()))
    assert list(view["faces"][0]) == faces.split()


def test_a_hebrew_letter_is_present_though_the_answer_has_its_final_form():
    view = view_after(["שלום", "מלכה"], "מלכה")
    assert list(view["boards"][0]["rows"][0]) == ["present", "correct", "absent", "absent"]
    assert view["direction"] == "rtl"


def test_a_korean_answer_is_shown_in_syllables():
    assert view_after(["토끼"], "톡기")["boards"][0]["spelling"] == "토끼"


def test_two_letters_are_one_tile_and_one_key():
    view = view_after(["chat", "cha", "tac"], "tac", Alphabet([["A", "C", "CH", "H", "T"]]))
    assert list(view["boards"][0]["rows"][0]) == ["present", "correct", "absent"]
