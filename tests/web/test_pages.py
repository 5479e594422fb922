import gzip
import re
from urllib.parse import urljoin

import pytest

from zebradoodle import Translator
from zebradoodle_web._pages import _SERVER_PAGES, STATIC, Pages, _modules, page_paths
from zebradoodle_web._server import create_app

PAGES = Pages("./", "static", Translator())


def links(html):
    return re.findall(r'(?:href|src)="([^"]*)"', html)


@pytest.mark.parametrize("slash", ["", "/"])
@pytest.mark.parametrize("path", [*page_paths(["wordle"]), *_SERVER_PAGES])
def test_every_link_of_a_page_is_relative_and_leads_somewhere(client, path, slash):
    address = f"/{path}{slash}" if path else "/"
    for link in links(client.get(address).text):
        assert link.startswith(".")
        with client.get(urljoin(address, link)) as reply:
            assert reply.status_code == 200, link


def test_every_file_is_used_by_a_page():
    paths = [*page_paths(["wordle"]), *_SERVER_PAGES]
    html = "".join(map(PAGES.at, paths)) + PAGES.join()
    code = [path for path in STATIC.rglob("*") if path.suffix in (".js", ".css")]
    used = {link.removeprefix("./static/") for link in links(html)}
    for path in code:
        for later in re.findall(r'import\("([^"]+)"\)', path.read_text("utf-8")):
            used.update(_modules(STATIC, (path.parent / later).resolve().relative_to(STATIC)))
        sheets = re.findall(r'(?:css/|@import ")([\w-]+\.css)"', path.read_text("utf-8"))
        used.update(f"css/{name}" for name in sheets)
    assert {path.relative_to(STATIC).as_posix() for path in code} <= used


def test_a_playable_page_is_under_60_kb_gzipped():
    html = PAGES.at("play/wordle")
    files = {STATIC.parent / link for link in links(html) if link != "./"} | set(
        STATIC.glob("img/*")
    )
    parts = [html.encode(), *(file.read_bytes() for file in files)]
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
    assert client.get(icon.replace("img/icon.svg", "../_pages.py")).status_code == 404


@pytest.mark.parametrize(
    ("path", "english"),
    [
        ("/", "This link does not open"),
        ("/", "secret token"),
        ("/api/status?lang=de", "secret token"),
        ("/?token=secret", "needs JavaScript"),
        ("/play/nothing?token=secret", "There is no mode"),
    ],
)
def test_what_no_script_can_translate_is_in_the_browsers_language(service, path, english):
    def text(address, language):
        client = create_app(service, "secret").test_client()
        return client.get(address, headers={"Accept-Language": language}).text

    assert english in text(path.removesuffix("?lang=de"), "en, de;q=0.5")
    assert english not in text(path, "xx, de-AT;q=0.8, en;q=0.5")
