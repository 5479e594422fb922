"""Home begins with the player's own few games."""

from tests.support.playing import lose, win
from tests.support.room import add_list
from zebradoodle import Translator


def own(player):
    return [card["name"] for card in player.home()["cards"] if card["own"]]


def test_home_says_what_is_left_of_the_games_played_lately_and_shares_the_rest(player, clock):
    assert (own(player), player.home()["share"]) == ([], None)
    for name in ("wordle", "quordle"):
        win(player, player.start(name))
    player.place("nerdle", "pinned")
    clock.advance(days=1)
    assert player.home()["progress"] == "Left today: Wordle, Quordle and Nerdle."
    win(player, player.start("wordle"))
    lose(player, player.start("quordle"))
    home = player.home()
    assert home["progress"] == "Left today: Nerdle."
    assert home["share"] == "Zebradoodle 427\n\nWordle ✅ 1/6\nQuordle ❌"


def test_a_game_that_was_tried_long_ago_is_not_left_today(player, clock):
    win(player, player.start("quordle"))
    clock.advance(days=8)
    win(player, player.start("wordle"))
    assert own(player) == ["wordle"]
    assert player.home()["progress"] == "Your games are finished. More at midnight."


def test_a_title_is_not_taken_for_a_text_to_translate(player, home):
    add_list(home, "mine", ["crane", "robin"], "--title", "Words")
    player.place("mine", "pinned")
    assert "Words" in Translator("de")(player.home())["progress"]
