"""Typing, guessing and being refused."""

import pytest

from tests.support.playing import answers_of, play, wrong_guesses
from tests.support.terminal import (
    BACKSPACE,
    DELETE,
    ENTER,
    ESCAPE,
    F1,
    F2,
    GREEN,
    GREY,
    LEFT,
    RED,
    SIZES,
    UP,
    YELLOW,
    ctrl,
    pasted,
)

MODES = ["wordle", "quordle", "sedecordle", "nerdle"]


def guesses(player, app):
    return player.view(app.view["id"])["guesses"]


@pytest.mark.parametrize("mode", MODES)
def test_the_latest_guess_the_typing_and_the_keys_are_in_view(open_app, player, mode):
    view = player.start(mode)
    *played, typed = wrong_guesses(player, view)
    play(player, view, played[:-1])
    app = open_app(mode)
    app.send(played[-1] + ENTER + typed)
    for size in SIZES:
        app.resize(*size)
        assert all(map(app.places, [played[-1], typed, "Del"]))
        assert f"{len(played)}/{view['budget']} guesses" in app.lines[0]
        assert "Enter submit" in app.lines[-1]
        assert "Esc back" in app.lines[-1]


def test_tiles_take_the_colours_of_their_marks(open_app):
    app = open_app("wordle", "eater")
    app.guess("eerie")
    assert [tile.bg for tile in app.tiles("EERIE")] == [GREEN, YELLOW, YELLOW, GREY, GREY]


def test_one_board_gets_large_tiles_that_grow_with_the_window(open_app):
    app = open_app("wordle", "eater")
    app.guess("crane")
    steps = []
    for size in SIZES:
        app.resize(*size)
        (first, _), (second, _), *_ = app.places("CRANE")[0]
        steps.append(second - first)
    assert 5 <= steps[0] < steps[1] < steps[2]


@pytest.mark.parametrize(
    ("typed", "reason", "rest"),
    [
        ("cra", "Too short", "hill"),
        ("xxxxx", "XXXXX", "enon"),
        ("slate", "Already guessed", "hirt"),
    ],
)
def test_a_refusal_gives_its_reason_and_keeps_the_typing(open_app, player, typed, reason, rest):
    app = open_app("wordle", "crane")
    app.guess("slate", typed)
    assert reason in app.text
    assert guesses(player, app) == ["SLATE"]
    app.guess(BACKSPACE * (len(typed) - 1) + rest)
    assert guesses(player, app) == ["SLATE", (typed[0] + rest).upper()]


def test_a_full_row_that_is_not_legal_shows_it_before_enter(open_app):
    app = open_app("nerdle")
    app.send("3+2*5=25")
    assert {tile.bg for tile in app.tiles("3+2*5=25")} == {RED}
    assert app.places("Left side is 13, not 25")
    app.send(BACKSPACE * 2 + "13")
    assert RED not in {tile.bg for tile in app.tiles("3+2*5=13")}
    assert "Left side" not in app.text


def test_known_letters_are_ghosts_in_the_input_row(open_app, player):
    app = open_app("wordle", "crane")
    app.guess("crank")
    assert all(tile.italics for tile in app.tiles("CRAN", 1))
    app.send(ENTER + "b")
    assert [tile.italics for tile in app.tiles("BRAN")] == [False, True, True, True]
    assert guesses(player, app) == ["CRANK"]
    app.send(F1)
    assert "Faint tiles" in app.text


@pytest.mark.parametrize(
    "keys",
    [
        "CrAnE",
        "c_a erne",
        "cranexyz",
        f"crx{BACKSPACE}ax{DELETE}ne",
        f"slat{ctrl('u')}crane",
        f"slat{ESCAPE}{BACKSPACE}crane",
        "ｃｒａｎｅ",
        pasted("crane\n"),
        "cr" + pasted(" ane"),
        "sl" + pasted("CRANE"),
    ],
)
def test_ways_to_type_a_guess(open_app, player, keys):
    app = open_app("wordle", "eater")
    app.guess(keys)
    assert guesses(player, app) == ["CRANE"]


