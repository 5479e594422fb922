import pytest
from zebradoodle_treasure import zebradoodle_modes

from zebradoodle import Refusal, deal
from zebradoodle.testing import check_plugin

(TREASURE,) = zebradoodle_modes()


def test_both_chests_win():
    game = deal(TREASURE, answers=["B2", "E5"]).play("a1")
    assert "A1: 2 (warm" in game.text()
    with pytest.raises(Refusal, match="already dug"):
        game.play("a1")
    view = game.play("b2").play("e5").view()
    assert (view["status"], view["result"]["score"]) == ("won", 3)


def test_nothing_would_spoil_a_game():
    check_plugin("zebradoodle_treasure")
