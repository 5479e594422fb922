"""Several devices in one room, each a browser profile of its own."""

import pytest
from playwright.sync_api import expect

from tests.support.room import add_list
from tests.support.web import ask
from tests.web.browser.tab import SMALL_PHONE
from zebradoodle import Player

IN_A_ROOM = pytest.mark.parametrize("server", ["room"], indirect=True)
MARKUP = "<img src=x> & Bo"


def join(new_tab, server, name):
    tab = new_tab(SMALL_PHONE)
    tab.tolerate("status of (400|403)")
    tab.page.goto(server.guest_link())
    if name:
        tab.page.get_by_label("Your name").fill(name)
        tab.click("Join")
    return tab


def expect_player(tab, name):
    expect(tab.page.locator("#presence bdi")).to_have_text(name)


@IN_A_ROOM
def test_a_class_plays_the_hosts_word_and_sees_the_results(new_tab, server, answers, audit):
    host = new_tab()
    host.page.goto(server.link("room"))
    ana, bo = join(new_tab, server, "Ana"), join(new_tab, server, MARKUP)
    seats = host.page.locator("#seats li")
    expect(seats).to_have_text([f"{MARKUP}Not started", "AnaNot started"])

    host.page.get_by_label("Puzzle").select_option("A word of my own")
    host.page.get_by_label("The word, or one").fill("glint")
    host.click("Set it now")
    expect(host.page.locator("#puzzle")).to_have_text("Wordle")
    for tab, guess in ((ana, "glint"), (bo, "crane")):
        tab.come_back()
        tab.click("Play it")
        tab.expect_status("playing")
        tab.guess(guess)
    expect(seats).to_have_text([f"{MARKUP}On guess 2", "Ana✓ 1 guess"])
    assert not any(word in host.page.content().lower() for word in ("glint", "crane"))

    ana.open("play/wordle").guess(*answers("wordle"))
    ana.expect_status("won")
    results = bo.open("results").page.locator("#results")
    expect(results).to_contain_text("once you have finished yours")
    bo.open("play/wordle").give_up()
    expect(bo.result).to_contain_text("hidden until the host shows it")
    host.click("Show the word of today’s Wordle")
    expect(bo.result).to_contain_text(answers("wordle")[0])
    bo.open("results")
    expect(results.locator(".score")).to_have_text(["✗", "1"])
    assert not bo.scrolls_sideways()

    host.open("results").page.get_by_label("By word").click()
    row = host.page.locator(".words tbody tr").first
    expect(row).to_contain_text(MARKUP)
    expect(row).to_contain_text("CRANE …")
    audit(host, ".words")
    host.page.emulate_media(media="print")
    expect(host.page.get_by_role("button", name="Print")).to_be_hidden()
    expect(host.page.locator(".words")).to_be_visible()


@IN_A_ROOM
def test_the_host_moves_a_player_whose_name_no_one_else_can_take(new_tab, server):
    host = new_tab()
    host.page.goto(server.link("room"))
    old = join(new_tab, server, "Ana")
    expect_player(old, "Ana")
    new = join(new_tab, server, "ANA")
    expect(new.page.locator("#by-name")).to_contain_text("ask the host for a code")
    host.open("players").click("New device: Ana")
    new.page.get_by_label("Code from the host").fill(host.page.locator(".move-code").inner_text())
    new.click("Move here")
    expect_player(new, "Ana")
    expect(old.page.get_by_role("heading", name="Join the room")).to_be_visible()


def test_a_family_switches_players_on_home_and_one_brings_a_streak(tab, player):
    expect(tab.open("").page.locator(".cards").first).to_be_visible()
    expect(tab.page.locator("#presence")).to_be_hidden()
    tab.open("settings").click("Add a player")
    tab.page.locator("#add").get_by_label("Name").fill("Ana")
    tab.click("Add")
    expect(tab.page.locator("#add")).to_contain_text("Added Ana.")
    with tab.open("").page.expect_navigation():
        tab.page.locator("#presence select").select_option(label="Ana")

    tab.open("stats").click("Bring a streak from another game")
    figures = {"Games played": 40, "Games won": 38, "Current streak": 7, "Best streak": 12}
    for label, figure in figures.items():
        tab.page.get_by_label(label).fill(str(figure))
    tab.click("Save")
    expect(tab.page.locator("#dailies dd")).to_have_text(["40", "95%", "7", "12"])
    expect(tab.page.locator("#dailies")).to_contain_text("carried from another game")
    assert "carried" in Player("Ana").stats("wordle")
    assert "carried" not in player.stats("wordle")


@IN_A_ROOM
def test_a_page_that_can_use_none_of_a_guests_games_says_so(new_tab, server, home):
    add_list(home, "term", ["island", "rhythm"], "--game", "spell")
    others = dict.fromkeys(["wordle", "quordle", "sedecordle", "nerdle"], False)
    ask(server.link(), "PATCH", "/api/room", {"modes": others})
    ana = join(new_tab, server, "Ana")
    expect_player(ana, "Ana")
    for page in ("review", "solve"):
        expect(ana.open(page).notices).to_contain_text("None of the games here")
