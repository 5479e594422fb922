import re

import pytest
from playwright.sync_api import expect

from tests.support.playing import play, wrong_guesses
from tests.web.browser.tab import DESKTOP, PHONE


@pytest.mark.parametrize("mode", ["quordle", "sedecordle", "nerdle"])
def test_a_daily_is_won_on_a_phone(new_tab, answers, mode):
    tab, words = new_tab(PHONE).open(f"play/{mode}"), answers(mode)
    tab.guess(*words)
    expect(tab.result).to_contain_text(f"You won in {len(words)} guess")
    expect(tab.result.locator(".answers b")).to_have_text(words)
    expect(tab.result.locator(".figures dd")).to_have_text(["1", "100%", "1", "1"])
    expect(tab.result.get_by_role("timer")).to_have_text(re.compile(r"1[12]:\d\d:\d\d"))
    assert not tab.scrolls_sideways()


def test_a_lost_daily_tells_its_answers_only_once_playing_on_is_declined(new_tab, answers, player):
    tab = new_tab(DESKTOP).open("play/quordle")
    tab.guess(*wrong_guesses(player, player.start("quordle")))
    for _ in ("at once", "after a reload"):
        expect(tab.page.get_by_role("button", name="Play on")).to_be_visible()
        assert not any(word in tab.page.content() for word in answers("quordle"))
        tab.page.reload()
    tab.click("Show the answer")
    expect(tab.result).to_contain_text("You lost")
    expect(tab.result.locator(".answers b")).to_have_text(answers("quordle"))


def test_a_loss_can_be_played_on_to_the_answer(tab, answers, player):
    play(player, player.start("wordle"), wrong_guesses(player, player.start("wordle")))
    tab.open("play/wordle").click("Play on")
    expect(tab.page.locator("#afterwards")).to_contain_text("The loss stands")
    tab.guess(*answers("wordle"))
    expect(tab.result).to_contain_text("You solved it by playing on")
    tab.expect_status("lost")


def test_a_blank_holds_a_place_until_a_letter_fills_it(tab):
    tab.open("play/wordle").type("cr n")
    tab.key("_").click()
    tab.expect_typed("CR_N_")
    tab.press("Enter")
    expect(tab.toast).to_have_text("Fill in the blanks first")
    tab.type("ae\n")
    tab.expect_rows("CRANE")


def test_a_refusal_says_why_and_keeps_the_typing_and_the_turn(tab):
    tab.open("play/wordle").type("xxxxx\n")
    expect(tab.toast).to_have_text("XXXXX is not in the word list")
    tab.expect_typed("XXXXX")
    tab.press("Backspace", "Enter")
    expect(tab.toast).to_contain_text("Too short")
    expect(tab.page.locator("#tally")).to_have_text("0/6 guesses")


def test_typing_before_the_first_reply_is_played_when_it_comes(tab):
    tab.page.goto(f"{tab.site}play/wordle")
    tab.type("crane\nmoist\nbu")
    tab.expect_rows("CRANE", "MOIST")
    tab.expect_typed("BU")


def test_reload_and_back_keep_the_rows_and_the_typing(tab):
    tab.open("play/wordle/practice").type("aahed\nmo")
    tab.expect_rows("AAHED")
    tab.page.reload()
    tab.expect_rows("AAHED")
    tab.expect_typed("MO")
    tab.click("Zebradoodle home")
    expect(tab.page.get_by_role("link", name="Resume practice: Wordle")).to_be_visible()
    tab.page.go_back()
    tab.expect_rows("AAHED")
    tab.expect_typed("MO")


def test_a_second_tab_catches_up_and_keeps_its_typing(tab):
    tab.open("play/wordle").type("moist")
    other = tab.another().open("play/wordle")
    other.guess("crane")
    other.expect_rows("CRANE")
    tab.come_back()
    tab.expect_rows("CRANE")
    tab.expect_typed("MOIST")


def test_a_finished_practice_game_stays_until_play_again(tab):
    tab.open("play/wordle/practice").guess("aahed")
    tab.expect_rows("AAHED")
    tab.give_up()
    tab.page.reload()
    expect(tab.result).to_contain_text("You gave up")
    tab.click("Play again", tab.result)
    tab.expect_status("playing")
    tab.guess("zoeas")
    tab.expect_rows("ZOEAS")


def test_share_copies_a_result_that_holds_no_answer(new_tab, answers):
    tab, (answer,) = new_tab(permissions=["clipboard-read", "clipboard-write"]), answers("wordle")
    tab.open("play/wordle").guess(answer)
    tab.click("Share")
    expect(tab.result).to_contain_text("Copied")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == "Zebradoodle Wordle 426 1/6\n\n🟩🟩🟩🟩🟩"


def test_a_challenge_is_played_from_its_link_or_its_code(tab):
    tab.open("challenge?mode=quordle")
    tab.page.get_by_label("4 answers").fill("zebra, tiger horse\nmoose")
    tab.click("Make the link")
    link = tab.page.get_by_label("Link", exact=True).input_value()
    assert "zebra" not in link.removeprefix(tab.site).lower()
    tab.page.get_by_label("Code or link").fill(
        tab.page.get_by_label("Code", exact=True).input_value()
    )
    tab.click("Play it")
    tab.expect_status("playing")
    tab.guess("zebra", "tiger")
    tab.expect_rows("ZEBRA", "TIGER", board=3)
    tab.open(link.removeprefix(tab.site)).guess("horse", "moose")
    expect(tab.result).to_contain_text("You won in 4 guesses")


def test_a_challenges_link_goes_when_its_answers_change(tab):
    answer = tab.open("challenge").page.get_by_label("Answer")
    answer.fill("zebra")
    tab.click("Make the link")
    expect(tab.page.locator(".copyable")).to_have_count(2)
    answer.fill("tiger")
    expect(tab.page.locator(".copyable")).to_have_count(0)


def test_play_again_deals_a_new_game_and_a_reload_keeps_it(tab, player, answers):
    play(player, player.start("wordle", "practice"), ["aahed"])
    tab.open("play/wordle").guess(*answers("wordle"))
    tab.click("Play again", tab.result)
    tab.expect_status("playing")
    tab.guess("zoeas")
    tab.expect_rows("ZOEAS")
    tab.page.goto(tab.page.url)
    tab.expect_rows("ZOEAS")


def test_a_challenge_takes_a_spaced_sum_and_a_link_with_more_after_it(tab):
    tab.open("challenge?mode=nerdle").page.get_by_label("Answer", exact=True).fill("12 + 35 = 47")
    tab.click("Make the link")
    link = tab.page.get_by_label("Link", exact=True).input_value()
    tab.page.get_by_label("Code or link").fill(f"{link}&utm_source=x.")
    tab.click("Play it")
    tab.expect_status("playing")
    tab.guess("12+35=47")
    tab.expect_status("won")


def test_the_menu_sets_a_difficulty_that_help_explains_and_a_refusal_names(tab, player):
    tab.open(f"play/wordle?challenge={player.challenge('wordle', ['crate'])}").click("Menu")
    tab.click("Hard")
    expect(tab.page.locator("#edition")).to_contain_text("Hard")
    tab.guess("crane", "moist")
    expect(tab.toast).to_contain_text("Hard mode")
    tab.click("How to play")
    for words in ("turn on hard mode", "turn on ultra mode", "not typed for you"):
        expect(tab.page.get_by_role("dialog")).to_contain_text(words)
