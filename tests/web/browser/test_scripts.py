"""Words in other scripts, by each way of typing them."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.tab import SMALL_PHONE

SCRIPTS = """
    from zebradoodle import Alphabet, Mode, WordList, hookimpl

    FRENCH = Alphabet(["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"], {"é": "E", "œ": "OE"})

    def mode(name, answer, guess, alphabet=None):
        alphabet = alphabet or Alphabet.for_script([answer, guess])
        words = WordList(answers=[answer], guesses=[guess], alphabet=alphabet)
        return Mode(name=name, boards=1, budget=6, dictionary=words)

    @hookimpl
    def zebradoodle_modes():
        return [
            mode("hebrew", "שלום", "מלכה"),
            mode("hindi", "किताब", "नमस्ते"),
            mode("korean", "한글", "학문"),
            mode("kana", "さくら", "ばなな"),
            mode("french", "école", "sœur", FRENCH),
        ]
"""


@pytest.fixture
def phone(add_plugin, new_tab):
    add_plugin("scripts", SCRIPTS)
    return new_tab(SMALL_PHONE)


def typed_tiles(tab):
    return tab.page.locator(".current .tile")


def test_hebrew_runs_from_the_right_and_ends_in_a_final_form(phone):
    phone.open("play/hebrew").guess("מלכה")
    first, second = phone.rows().locator(".tile").nth(0), phone.rows().locator(".tile").nth(1)
    expect(first).to_have_attribute("data-mark", "present")
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
    for key in "שלומ":
        phone.key(key).tap()
    phone.expect_typed("שלום")


def test_hindi_keys_type_the_parts_of_a_tile(phone):
    phone.open("play/hindi")
    for key in "नमस्ते":
        expect(phone.key(key)).to_be_in_viewport(ratio=1)
        phone.key(key).tap()
    expect(typed_tiles(phone)).to_have_text(["न", "म", "स्ते"])
    phone.press("Backspace")
    expect(typed_tiles(phone)).to_have_text(["न", "म", "स्त"])
    phone.guess("े", "किताब")
    expect(phone.result).to_contain_text("You won in 2 guesses")


def test_a_korean_ime_types_letters_and_the_word_is_shown_composed(phone):
    ime = phone.page.context.new_cdp_session(phone.open("play/korean").page)
    for steps in (["ㅎ", "하", "한"], ["ㄱ", "그", "글"]):
        for text in steps:
            ime.send(
                "Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1}
            )
        ime.send("Input.insertText", {"text": steps[-1]})
    expect(typed_tiles(phone)).to_have_text(list("ㅎㅏㄴㄱㅡㄹ"))
    expect(phone.page.locator(".current .caption")).to_have_text("한글")
    phone.press("Enter")
    expect(phone.rows().locator(".caption")).to_have_text("한글")
    phone.expect_status("won")


def test_every_kana_key_is_in_reach_and_katakana_can_be_pasted(phone):
    phone.open("play/kana")
    for part in (phone.boards, phone.key("あ"), phone.key("ー"), phone.key("Enter")):
        expect(part).to_be_in_viewport(ratio=1)
    phone.page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
            document.body.dispatchEvent(paste);
        }""",
        " サクラ\n",
    )
    phone.expect_typed("さくら")


def test_a_dead_key_and_a_ligature_fold_and_the_accent_shows_once_played(phone):
    ime = phone.page.context.new_cdp_session(phone.open("play/french").page)
    phone.guess("sœur")
    ime.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    ime.send("Input.insertText", {"text": "é"})
    phone.type("cole")
    phone.expect_typed("ECOLE")
    phone.press("Enter")
    phone.expect_rows("SOEUR", "ÉCOLE")
    expect(phone.result.locator(".answers b")).to_have_text("ÉCOLE")
