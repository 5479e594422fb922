"""Games that are not Wordle, on the smallest phone. The pages know none of them by name."""

import pytest
from playwright.sync_api import expect

from tests.support.playing import play
from tests.web.browser.tab import SMALL_PHONE


@pytest.fixture
def deal(packs, new_tab, player):
    """Open a game of `mode` with these answers."""

    def open_game(mode, *answers):
        code = player.challenge(mode, answers)
        return new_tab(SMALL_PHONE).open(f"play/{mode}?challenge={code}")

    return open_game


def test_marks_of_a_modes_own_have_signs_and_are_explained_aloud(deal, audit, player):
    tab = deal("peaks", "moist")
    tab.guess("crane")
    expect(tab.page.get_by_role("log")).to_contain_text("C later, R earlier")
    expect(tab.page.get_by_role("log")).to_contain_text("after yours in the alphabet")
    signs = 'tiles => tiles.map(tile => getComputedStyle(tile, "::after").content)'
    assert len(set(tab.rows().locator(".tile").evaluate_all(signs))) == 2

    expect(tab.page.locator("#assist")).to_have_text("Open for place 1: D–Z")
    tab.type("m")
    expect(tab.page.locator("#assist")).to_have_text("Open for place 2: A–Q")
    expect(tab.key("S")).to_have_accessible_name("S, not in this place")
    audit(tab, "#assist")
    player.settings(palette="colour-blind")
    tab.come_back()
    audit(tab, '[data-palette="colour-blind"]')


def test_cells_stand_under_their_headings_and_colour_no_key(deal, audit):
    tab = deal("mastermind", "1234")
    tab.guess("1325")
    cells, headings = tab.rows().locator(".cell"), tab.page.locator(".column")
    expect(cells).to_have_text(["1", "2"])
    expect(headings).to_have_text(["Right place", "Wrong place"])
    assert cells.last.bounding_box()["x"] == pytest.approx(headings.last.bounding_box()["x"], abs=1)
    expect(tab.page.locator(".key[data-mark]")).to_have_count(0)
    audit(tab, ".cell")


def test_a_guess_of_any_length_is_completed(deal, audit):
    tab = deal("elements", "iron")
    tab.type("hel")
    tab.click("HELIUM")
    tab.press("Enter")
    expect(tab.rows().locator(".name")).to_have_text("HELIUM")
    tab.guess("rutherf")
    tab.expect_typed("RUTHERFORDIUM")
    expect(tab.rows()).to_have_count(1)
    tab.press("Enter")
    tab.type("ir")
    audit(tab, "#assist .button")
    tab.guess("on")
    expect(tab.result).to_contain_text("You won in 3 guesses")


def test_a_given_letter_is_shown_and_need_not_be_typed(deal):
    tab = deal("motus", "planet")
    tab.expect_typed("P")
    tab.guess("people", "lanet")
    tab.expect_rows("PEOPLE", "PLANET")


def test_notes_are_saved_with_the_game_and_the_lies_show_at_the_end(deal, new_tab, audit):
    tab = deal("fibble", "crane")
    expect(tab.page.locator("#menu")).to_be_visible()
    tab.touch(tab.key("Q"), hold=600)
    tab.rows().locator(".tile").nth(2).click(button="right")
    tab.press("F2", "ArrowRight", " ", " ", "z", "z", "z", "Escape")
    tab.expect_typed("")
    elsewhere = new_tab().open(tab.page.url.removeprefix(tab.site))
    expect(elsewhere.key("Z")).to_have_accessible_description("Your note on Z: yes")
    signs = "all => all.map(each => each.dataset.note).join('')"
    assert elsewhere.page.locator("[data-note]").evaluate_all(signs) == "?✗✗!"
    audit(tab, "[data-note]")
    expect(tab.page.locator(".corrected")).to_have_count(0)
    tab.guess("crane")
    expect(tab.page.locator(".corrected")).to_have_count(1)
    expect(tab.page.locator("#prompt")).to_contain_text("true one")


def test_where_more_guesses_are_better_the_figures_say_so(packs, tab, answers):
    tab.open("play/antiwordle").click("Menu")
    expect(tab.page.get_by_role("button", name="Hard")).to_have_count(0)
    tab.press("Escape")
    tab.guess(*answers("antiwordle"))
    expect(tab.result.locator(".figures dt").nth(1)).to_have_text("Record")
    expect(tab.result.locator(".distribution li").last).to_contain_text("guesses: 1. 1 win.")
    expect(tab.open("").page.locator(".state").first).to_have_text("Lasted 1")


def test_of_a_thousand_boards_the_nearest_are_drawn_in_brief(packs, new_tab, player):
    words = ["crane", "moist", "bulky", "fight", "waltz", "spend"]
    view = play(player, player.start("kilordle"), words[:-1])
    tab = new_tab(SMALL_PHONE).open("play/kilordle")
    tab.guess(words[-1])
    expect(tab.rows().last).to_have_text("SPEND")
    shown = player.view(view["id"])["shown"]
    expect(tab.page.locator(".board-head b")).to_have_text([str(index + 1) for index in shown])
    expect(tab.page.get_by_text(f"The {len(shown)} nearest to done, of")).to_be_visible()
    expect(tab.rows()).to_have_count(4)
    tab.page.locator(".chip").first.tap()
    tab.expect_rows(*map(str.upper, words))
    assert not tab.scrolls_sideways()


def test_a_saying_wraps_between_its_words_and_needs_no_spaces_typed(deal):
    tab = deal("phrazle", "practice makes perfect")
    first, *_, last = (word.bounding_box() for word in tab.page.locator(".current .word").all())
    assert last["y"] > first["y"]
    assert not tab.scrolls_sideways()
    tab.type("practicemakes perfect\n")
    expect(tab.result.locator(".answers b")).to_have_text("PRACTICE MAKES PERFECT")
