"""Puzzles that are no guessing games, drawn from their scenes."""

import pytest

from tests.support.coins import COINS
from tests.support.packs import install
from tests.support.terminal import DOWN, ENTER, ESCAPE, F1, F2, F3, GREEN, SIZES, TAB, ctrl
from zebradoodle import Button, Grid, Line, Meter, Puzzle, Result, Scene, Text

DETOUR = ["bold", "fold", "gold", "hold", "mold", "sold", "told"] * 4


@pytest.fixture
def ladder(open_app, tmp_path, monkeypatch):
    install(["puzzles"], tmp_path / "puzzles", monkeypatch)
    return lambda **options: open_app("ladder", "cold warm", **options)


class Count(Puzzle):
    """It takes only buttons, and stays open after it is won."""

    def deal(self, chance):
        return ["3"]

    def start(self, answers):
        return 0

    def move(self, state, move):
        return state + int(move)

    def result(self, state):
        return Result(True, state, open=True) if state >= 3 else None

    def scene(self, state):
        parts = [Meter(state, "points", 3), Text("Reach three"), Grid([Line(f"AT{state}")])]
        return Scene(parts, buttons=[Button("Add one", "1"), Button("Add two", "2")])


def test_a_ladder_is_typed_won_and_shared(ladder, player):
    app = ladder()
    assert "From COLD to WARM" in app.text
    app.guess("cord", "card")
    assert "2 steps" in app.lines[0]
    assert [tile.bg == GREEN for tile in app.tiles("CARD")] == [False, True, True, False]
    app.guess("ward", "warm")
    assert "Perfect! You took 4 steps, and no ladder is shorter" in app.text
    assert all(map(app.places, ["COLD", "CORD", "WARM"]))
    assert app.copied == player.view(app.view["id"])["share"]
    assert "review" not in app.text


def test_a_step_is_refused_with_its_reason_and_a_digit_is_not_typed(ladder):
    app = ladder()
    app.send("wa7")
    assert "not on this keyboard" in app.text
    app.guess("rd")
    assert "Change just one letter of COLD" in app.text
    assert "0 steps" in app.lines[0]


def test_undo_takes_a_row_back_by_its_key_or_a_click(ladder):
    app = ladder(motion="on")
    assert "Undo" not in app.text
    app.guess("cord", "card")
    app.send("jaz" + F3)
    assert (bool(app.places("CORD")), app.places("CARD")) == (True, [])
    app.click("Undo")
    assert "0 steps" in app.lines[0]
    assert app.places("JAZ")


@pytest.mark.parametrize("steps", [0, 7, 28])
def test_the_target_stays_in_view_under_the_row_being_typed(ladder, steps):
    app = ladder()
    app.guess(*DETOUR[:steps])
    app.send("jazz")
    for size in [(40, 14), *SIZES]:
        app.resize(*size)
        typed, target = app.places("JAZZ")[0], app.places("WARM")[-1]
        assert [x for x, _ in typed] == [x for x, _ in target]
        assert typed[0][1] < target[0][1]


def test_a_ladder_has_hints_and_shows_a_way_when_given_up(ladder):
    app = ladder()
    app.send(ctrl("t") + "y")
    app.wait_for("Change the")
    app.send(ctrl("g") + "y")
    assert "It can be done in 4" in app.text
    assert "A shortest ladder: COLD" in app.text
    app.send(TAB)
    assert "Enter result" in app.text
    assert "A shortest" in app.text
    assert "WARD, WARM" in app.text


def test_home_and_results_show_a_ladders_score(ladder, open_app, player):
    view = player.start("ladder")
    while view["open"]:
        view = player.guess(view["id"], player.hint(view["id"], 2)["guess"])
    steps = view["result"]["score"]
    app = open_app()
    line = next(line for line in app.lines if "Ladder" in line)
    assert f"won {steps} " in line
    assert "board" not in line
    app.send("t")
    assert "Ladder" in app.lines[0]
    assert any(line.split()[:2] == ["default", f"{steps}*"] for line in app.lines), app.text


@pytest.mark.parametrize(("key", "heading"), [(F1, "Ladder"), (F2, "Settings")])
def test_help_and_settings_open_from_a_ladder(ladder, key, heading):
    app = ladder()
    app.send(key)
    assert heading in app.lines[0]
    app.send(ESCAPE)
    assert "From COLD to WARM" in app.text


def test_a_scene_of_buttons_is_played_and_goes_on_while_it_is_open(add_modes, open_app):
    add_modes(Count(name="count", unit="points"))
    app = open_app("count")
    assert app.places("Reach three")[0][0][1] < app.places("AT0")[0][0][1]
    app.send(ENTER + DOWN + ENTER)
    assert "You won" in app.text
    app.click("Add one", 0)
    assert "4/3 points" in app.lines[0]
    app.send(ctrl("g"))
    assert "Your result stands" in app.text
    app.send("y")
    assert "Next daily" in app.text


@pytest.mark.slow
def test_a_clock_runs_through_a_win_and_typing_past_its_end_does_nothing(
    open_app, clock, tmp_path, monkeypatch
):
    install(["puzzles"], tmp_path / "puzzles", monkeypatch)
    app = open_app("sprint", "crane robin")
    app.guess("crane")
    clock.advance(seconds=61)
    app.pass_time()
    assert "3:59" in app.lines[0]
    assert "You solved 1 word" in app.text
    clock.advance(minutes=5)
    app.pass_time()
    app.send("quips")
    assert "0:00" in app.lines[0]
    app.send(ENTER)
    assert "Next daily" in app.text


def test_home_gives_no_count_of_moves_that_could_pass_for_a_score(open_app, add_modes, player):
    add_modes(COINS)
    player.guess(player.start("coins")["id"], "take")
    assert "◐ under way" in open_app().text
