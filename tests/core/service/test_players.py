import json
import threading

import pytest

from zebradoodle import Player, ZebradoodleError
from zebradoodle._service import Service, catalogue
from zebradoodle._service import players as players_module

WORDS = b"island\nrhythm\nplanet\n"


def lose(player, mode="wordle"):
    return player.give_up(player.start(mode)["id"])


def named(service, name):
    return service.players.service(service.players.find_or_add(name)["id"])


def code_of(call, *arguments):
    with pytest.raises(ZebradoodleError) as caught:
        call(*arguments)
    return caught.value.code


def test_players_have_their_own_games_settings_and_backups(home):
    ana, ben = Player("Ana", home=home), Player("Ben", home=home)
    game = lose(ana)
    ana.settings(difficulty="hard")
    again = Player(" ANA ", home=home)
    assert (again.stats("wordle")["played"], again.settings()["difficulty"]) == (1, "hard")
    for other in (ben, Player(home=home)):
        assert (other.stats("wordle")["played"], other.settings()["difficulty"]) == (0, "normal")
        assert code_of(other.view, game["id"]) == "no_such_game"
    ana._service.finish_backups()
    assert [len(each._service.saves.backups()) for each in (ana, ben)] == [1, 0]


def test_playing_alone_makes_no_list_of_players(home, service):
    lose(service.player)
    assert [player["name"] for player in service.players.all()] == ["default"]
    Player("Ana", home=home, save=False).start("wordle")
    assert not (home / "players").exists()


def test_plugins_are_loaded_once_for_everyone(home, monkeypatch):
    loads, plugins = [], catalogue.Plugins
    monkeypatch.setattr(catalogue, "Plugins", lambda names: loads.append(1) or plugins(names))
    for name in ("Ana", "Ben", "Ana", None):
        Player(name, home=home).modes()
    assert loads == [1]


@pytest.mark.parametrize(
    "name", ["../x", "CON", "a:b*?", ".", "<b>", "=1+1", "李明", "👩‍👧", "x" * 40]
)
def test_a_name_is_only_text(home, service, name):
    lose(Player(name, home=home))
    assert service.players.get(name)["name"] == name
    assert all(path.name.isascii() and path.name != name for path in home.parent.rglob("*"))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name-empty"),
        (" \u3164\u200d", "name-empty"),
        ("\u0301", "name-empty"),
        ("x" * 41, "name-too-long"),
        ("a\x1b[2J", "name-unprintable"),
        ("a\u202eb", "name-unprintable"),
        ("\udc80", "name-unprintable"),
        (7, "name-not-text"),
        ("ian  LEE", "name-in-use"),
        ("Default", "name-in-use"),
        ("default player", "name-in-use"),
        ("lan Lee", "name-looks-alike"),
        ("Iаn Lее", "name-looks-alike"),
        ("ΙΑΝ LΕΕ", "name-looks-alike"),
        ("Ｉan Lee\u200d", "name-looks-alike"),
    ],
)
def test_a_name_is_refused_with_the_reason(service, name, code):
    service.players.add("Ian Lee")
    assert code_of(service.players.add, name) == code


def test_names_that_a_reader_can_tell_apart_are_free(service):
    for name in ("Ian", "Lan", "Jose", "José", "Анна", "Anna", "p1", "p10"):
        service.players.add(name)
    assert len(service.players.all()) == 9


def test_the_number_of_players_is_limited(service, monkeypatch):
    monkeypatch.setattr(players_module, "MAX_PLAYERS", 2)
    service.players.add("Ana")
    assert code_of(service.players.add, "Ben") == "too-many-players"


def test_programs_that_add_one_name_at_once_get_one_player(home):
    found = []
    threads = [
        threading.Thread(target=lambda: found.append(Service(home).players.find_or_add("Ana")))
        for _ in range(6)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [found[0]] * 6


def test_a_player_keeps_their_games_through_renaming_and_an_undone_removal(service):
    players, ana = service.players, named(service, "Ana")
    lose(ana.player)
    players.rename(ana.player_id, "Anna")
    players.remove(ana.player_id)
    assert code_of(service.playing_as, "Anna") == "no-such-player"
    newcomer = players.add("anna")
    assert code_of(players.restore, ana.player_id) == "restore-name-in-use"
    players.rename(newcomer["id"], "Anna B")
    players.restore(players.get_removed("ANNA")["id"])
    assert service.playing_as("anna").player.stats("wordle")["played"] == 1
    assert code_of(players.remove, "default") == "default-player-stays"


def test_of_removed_players_with_one_name_the_latest_comes_back(service):
    players = service.players
    ids = [players.remove(players.add("Ana")["id"])["id"] for _ in range(3)]
    players.remove(players.restore(ids[1])["id"])
    assert [player["id"] for player in players.removed()] == [ids[1], ids[2], ids[0]]
    assert players.get_removed("ana")["id"] == ids[1]


@pytest.mark.parametrize("damaged", [False, True])
def test_a_lost_list_of_players_is_rebuilt_from_their_folders(home, service, damaged):
    players = service.players
    players.rename("default", "Mum")
    players.add("Ana")
    players.remove(players.add("Ben")["id"])
    before = players.all(), players.removed()
    path = home / "players" / "players.sqlite3"
    path.write_bytes(b"x" * 999) if damaged else path.unlink()
    assert (players.all(), players.removed()) == before


def test_lists_are_the_computers_and_an_export_holds_those_played(service):
    ana = named(service, "Ana")
    ana.lists.add("week1", WORDS)
    service.lists.add("week2", WORDS + b"castle\n")
    assert ana.player.modes() == service.player.modes()
    lose(ana.player, "week1")
    assert [each["name"] for each in json.loads(ana.saves.export())["lists"]] == ["week1"]
    ana.saves.clear()
    assert service.modes.find("week1")


def test_an_import_adds_a_players_list_and_changes_none_of_the_computers(service, tmp_path, clock):
    away = Service(tmp_path / "away", clock)
    for name in ("same", "differs", "new"):
        away.lists.add(name, WORDS)
        lose(away.player, name)
    service.lists.add("same", WORDS)
    service.lists.add("differs", b"castle\nbridge\n")
    before = service.lists.published(["same", "differs"])
    ana = named(service, "Ana")
    for _ in range(2):
        ana.saves.import_(away.saves.export())
    played = {name for name, stats in ana.player.stats().items() if stats["played"] == 1}
    assert played == {"same", "differs-imported", "new"}
    assert service.lists.published(["same", "differs"]) == before
    assert not any(stats["played"] for stats in service.player.stats().values())
