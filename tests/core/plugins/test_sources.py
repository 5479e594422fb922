import json
import sys

import pytest

from zebradoodle import ZebradoodleError
from zebradoodle._plugins import installing
from zebradoodle._plugins.installing import pip
from zebradoodle._plugins.installing.installed import find_plugin
from zebradoodle._plugins.installing.sources import requirement_for


@pytest.fixture(autouse=True)
def nothing_is_installed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pip, "run", lambda *_, **__: pytest.fail("An installer was run"))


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
def test_a_name_or_url_is_put_as_installers_want_it(source, requirement):
    assert requirement_for(source) == requirement


def test_a_folder_comes_before_a_package_of_its_name(tmp_path):
    (tmp_path / "birds").mkdir()
    with pytest.raises(ZebradoodleError, match="neither a folder with a pyproject"):
        requirement_for("birds")
    (tmp_path / "birds" / "pyproject.toml").touch()
    assert requirement_for("birds") == str((tmp_path / "birds").resolve())


@pytest.mark.parametrize(
    ("source", "reason"),
    [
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
def test_a_bad_source_never_reaches_an_installer(source, reason):
    with pytest.raises(ZebradoodleError, match=reason):
        installing.install(source)


def test_a_plugin_is_found_by_its_name_its_url_or_its_folder(add_mode, tmp_path):
    (info,) = add_mode("zebradoodle-birds").glob("*.dist-info")
    origin = {"url": "https://example.invalid/ann/birds.git", "vcs_info": {"vcs": "git"}}
    (info / "direct_url.json").write_text(json.dumps(origin))
    (tmp_path / "pyproject.toml").write_text("[project]\nname = 'Zebradoodle_Birds'")
    urls = ["git+https://example.invalid/ann/birds@v2", "git@example.invalid:ann/birds.git"]
    for source in ["zebradoodle_birds", "birds", ".", *urls]:
        assert find_plugin(source).name == "zebradoodle-birds"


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
def test_only_a_whole_added_plugin_can_be_uninstalled(packs, source, reason):
    with pytest.raises(ZebradoodleError, match=reason):
        installing.uninstall(source)


def test_the_cache_of_uvx_is_never_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "archive-v0" / "abc"))
    with pytest.raises(ZebradoodleError, match="for one run only"):
        installing.install("birds")
