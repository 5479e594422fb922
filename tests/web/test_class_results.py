"""What a teacher learns of a class, and what its pupils do not."""

import csv
import io
import json

import pytest

from tests.support.lists import Lists
from tests.support.packs import install
from tests.support.room import Room, add_list, give_up, guess, start
from zebradoodle_web import create_app

pytestmark = pytest.mark.slow

TERM = ["word,clue,week", "island,in the sea,Week 1", "où,where,Week 1", "rhythm,beat,Week 1"]
TERM += ["castle,fort,Week 2", "island,in the sea,Week 2"]
WORDS = {"in the sea": "island", "where": "où", "beat": "rhythm", "fort": "castle"}


@pytest.fixture
def room(home, clock):
    add_list(home, "term", TERM, "--game", "spell", "--start", "2026-03-02")
    add_list(home, "week", ["planet", "garden", "window"], "--order", "file")
    return Room(home)


def lesson(pupil, **slips):
    """This week's, with a first attempt that is wrong for each of `slips`."""
    view = start(pupil, mode="term", lesson=True).json
    while view["open"]:
        word = WORDS[view["prompt"]]
        view = guess(pupil, view, slips.pop(word, word)).json


def results(client, mode="term", **query):
    return client.get(f"/api/modes/{mode}/results", query_string=query).json


def texts(table):
    return {p["name"]: [cell and cell["text"] for cell in p["cells"]] for p in table["players"]}


def attempts(cli, mode, *options):
    rows = json.loads(cli("results", mode, "--by", "word", "--json", *options).stdout)
    return [tuple(row.values()) for row in rows]


def test_the_table_has_what_each_pupil_typed_for_each_word(room, cli):
    lesson(room.device("Ana"), island="iland", où="ou")
    lesson(room.device("Ben"), island="=1+1")
    room.device("Cy")
    table = results(room.host, by="word")
    assert texts(table) == {
        "Ana": ["iland → ✓", "ou → ✓", "✓"],
        "Ben": ["=1+1 → ✓", "✓", "✓"],
        "Cy": [None] * 3,
    }
    assert [tuple(word.values()) for word in table["words"]] == [
        ("island", 0, 2),
        ("où", 1, 2),
        ("rhythm", 2, 2),
    ]
    assert [player["right"] for player in table["players"]] == [1, 2, 0]
    assert attempts(cli, "term")[0] == ("Ana", "island", ["iland", "island"])
    assert "Ana       1/3  iland → ✓  ou → ✓  ✓" in cli("results", "term", "--by", "word").stdout
    rows = cli("results", "term", "--by", "word", "--csv").stdout_bytes.decode("utf-8-sig")
    assert ["Ben", "island", "'=1+1 / island"] in csv.reader(io.StringIO(rows))
    grid = results(room.host, by="word", csv=True, grid=True)["csv"]
    assert ["Ben", "2", "3", "'=1+1 → ✓", "✓", "✓"] in csv.reader(io.StringIO(grid))
    assert [(row["kind"], row["score"]) for row in results(room.host)["rows"]] == [
        ("lesson", 1),
        ("lesson", 2),
    ]


def test_a_word_of_two_sets_counts_in_each_apart(room, cli, clock):
    lesson(ana := room.device("Ana"), island="iland")
    give_up(ana, challenge=room.set_puzzle(kind="challenge", mode="term", answers="castle"))
    assert results(room.host, by="word")["sets"] == ["Week 1"]
    clock.advance(days=7)
    lesson(ana)
    assert texts(results(room.host, by="word", latest=True)) == {"Ana": ["✓", "✓"]}
    assert attempts(cli, "term", "--set", "week 1")[0][2] == ["iland", "island"]
    assert attempts(cli, "term")[0][2] == ["iland", "island", "island"]
    assert "Week 1 and Week 2" in cli("results", "term", "--by", "word", "--set", "3").stderr


@pytest.mark.parametrize("mode", ["week", "wordle", "term"])
def test_the_hosts_own_word_is_in_the_results_of_the_mode_it_was_set_in(room, cli, mode):
    ana, puzzle = room.device("Ana"), room.set_puzzle(kind="challenge", mode=mode, answers="ZORBS")
    view = guess(ana, start(ana, challenge=puzzle).json, "CRANE").json
    assert "ZORBS" not in str([results(ana, mode), results(ana, mode, by="word")]).upper()
    guess(ana, view, "ZORBS")
    assert attempts(cli, mode) == [("Ana", "ZORBS", ["CRANE", "ZORBS"])]
    (row,) = results(room.host, mode)["rows"]
    assert (row["kind"], row["score"], row["answers"]) == ("host", 2, ["ZORBS"])


