import json

import pytest

from tests.support import made_up_language
from tests.support.playing import play


@pytest.mark.slow
def test_the_last_finished_game_is_graded_with_a_chart(cli, player):
    answers = ["crane", "glint", "mound", "spiky"]
    play(player, player.start("quordle", "custom", answers=answers), ["fuzzy", *answers])
    title, table, turns, ending = cli("review").stdout.split("\n\n")
    header, *rows = table.splitlines()
    summary = ending[ending.index("Skill") :]
    assert turns.startswith("1. FUZZY\n   This cost about 0.")
    assert title == "Quordle challenge: won"
    assert header.split()[:6] == ["Guess", "Before", "After", "Skill", "Luck", "Coach"]
    assert [row.split()[0] for row in rows] == ["FUZZY", "CRANE", "GLINT", "MOUND", "SPIKY"]
    bars = [row.count("█") for row in rows]
    assert bars[0] > bars[2] > bars[-1] == 0
    assert summary.startswith("Skill ")
    assert len(json.loads(cli("review", "quordle", "--json").stdout)["guesses"]) == 5


@pytest.fixture
def birds(cli, tmp_path):
    """A mode so small that the coach's search for an opener takes no time."""
    (tmp_path / "birds.txt").write_text("robin\nheron\nraven\n")
    assert cli("lists", "add", "birds", tmp_path / "birds.txt", "--any-letters").exit_code == 0


def test_a_game_given_up_at_once_has_nothing_to_grade(cli, birds, player):
    player.give_up(player.start("birds")["id"])
    assert cli("review").stdout.endswith(".\nThere is no guess to grade.\n")


def test_with_no_finished_game_it_says_so(cli):
    result = cli("review", "nerdle")
    assert result.exit_code == 1
    assert "You have not finished a game of Nerdle yet" in result.stderr


@pytest.mark.slow
def test_a_game_played_elsewhere_is_reviewed_and_not_saved(cli):
    played = ["review", "wordle", "--answers", "eclat", "--played", "trace cheat, eclat"]
    review = json.loads(cli(*played, "--json").stdout)
    assert [row["after"] for row in review["guesses"]][-1] == 0
    assert (review["view"]["status"], review["coach_guesses"][-1]) == ("won", "ECLAT")
    assert "The coach would have won in" in cli(*played).stdout
    assert "not finished a game" in cli("review").stderr
    assert "“CAT” can't be played: Too short" in cli(*played[:-1], "cat").stderr
    assert cli(*played[:4]).exit_code == 2


def test_a_past_date_is_reviewed(cli, birds):
    cli("play", "birds", "--date", "2025-01-02", "--plain", input="crane\n:give-up\n")
    review = cli("review", "birds", "--date", "2025-01-02").stdout
    assert review.startswith("Birds 2025-01-02: lost")
    assert "not finished the Birds of" in cli("review", "birds", "--date", "2025-01-03").stderr


@pytest.mark.slow
def test_reviews_and_advice_are_given_in_the_players_language(cli, add_plugin, monkeypatch):
    made_up_language.install(add_plugin)
    monkeypatch.setenv("ZEBRADOODLE_LANGUAGE", made_up_language.CODE)
    review = cli("review", "wordle", "--answers", "cakes", "--played", "trace,cadet,cakes").stdout
    advice = cli("solve", "quordle", "salet:BBYBG,GBBBB,BYBBB,BBBYY").stdout
    assert "CADET" in review
    assert made_up_language.english_in(review + advice, ["Wordle"]) == []
