"""After a loss a player may go on, and the loss stands."""

import json

import pytest

from tests.core.api.test_puzzles import SECRET
from zebradoodle import Refusal, deal

WRONG = ["CRANE", "SLOTH", "BUMPY", "FJORD", "VIXEN", "WALTZ"]


def lose(player, view, moves=WRONG):
    for move in moves:
        view = player.guess(view["id"], move)
    assert view["status"] == "lost"
    return view


def test_the_offer_tells_no_answer_though_a_program_gets_it(player):
    view = lose(player, player.start("wordle", answers=["zebra"]))
    scene = view["scene"]
    assert (view["open"], view["answers"]) == (False, ["ZEBRA"])
    assert scene["offer"]["button"] == {"label": "Play on", "move": ":on"}
    assert "ZEBRA" not in json.dumps([scene["offer"], scene["news"]])
    assert player.guess(view["id"], "zebra")["error_code"] == "game_over"


def test_a_daily_that_is_solved_late_stays_lost_through_a_restart_and_an_export(
    player, restart, clock, cli, tmp_path
):
    (answer,) = deal("wordle", date=clock().date()).give_up().view()["answers"]
    game = lose(player, player.start("wordle"))["id"]
    view = player.guess(game, ":on")
    assert (view["status"], view["open"], view["answers"]) == ("lost", True, None)
    assert answer not in json.dumps(restart().guess(game, "ghost"))
    view = restart().guess(game, answer)
    assert (view["status"], view["open"], view["result"]["score"]) == ("lost", False, 6)
    assert view["verdict"] == "You solved it by playing on. The loss stands."
    assert view["share"].splitlines()[0].endswith("X (played on)")
    assert (player.stats("wordle")["played"], player.stats("wordle")["won"]) == (1, 0)
    cli("export", str(tmp_path / "all.json"))
    cli("clear", "--yes")
    cli("import", str(tmp_path / "all.json"))
    assert restart().view(game) == view


def test_declining_ends_the_offer_for_good(player, restart):
    game = lose(player, player.start("wordle", answers=["zebra"]))["id"]
    assert player.give_up(game)["verdict"] == "You lost. The answer was ZEBRA."
    assert restart().view(game)["scene"]["offer"] is None
    assert player.guess(game, ":on")["error_code"] == "game_over"


def test_a_game_that_was_given_up_has_no_offer():
    with pytest.raises(Refusal):
        deal("wordle", seed=1).give_up().play(":on")


@pytest.mark.parametrize("declared", [True, False])
def test_any_puzzle_is_played_on_if_it_says_so(add_plugin, player, restart, declared):
    add_plugin("secret", SECRET.replace("undo=True", f"play_on={declared}"))
    view = lose(player, player.start("secret", answers=["OAK"]), "ABC")
    assert bool(view["scene"]["offer"]) is declared
    assert player.guess(view["id"], ":on")["open"] is declared
    if declared:
        assert "OAK" not in json.dumps(restart().guess(view["id"], "D"))
        view = restart().guess(view["id"], "OAK")
        assert (view["status"], view["open"], view["result"]["score"]) == ("lost", False, 3)
