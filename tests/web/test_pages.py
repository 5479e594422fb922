import gzip
import re
from importlib.resources import files
from pathlib import Path
from urllib.parse import urljoin

import pytest

from zebradoodle_web import create_app

STATIC = Path(str(files("zebradoodle_web") / "static"))
MANUAL = (Path(__file__).parents[2] / "docs/reference/http.md").read_text("utf-8")
PAGES = [
    path.replace("MODE", "wordle")
    for cell in re.findall(r"^\| (`/[^|]*)\|", MANUAL, re.MULTILINE)
    for path in re.findall(r"`(.+?)`", cell)
]


def links(html):
    return re.findall(r'(?:href|src)="([^"]*)"', html)


def static_files(html):
    return {STATIC / name for name in re.findall(r'"[./]+static-\w+/([^"]+)"', html)}


@pytest.mark.parametrize("slash", ["", "/"])
@pytest.mark.parametrize("path", PAGES)
def test_every_link_of_a_page_is_relative_and_leads_somewhere(client, path, slash):
    address = path.rstrip("/") + slash or "/"
    page = client.get(address)
    assert page.status_code == 200
    for link in links(page.text):
        assert link.startswith(".")
        assert client.get(urljoin(address, link)).status_code == 200, link


def test_every_file_is_used_by_a_page(client, home):
    room = create_app(home, room=True)
    join = room.test_client().get(f"/?token={room.config['SHARED_TOKEN']}")
    used = static_files(join.text + "".join(client.get(path).text for path in PAGES))
    code = {path for path in STATIC.rglob("*") if path.suffix in (".js", ".css")}
    for path in code:
        named = re.findall(r'"([\w./-]+\.(?:js|css))"', path.read_text("utf-8"))
        for name in named:
            folder = STATIC / "css" if name.endswith(".css") else path.parent
            used.add((folder / name).resolve())
    assert code <= used


def test_a_playable_page_is_under_60_kb_gzipped(client):
    page = client.get("/play/wordle")
    needed = static_files(page.text) | set(STATIC.glob("img/*"))
    parts = [page.data, *(file.read_bytes() for file in needed)]
    assert sum(len(gzip.compress(part)) for part in parts) < 60_000


def test_an_unknown_mode_lists_the_known_ones_and_stays_text(client):
    reply = client.get("/play/<img src=x>")
    assert reply.status_code == 404
    assert "&lt;img src=x&gt;" in reply.text
    assert "wordle, quordle, sedecordle, nerdle" in reply.text


@pytest.mark.parametrize("path", ["/play", "/play/wordle/hard", "/stats/wordle"])
def test_an_unknown_page_is_a_404(client, path):
    assert client.get(path).status_code == 404


def test_files_are_compressed_and_cached_under_a_name_that_follows_their_contents(client):
    (icon,) = re.findall(r'rel="icon" href="\.(/static-[0-9a-f]+/[^"]+)"', client.get("/").text)
    reply = client.get(icon, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(reply.data) == (STATIC / "img/icon.svg").read_bytes()
    assert "immutable" in reply.headers["Cache-Control"]
    assert client.get(icon.replace("img/icon.svg", "../__init__.py")).status_code == 404


@pytest.mark.parametrize(
    ("host", "path", "english"),
    [
        ("elsewhere.example", "/", "This link does not open"),
        ("elsewhere.example", "/", "does not answer"),
        ("elsewhere.example", "/api/status?lang=de", "does not answer"),
        ("localhost", "/", "needs JavaScript"),
        ("localhost", "/play/nothing", "There is no mode"),
    ],
)
def test_what_no_script_can_translate_is_in_the_browsers_language(client, host, path, english):
    def text(address, language):
        return client.get(address, headers={"Host": host, "Accept-Language": language}).text

    assert english in text(path.removesuffix("?lang=de"), "en, de;q=0.5")
    assert english not in text(path, "xx, de-AT;q=0.8, en;q=0.5")