def test_a_guest_reads_no_hidden_word_and_nothing_that_another_typed(room):
    ana, ben = room.device("Ana"), room.device("Ben")
    lesson(ana, island="eyeland")
    guess(ana, guess(ana, start(ana, mode="week").json, "monkey").json, "planet")
    guess(ben, start(ben, mode="week").json, "pencil")
    give_up(ben, mode="week")

    def seen():
        asked = [{"by": by, "csv": as_csv} for by in ("day", "word") for as_csv in (False, True)]
        text = str([results(ben, mode, **query) for mode in ("week", "term") for query in asked])
        words = ["planet", "monkey", "pencil", "island", "eyeland"]
        return [word for word in words if word in text.lower()]

    assert seen() == []
    assert "Week 2" not in results(ben, by="word", set="x")["error"]
    room.host.post("/api/room/hidden/week/show")
    assert seen() == ["planet", "pencil"]


def test_results_are_shown_by_class_and_a_guest_sees_their_own(room, cli, home):
    pupils = [room.device(name) for name in ("Ana", "Ben", "Cy")]
    for pupil in pupils:
        give_up(pupil, mode="term")
    cli("players", "class", "4B", "ana")
    room.host.put("/api/classes", json={"players": [pupils[1].id], "class": "4b"})
    assert [row["player"] for row in results(pupils[0])["rows"]] == ["Ana", "Ben"]
    (home / "players/players.sqlite3").unlink()
    rows = json.loads(cli("results", "term", "--class", "4b", "--json").stdout)
    assert [row["player"] for row in rows] == ["Ana", "Ben"]
    assert "no class called “5C”" in cli("results", "term", "--class", "5C").stderr


def test_a_packs_games_are_offered_until_the_host_has_a_word_list(home, tmp_path, monkeypatch):
    install(["puzzles"], tmp_path / "puzzles", monkeypatch)
    ana = Room(home).device("Ana")
    assert start(ana, mode="ladder").status_code == 200
    add_list(home, "week", ["planet", "garden"])
    assert start(ana, mode="ladder").status_code == 400


def test_guests_play_only_what_the_host_offers_or_sets(room):
    def on_home():
        return {card["name"] for card in ana.get("/api/home").json["cards"]}

    ana = room.device("Ana")
    assert on_home() == {"term", "week", "wordle", "quordle", "sedecordle", "nerdle"}
    view = guess(ana, start(ana, mode="wordle").json, "crane").json
    room.host.patch("/api/room", json={"modes": dict.fromkeys(on_home() - {"week"}, False)})
    assert on_home() == {mode["name"] for mode in ana.get("/api/modes").json} == {"week"}
    code = room.host.post("/api/challenges", json={"mode": "wordle", "answers": ["crane"]}).json
    refused = [guess(ana, view, "slate"), start(ana, mode="wordle"), start(ana, mode="quordle")]
    refused += [start(ana, mode="term", lesson=True), ana.get("/api/modes/term/lessons")]
    refused += [start(ana, challenge=code["code"])]
    assert all("has not opened" in reply.json["error"] for reply in refused)
    assert ana.patch("/api/room", json={"modes": {"wordle": True}}).status_code == 403
    assert room.host.patch("/api/room", json={"modes": {"week": False}}).status_code == 400
    room.set_puzzle(kind="daily", mode="quordle")
    assert start(ana, mode="quordle").status_code == 200


def test_a_guests_home_begins_with_the_word_lists(room):
    cards = room.device("Ana").get("/api/home").json["cards"]
    assert {card["name"] for card in cards[:2]} == {"term", "week"}


def test_the_lessons_from_before_a_holiday_stay_open_after_it(home, clock):
    lists = Lists(home)
    lists.add("Term", "week,word\nWeek 1,ant\nWeek 2,bee\nWeek 3,cat", game="spell")
    lists.edit("term", "sets", set="Week 2", date="2026-03-16")
    clock.set("2026-03-16 09:00")
    lessons = Room(home).device("Ana").get("/api/modes/term/lessons").json
    assert [lesson["set"] for lesson in lessons] == ["Week 1", "Week 2"]


def test_a_newcomer_with_anothers_name_is_told_of_the_code(room, cli):
    room.device("Zoë")
    device = room.device()
    for name in ("zoë", "Zoe"):
        assert "ask the host for a code" in device.post("/api/players", json={"name": name}).text
    assert device.post("/api/players", json={"name": "zoë", "sure": True}).status_code == 400
    assert device.post("/api/players", json={"name": "Zoe", "sure": True}).status_code == 200
    assert "is here too" in cli("players", "add", "Zoé").stderr


def test_a_phone_with_lan_can_neither_make_classes_nor_add_homework(home):
    phone = (app := create_app(home, lan=True)).test_client()
    phone.get("/", query_string={"token": app.config["SHARED_TOKEN"]})
    assert phone.get("/api/status").json["role"] == "solo"
    assert phone.put("/api/classes", json={"players": [], "class": "4B"}).status_code == 403
    assert phone.post("/api/homework", json={"files": []}).status_code == 403
