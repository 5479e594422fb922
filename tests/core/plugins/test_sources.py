"""What a person may type to name a plugin. pip is never run."""

import json
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def asked_of_pip(tmp_path, monkeypatch):
    """The last argument of each run of pip, which fails."""
    asked = []

    def run(command, **options):
        asked.append(command[-1])
        return subprocess.CompletedProcess(command, 1, "ERROR: No network")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(subprocess, "run", run)
    return asked


@pytest.mark.parametrize(
    ("source", "requirement"),
    [
        ("zebradoodle-birds", "zebradoodle-birds"),
        ("birds >= 2", "birds>=2"),
        ("https://example.invalid/ann/birds", "git+https://example.invalid/ann/birds"),
        ("git+https://example.invalid/birds@v2", "git+https://example.invalid/birds@v2"),
        ("git@example.invalid:ann/birds.git", "git+ssh://git@example.invalid/ann/birds.git"),
        ("https://example.invalid/birds.tar.gz", "https://example.invalid/birds.tar.gz"),
    ],
)
def test_a_name_or_url_is_put_as_pip_wants_it(cli, asked_of_pip, source, requirement):
    said = cli("plugins", "install", source).stderr
    assert said == "Error: pip could not install it:\n  ERROR: No network\n"
    assert asked_of_pip == [requirement]


def test_a_folder_comes_before_a_package_of_its_name(cli, asked_of_pip, tmp_path):
    (tmp_path / "birds").mkdir()
    assert "neither a folder with a pyproject" in cli("plugins", "install", "birds").stderr
    (tmp_path / "birds" / "pyproject.toml").touch()
    cli("plugins", "install", "birds")
    assert asked_of_pip == [str((tmp_path / "birds").resolve())]


@pytest.mark.parametrize("source", ["puzzles", "Variants", "zebradoodle_spanish", "languages"])
def test_a_packs_name_is_never_asked_of_an_index(cli, asked_of_pip, tmp_path, source):
    (tmp_path / source).mkdir()
    cli("plugins", "install", source)
    (folder,) = map(Path, asked_of_pip)
    name = source.lower().removeprefix("zebradoodle_")
    assert (folder / "src" / f"zebradoodle_{name}" / "__init__.py").is_file()


def test_an_authors_plugin_comes_before_a_pack_of_its_name(cli, asked_of_pip, tmp_path):
    cli("plugins", "new", "spanish")
    cli("plugins", "install", "spanish")
    assert asked_of_pip == [str((tmp_path / "spanish").resolve())]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("puzzles==3.0.0", "comes with Zebradoodle"),
        ("zebradoodle-puzzles[all]", "comes with Zebradoodle"),
        ("./birds", "no file or folder"),
        ("plugins/birds", "no file or folder"),
        ("birds.whl", "no file or folder"),
        ("birds.py", "no file or folder"),
        ("", "is not a path"),
        ("--upgrade", "is not a path"),
        ("two words", "is not a path"),
        ("x" * 5000, "Can't read"),
        ("ZebraDoodle==2", "is this program"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_source_never_reaches_pip(cli, asked_of_pip, source, reason):
    assert reason in cli("plugins", "install", "--", source).stderr
    assert asked_of_pip == []


@pytest.mark.parametrize(
    "source",
    [
        "zebradoodle_birds",
        "birds",
        "git+https://example.invalid/ann/birds@v2",
        "git@example.invalid:ann/birds.git",
    ],
)
def test_a_plugin_is_uninstalled_by_its_name_or_its_url(cli, add_mode, home, source):
    (home / "plugins").mkdir(parents=True)
    folder = add_mode("zebradoodle-birds").rename(home / "plugins" / "zebradoodle-birds")
    (info,) = folder.glob("*.dist-info")
    origin = {"url": "https://example.invalid/ann/birds.git", "vcs_info": {"vcs": "git"}}
    (info / "direct_url.json").write_text(json.dumps(origin))
    assert "Uninstalled zebradoodle-birds." in cli("plugins", "uninstall", source).stdout
    assert not folder.exists()


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("zebradoodle", "is built in"),
        ("wordle", "is built in"),
        ("pydantic", "no plugin “pydantic”. The plugins are: zebradoodle-"),
        ("x" * 5000, "no plugin"),
        ("dordle", "one part of zebradoodle-variants"),
    ],
    ids=lambda text: text[:20],
)
def test_only_a_whole_added_plugin_can_be_uninstalled(cli, packs, asked_of_pip, source, reason):
    assert reason in cli("plugins", "uninstall", source).stderr
    assert asked_of_pip == []


def test_a_plugin_of_the_environment_is_left_to_pip(cli, add_mode, asked_of_pip):
    add_mode("birds")
    assert "pip could not uninstall it" in cli("plugins", "uninstall", "birds").stderr
    assert asked_of_pip == ["birds"]


def test_the_cache_of_uvx_is_never_changed(cli, add_mode, asked_of_pip, tmp_path, monkeypatch):
    add_mode("birds")
    monkeypatch.setattr("sys.prefix", str(tmp_path / "archive-v0" / "abc"))
    assert "--with" in cli("plugins", "uninstall", "birds").stderr
    assert asked_of_pip == []
