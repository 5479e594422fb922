"""The page stays true when the game moves elsewhere, the day ends or the server goes."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.playing import play

GUESSES = "**/guesses"


def test_a_guess_in_the_terminal_shows_by_itself(tab, player):
    tab.open("play/wordle")
    play(player, player.start("wordle"), ["crane"])
    tab.expect_rows("CRANE")


def test_a_stale_guess_is_not_played_and_its_typing_is_kept(tab, player):
    def after_another_guess(route):
        play(player, player.start("wordle"), ["crane"])
        route.continue_()

    tab.page.route(GUESSES, after_another_guess, times=1)
    tab.open("play/wordle").guess("moist")
    expect(tab.toast).to_contain_text("another window")
    tab.expect_rows("CRANE")
    tab.expect_typed("MOIST")


def test_a_server_that_is_down_costs_no_typing_and_no_second_turn(tab, player):
    tab.tolerate("net::ERR_FAILED")
    tab.open("play/wordle")
    tab.page.route("**/api/status", lambda route: route.abort())
    tab.page.route(GUESSES, lambda route: route.abort(), times=1)
    tab.guess("crane")
    expect(tab.notices).to_contain_text("Can’t reach Zebradoodle")
    tab.expect_typed("CRANE")

    # This time the guess is played, and its reply is lost.
    tab.page.route(GUESSES, lambda route: (route.fetch(), route.abort()), times=1)
    with tab.page.expect_event("requestfailed", lambda request: request.method == "POST"):
        tab.click("Retry")
    tab.click("Retry")
    tab.expect_rows("CRANE")
    tab.expect_typed("")
    assert player.start("wordle")["guesses"] == ["CRANE"]


def test_midnight_replaces_an_untouched_daily_but_lets_a_begun_one_finish(tab, clock, answers):
    edition = tab.open("play/wordle").page.locator("#edition")
    clock.set("2026-03-03 23:59")
    tab.come_back()
    expect(edition).to_have_text("Daily #427 · 3 March 2026")
    tab.guess("aahed")
    tab.expect_rows("AAHED")
    clock.set("2026-03-04 00:01")
    tab.page.reload()
    expect(tab.notices).to_contain_text("A new daily is out")
    tab.guess(*answers("wordle", "2026-03-03"))
    expect(tab.result.locator(".figures dd")).to_have_text(["1", "100%", "1", "1"])
    tab.page.reload()
    expect(edition).to_have_text("Daily #428 · 4 March 2026")


def test_a_damaged_save_is_reported_and_its_backup_restored(tab, cli, answers, home):
    cli("play", "wordle", input=answers("wordle")[0])
    (home / "zebradoodle.sqlite3").write_bytes(b"scribble" * 1000)
    tab.tolerate("status of 503")
    tab.open("")
    expect(tab.notices).to_contain_text("damaged")
    tab.page.reload()
    expect(tab.notices).to_contain_text("was restored from the backup")
    expect(tab.page.locator(".state").first).to_have_text("Won in 1")
    tab.click("Close")
    expect(tab.notices).not_to_contain_text("restored")


def test_a_daily_that_was_only_typed_in_says_that_it_no_longer_counts(tab, clock):
    tab.open("play/wordle").type("cra")
    clock.advance(days=1)
    tab.come_back()
    expect(tab.notices).to_contain_text("a win won’t count")
    tab.expect_typed("CRA")


def test_a_setting_chosen_while_the_server_is_down_is_saved_when_it_is_back(tab, player):
    tab.tolerate("net::ERR_FAILED")
    dark = tab.open("settings").page.get_by_label("Dark")
    expect(dark).to_be_attached()
    tab.page.route("**/api/**", lambda route: route.abort())
    dark.check()
    expect(tab.notices).to_contain_text("Your choice has not been saved yet")
    tab.page.unroute("**/api/**")
    tab.come_back()
    expect(tab.notices).to_be_empty()
    expect(dark).to_be_checked()
    assert player.settings()["theme"] == "dark"


def test_the_notice_of_an_unsaved_guess_outlasts_the_outage(tab):
    tab.tolerate("net::ERR_FAILED")
    tab.open("play/wordle").page.route("**/api/**", lambda route: route.abort())
    tab.guess("crane")
    expect(tab.notices).to_contain_text("Can’t reach Zebradoodle")
    tab.page.unroute("**/api/**")
    tab.come_back()
    expect(tab.notices.locator("p")).to_have_text("Your move has had no reply yet.")
    tab.click("Retry")
    tab.expect_rows("CRANE")
    expect(tab.notices).to_be_empty()


def test_a_guess_that_waits_on_a_locked_save_says_so(tab, home):
    tab.open("play/wordle")
    with closing(sqlite3.connect(home / "zebradoodle.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        tab.guess("crane")
        expect(tab.notices).to_contain_text("Waiting for your move to be saved")
    tab.expect_rows("CRANE")
    expect(tab.notices).to_be_empty()