def test_other_keys_and_the_terminals_replies_do_nothing(open_app):
    ignored = [
        ctrl("r"),
        "\x1b[114;6u",  # Ctrl+Shift+R
        "\x1b[57358u",  # Caps Lock
        UP + LEFT,
        "\x1bx",
        "\x1b[1;3D",
        "\x1b[I",
        "\x1b]11;rgb:0000/0000/0000\x1b\\",
        "\x1b]11;rgb:0000/0000/0000\x07",
    ]
    app = open_app("wordle")
    app.send("cr")
    before = app.text
    for keys in ignored:
        app.send(keys)
        assert app.text == before, repr(keys)
    app.send("a")
    assert app.places("CRA")


@pytest.mark.parametrize("keys", ["7", "é", "\x90", pasted("\x1b[31m"), pasted("cranes")])
def test_what_cannot_be_typed_is_refused_with_a_reason(open_app, keys):
    app = open_app("wordle")
    app.send("zq" + keys)
    assert any(cell.bg == RED for row in app.screen.buffer.values() for cell in row.values())
    app.send("x")
    assert app.places("ZQX")
    assert "\x90" not in app.written


def test_enter_twice_or_on_an_empty_row_spends_no_turn(open_app, player):
    app = open_app("wordle", "eater")
    app.send(f"{ENTER}crane{ENTER}{ENTER}")
    assert guesses(player, app) == ["CRANE"]
    assert "Too short" not in app.text


@pytest.mark.parametrize("size", SIZES[:2])
def test_clicked_keys_make_one_guess(open_app, player, size):
    app = open_app("wordle", "eater", size=size)
    for row, key in zip(["ZXCV", "QWER", "ASDF", "VBNM", "VBNM"], "CRANM", strict=True):
        app.click(row, offset=row.index(key))
    app.click("Del")
    app.click("QWER", offset=2)
    app.click("EnterZ")
    app.send(ENTER + "q")
    assert guesses(player, app) == ["CRANE"]
    assert "Too short" not in app.text


def test_the_keys_at_the_foot_can_be_clicked(open_app):
    app = open_app("wordle")
    app.click("Esc back")
    assert "not started" in app.text


@pytest.mark.parametrize(
    "away_and_back", [(ESCAPE, ENTER), (F1, ESCAPE), (ctrl("_"), ESCAPE), (F2, ESCAPE)]
)
def test_the_typing_outlasts_a_visit_to_another_screen(open_app, away_and_back):
    app = open_app("wordle")
    app.send("jaz")
    app.send(away_and_back[0])
    assert "give up" not in app.text
    app.send(away_and_back[1])
    assert app.places("JAZ")


def test_a_window_too_small_says_so_and_keeps_the_typing(open_app):
    app = open_app("sedecordle")
    app.send("ja")
    app.resize(30, 10)
    assert "too small" in app.text
    app.resize(1, 1)
    app.send("z")
    app.resize(80, 24)
    assert app.places("JAZ")


def test_giving_up_asks_first(open_app, player):
    app = open_app("wordle")
    app.send(ctrl("g"))
    assert "Give up this game?" in app.text
    app.send(ENTER)
    assert player.view(app.view["id"])["status"] == "playing"
    app.send(ctrl("g") + "y")
    assert f"The answer was {answers_of(player, app.view)[0]}" in app.text


def test_a_notice_shows_until_the_first_key(open_app, player):
    play(player, player.start("wordle", difficulty="hard"), ["soare"])
    app = open_app("wordle", flags=["--ultra"])
    assert "This game stays hard" in app.text
    app.send("a")
    assert "stays hard" not in app.text


@pytest.mark.parametrize(
    ("first", "key"), [("", "d"), (ESCAPE, "q"), (F1, "c"), (F2, "d"), (ctrl("g"), "c")]
)
def test_any_screen_can_be_quit(open_app, first, key):
    app = open_app("wordle")
    app.send(first)
    app.send(ctrl(key))
    assert not app.running
