import pytest

from zebradoodle_web._server import create_app
from zebradoodle_web._server.assets import Assets

ICON = f"/{Assets().folder}/img/icon.svg"
GAME = {"mode": "wordle", "kind": "daily"}
# The test client opens no socket: these are only words in a request.
PHONE = {"base_url": "http://192.0.2.1:9327", "environ_base": {"REMOTE_ADDR": "192.0.2.2"}}


@pytest.fixture
def lan(service):
    return create_app(service, token="secret").test_client()


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:9327", "[::1]:9327"])
def test_this_computers_own_names_are_answered(client, host):
    assert client.get("/api/modes", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example:80", "192.0.2.1", "a b"])
def test_a_foreign_host_is_refused(client, host):
    for path in ("/", ICON, "/nothing"):
        assert client.get(path, headers={"Host": host}).status_code == 400
    assert "Host" in client.get("/api/modes", headers={"Host": host}).json["error"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Sec-Fetch-Site": "none"}, 200),
        ({"Origin": "http://localhost"}, 200),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"}, 403),
        ({"Origin": "http://localhost:8000"}, 403),
        ({"Origin": "http://evil.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_our_own_pages_may_change_anything(client, headers, status):
    assert client.post("/api/games", json=GAME, headers=headers).status_code == status
    assert client.delete("/api/progress", headers=headers).status_code == status


@pytest.mark.parametrize("path", ["/", "/nothing", "/api/modes", ICON])
def test_every_reply_carries_a_strict_policy(client, path):
    with client.get(path) as reply:
        policy = reply.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong", "?token=é"])
@pytest.mark.parametrize("path", ["/", "/nothing", "/api/modes", ICON])
def test_on_a_network_nothing_is_served_without_the_token(lan, path, query):
    for caller in (PHONE, {}):
        reply = lan.get(path + query, **caller)
        assert reply.status_code == 403
        assert "secret" not in reply.headers.get("Set-Cookie", "")


def test_the_link_lets_a_phone_play_but_not_clear_import_or_upload(lan):
    assert "HttpOnly" in lan.get("/?token=secret", **PHONE).headers["Set-Cookie"]
    assert lan.post("/api/games", json=GAME, **PHONE).status_code == 200
    assert lan.get("/api/status", **PHONE).json["allowed"] == ["coach"]
    assert lan.delete("/api/progress", **PHONE).status_code == 403
    assert lan.post("/api/progress", **PHONE).status_code == 403
    assert lan.post("/api/lists?title=x", data="cat\ndog", **PHONE).status_code == 403


def test_only_the_computer_itself_may_clear(lan):
    path = "/api/progress?token=secret"
    assert lan.delete(path).status_code == 200
    assert lan.delete(path, environ_base=PHONE["environ_base"]).status_code == 403
    assert lan.delete(path, base_url=PHONE["base_url"]).status_code == 403


def test_the_token_does_not_admit_a_foreign_name(lan):
    assert lan.get("/?token=secret", headers={"Host": "evil.example"}).status_code == 400


def test_the_token_may_join_a_routes_own_query(lan):
    assert lan.get("/api/modes/wordle/stats?token=secret&month=2026-01").status_code == 200
