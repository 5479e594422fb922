import errno
import itertools
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from zebradoodle import ZebradoodleError
from zebradoodle_web._site import downloads, sources
from zebradoodle_web._site.contents import Contents
from zebradoodle_web._site.folder import publish, read_files

BIRDS = """
from zebradoodle import Mode, WordList, hookimpl

@hookimpl
def zebradoodle_modes():
    return [Mode(name="birds", boards=1, budget=6, dictionary=WordList(["robin"]))]
"""


def requiring(folder, *requirements):
    (metadata,) = folder.glob("*-info/METADATA")
    with metadata.open("a") as file:
        file.writelines(f"Requires-Dist: {each}\n" for each in requirements)


def test_a_folder_that_is_not_ours_is_left_alone(cli, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "index.html").write_text("mine")
    for target, cause in [(folder, "not a site that"), (folder / "index.html", "is a file")]:
        result = cli("site", target)
        assert result.exit_code == 1
        assert cause in result.stderr
    assert read_files(folder) == {"index.html": b"mine"}


def test_publishing_again_replaces_only_our_own_files(tmp_path):
    (tmp_path / ".git").mkdir()
    publish(tmp_path, {"index.html": b"1", "play/old/index.html": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    publish(tmp_path, {"index.html": b"2"})
    assert {path.name for path in tmp_path.iterdir()} == {
        ".git",
        "CNAME",
        "index.html",
        "zebradoodle-site.json",
    }
    with pytest.raises(ZebradoodleError, match="CNAME is in the way"):
        publish(tmp_path, {"index.html": b"3", "CNAME": b"ours"})
    assert (tmp_path / "index.html").read_bytes() == b"2"


def site_of(build):
    """Each page names the script that it needs."""
    script = f"static-{build}/page.js"
    return {"index.html": script.encode(), "help/index.html": script.encode(), script: b"whole"}


@pytest.mark.parametrize("old", [{}, site_of("old")], ids=["first", "again"])
def test_a_full_disk_changes_nothing(tmp_path, monkeypatch, old):
    def write_bytes(path, data, real=Path.write_bytes):
        if next(writes) == room:
            real(path, b"")
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    if old:
        publish(tmp_path, old)
    before = read_files(tmp_path)
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    for room in range(5):  # noqa: B007
        writes = itertools.count()
        with pytest.raises(OSError, match="No space"):
            publish(tmp_path, site_of("new"))
        assert read_files(tmp_path) == before
    publish(tmp_path, site_of("new"))
    assert site_of("new").items() < read_files(tmp_path).items()


@pytest.mark.parametrize("old", [{}, site_of("old")], ids=["first", "again"])
def test_a_kill_at_any_point_leaves_pages_that_work(tmp_path, monkeypatch, old):
    def noting(real):
        def change(*arguments, **options):
            states.append(shutil.copytree(site, tmp_path / f"killed-{len(states)}"))
            return real(*arguments, **options)

        return change

    (site := tmp_path / "site").mkdir()
    if old:
        publish(site, old)
    states = []
    with monkeypatch.context() as patch:
        for name in ("write_bytes", "replace", "unlink"):
            patch.setattr(Path, name, noting(getattr(Path, name)))
        publish(site, site_of("new"))
    assert len(states) >= 10
    for state in states:
        left = read_files(state)
        for page in ("index.html", "help/index.html"):
            if old or page in left:
                assert left[left[page].decode()] == b"whole"
        publish(state, site_of("new"))
        assert read_files(state) == read_files(site)


def test_a_site_whose_record_was_cut_short_can_be_built_again(tmp_path):
    publish(tmp_path, site_of("old"))
    (tmp_path / "zebradoodle-site.json").write_bytes(b"")
    (tmp_path / "CNAME").write_bytes(b"mine")
    publish(tmp_path, site_of("new"))
    assert set(read_files(tmp_path)) == {*site_of("new"), "CNAME", "zebradoodle-site.json"}


def test_an_owners_own_404_page_stays(tmp_path):
    publish(tmp_path, {})
    (tmp_path / "404.html").write_bytes(b"mine")
    for _ in range(2):
        publish(tmp_path, {"404.html": b"ours"})
    assert (tmp_path / "404.html").read_bytes() == b"mine"


def test_a_record_cannot_remove_files_outside_the_site(tmp_path):
    (outside := tmp_path / "outside").write_text("mine")
    publish(tmp_path / "site", {})
    record = json.dumps({"files": ["../outside", str(outside)]})
    (tmp_path / "site" / "zebradoodle-site.json").write_text(record)
    publish(tmp_path / "site", {})
    assert outside.exists()


def test_an_unknown_mode_is_named_before_anything_is_written(cli, tmp_path):
    result = cli("site", tmp_path / "site", "--modes", "wordle,wurdle")
    assert "no mode called “wurdle”" in result.stderr
    assert not (tmp_path / "site").exists()


def test_without_npm_the_message_names_the_option_for_a_folder(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = cli("site", tmp_path / "site")
    assert result.exit_code == 1
    assert "npm is needed" in result.stderr
    assert "--pyodide FOLDER" in result.stderr


def test_a_folder_without_pyodide_is_named(cli, tmp_path):
    result = cli("site", tmp_path / "site", "--pyodide", tmp_path)
    assert f"{tmp_path} does not hold Pyodide" in result.stderr


def test_a_download_with_another_hash_is_not_kept(tmp_path, monkeypatch):
    def fetch(command, cwd, **options):
        (tmp_path / cwd / downloads.WHEELS["pluggy"]).write_bytes(b"something else")
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(subprocess, "run", fetch)
    with pytest.raises(ZebradoodleError, match="does not have the pinned SHA-256"):
        downloads.wheel("pluggy")
    assert read_files(tmp_path / "cache") == {}


def test_a_plugin_brings_what_it_needs_in_a_browser_and_no_more(service, add_plugin):
    requiring(add_plugin("birds", BIRDS), "segno", "pydantic", "waitress; sys_platform == 'linux'")
    tops = {name.partition("/")[0] for name in Contents(service, ["birds"]).plugin_code()}
    assert "segno" in tops
    assert not tops & {"pydantic", "waitress"}


def test_a_plugin_that_needs_compiled_code_is_named(service, add_plugin):
    requiring(add_plugin("birds", BIRDS), "markupsafe")
    cause = "The plugin birds can't run birds in WebAssembly: it needs MarkupSafe, which has"
    with pytest.raises(ZebradoodleError, match=cause):
        Contents(service, ["wordle", "birds"])
    everything = Contents(service, None)
    assert "birds" not in everything.modes
    assert everything.notes[0].startswith(cause)


def test_only_the_chosen_lists_and_plugins_are_published(service, add_plugin):
    add_plugin("birds", BIRDS)
    service.lists.add("week", b"cat")
    service.lists.add("private", b"secret")
    contents = Contents(service, ["week"])
    assert b"SECRET" not in b"".join(contents.config().values())
    assert contents.plugin_code() == {}


def test_only_the_word_folders_that_were_read_are_published():
    kept = ["pack/__init__.py", "pack/NOTICE.txt", "pack/themes/may.txt"]
    kept += ["pack/words/de/NOTICE.txt", "pack/words/de/5.txt", "pack/words/de/6.txt"]
    files = dict.fromkeys([*kept, "pack/words/fr/NOTICE.txt", "pack/words/fr/5.txt"], b"")
    assert list(sources.without_unread_words(files, ["pack/words/de/5.txt"])) == kept


def test_a_plugin_that_lends_a_language_is_published_with_modes_that_may_borrow(service, packs):
    service.lists.add("week", b"cat")
    assert Contents(service, ["wordle"]).plugin_code() == {}
    assert "zebradoodle_spanish/words/es/NOTICE.txt" in Contents(service, ["week"]).plugin_code()


def test_a_site_takes_a_default_language_only_if_there_is_such_a_one(cli, tmp_path):
    result = cli("site", tmp_path / "site", "--language", "zz")
    assert result.exit_code == 1
    assert "There is no language “zz”. Choose from en" in result.stderr
