"""Every screen and line mode, in a made-up language of long, marked words."""

import re

import pytest

from tests.support import made_up_language
from tests.support.made_up_language import english_in, made_up
from tests.support.packs import PACKS
from tests.support.playing import win
from tests.support.terminal import DOWN, ENTER, ESCAPE, F1, F2, LEFT, RIGHT, TAB, UP, ctrl
from zebradoodle import Player

KEYS = {"Tab"}
NAMES = {"Wordle", "Quordle", "Sedecordle", "Nerdle", "Zebradoodle", "English", "Made", "up"}
NAMES |= {"Dvorak", "Deutsch", "wordle", "quordle", "sedecordle", "nerdle"}
# Share text is compared between friends, and so stays English.
SHARED = {"challenge", "hinted"}
# The made-up language has no ordinals of its own, and marks only words with a vowel in a list.
UNMARKED = {"st", "nd", "rd", "th", "Th", "Fr"}


@pytest.fixture
def other_language(add_plugin, monkeypatch):
    made_up_language.install(add_plugin)
    monkeypatch.setenv("ZEBRADOODLE_LANGUAGE", made_up_language.CODE)


def check(app, *more):
    """No English, and no sentence that is cut off at an edge or drawn over."""
    # A question covers parts of words, and a page that scrolls may end within a sentence.
    text = "\n".join(re.findall("│(.*)│", app.text)) if "╭" in app.text else app.text
    assert english_in(text, {*KEYS, *NAMES, *SHARED, *UNMARKED, *more}) == [], app.text
    if "┃" not in text:
        assert text.count("⟦") == text.count("⟧"), app.text


@pytest.mark.slow
def test_home_and_its_pages_are_translated_and_fit(other_language, open_app, player):
    win(player, player.start("wordle"))
    app = open_app()
    check(app)
    tour = ["s", "p", ESCAPE, "?", ESCAPE, "/zzz", ESCAPE, "+", "-", ESCAPE, "o", UP, ENTER, "n"]
    for keys in [*tour, UP, ENTER, ENTER, "n", ESCAPE, UP, ENTER, ESCAPE]:
        app.send(keys)
        check(app, "zzz")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["nerdle", "sedecordle"])
def test_a_game_and_its_result_are_translated_and_fit(other_language, open_app, player, mode):
    app = open_app(mode)
    first = "3+2*5=13" if mode == "nerdle" else "soare"
    tour = ["1a" + ENTER, ctrl("u") + first + ENTER, F1, ESCAPE, F2, ESCAPE, ctrl("t"), "n"]
    for keys in [*tour, ctrl("g")]:
        app.send(keys)
        check(app)
    app.send("y")
    boards = player.view(app.view["id"])["boards"]
    check(app, *english_in(" ".join(board["definition"] or "" for board in boards)))


def test_a_language_chosen_in_settings_takes_effect_at_once(add_plugin, open_app):
    made_up_language.install(add_plugin)
    app = open_app()
    app.send("o" + UP * 3 + LEFT)
    assert made_up("Settings") in app.lines[0]
    app.send(ESCAPE)
    assert made_up("not started") in app.text


@pytest.mark.slow
def test_line_mode_and_commands_are_translated_but_json_is_not(other_language, cli):
    typed = "3+2*5=13\n1\n:rules\n:help\n:give-up\n"
    commands = [["play", "nerdle"], ["play", "nope"], ["stats"], ["modes"], [], ["clear", "--yes"]]
    commands += [["players", "add", "Ана"], ["players", "remove", "Ана", "--yes"], ["players"]]
    commands += [["players", "restore", "Ана"]]
    printed = "".join(cli(*command, input=typed).output for command in commands)
    typed_words = {"rules", "hint", "give", "quit", "nope", "zebradoodle", "play", "practice"}
    typed_words |= {"player", "players", "add", "default"}
    typed_words |= {"plugins", "install", *(pack.name for pack in PACKS)}
    backup = {"restore", "before", "clear", "sqlite"}
    assert [w for w in english_in(printed, KEYS | NAMES | typed_words | backup) if len(w) > 2] == []
    assert "Too short" in cli("play", "wordle", "--json", input="a").stdout


def test_players_results_and_carrying_are_translated(other_language, open_app, cli):
    cli("players", "add", "Ана")
    ana = Player("Ана")
    win(ana, ana.start("wordle"))
    app = open_app()
    tour = ["t", ESCAPE, "s", "c", UP + ENTER, ESCAPE, ESCAPE, "w", "a", ENTER, ESCAPE, UP + "x"]
    for keys in [*tour, "y", "u"]:
        app.send(keys)
        check(app, "default")


def test_in_arabic_pages_run_from_the_right_and_tiles_do_not(open_app, player):
    player.settings(language="ar")
    app = open_app()
    assert app.places("ZEBRADOODLE")
    assert app.places("Wordle◂")
    app.send("o" + LEFT)
    assert player.settings()["difficulty"] == "hard"
    assert app.places("ZEBRA")
    # The key that led to Arabic must lead past it, and not back.
    app.send(DOWN * 5 + RIGHT)
    assert player.settings()["language"] == "de"


def test_in_arabic_a_click_finds_what_is_drawn_there(open_app, player):
    player.settings(language="ar")
    app = open_app()
    app.send("s" + RIGHT)
    assert app.places("8 7 6 5 4 3 2")
    app.send("[")
    app.click("14 13", offset=0)
    assert "410" in app.lines[0]


def test_french_keeps_a_colon_with_its_word(open_app, player, cli):
    player.settings(language="fr")
    assert "wordle\u00a0: " in cli().stdout
    app = open_app("wordle", "crane")
    app.guess("crane")
    assert " Entrée : " in app.text
    app.send(TAB + F1)
    for width in range(40, 70):
        app.resize(width, 50)
        assert not any(line.strip().startswith(":") for line in app.lines)
