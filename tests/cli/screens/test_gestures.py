"""Every part and input of a scene, with keys and with the mouse."""

import pytest

from tests.support.gesture_puzzles import PUZZLES
from tests.support.terminal import DOWN, ENTER, F1, RIGHT, TAB, UP, ctrl

pytestmark = pytest.mark.slow


@pytest.fixture
def play(add_modes, open_app):
    def play_(name, **options):
        add_modes(PUZZLES[name])
        return open_app(name, **options)

    return play_


def moves(app, player):
    return player.view(app.view["id"])["guesses"]


@pytest.mark.parametrize(
    ("name", "keys", "played"),
    [
        ("sudoku", f"{DOWN}7c35", ["A2 7", "C3 5"]),
        ("mines", f"d5 {ENTER}a10 {TAB}{ENTER}", ["D5 DIG", "A10 F"]),
        ("quiz", f"{DOWN}{ENTER}nob{ENTER}", ["Y", "Z"]),
        ("pairs", f"ice, ice c,{ENTER}ecl, {RIGHT}oak,{ENTER}", ["ICE, ICE CREAM", "ÉCLAIR, OAK"]),
        ("pairs", f"oak,pie,ash,{ENTER}", ["OAK, ASH"]),
        ("search", f"a1 b1 c1{ENTER}", ["A1 B1 C1"]),
        ("search", f"a1{ENTER}b1{ENTER}c1{ENTER}{ENTER}", ["A1 B1 C1"]),
        ("missing", f"ice,oak{ENTER}\x7f{RIGHT}{RIGHT} {ENTER}", ["ICE, OAK", "ICE, ICE CREAM"]),
        ("missing", f"oak,ash{ENTER}oak,elm{ENTER}", ["OAK, ASH", "OAK, ELM"]),
        ("slide", f" {RIGHT} b2 a1 c2{ENTER}", ["A1 B1", "A1 C2"]),
        ("queue", f" {DOWN}{DOWN}{UP}{ENTER}", ["PLUTO, EARTH, MARS, VENUS"]),
        ("queue", f"ven, earth, mars,{ENTER}", ["VENUS, EARTH, MARS, PLUTO"]),
        ("shape", f"cote{TAB}{ENTER}nig{DOWN}{ENTER}", ["CÔTE D'IVOIRE", "NIGERIA"]),
    ],
)
def test_keys_make_moves(play, player, name, keys, played):
    app = play(name)
    app.send(keys)
    assert moves(app, player) == played


@pytest.mark.parametrize(
    ("name", "path", "played"),
    [
        ("slide", ["J", "K", "P"], "A1 C2"),
        ("queue", ["VENUS", "MARS"], "VENUS, EARTH, MARS, PLUTO"),
        ("search", ["あ", "ぉ", "ぐ"], "A1 B2 C3"),
    ],
)
def test_a_drag_makes_a_move(play, player, name, path, played):
    app = play(name)
    app.drag(*path)
    app.send(ENTER * (name != "slide"))
    assert moves(app, player) == [played]


def test_picked_letters_are_shown_as_a_word(play):
    app = play("search")
    app.send("c1 a1 ")
    assert "いあ" in app.text.replace("\0", "")


def test_lines_part_the_regions_of_a_grid(play):
    lines = play("boxes", size=(40, 14)).lines
    assert [line.count("│") for line in lines if " x" in line] == [1] * 4
    assert sum("─ ─" in line for line in lines) == 1


def test_a_click_on_a_tile_types_it(play, player):
    app = play("comb")
    app.send(ctrl("r") + "qui")
    app.click("Z")
    app.send(ENTER)
    assert moves(app, player) == ["QUIZ"]


@pytest.mark.parametrize("name", ["mines", "pairs", "slide", "queue", "comb"])
def test_enter_plays_the_move_that_a_hint_offers(play, player, name):
    app = play(name)
    app.send(ctrl("t") + "y")
    app.wait_for("Look again")
    app.send(ctrl("t") + "y")
    app.wait_for("Try")
    app.send(ENTER)
    assert moves(app, player) == [PUZZLES[name].wins]


def test_a_small_window_without_colour_shows_every_word_and_what_is_picked(play, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = play("pairs", size=(40, 14))
    app.send("oak,")
    assert all(word in app.text for word in ["<OAK>", "STRAWBERRY", "ICE CREAM", "F Birds"])
    app.send(F1)
    app.resize(80, 24)
    assert "Shuffle the tiles" in app.text
    assert "board" not in app.text


def test_the_cursor_stays_in_sight_on_a_grid_that_is_larger_than_the_window(play):
    app = play("mines", size=(40, 14))
    app.send("p16")
    assert "▸" in app.text
    assert "◂" in app.text


@pytest.mark.parametrize(("encoding", "solid"), [("utf-8", "⣿"), ("ascii", "#")])
def test_an_outline_is_filled_but_for_its_hole(play, encoding, solid):
    rows = [line[:40].split() for line in play("shape", encoding=encoding).lines if solid in line]
    assert (len(rows[1]), len(rows[len(rows) // 2])) == (1, 2)


def test_a_picture_is_drawn_or_else_described(play, open_app, monkeypatch):
    app = play("banner")
    assert {"0000ff", "ff0000"} <= {cell.bg for cell in app.screen.buffer[5].values()}
    assert "A crest" in app.text
    assert "Blue and red" not in app.text
    monkeypatch.setenv("NO_COLOR", "1")
    assert "Blue and red" in open_app("banner").text


def test_a_table_breaks_no_word_while_another_column_can_wrap(play):
    assert "Tomatometer" in play("ledger").text
