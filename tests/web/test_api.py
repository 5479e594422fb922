import json
import re
from pathlib import Path

import pytest

from tests.support.playing import answers_of, win
from zebradoodle_web import create_app

MANUAL = (Path(__file__).parents[2] / "docs/reference/http.md").read_text(encoding="utf-8")
ROUTES = re.findall(r"^- `([A-Z]+) (/api/[^`?]+)", MANUAL, re.MULTILINE)


def start(client, **fields):
    reply = client.post("/api/games", json={"mode": "wordle", "kind": "daily"} | fields)
    assert reply.status_code == 200
    return reply.json


def guess(client, view, text, turn):
    return client.post(f"/api/games/{view['id']}/guesses", json={"guess": text, "turn": turn})


def test_modes_are_those_of_the_command_line(client, cli):
    assert client.get("/api/modes").json == json.loads(cli("modes", "--json").stdout)


def test_a_game_carries_over_between_the_terminal_and_the_api(client, cli):
    guess(client, start(client), "crane", 0)
    in_terminal = cli("play", "wordle", "--json", input="moist\n").stdout.splitlines()[-1]
    assert start(client) == json.loads(in_terminal)
    assert start(client)["guesses"] == ["CRANE", "MOIST"]


def test_a_refused_guess_is_a_422_with_the_view(client):
    view = start(client)
    reply = guess(client, view, "xxxxx", 0)
    assert reply.status_code == 422
    assert reply.json == view | {
        "error": "XXXXX is not in the word list",
        "error_code": "not_in_word_list",
    }


def test_a_repeated_request_is_a_409_and_plays_nothing(client):
    view = start(client)
    assert guess(client, view, "crane", 0).status_code == 200
    reply = guess(client, view, "crane", 0)
    assert (reply.status_code, reply.json["guesses"]) == (409, ["CRANE"])


def test_no_reply_holds_an_answer_until_the_game_is_over(client, player):
    view = start(client, mode="quordle", kind="practice")
    guess(client, view, "aahed", 0)
    game = f"/api/games/{view['id']}"
    paths = [game, f"{game}/keyboard", "/api/status", "/api/home", "/api/modes/quordle/stats"]
    seen = "".join(client.get(path).text for path in paths)
    assert not [answer for answer in answers_of(player, view) if f'"{answer}"' in seen]
    boards = client.post(f"{game}/give-up").json["boards"]
    assert [board["answer"] for board in boards] == answers_of(player, view)


def test_difficulty_and_date_reach_the_game(client):
    view = start(client, date="2025-01-01", difficulty="hard")
    assert (view["number"], view["kind"], view["difficulty"]) == (1, "archive", "hard")


def test_a_challenge_code_is_enough_to_start_its_game(client):
    code = client.post("/api/challenges", json={"mode": "wordle", "answers": ["zebra"]}).json[
        "code"
    ]
    view = client.post("/api/games", json={"challenge": code}).json
    assert guess(client, view, "zebra", 0).json["status"] == "won"


