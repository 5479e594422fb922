import json

from tests.support.playing import play


def test_the_last_finished_game_is_graded_with_a_chart(cli, service):
    answers = ["crane", "glint", "mound", "spiky"]
    play(service, service.games.start("quordle", "custom", answers=answers), ["fuzzy", *answers])
    title, _, header, *rows, _, summary = cli("review").stdout.splitlines()
    assert title == "Quordle custom: won"
    assert header.split()[:6] == ["Guess", "Before", "After", "Skill", "Luck", "Coach"]
    assert [row.split()[0] for row in rows] == ["FUZZY", "CRANE", "GLINT", "MOUND", "SPIKY"]
    bars = [row.count("█") for row in rows]
    assert bars[0] > bars[2] > bars[-1] == 0
    assert summary.startswith("Skill ")
    assert len(json.loads(cli("review", "quordle", "--json").stdout)["guesses"]) == 5


def test_a_game_given_up_at_once_has_nothing_to_grade(cli, service):
    service.games.give_up(service.games.start("wordle")["id"])
    assert cli("review").stdout.endswith(": lost\n\nThere is no guess to grade.\n")


def test_with_no_finished_game_it_says_so(cli):
    result = cli("review", "nerdle")
    assert result.exit_code == 1
    assert "You have not finished a game of Nerdle yet" in result.stderr
