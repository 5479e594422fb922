import json

from tests.core.api.test_puzzles import SECRET
from tests.support.playing import lose, play, win


def test_modes_are_listed(cli):
    assert json.loads(cli("modes", "--json").stdout)[1] == {
        "name": "quordle",
        "title": "Quordle",
        "boards": 4,
        "budget": 9,
    }
    assert "quordle     Quordle: 4 boards, 9 guesses" in cli("modes").stdout


def test_a_puzzle_is_listed_with_no_boards(cli, add_plugin):
    add_plugin("secret", SECRET)
    listed = json.loads(cli("modes", "--json").stdout)[-1]
    assert (listed["name"], listed["boards"], listed["budget"]) == ("secret", 0, None)


def test_stats_come_as_json_and_as_text(cli, player, clock):
    lose(player, player.start("wordle"))
    clock.advance(days=1)
    win(player, play(player, player.start("wordle"), ["soare"]))
    stats = json.loads(cli("stats", "wordle", "--json").stdout)
    assert stats.items() >= {"played": 2, "won": 1, "current_streak": 1, "best_streak": 1}.items()
    assert json.loads(cli("stats", "--json").stdout)["wordle"] == stats
    assert cli("stats").stdout.splitlines()[:5] == [
        "Wordle",
        "Dailies: Played 2, Won 50%, Streak 1, Best streak 1",
        "Wins by guesses",
        "1  0",
        "2  1  " + "█" * 30,
    ]


def test_home_is_text_in_a_pipe(cli, player):
    win(player, player.start("wordle"))
    play(player, player.start("quordle"), ["soare"])
    assert cli().stdout.splitlines()[1:4] == [
        "wordle: won, 1/6, streak 1",
        "quordle: under way, 1/9",
        "sedecordle: not started",
    ]


def test_home_says_when_a_streak_is_carried_and_the_share_won_is_rounded(cli):
    cli("carry", "wordle", "--played", 8, "--won", 5, "--streak", 2, "--best", 3)
    assert "wordle: not started, streak 2 with carried wins" in cli().stdout
    assert "Won 63%" in cli("stats", "wordle").stdout