@pytest.mark.parametrize(
    ("request_line", "body", "status", "cause"),
    [
        ("POST /api/games", '{"mode": "nope"}', 404, "wordle, quordle"),
        ("POST /api/games", '{"mode": "wordle", "date": "2031-01-01"}', 400, "future"),
        ("POST /api/games", '{"mode": "wordle", "date": "soon"}', 400, "not a date"),
        ("POST /api/games", '{"mode": "wordle", "kind": "weekly"}', 400, "kind"),
        ("POST /api/games", '{"mode": "wordle", "knid": "daily"}', 400, "knid"),
        ("POST /api/games", '{"mode": 7}', 400, "mode"),
        ("POST /api/games", '{"mode": "\\ud800"}', 400, "Invalid JSON"),
        ("POST /api/games", '{"challenge": "abc"}', 400, "not a challenge code"),
        ("POST /api/games", "{}", 400, "needs a mode"),
        ("POST /api/games", "[]", 400, "object"),
        ("POST /api/games", "{", 400, "Invalid JSON"),
        ("POST /api/games", b"\xff", 400, "Invalid JSON"),
        pytest.param("POST /api/games", "[" * 30_000, 400, "recursion", id="nested"),
        pytest.param("POST /api/games", " " * 65_537, 413, "64 KiB", id="large"),
        ("POST /api/games/x/guesses", '{"guess": "crane"}', 400, "turn"),
        ("POST /api/games/x/guesses", '{"guess": "crane", "turn": true}', 400, "turn"),
        ("POST /api/games/x/guesses", '{"guess": "crane", "turn": 0}', 404, "no such game"),
        ("GET /api/games/%00%ff", "", 404, "no such game"),
        ("GET /api/games", "", 405, "takes POST"),
        ("TRACE /api/games", "", 405, "not allowed"),
        ("GET /api/nothing", "", 404, "no route"),
        ("GET /api/modes/wordle/stats?month=2026-13", "", 400, "no such month"),
        ("GET /api/modes/wordle/stats?month=May", "", 400, "month"),
        ("PATCH /api/settings", '{"theme": "plaid"}', 400, "system, light, dark"),
        ("POST /api/lists?title=x&boards=many", "cat\ndog", 400, "boards"),
        ("POST /api/progress", "{}", 400, "import"),
        ("DELETE /api/lists/wordle", "", 404, "wordle"),
    ],
)
def test_a_bad_request_gets_its_cause_as_json(client, request_line, body, status, cause):
    method, path = request_line.split()
    reply = client.open(path, method=method, data=body)
    assert (reply.status_code, list(reply.json)) == (status, ["error"])
    assert cause in reply.json["error"]


def test_a_mode_that_raises_is_named_and_the_game_is_intact(add_plugin, client):
    add_plugin(
        "brittle",
        """
        from zebradoodle import Mode, WordList, hookimpl, score

        def scorer(guess, answer):
            return 1 / 0 if guess == "DOG" else score(guess, answer)

        @hookimpl
        def zebradoodle_modes():
            words = WordList(answers=["cat"], guesses=["dog"])
            return [Mode(name="brittle", boards=1, budget=3, dictionary=words, scorer=scorer)]
        """,
    )
    view = start(client, mode="brittle")
    reply = guess(client, view, "dog", 0)
    assert reply.status_code == 424
    assert "brittle" in reply.json["error"]
    assert guess(client, view, "cat", 0).json["status"] == "won"


def test_a_word_list_and_an_import_may_pass_the_usual_limit(client, player):
    padding = b"\n" * 70_000
    report = client.post("/api/lists?title=Week+1&budget=", data=b"cat\ndog\nowl" + padding).json
    assert (report["title"], report["words"]) == ("Week 1", 3)
    assert client.put(f"/api/lists/{report['name']}", data=b"ant\nbee" + padding).json["words"] == 2
    win(player, player.start("wordle"))
    exported = client.get("/api/progress").data
    assert "Cleared 1 game" in client.delete("/api/progress").json["message"]
    assert "1 game" in client.post("/api/progress", data=exported + padding).json["message"]
    assert client.get("/api/modes/wordle/stats").json["current_streak"] == 1


def test_the_shared_link_is_refused_all_that_only_the_owner_may_do(home):
    app = create_app(home, lan=True)
    phone = app.test_client()
    phone.get(f"/?token={app.config['SHARED_TOKEN']}")
    owners = ("/api/lists", "/api/backup", "/api/progress", "/api/player", "/api/room")
    owners += ("/api/classes", "/api/homework")
    exporting = {("GET", "/api/progress"), ("GET", "/api/progress/name")}
    for method, path in ROUTES:
        is_owners = path.startswith(owners) and (method, path) not in exporting
        assert (phone.open(path, method=method).status_code == 403) == is_owners, (method, path)


def test_the_reference_lists_exactly_the_methods_of_each_route(client):
    for path in {path for _, path in ROUTES}:
        replies = {
            m: client.open(path, method=m) for m in ("GET", "POST", "PUT", "PATCH", "DELETE")
        }
        answered = {
            method
            for method, reply in replies.items()
            if reply.status_code != 405 and not reply.text.startswith('{"error":"There is no route')
        }
        assert answered == {method for method, each in ROUTES if each == path}, path
