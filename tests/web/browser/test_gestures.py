"""Puzzles that are picked, swapped, ordered or written. The pages know none of them by name."""

import pytest
from playwright.sync_api import expect

from tests.support.packs import install
from tests.web.browser import strangers
from tests.web.browser.tab import PHONE

GROUPS = ["TREES: OAK,ELM,ASH,FIR", "FISH: COD,EEL,RAY,GAR", "A: A1,A2,A3,A4", "B: B1,B2,B3,B4"]


@pytest.fixture
def deal(new_tab, player, add_modes, tmp_path, monkeypatch):
    """Open a game of `mode` on a phone. The tab's `moves()` are those that have been saved."""
    install(["puzzles"], tmp_path / "puzzles", monkeypatch)
    add_modes(*strangers.zebradoodle_modes())

    def open_game(mode, answers=None, **options):
        query = f"?challenge={player.challenge(mode, answers)}" if answers else ""
        tab = new_tab(PHONE, **options).open(f"play/{mode}{query}")
        tab.game = tab.page.evaluate("history.state.game")
        tab.moves = lambda: player.view(tab.game)["guesses"]
        return tab

    return open_game


def test_a_wrong_pick_stays_picked_and_a_right_one_leaves_the_focus_on_the_tiles(deal, audit):
    tab = deal("groups", GROUPS)
    for word in ("OAK", "ELM", "ASH", "COD"):
        tab.tile(word).tap()
    tab.tap(tab.page.get_by_role("button", name="Submit"), times=2)
    expect(tab.page.get_by_role("log")).to_contain_text("One away")
    expect(tab.toast).to_have_text("One away")
    tab.page.reload()
    expect(tab.page.get_by_role("button", pressed=True)).to_have_count(4)
    tab.press("Backspace")
    tab.type("fir \n")
    expect(tab.page.locator(".bands")).to_contain_text("TREES")
    expect(tab.page.get_by_role("button", pressed=True)).to_have_count(0)
    expect(tab.page.locator(".piece:focus")).to_have_count(1)
    audit(tab, ".bands")


def test_a_drag_swaps_two_tiles_and_a_hint_can_be_played(deal, player):
    tab = deal("waffle", reduced_motion="no-preference")
    move = player.hint(tab.game, 2)["guess"]
    tab.touch(*map(tab.tile, move.split()))
    expect(tab.page.locator("#tally")).to_contain_text("1/15")
    assert tab.moves() == [move]
    tab.click("Hint")
    tab.click("Suggest a move")
    expect(tab.page.locator("[data-hinted]")).to_have_count(2)
    tab.click("Play it")
    expect(tab.page.locator("#tally")).to_contain_text("2/15")


def test_tiles_are_put_in_order_by_a_drag_by_taps_and_by_keys(deal, audit):
    tab = deal("lineup", ["Size", "Ant", "Bee", "Cat", "Dog", "Elk", "Whale"])
    tiles = tab.page.locator(".piece")
    a, b, c, d, e, f = tiles.all_inner_texts()
    tab.touch(tiles.nth(0), tiles.nth(2))
    tiles.nth(5).tap()
    tiles.nth(3).tap()
    tab.press("ArrowUp", " ", "ArrowDown", "ArrowDown", " ")
    expect(tiles).to_have_text([b, c, f, e, a, d])
    expect(tab.page.get_by_role("button", name=f"5, {a}")).to_be_focused()
    audit(tab, ".piece")
    tab.press("Enter")
    expect(tab.page.locator("#tally")).to_contain_text("1/3")
    assert tab.moves()[0].upper() == ", ".join([b, c, f, e, a, d]).upper()


def test_tiles_type_a_word_and_a_won_game_goes_on_until_it_is_finished(deal, player, audit):
    tab = deal("hive")
    while player.view(tab.game)["status"] == "playing":
        player.guess(tab.game, player.hint(tab.game, 2)["guess"])
    tab.come_back()
    expect(tab.page.locator("#afterwards")).to_contain_text("You have won")
    word = player.hint(tab.game, 2)["guess"]
    for letter in word:
        tab.tile(letter).tap()
    tab.click("Enter")
    expect(tab.page.locator(".items .fresh bdi")).to_have_text([word])
    audit(tab, ".items")
    tab.click("Finish")
    tab.click("Finish", tab.page.get_by_role("dialog"))
    expect(tab.result.get_by_role("button", name="Share")).to_be_visible()


def test_a_short_list_leaves_its_room_to_a_long_one(deal, player):
    tab = deal("hive", ["aeltpnc"])
    for word in ["tael", "tale", "late", "plate", "plant", "planet", "place", "clean", "petal"]:
        player.guess(tab.game, word)
    tab.come_back()
    lists = tab.page.locator(".items")
    expect(lists).to_have_count(2)
    found, rare = (each.bounding_box()["height"] for each in lists.all())
    assert found > 1.5 * rare


def test_a_line_is_completed_without_regard_to_case(deal, audit):
    tab = deal("countries", ["Peru"])
    tab.type("new z")
    expect(tab.page.get_by_role("option")).to_have_text(["New Zealand"])
    audit(tab, ".outline")
    tab.press("ArrowDown", "Enter")
    expect(tab.page.get_by_role("row").last).to_contain_text("New Zealand")
    tab.type("peru\n")
    expect(tab.result).to_be_visible()


def test_completions_follow_the_round(deal):
    tab = deal("rounds")
    tab.type("peru\npe")
    expect(tab.page.get_by_role("option")).to_have_text(["Pear"])


def test_the_clock_starts_with_the_first_guess_and_the_game_ends_with_it(deal, set_time):
    tab = deal("sprint")
    expect(tab.page.locator("#clock")).to_contain_text("5:00")
    tab.guess("aahed")
    expect(tab.page.locator("#clock")).to_contain_text("4:5")
    set_time("2026-03-02 12:06")
    tab.come_back()
    expect(tab.result).to_contain_text("You solved 0 words")


def test_a_key_presses_an_action_and_a_drag_picks_a_trail(deal):
    tab = deal("sudoku")
    expect(tab.page.get_by_role("button", name="Erase")).to_be_in_viewport(ratio=1)
    tab.press("ArrowDown", "ArrowDown", "7")
    expect(tab.page.get_by_role("button", name="A2, 7, region 1")).to_be_focused()
    expect(tab.page.locator("[data-edge-above]")).to_have_count(18)
    tab.open("play/search").touch(*map(tab.tile, ["A1", "B2", "C3", "D4", "C3"]))
    expect(tab.page.locator("[data-spelt]")).to_have_text("COW")
    tab.click("Submit")
    expect(tab.page.get_by_role("group", name="Found")).to_contain_text("A1 B2 C3")


def test_a_picture_quiz_fits_a_phone_and_a_double_tap_answers_once(deal, audit):
    tab = deal("quiz")
    picture = tab.page.get_by_role("img", name="A flag")
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    expect(tab.page.get_by_role("button", name="<b>None</b>")).to_be_in_viewport(ratio=1)
    tab.tap(tab.tile("D"), times=2)
    audit(tab, "text=Question 2")
    assert tab.moves() == ["D"]
