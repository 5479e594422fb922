"""A maker's own site: its name, logo and colour, and publishing it with no terminal or npm."""

import io
import json
import re
import shutil
import zipfile

import pytest
from PIL import Image
from platformdirs import user_cache_path
from playwright.sync_api import expect

from tests.support.playing import answers_of
from tests.web.browser.conftest import AUDIT, AXE
from tests.web.browser.tab import PHONE, Tab
from tests.web.site.conftest import add_list
from tests.web.site.files import files_in
from tests.web.site.host import Host
from zebradoodle import Player

CLUBS = """\
Club,Country,Founded
1. FC Köln,Germany,1948
Ajax,Netherlands,1900
Arsenal,England,1886
Benfica,Portugal,1904
"""
TITLE = '<b>Club$&dle</b> "1"'
SCRIPTED = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<script>console.error("planted")</script><rect width="9" height="9" fill="#c00000"/></svg>"""


@pytest.fixture
def site(server):
    return server.address


@pytest.fixture
def phone(browser, clock):
    context = browser.new_context(
        viewport=PHONE, is_mobile=True, has_touch=True, reduced_motion="reduce", timezone_id="UTC"
    )
    context.clock.set_fixed_time(clock())
    context.add_init_script("navigator.share = async ({ text }) => (window.shared = text)")
    context.add_init_script(path=AXE)
    yield context
    context.close()


def publish(maker, folder):
    """Fill in the form of the list's page, and unzip what it gives."""
    page, downloads = maker.page, []
    page.on("download", lambda download: downloads.append(download))
    maker.open("list?name=clubs").click("Publish")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_label("Colour").fill("#14146e")
    page.get_by_label("Its address").fill("example.org/clubs")
    with page.expect_file_chooser() as chooser:
        maker.click("Choose a logo")
    chooser.value.set_files({"name": "a.svg", "mimeType": "image/svg+xml", "buffer": SCRIPTED})
    expect(page.get_by_role("img", name="Logo")).to_be_visible()
    page.get_by_role("button", name="Download the site").dblclick()
    expect(page.locator("#publish")).to_contain_text(re.compile(r"Step \d+ of \d+"))

    page.reload()
    maker.click("Publish")
    expect(page.get_by_label("Title")).to_have_value(TITLE)
    expect(page.get_by_role("img", name="Logo")).to_be_visible()
    with page.expect_download(timeout=600_000):
        pass
    (download,) = downloads
    zipfile.ZipFile(download.path()).extractall(folder)


@pytest.mark.slow
@pytest.mark.browser
def test_a_sheet_becomes_the_makers_own_game_in_the_browser_alone(
    node, server, phone, home, tmp_path
):
    add_list(home, "clubs", CLUBS, "--game", "compare")
    add_list(home, "private", "quorvex")
    phone.request.get(server.link())
    maker = Tab(phone.new_page(), server.address)
    publish(maker, tmp_path / "www/clubs")

    files = files_in(tmp_path / "www/clubs")
    assert not [name for name, data in files.items() if b"planted" in data or "private" in name]
    manifest = json.loads(files["manifest.json"])
    assert (manifest["name"], manifest["theme_color"]) == (TITLE, "#14146e")
    for name in [*(icon["src"] for icon in manifest["icons"]), "link-preview.png"]:
        picture = Image.open(io.BytesIO(files[name]))
        assert picture.getpixel((picture.width // 2, picture.height // 2)) == (192, 0, 0)

    player = Player(home=home)
    answer = answers_of(player, player.start("clubs"), home=home)[0]
    with Host(tmp_path / "www") as host:
        tab = Tab(phone.new_page(), f"{host.address}clubs/", maker.errors).open("")
        page = tab.page
        tab.expect_status("playing")
        expect(page).to_have_title(f"{TITLE} · Daily #1")
        expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
        image = page.locator("meta[property='og:image']")
        expect(image).to_have_attribute("content", "https://example.org/clubs/link-preview.png")
        expect(page.locator("#table")).to_contain_text("to compare its Country and Founded")
        page.get_by_role("combobox").fill(answer)
        tab.press("Enter")
        tab.click("Share", tab.result)
        shared = page.wait_for_function("window.shared").json_value()
        assert shared.startswith(f"{TITLE} 1 1/")
        assert shared.endswith(f"\n\n{tab.site}")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(AUDIT, {"runOnly": ["color-contrast"]}) == []
        tab.press("Escape")
        tab.click("Home")
        expect(page.locator('.card[data-mode="clubs"]')).to_contain_text("Won")
        expect(page.locator("#today")).not_to_contain_text("#")
        assert not tab.scrolls_sideways()
        host.shutdown()
    assert maker.errors == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--colour", "red;}*{display:none"], "is not a colour"),
        (["--colour", "rgb(300, 0, 0)"], "is not a colour"),
        (["--title", "x" * 61], "up to 60 characters"),
        (["--address", "javascript://alert(1)"], "is not a site’s address"),
        (["--logo", "logo.png"], "Save it as a PNG"),
    ],
)
def test_a_bad_choice_is_named_before_anything_is_built(cli, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "logo.png").write_bytes(SCRIPTED)
    result = cli("site", tmp_path / "site", *options)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_without_npm_pyodide_comes_from_the_users_registry(cli, downloads, tmp_path, monkeypatch):
    (tarball,) = downloads.glob("pyodide-*.tgz")
    (served := tmp_path / "registry/pyodide/-" / tarball.name).parent.mkdir(parents=True)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache := tmp_path / "cache"))
    if user_cache_path() != cache:
        pytest.skip("the cache can't be moved on this system")
    monkeypatch.setenv("PATH", str(served.parent))
    # The build then stops at its first wheel.
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(served.parent))
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    for name in ("NPM_CONFIG_REGISTRY", "npm_config_registry"):
        monkeypatch.delenv(name, raising=False)

    with Host(tmp_path / "registry") as registry:
        with_password = registry.address.replace("//", "//me:hush@")
        (tmp_path / "npmrc").write_text(f"; mine\nregistry = {with_password}\n")
        said = cli("site", tmp_path / "site").stderr
        assert f"{registry.address}pyodide/-/{tarball.name}" in said
        assert "--pyodide FOLDER" in said
        assert "hush" not in said

        served.write_bytes(b"something else")
        assert "does not have the pinned SHA-256" in cli("site", tmp_path / "site").stderr
        assert not list(cache.rglob("*.tgz"))

        shutil.copy(tarball, served)
        assert "pyodide" not in cli("site", tmp_path / "site").stderr.splitlines()[0]
        assert [path.name for path in cache.rglob("*.tgz")] == [tarball.name]
        registry.shutdown()
