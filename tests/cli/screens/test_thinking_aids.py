"""Blanks, notes and playing on after a loss."""

import pytest

from tests.support.terminal import ENTER, RIGHT, ctrl

MISSES = ["crane", "moist", "plumb", "fight", "waltz", "dowdy"]


def test_a_blank_is_refused_until_it_is_filled(open_app):
    app = open_app("wordle", "crane")
    app.guess("cr_n ")
    assert app.places("CR_N_")
    assert "Fill in the blanks" in app.text
    app.guess("ae")
    assert "You won" in app.text


def test_notes_on_keys_and_tiles_are_saved_with_the_game(open_app, player):
    app = open_app("wordle", "zebra")
    app.guess("crane")
    app.send(f"{ctrl('n')}{RIGHT} qq{ENTER}j")
    app.click("W", button=2)
    assert player.view(app.view["id"])["notes"] == {"board:1:0:1": 1, "key:Q": 2, "key:W": 1}
    assert all(map(app.places, ["C✗RANE", "?Q✗W"]))


@pytest.mark.slow
def test_a_loss_hides_the_answer_until_the_player_has_chosen(open_app, player):
    app = open_app("wordle", "zebra")
    app.guess(*MISSES)
    app.pass_time()
    assert "Play on" in app.text
    app.guess("", "cobra")
    assert "ZEBRA" not in app.written
    app.guess("zebra")
    assert "The loss stands" in app.text
    assert app.copied == player.view(app.view["id"])["share"]


@pytest.mark.slow
def test_line_play_asks_a_person_before_it_tells_the_answer(spawn):
    app = spawn("play", "wordle", "--answers", "zebra", "--plain")
    app.guess(*MISSES)
    app.wait_for(":on (Play on)")
    assert "ZEBRA" not in app.written
    app.guess(":give-up")
    assert "Answer: ZEBRA" in app.finish()[1]
