import re
from pathlib import Path

import pytest

from tests.support.room import Room, add_list, give_up, name_of, start
from zebradoodle import Player
from zebradoodle_web import create_app

WORDS = ["ISLAND", "RHYTHM", "PLANET"]
MANUAL = (Path(__file__).parents[2] / "docs/reference/http.md").read_text("utf-8")
ROUTES = re.findall(r"^- `([A-Z]+) (/api/[^`?]+)", MANUAL, re.MULTILINE)


@pytest.fixture
def room(home, clock):
    add_list(home, "week", WORDS)
    return Room(home)


@pytest.fixture
def host(room):
    return room.host


@pytest.fixture
def device(room):
    return room.device


def test_the_link_lets_a_device_do_nothing_but_join(room, device):
    assert room.app.test_client().post("/api/players", json={"name": "Ana"}).status_code == 403
    newcomer = device()
    replies = {(method, path): newcomer.open(path, method=method) for method, path in ROUTES}
    answered = [route for route, reply in replies.items() if reply.status_code != 403]
    assert answered == [("POST", "/api/players")]
    assert replies["GET", "/api/status"].json["join"]


def test_a_device_stays_its_player_after_a_restart(device, home):
    ana = device("Ana")
    game = start(ana, mode="wordle").json["id"]
    ana.application = Room(home).app
    assert (name_of(ana), start(ana, mode="wordle").json["id"]) == ("Ana", game)
    assert "already plays as Ana" in ana.post("/api/players", json={"name": "Bo"}).json["error"]


@pytest.mark.parametrize("name", ["ANA", "Аna", "default", "", "x" * 41])
def test_a_name_that_is_in_use_or_unfit_is_refused(device, name):
    device("Ana")
    other = device()
    assert other.post("/api/players", json={"name": name}).status_code == 400
    assert name_of(other) is None


def test_guests_reach_only_their_own_games(device, host):
    ana, ben = device("Ana"), device("Ben")
    for owner in (ana, host):
        game = give_up(owner, mode="wordle").json["id"]
        for path in ("", "/review", "/keyboard"):
            assert ben.get(f"/api/games/{game}{path}").status_code == 404
    code = host.post("/api/challenges", json={"mode": "wordle", "answers": "crane"}).json["code"]
    give_up(ana, challenge=code)
    assert start(ben, challenge=code).json["status"] == "playing"


def test_the_hosts_routes_are_closed_to_guests_and_to_other_computers(room, device):
    ana = device("Ana")
    hosts = ("/api/room", "/api/player", "/api/lists", "/api/backup", "/api/progress")
    routes = [(method, path) for method, path in ROUTES if path.startswith(hosts)]
    answered = [(m, path) for m, path in routes if ana.open(path, method=m).status_code != 403]
    exporting = [("GET", "/api/progress"), ("GET", "/api/progress/name")]
    assert answered == [("POST", "/api/players"), *exporting]
    link = f"/api/room?token={room.app.config['TOKEN']}"
    away = room.app.test_client().get(link, environ_base={"REMOTE_ADDR": "10.0.0.9"})
    assert away.status_code == 403


def test_a_guests_export_is_named_after_them(device):
    name = device("Ana B").get("/api/progress/name").json["name"]
    assert name == "zebradoodle-Ana-B-2026-03-02.json"


def test_a_guests_deleted_save_is_told_to_them_and_the_host_and_no_one_else(device, host, home):
    ana, ben = device("Ana"), device("Ben")
    start(ana, mode="wordle")
    (home / "players" / ana.id / "zebradoodle.sqlite3").unlink()
    loss = ana.get("/api/home").json["loss"]
    assert "damaged or missing" in loss
    assert [seat["loss"] for seat in host.get("/api/room").json["players"]] == [loss, None]
    assert host.get("/api/modes/wordle/results").json["problems"] == [f"Ana: {loss}"]
    assert ben.get("/api/modes/wordle/results").json["problems"] == []


def test_a_lists_words_are_set_in_turn_and_count_among_those_missed(device, host, clock):
    clock.advance(days=3)
    ana, dealt = device("Ana"), []
    today = give_up(host, mode="week").json["answers"]
    for _ in range(3):
        host.put("/api/room/puzzle", json={"kind": "list", "mode": "week"})
        puzzle = ana.get("/api/status").json["puzzle"]
        host.post(f"/api/room/hidden/{puzzle['id']}/show")
        dealt.append(give_up(ana, challenge=puzzle["id"]).json["boards"][0]["answer"])
    first, second = (word for word in WORDS if [word] != today)
    assert dealt == [first, second, first]
    missed = host.get("/api/modes/week/results").json["missed"]
    assert [player["name"] for player in missed[0].pop("by")] == ["Ana"]
    assert missed[0] == {"word": first, "missed": 2, "played": 2}


def next_word(room):
    return give_up(room.host, challenge=room.set_puzzle(kind="list", mode="term")).json["answers"][
        0
    ]


def test_the_next_word_is_no_coming_daily_and_goes_on_after_an_edit(room, home, clock):
    words = ["ant", "bee", "cat", "dog", "elk", "fox", "gnu", "hen"]
    add_list(home, "term", words, "--order", "file")
    clock.advance(days=3)
    assert next_word(room) == "ANT"
    add_list(home, "term", [*words[:-1], "hog"], action="update")
    assert [next_word(room) for _ in range(6)] == ["BEE", "CAT", "HOG", "GNU", "FOX", "ANT"]


