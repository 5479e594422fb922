"""Real installs, with pip, into a throwaway environment that can see our packages."""

import json
import os
import site
import subprocess
import venv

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
def run(tmp_path, packages, index):
    python = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "python"

    def run(*args, input=None, status=0):
        command = [python, "-m", "zebradoodle", *args]
        done = subprocess.run(command, cwd=tmp_path, input=input, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


def installed(packages):
    return sorted(path.stem for path in packages.glob("*.dist-info"))


def test_a_new_plugin_installs_plays_and_uninstalls(run, cli, packages, tmp_path):
    cli("plugins", "new", tmp_path / "birds")
    said = run("plugins", "install", "birds")
    assert "runs with your rights" in said
    assert "Installed zebradoodle-birds 0.1.0\nModes: birds\n" in said
    views = run("play", "birds", "--json", "--answers", "robin", input="slate\nrobin\n")
    assert json.loads(views.splitlines()[-1])["status"] == "won"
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
