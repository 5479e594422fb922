import http.client
import json
import re
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from zebradoodle_web._server import Server, lan, listening


@pytest.fixture
def no_serving(monkeypatch):
    """The command returns once it has printed, and listens on loopback even with --lan."""
    monkeypatch.setattr(listening, "_EVERY_INTERFACE", "127.0.0.1")
    monkeypatch.setattr(Server, "run", lambda server: server._waitress.close())


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def has_addresses(monkeypatch, *addresses):
    ips = [SimpleNamespace(ip=address, is_IPv4=True) for address in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])


@pytest.mark.slow
def test_the_command_prints_its_address_serves_and_stops_quietly():
    command = [sys.executable, "-m", "zebradoodle", "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as web:
        try:
            port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)\n", web.stdout.readline())[1])

            def post(body, **headers):
                connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
                connection.request("POST", "/api/games", body, headers)
                with connection.getresponse() as reply:
                    return reply.status, json.load(reply).get("error")

            too_large = (413, "That is too large: the limit is 64 KiB")
            assert post('{"mode": "wordle"}') == (200, None)
            assert post(b" " * 2_000_000) == too_large
            assert post(iter([b" " * 40_000] * 2)) == too_large
            assert post(None, **{"Content-Length": "900000000"}) == too_large
            web.send_signal(signal.SIGINT)
            assert (web.communicate(timeout=30)[1], web.returncode) == ("", 0)
        finally:
            web.kill()


def test_the_browser_is_opened_at_the_address(cli, no_serving, monkeypatch):
    opened, done = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda link: (opened.append(link), done.set()))
    output = cli("web", "--port", 0).stdout
    assert done.wait(30)
    assert opened == output.splitlines()[:1]


def test_a_busy_default_port_gives_way_to_another(cli, no_serving, busy_port, monkeypatch):
    monkeypatch.setattr(listening, "_FALLBACKS", (busy_port, 0))
    address = cli("web", "--no-browser").stdout.splitlines()[0]
    assert int(address.removeprefix("http://127.0.0.1:")) != busy_port


def test_a_busy_chosen_port_is_an_error(cli, busy_port):
    result = cli("web", "--port", busy_port)
    assert result.exit_code == 1
    assert f"Port {busy_port} is already in use" in result.stderr


def test_lan_prints_a_secret_link_with_its_code_and_a_warning(cli, no_serving, monkeypatch):
    has_addresses(monkeypatch, "127.0.0.1", "172.17.0.1", "169.254.0.9", "192.168.1.20")
    output = cli("web", "--lan", "--port", 0, "--no-browser").stdout
    links = re.findall(r"http://([\d.]+)(:\d+/\?token=[\w-]{22})\n", output)
    assert [address for address, _ in links] == ["127.0.0.1", "192.168.1.20", "172.17.0.1"]
    assert "\n".join(lan.qr_code("http://" + "".join(links[1]))) in output
    assert "Whoever has the link plays on this save" in output


def test_lan_with_no_network_says_so(cli, no_serving, monkeypatch):
    has_addresses(monkeypatch, "127.0.0.1")
    assert "on no network" in cli("web", "--lan", "--port", 0, "--no-browser").stdout


def test_the_drawn_code_has_the_modules_of_the_link():
    halves = (("▀█", "▄█"), lan.qr_code("a link"))
    drawn = [[int(c in dark) for c in line] for line in halves[1] for dark in halves[0]]
    assert [row[2:-2] for row in drawn[2:-3]] == list(map(list, segno.make_qr("a link").matrix))


def test_a_room_prints_the_guests_link_first_and_keeps_it(cli, no_serving, monkeypatch, service):
    has_addresses(monkeypatch, "192.168.1.20")
    for _ in range(2):
        output = cli("web", "--room", "--port", 0, "--no-browser").stdout
        first = rf"http://192\.168\.1\.20:\d+/\?token={service.room.key()}\n"
        assert re.match(first, output)
        assert re.search(r"▄.*http://127\.0\.0\.1:\d+/room\?token=", output, re.S)
