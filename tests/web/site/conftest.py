"""One real build, served under a sub-path, and the fixtures that the web app's tests expect."""

import os
import shutil
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.support import browsers, made_up_language
from tests.support.packs import PACKS, declare
from tests.support.playing import answers_of
from tests.web.browser.conftest import browser, server, tab  # noqa: F401
from tests.web.browser.tab import DESKTOP, PHONE, Tab
from tests.web.site.host import Host
from zebradoodle._service import Service
from zebradoodle_cli._commands import main
from zebradoodle_web._site import build

WORDS = b"beach,sand by the sea\nisland,land in water\ncat,a pet\n"
THREADED = """
import threading
from zebradoodle import Mode, WordList, hookimpl

@hookimpl
def zebradoodle_modes():
    threading.Thread(target=int).start()
    return [Mode(name="threaded", boards=1, budget=6, dictionary=WordList(["robin"]))]
"""
MADE_UP = "from zebradoodle import hookimpl\n@hookimpl\ndef zebradoodle_modes(): return []"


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
def built(tmp_path_factory):
    """The four modes, a pack's mode, a word list, and a plugin that WebAssembly can't run."""
    if not (shutil.which("npm") and shutil.which("node")):
        unavailable("Node.js and npm are not on PATH")
    plugins, home, www = map(tmp_path_factory.mktemp, ["plugins", "home", "www"])
    declare(plugins, "variants", {"dordle": "zebradoodle_variants._dordle"})
    declare(plugins, "spinner", {"threaded": "spinner"})
    (plugins / "spinner.py").write_text(THREADED)
    declare(plugins, "made-up", {"made-up": "made_up"})
    (plugins / "made_up/locale").mkdir(parents=True)
    (plugins / "made_up/__init__.py").write_text(MADE_UP)
    (plugins / "made_up/locale/xx.po").write_text(made_up_language.po_text(), encoding="utf-8")
    paths = [str(plugins), *(str(pack / "src") for pack in PACKS)]
    reports = []

    def run_trial(*arguments, real=build.run_trial):
        reports.append(real(*arguments))
        return reports[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*sys.path, *paths])
        patch.delenv("ZEBRADOODLE_NO_PLUGINS", raising=False)
        patch.setattr(build, "run_trial", run_trial)
        service = Service(home)
        service.lists.add("week", WORDS)
        service.games.guess(service.games.start("wordle")["id"], "fjord")
        result = CliRunner().invoke(main, ["site", str(www / "games")], obj=service)
    assert result.exit_code == 0, result.output
    return SimpleNamespace(
        www=www, folder=www / "games", result=result, paths=paths, trial=reports[0]
    )


@pytest.fixture
def rebuild(built, service, monkeypatch):
    """Build again, with the bytecode from the first build, which is what takes the time."""
    monkeypatch.setattr(build, "run_trial", lambda *_: built.trial._replace(errors={}))
    return lambda folder, *modes: build.build_site(service, folder, modes)


@pytest.fixture(scope="session")
def host(built):
    with Host(built.www) as host:
        yield host
        host.shutdown()


@pytest.fixture
def site(host):
    return f"{host.address}games/"


@pytest.fixture
def answers(built, tmp_path, clock, monkeypatch):
    """A daily's answers, from an installed copy."""
    monkeypatch.setattr(sys, "path", [*sys.path, *built.paths])
    service = Service(tmp_path / "elsewhere", clock)
    service.lists.add("week", WORDS)
    return lambda mode, date=None: answers_of(service, service.games.start(mode, date=date))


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
