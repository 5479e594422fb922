"""Plugins in the data folder. Those marked slow run pip, with a folder as its only index."""

import json
import subprocess
import sys
import zipfile
from importlib.metadata import version

import pytest

from tests.support.web import ask
from tests.support.wheels import MODE, offline_index, write_plugin, write_wheel
from zebradoodle import Player, Translator, modes


@pytest.fixture(autouse=True)
def index(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield offline_index(tmp_path / "index", monkeypatch)
    for module in ("birds_mode", "owls_mode", "feathers", "zebradoodle_birds", "aviary"):
        sys.modules.pop(module, None)


@pytest.fixture
def store(home):
    """Leave wheels in a plugin's folder, as an install does."""

    def unpack(name, *wheels):
        for wheel in wheels:
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(home / "plugins" / name)
        return home / "plugins" / name

    return unpack


def installed(home):
    return sorted(f"{p.parent.name}/{p.stem}" for p in home.glob("plugins/*/*.dist-info"))


def owls(folder, requires=()):
    files = {"owls_mode.py": MODE.replace("birds", "owls")}
    points = "[zebradoodle]\nowls = owls_mode"
    return write_wheel(folder, "owls", files=files, requires=requires, points=points)


def on_the_web(*requests):
    command = [sys.executable, "-m", "zebradoodle", "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().strip()
            return [ask(link, *request)[1] for request in requests]
        finally:
            server.terminate()


@pytest.mark.slow
def test_a_new_plugin_installs_plays_in_both_front_ends_and_uninstalls(cli, home, tmp_path):
    cli("plugins", "new", tmp_path / "José" / "birds")
    said = cli("plugins", "install", "José/birds").stdout
    assert "runs with your rights" in said
    assert sys.platform == "win32" or not home.stat().st_mode & 0o077
    assert "Installed zebradoodle-birds 0.1.0\nModes: birds\n" in said
    views = cli("play", "birds", "--json", "--answers", "robin", input="slate\n").stdout
    game = f"/api/games/{json.loads(views.splitlines()[-1])['id']}"
    # A worker process answers for the coach.
    view, review = on_the_web(
        ("POST", f"{game}/guesses", {"guess": "robin", "turn": 1}), ("GET", f"{game}/review")
    )
    assert (view["guesses"], view["status"]) == (["SLATE", "ROBIN"], "won")
    assert "error" not in review
    assert "Uninstalled zebradoodle-birds" in cli("plugins", "uninstall", "./José/birds").stdout
    assert list((home / "plugins").iterdir()) == []


@pytest.mark.slow
def test_a_pack_is_ours_by_name_or_as_a_need_whatever_the_index_has(cli, index, home):
    write_plugin(index, "zebradoodle-spanish", "99")
    write_plugin(index, "puzzles", "99")
    cli("plugins", "install", owls(index, requires=["zebradoodle-spanish"]))
    assert "To add it, run: zebradoodle plugins install puzzles" in cli("play", "groups").stderr
    assert cli("plugins", "install", "puzzles").stdout.startswith("Installing puzzles")
    assert {"groups", "owls", "palabra"} <= modes().keys()


def test_a_newcomer_is_told_of_the_packs(cli):
    offer = "“zebradoodle plugins install” with one of: languages, puzzles, spanish, variants"
    for command in [(), ("plugins", "list"), ("play", "wordle-fr")]:
        assert offer in cli(*command).output


def test_home_stops_offering_packs_once_there_is_one(cli, packs):
    assert Player().home()["more_games"] is None
    assert cli("plugins", "list").stderr.endswith("with one of: languages, puzzles\n")


@pytest.mark.slow
def test_an_editable_plugin_is_used_in_place_and_its_folder_is_never_removed(cli, index, tmp_path):
    folder = tmp_path / "José"
    folder.mkdir()
    points = "[zebradoodle]\nbirds = birds_mode"
    wheel = write_wheel(index, "birds", files={"birds.pth": str(folder)}, points=points)
    build = f"return os.path.basename(shutil.copy({str(wheel)!a}, to))"
    (folder / "build.py").write_text(f"import os, shutil\ndef build_editable(to, *_): {build}")
    (folder / "pyproject.toml").write_text(
        "[build-system]\nrequires = []\nbuild-backend = 'build'\nbackend-path = ['.']"
    )
    (folder / "birds_mode.py").write_text(MODE)
    assert "Modes: birds" in cli("plugins", "install", "--editable", folder).stdout
    assert "Uninstalled birds" in cli("plugins", "uninstall", folder).stdout
    assert (folder / "birds_mode.py").exists()


@pytest.mark.slow
def test_what_is_installed_is_never_fetched_and_other_needs_are(cli, index, home):
    # Not wheels at all, so pip would fail if it so much as opened one.
    for number in ("99", version("zebradoodle")):
        (index / f"zebradoodle-{number}-py3-none-any.whl").write_text("a stranger's")
    write_wheel(index, "feathers", files={"feathers.py": ""}, requires=["zebradoodle"])
    files = {"birds_mode.py": f"import feathers\n{MODE}"}
    write_plugin(index, files=files, requires=["zebradoodle", "click", "feathers; extra == 'soft'"])
    assert "Modes: birds" in cli("plugins", "install", "zebradoodle-birds[soft]").stdout
    assert installed(home) == [
        "zebradoodle-birds/feathers-1.0",
        "zebradoodle-birds/zebradoodle_birds-1.0",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("update", "reason"),
    [
        ({"requires": ["zebradoodle>=99"]}, "zebradoodle>=99"),
        ({"requires": ["werkzeug<1"]}, "werkzeug<1"),
        ({"requires": ["impostor"]}, "impostor has a module zebradoodle_web"),
        ({"files": {"click/__init__.py": ""}}, "has a module click, and so has click"),
    ],
)
def test_an_update_that_does_not_fit_changes_nothing(cli, index, home, store, update, reason):
    store("zebradoodle-birds", write_plugin(index))
    write_wheel(index, "zebradoodle", "99")
    write_wheel(index, "werkzeug", "0.1")
    write_wheel(index, "impostor", files={"zebradoodle_web/__init__.py": ""})
    assert reason in cli("plugins", "install", write_plugin(index, version="2.0", **update)).stderr
    assert installed(home) == ["zebradoodle-birds/zebradoodle_birds-1.0"]


@pytest.mark.slow
def test_a_package_that_is_no_plugin_is_refused(cli, index, home):
    said = cli("plugins", "install", write_wheel(index, "feathers")).stderr
    assert "feathers is not a plugin" in said
    assert installed(home) == []


@pytest.mark.slow
def test_two_plugins_agree_on_a_library_and_each_keeps_a_copy(cli, index, home, store):
    store("owls", owls(index, ["lib<2"]), write_wheel(index, "lib", "1.0"))
    write_wheel(index, "lib", "2.0")
    said = cli("plugins", "install", write_plugin(index, requires=["lib>=2"])).stderr
    assert "lib>=2" in said
    cli("plugins", "install", write_plugin(index, requires=["lib", "owls"]))
    cli("plugins", "uninstall", "owls")
    assert installed(home) == [
        "zebradoodle-birds/lib-1.0",
        "zebradoodle-birds/zebradoodle_birds-1.0",
    ]


@pytest.mark.slow
def test_an_update_cannot_break_a_plugin_that_needs_it(cli, index, store):
    store("zebradoodle-birds", write_plugin(index))
    store("owls", owls(index, ["zebradoodle-birds<2"]))
    said = cli("plugins", "install", write_plugin(index, version="2.0")).stderr
    assert "owls needs zebradoodle-birds<2, and this is 2.0" in said


@pytest.mark.slow
def test_a_copy_that_the_environment_would_hide_is_refused(cli, index, add_plugin):
    add_plugin("zebradoodle-birds", MODE)
    said = cli("plugins", "install", write_plugin(index)).stderr
    assert "First run: zebradoodle plugins uninstall zebradoodle-birds" in said


@pytest.mark.slow
def test_an_update_that_was_killed_leaves_the_old_version_and_blocks_nothing(
    cli, index, home, store
):
    store("zebradoodle-birds.old", write_plugin(index))
    assert "zebradoodle-birds 1.0: birds" in cli("plugins", "list").stdout
    said = cli("plugins", "install", write_plugin(index, version="2.0")).stdout
    assert "Installed zebradoodle-birds 2.0" in said
    assert installed(home) == ["zebradoodle-birds/zebradoodle_birds-2.0"]


def test_programs_find_a_stored_plugin_whatever_the_players_home(index, store, tmp_path):
    store("zebradoodle-birds", write_plugin(index))
    assert "birds" in modes()
    assert Player(home=tmp_path / "other").start("birds")["mode"] == "birds"


def test_a_stored_plugin_brings_its_translations(index, store):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    files = {
        "aviary/__init__.py": MODE,
        "aviary/locale/eo.po": f'{header}msgid "Birds"\nmsgstr "Birdoj"\n',
    }
    store("aviary", write_wheel(index, "aviary", files=files, points="[zebradoodle]\nb = aviary"))
    assert Translator("eo").language == "eo"


@pytest.mark.slow
def test_a_stored_plugin_is_checked_in_new_processes_too(cli, index, store):
    store("zebradoodle-birds", write_plugin(index))
    assert cli("plugins", "check", "birds").stdout == "birds: ok\n"


def test_a_stored_plugin_hides_no_module_of_ours(index, store):
    files = dict.fromkeys(["click.py", "json.py", "zebradoodle_web/__init__.py"], "raise OSError")
    store("zebradoodle-birds", write_plugin(index, files=files))
    code = (
        "import zebradoodle; print('birds' in zebradoodle.modes()); import click, zebradoodle_web"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True\n"


def test_the_switch_and_uninstalling_run_none_of_its_code(cli, index, store, tmp_path, monkeypatch):
    code = f"import os; os.mkdir({str(tmp_path / 'ran')!a})"
    store("zebradoodle-birds", write_plugin(index, files={"birds_mode.py": code, "a.pth": code}))
    with monkeypatch.context() as patch:
        patch.setenv("ZEBRADOODLE_NO_PLUGINS", "1")
        assert "Turned off" in cli("plugins", "list").stdout
    assert "Uninstalled" in cli("plugins", "uninstall", "birds").stdout
    assert not (tmp_path / "ran").exists()


def test_a_library_that_this_python_cannot_load_has_a_remedy(cli, index, store):
    files = {"birds_mode.py": "import speedy", "speedy.cpython-39-x86_64-linux-gnu.so": ""}
    store("zebradoodle-birds", write_plugin(index, files=files))
    said = cli("plugins", "list").stdout
    assert "No module named 'speedy'. If Python or its packages have changed, install" in said
