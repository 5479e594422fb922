"""One real build, served under a sub-path, and the fixtures that the web app's tests expect."""

import gzip
import os
import shutil
import sys
import zipfile
from functools import lru_cache
from unittest import mock

import pytest
from platformdirs import user_cache_path

from tests.support import browsers, command, made_up_language
from tests.support.clock import Clock
from tests.support.packs import PACKS, declare
from tests.support.playing import answers_of
from tests.web.browser.conftest import browser, server, tab  # noqa: F401
from tests.web.browser.tab import DESKTOP, PHONE, Tab
from tests.web.site.host import Host
from zebradoodle import Player

WORDS = "beach,sand by the sea\nisland,land in water\ncat,a pet\n"
MODES = "wordle,quordle,sedecordle,nerdle,dordle,week,ladder"
# Most of a quick build would go on packing the same libraries again.
_compress_once = lru_cache(64)(gzip.compress)


def unavailable(reason):
    pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other_browser(request, tmp_path_factory):
    try:
        with getattr(browsers, request.param)(tmp_path_factory.mktemp(request.param)) as window:
            yield window
    except browsers.NotInstalledError as error:
        unavailable(str(error))


@pytest.fixture(scope="session")
def node():
    if not (shutil.which("npm") and shutil.which("node")):
        unavailable("Node.js and npm are not on PATH")
    return shutil.which("node")


@pytest.fixture(scope="session")
def downloads(node, tmp_path_factory):
    """The cache, with all that a build fetches."""
    folder = tmp_path_factory.mktemp("downloads")
    # With Node.js hidden, a build fetches everything and tries nothing.
    which = shutil.which
    with mock.patch("shutil.which", lambda name: None if name == "node" else which(name)):
        run("site", folder / "site", "--modes", "nerdle", home=folder / "home")
    return user_cache_path("zebradoodle", appauthor=False) / "site"


@pytest.fixture
def no_pyodide(downloads, tmp_path, monkeypatch):
    """The options for a quick build, with no Node.js, and empty files for Pyodide's."""
    (pyodide := tmp_path / "pyodide").mkdir()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        (pyodide / name).touch()
    (pyodide / "pyodide-lock.json").write_text('{"info": {"abi_version": "2026_0"}}')
    zipfile.ZipFile(pyodide / "python_stdlib.zip", "w").close()
    monkeypatch.setenv("PATH", str(pyodide))
    monkeypatch.setattr(gzip, "compress", _compress_once)
    return ["--pyodide", pyodide]


@pytest.fixture(scope="session")
def plugin_paths(tmp_path_factory):
    """Where to find a pack's mode, and a plugin that brings a made-up language."""
    plugins = tmp_path_factory.mktemp("plugins")
    declare(plugins, "variants", {"dordle": "zebradoodle_variants._dordle"})
    declare(plugins, "puzzles", {"ladder": "zebradoodle_puzzles._ladder"})
    declare(plugins, "made-up", {"made-up": "made_up"})
    (plugins / "made_up/locale").mkdir(parents=True)
    (plugins / "made_up/__init__.py").write_text(made_up_language.PLUGIN)
    catalogue = plugins / f"made_up/locale/{made_up_language.CODE}.po"
    catalogue.write_text(made_up_language.po_text(), encoding="utf-8")
    return [str(plugins), *(str(pack / "src") for pack in PACKS)]


def run(*arguments, **options):
    result = command.run(*arguments, **options)
    assert result.exit_code == 0, result.output


def add_list(home, name, words, *options):
    (file := home.with_name(f"{home.name}-{name}.csv")).write_text(words)
    run("lists", "add", name, file, *options, home=home)


def build(folder, home, modes, plugin_paths):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*sys.path, *plugin_paths])
        patch.delenv("ZEBRADOODLE_NO_PLUGINS", raising=False)
        run("site", folder, "--modes", modes, home=home)
    return folder


@pytest.fixture(scope="session")
def built(node, plugin_paths, tmp_path_factory):
    """The folder of a site with the four modes, a pack's mode, a puzzle and a word list."""
    home, www = map(tmp_path_factory.mktemp, ["home", "www"])
    with Clock("2026-03-02 07:00"):
        add_list(home, "week", WORDS, "--start", "2026-01-01")
        run("play", "wordle", input="fjord\n", home=home)
        return build(www / "games", home, MODES, plugin_paths)


@pytest.fixture(scope="session")
def rebuilt(built, plugin_paths, tmp_path_factory):
    """A copy of that site, published again the next day with other words and fewer modes."""
    home = tmp_path_factory.mktemp("home")
    folder = shutil.copytree(built, tmp_path_factory.mktemp("rebuilt") / "games")
    with Clock("2026-03-02 08:00"):
        add_list(home, "week", "necessary", "--start", "2026-01-01")
        add_list(home, "extra", "dog")
        return build(folder, home, "wordle,dordle,ladder,week,extra", plugin_paths)


@pytest.fixture(scope="session")
def host(built):
    with Host(built.parent) as host:
        yield host
        host.shutdown()


@pytest.fixture
def site(host):
    return f"{host.address}games/"


@pytest.fixture
def answers(plugin_paths, tmp_path, clock, monkeypatch):
    """A daily's answers, from an installed copy."""
    monkeypatch.setattr(sys, "path", [*sys.path, *plugin_paths])
    add_list(home := tmp_path / "elsewhere", "week", WORDS, "--start", "2026-01-01")
    player = Player(home=home)
    return lambda mode, date=None: answers_of(player, player.start(mode, date=date), home=home)


@pytest.fixture(scope="module")
def profile(browser, host):  # noqa: F811
    """A browser profile whose engine stays up between tests. It keeps no save of its own."""
    context = browser.new_context(reduced_motion="reduce", timezone_id="UTC", locale="en-GB")
    first = Tab(context.new_page(), f"{host.address}games/").open("help")
    first.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    yield first.page
    context.close()


@pytest.fixture
def set_time(clock, profile):
    def set_time(time):
        clock.set(time)
        profile.context.clock.set_fixed_time(clock())

    return set_time


@pytest.fixture
def new_tab(profile, site, clock):
    """Open a tab on an empty save. An error in its console fails the test."""
    context, errors = profile.context, []
    context.clock.set_fixed_time(clock())

    def open_tab():
        page = context.new_page()
        page.set_viewport_size(DESKTOP)
        return Tab(page, site, errors)

    yield open_tab
    for page in context.pages[1:]:
        page.close()
    profile.evaluate(
        """new Promise((done) => {
            localStorage.clear();
            indexedDB.deleteDatabase("zebradoodle:/games/").onsuccess = () => done();
        })"""
    )
    assert errors == []


@pytest.fixture
def visitor(browser, site, clock):  # noqa: F811
    """A phone that has never been to the site, and has no shared workers."""
    context = browser.new_context(
        viewport=PHONE, is_mobile=True, has_touch=True, reduced_motion="reduce", timezone_id="UTC"
    )
    context.clock.set_fixed_time(clock())
    context.add_init_script("delete window.SharedWorker")
    tab = Tab(context.new_page(), site)  # noqa: F811
    yield tab
    context.close()
    assert tab.errors == []
