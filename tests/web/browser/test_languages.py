"""Every page in a made-up language of long words, which shows up English and tight layouts."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import made_up_language
from tests.support.playing import answers_of, play, win
from tests.support.web import ask
from tests.web.browser.tab import SMALL_PHONE
from zebradoodle import Player

ALL_TEXT = """() => [document.title, ...[...document.body.querySelectorAll("*")]
    .filter((each) => !each.closest("noscript, textarea, code, [lang=en], .answers span"))
    .flatMap((each) => [
        ...["alt", "aria-label", "placeholder", "title"].map((name) => each.getAttribute(name)),
        ...[...each.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
    ])].join(" ")"""
NAMES = "Zebradoodle Zebra doodle Wordle Quordle Sedecordle Nerdle Dvorak English Deutsch Made up"
# Core has no ordinals in a made-up language.
ORDINALS = "st nd rd th"


@pytest.fixture
def made_up(add_plugin):
    """Before the server starts, which is when it reads the catalogues."""
    made_up_language.install(add_plugin)


def check(tab, ready):
    expect(tab.page.locator(ready).first).to_be_visible()
    # A hint quotes a definition, which is in the language of the words.
    text = re.sub(r"“[^”]*…”", "", tab.page.evaluate(ALL_TEXT))
    assert made_up_language.english_in(text, f"{NAMES} {ORDINALS}".split()) == [], tab.page.url
    assert not tab.scrolls_sideways(), tab.page.url


def press(tab, english, within=None):
    tab.click(made_up_language.made_up(english), within)


@pytest.mark.slow
def test_no_page_has_english_in_it_or_is_too_wide(made_up, new_tab, player, cli):
    win(player, player.start("wordle"))
    cli("clear", "--yes")
    win(player, player.start("wordle"))
    view = player.start("quordle")
    play(player, view, ["crane", answers_of(player, view)[0]])
    tab = new_tab(SMALL_PHONE, locale=made_up_language.CODE)
    for path, ready in [("", ".card"), ("stats", ".day"), ("help", ".legend")]:
        check(tab.open(path), ready)
    # There is no room here, so its two pages show an error, which must be translated too.
    tab.tolerate("status of 40[34]")
    for path, ready in [
        ("lists", "form"),
        ("solve", ".suggestions"),
        ("review", "#chooser select"),
        ("players", ".button.small"),
        ("results", ".score"),
        ("join", "h1"),
        ("room", "#notices > *"),
    ]:
        check(tab.open(path), f"html[lang=el] {ready}")
    check(tab.open("settings"), "#backups li")
    check(tab.open("solve?mode=quordle"), ".suggestions")
    check(tab.open("review?mode=quordle&answers=crane,glint,mound,spiky&played=moist"), ".review")
    tab.open("challenge?mode=wordle").page.locator("[name=answers]").fill("zebra")
    press(tab, "Make the link")
    check(tab, ".copyable")

    tab.open("play/quordle").guess("moist", "xxxxx")
    check(tab, ".toast")
    assert tab.page.locator(".names").bounding_box()["width"] > 60
    press(tab, "Hint")
    check(tab, "dialog")
    press(tab, "Take it")
    check(tab, ".notice .button + .button")
    press(tab, "Menu")
    check(tab, ".menu")
    press(tab, "Give up")
    press(tab, "Give up", tab.page.locator(".dialog-foot"))
    press(tab, "Share")
    check(tab, ".selectable")
    check(tab.open("nowhere"), "html[lang=el] .error-page")


def test_a_page_fetches_only_the_language_that_the_setting_names(made_up, tab):
    fetched = []
    tab.page.on("request", lambda request: "/locale/" in request.url and fetched.append(request))
    choice = tab.open("settings").page.get_by_label("Made up")
    expect(choice).to_be_attached()
    assert fetched == []
    choice.click()
    expect(tab.page.locator("h1")).to_have_text(made_up_language.made_up("Settings"))
    assert [request.url.rpartition("/")[2] for request in fetched] == ["el.js"]


@pytest.mark.slow
@pytest.mark.parametrize("server", ["room"], indirect=True)
def test_a_rooms_pages_have_no_english_and_fit(made_up, new_tab, server, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    ask(server.link(), "PUT", "/api/room/puzzle", {"kind": "daily", "mode": "wordle"})
    tab = new_tab(SMALL_PHONE, locale=made_up_language.CODE)
    tab.page.goto(server.guest_link())
    check(tab, "html[lang=el] form")
    tab.page.locator("[name=name]").fill("Ана")
    press(tab, "Join")
    check(tab, ".notice a")
    win(ana := Player("Ана"), ana.start("wordle"))
    tab.page.goto(server.link("room"))
    check(tab, "#seats li")
    for path, ready in [("players", "li.action"), ("results", ".score"), ("stats", ".day")]:
        check(tab.open(path), ready)
    press(tab, "Bring a streak from another game")
    check(tab, "dialog")
