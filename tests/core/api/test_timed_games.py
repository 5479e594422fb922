"""Time is a number that is stored with each move."""

import pickle

import pytest

from zebradoodle import Puzzle, Result, Scene, Text, ZebradoodleError, deal


class Taps(Puzzle):
    """Each move scores, and the scene says when it was made."""

    def deal(self, chance):
        return ["GO"]

    def start(self, answers):
        return 0, 0

    def at_time(self, state, seconds):
        return state[0], seconds

    def move(self, state, move):
        return state[0] + (move == "TAP"), state[1]

    def result(self, state):
        return Result(True, state[0], open=True) if state[0] else None

    def scene(self, state):
        return Scene([Text(f"{state[1]:g}")])


TAPS = Taps(name="taps", time_limit=60, more_is_better=True)


def seconds(view):
    return view["scene"]["parts"][0]["text"]


def test_a_move_after_the_time_is_not_played_and_ends_the_game():
    game = deal(TAPS).play("tap").play("tap", at=60)
    assert (game.open, seconds(game.view())) == (True, "60")
    view = game.play("tap", at=60.5).view()
    assert (view["status"], view["open"], view["guesses"]) == ("won", False, ["TAP", "TAP"])
    assert view["verdict"] == "Time is up."


def test_time_never_runs_back_and_must_be_a_number():
    game = deal(TAPS).play("tap", at=20).play("tap", at=5)
    assert seconds(pickle.loads(pickle.dumps(game)).view()) == "20"
    for at in (float("nan"), "soon", None):
        with pytest.raises(ZebradoodleError, match="number of seconds"):
            game.play("tap", at=at)


def test_the_clock_starts_at_the_first_move_and_runs_on_while_the_player_is_away(
    add_modes, player, restart, clock
):
    add_modes(TAPS)
    game = player.start("taps")["id"]
    clock.advance(minutes=5)
    assert player.view(game)["scene"]["clock"] == {"left": 60, "running": False}
    player.guess(game, "miss")
    clock.advance(seconds=45)
    assert restart().view(game)["scene"]["clock"] == {"left": 15, "running": True}
    clock.advance(days=3)
    view = restart().view(game)
    assert (view["status"], view["open"], view["kind"]) == ("lost", False, "daily")
    assert (seconds(view), view["scene"]["clock"]) == ("60", {"left": 0, "running": False})
    assert player.stats("taps")["played"] == 1


def test_home_and_stats_know_that_the_time_ran_out(add_modes, player, clock):
    def card():
        return next(card for card in player.home()["cards"] if card["name"] == "taps")

    add_modes(TAPS)
    player.guess(player.start("taps")["id"], "miss")
    player.guess(player.start("taps", "practice")["id"], "tap")
    assert (card()["state"], card()["practising"]) == ("playing", True)
    clock.advance(seconds=61)
    assert (card()["state"], card()["practising"]) == ("lost", False)
    clock.advance(days=1)
    player.guess(player.start("taps")["id"], "miss")
    clock.advance(seconds=61)
    assert player.stats("taps")["played"] == 2


def test_practice_that_is_won_is_resumed_for_as_long_as_it_is_open(add_modes, player):
    add_modes(TAPS)
    game = player.guess(player.start("taps", "practice")["id"], "tap")
    assert (game["status"], player.start("taps", "practice")["id"]) == ("won", game["id"])
    player.give_up(game["id"])
    assert player.start("taps", "practice")["id"] != game["id"]
