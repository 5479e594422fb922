"""Real installs, with pip, into a throwaway environment that can see our packages."""

import json
import os
import re
import site
import subprocess
import venv
from http.client import HTTPConnection

import pytest

from tests.support.wheels import MODE, offline_index, write_plugin, write_wheel


@pytest.fixture
def index(tmp_path, monkeypatch):
    return offline_index(tmp_path / "index", monkeypatch)


@pytest.fixture
def packages(tmp_path):
    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    (folder,) = (tmp_path / "env").glob("[Ll]ib/**/site-packages")
    lines = [f"import site; site.addsitedir({path!r})\n" for path in site.getsitepackages()]
    (folder / "ours.pth").write_text("".join(lines))
    return folder


@pytest.fixture
def python(tmp_path, packages):
    return tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"


@pytest.fixture
def run(tmp_path, python, index):
    def run(*args, input=None, status=0):
        command = [python, "-m", "zebradoodle", *args]
        done = subprocess.run(command, cwd=tmp_path, input=input, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


def installed(packages):
    return sorted(path.stem for path in packages.glob("*.dist-info"))


def guess_on_the_web(python, game_id, body):
    command = [python, "-m", "zebradoodle", "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            web = HTTPConnection(re.search(r"http://([\d.:]+)", server.stdout.readline())[1])
            headers = {"Content-Type": "application/json", "Connection": "close"}
            web.request("POST", f"/api/games/{game_id}/guesses", json.dumps(body), headers)
            return json.load(web.getresponse())
        finally:
            server.terminate()


def test_a_new_plugin_installs_plays_in_both_front_ends_and_uninstalls(
    run, cli, python, packages, tmp_path
):
    cli("plugins", "new", tmp_path / "birds")
    said = run("plugins", "install", "birds")
    assert "runs with your rights" in said
    assert "Installed zebradoodle-birds 0.1.0\nModes: birds\n" in said
    views = run("play", "birds", "--json", "--answers", "robin", input="slate\n")
    game_id = json.loads(views.splitlines()[-1])["id"]
    view = guess_on_the_web(python, game_id, {"guess": "robin", "turn": 1})
    assert (view["guesses"], view["status"]) == (["SLATE", "ROBIN"], "won")
    assert "Uninstalled zebradoodle-birds" in run("plugins", "uninstall", "./birds")
    assert installed(packages) == []


def test_a_dependency_on_us_is_never_fetched_and_others_are(run, index, packages):
    write_wheel(index, "zebradoodle", "99", files={"zebradoodle/__init__.py": ""})
    write_wheel(index, "feathers", files={"feathers.py": ""}, requires=["zebradoodle"])
    files = {"birds_mode.py": f"import feathers\n{MODE}"}
    write_plugin(index, files=files, requires=["zebradoodle", "feathers"])
    assert "Modes: birds" in run("plugins", "install", "zebradoodle-birds")
    assert installed(packages) == ["feathers-1.0", "zebradoodle_birds-1.0"]


def test_a_plugin_that_ships_our_package_installs_nothing(run, index, packages):
    wheel = write_plugin(index, files={"zebradoodle/__init__.py": ""})
    assert "has its own zebradoodle" in run("plugins", "install", wheel, status=1)
    assert [path.name for path in packages.iterdir()] == ["ours.pth"]


def test_an_installers_failure_is_passed_on(run):
    said = run("plugins", "install", "zebradoodle-birds", status=1)
    assert said.startswith("Error: pip could not install it:")
    assert "No matching distribution found for zebradoodle-birds" in said
