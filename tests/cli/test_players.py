import json


def played(cli, *before):
    return json.loads(cli(*before, "stats", "wordle", "--json").stdout)["played"]


def test_the_option_and_the_variable_choose_the_player(cli, service, monkeypatch):
    monkeypatch.setenv("ZEBRADOODLE_PLAYER", "ana")
    assert "no player called “ana”" in cli("stats").stderr
    assert cli("players", "add", "Ana").exit_code == 0
    ana = service.playing_as("Ana").player
    ana.give_up(ana.start("wordle")["id"])
    assert [played(cli), played(cli, "--player", "default")] == [1, 0]
    assert "zebradoodle --player Ana restore 0" in cli("clear", "--yes").stdout


def test_an_unknown_player_is_an_error_and_is_not_added(cli):
    result = cli("--player", "Ana", "stats")
    assert (result.exit_code, cli("players").stdout) == (1, "default\n")


def test_removing_asks_first_and_can_be_undone(cli):
    cli("players", "add", "Ana")
    assert cli("players", "remove", "ana", input="n\n").exit_code == 1
    assert "players restore Ana" in cli("players", "remove", "ana", input="y\n").stdout
    assert cli("players").stdout == "default\n"
    assert cli("players", "restore").stdout.startswith("Ana: ")
    cli("players", "restore", "Ana")
    assert [each["name"] for each in json.loads(cli("players", "--json").stdout)][1:] == ["Ana"]