def test_the_host_is_told_when_the_next_word_is_a_coming_daily(room, home, clock):
    add_list(home, "term", ["ant", "bee", "cat", "dog", "elk"], "--order", "file")
    clock.advance(days=1)

    def note():
        return room.host.put("/api/room/puzzle", json={"kind": "list", "mode": "term"}).json["note"]

    assert note() is None
    clock.advance(minutes=5)
    assert "is also today’s daily or a coming one" in note()
    assert note() is not None  # a double click


def test_a_double_click_sets_one_word(room, home, clock):
    add_list(home, "term", ["ant", "bee", "cat", "dog"], "--order", "file")
    clock.advance(days=3)
    room.set_puzzle(kind="list", mode="term")
    assert [next_word(room), next_word(room)] == ["ANT", "BEE"]


def test_the_hosts_page_follows_a_puzzle_until_it_ends(device, host, clock):
    ana, ben, cy = device("Ana"), device("Ben"), device("Cy")
    fields = {"kind": "challenge", "mode": "wordle", "answers": "zebedee", "clue": "A spring"}
    puzzle = host.put("/api/room/puzzle", json=fields).json["puzzle"]["id"]
    assert start(ben, challenge=puzzle).json["prompt"] == "A spring"
    start(ana, challenge=puzzle)
    ana.post(f"/api/games/{puzzle}/guesses", json={"guess": "zebedee", "turn": 0})
    seats = [(p["name"], p["state"], p["guesses"]) for p in host.get("/api/room").json["players"]]
    assert seats == [("Ana", "won", 1), ("Ben", "playing", 0), ("Cy", "new", 0)]
    clock.advance(days=1)
    assert cy.get("/api/status").json["puzzle"] is None
    assert [start(each, challenge=puzzle).status_code for each in (ben, cy)] == [200, 404]


def test_the_hosts_own_word_takes_any_letters_though_it_is_on_the_list(device, host):
    ana, fields = device("Ana"), {"kind": "challenge", "mode": "wordle", "answers": "Peter"}
    puzzle = host.put("/api/room/puzzle", json=fields).json["puzzle"]["id"]
    start(ana, challenge=puzzle)
    view = ana.post(f"/api/games/{puzzle}/guesses", json={"guess": "sarah", "turn": 0}).json
    assert view["guesses"] == ["SARAH"]


@pytest.mark.parametrize("is_open", [False, True])
def test_a_room_stays_closed_or_open_though_its_list_of_players_is_lost(room, home, is_open):
    ana = room.device("Ana")
    for each in (False, is_open):
        room.host.patch("/api/room", json={"open": each})
    assert name_of(ana) == "Ana"
    (home / "players" / "players.sqlite3").unlink()
    reply = Room(home).device().post("/api/players", json={"name": "Ben"})
    assert ("closed" in reply.text, reply.status_code) == (not is_open, 200 if is_open else 400)


@pytest.mark.slow
def test_a_full_room_takes_no_newcomer(device):
    assert name_of([device(f"Guest {number}") for number in range(200)][-1]) == "Guest 199"
    assert "full" in device().post("/api/players", json={"name": "Ben"}).json["error"]


def test_a_code_moves_a_player_once_and_signs_the_old_device_out(device, host, clock):
    old, new, third = device("Ana"), device(), device()
    host.patch("/api/room", json={"open": False})
    code = host.post(f"/api/room/players/{old.id}/code").json["code"]
    for client in (new, third):
        client.post("/api/players", json={"code": code.lower().replace("-", " ")})
    assert [name_of(each) for each in (old, new, third)] == [None, "Ana", None]
    code = host.post(f"/api/room/players/{old.id}/code").json["code"]
    clock.advance(minutes=11)
    assert "out of date" in third.post("/api/players", json={"code": code}).json["error"]
    assert host.post("/api/room/players/default/code").status_code == 400


def test_a_device_follows_its_player_through_renaming_removal_and_return(device, host):
    ana = device("Ana")
    path = f"/api/players/{ana.id}"
    host.patch(path, json={"name": "Anna"})
    assert name_of(ana) == "Anna"
    host.delete(path)
    assert name_of(ana) is None
    host.post(f"{path}/restore")
    assert name_of(ana) == "Anna"


def test_a_browser_at_home_switches_players_and_a_phone_with_lan_cannot(home):
    app = create_app(home, lan=True)
    owner, phone = app.test_client(), app.test_client()
    phone.environ_base["REMOTE_ADDR"] = "10.0.0.9"
    owner.get(f"/?token={app.config['TOKEN']}")
    phone.get(f"/?token={app.config['SHARED_TOKEN']}")
    ana = owner.post("/api/players", json={"name": "Ana"}).json["id"]
    assert [each.put("/api/player", json={"id": ana}).status_code for each in (owner, phone)] == [
        200,
        403,
    ]
    give_up(owner, mode="wordle")
    assert Player("Ana", home=home).stats("wordle")["played"] == 1
    assert phone.get("/api/modes/wordle/results").json["rows"] == []
    owner.delete(f"/api/players/{ana}")
    assert name_of(owner) == "default"
