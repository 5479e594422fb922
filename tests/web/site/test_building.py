"""What `site` publishes, what it needs, and how it treats the folder."""

import errno
import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from packaging.version import Version
from platformdirs import user_cache_path

from tests.support.packs import declare
from tests.support.playing import imported
from tests.web.site.files import files_in, packed_in
from zebradoodle import Player

pytestmark = pytest.mark.slow

BIRDS = """
from zebradoodle import Mode, WordList, hookimpl

@hookimpl
def zebradoodle_modes():
    return [Mode(name="birds", boards=1, budget=6, dictionary=WordList(["robin"]))]
"""
THREADED = f"import threading\nthreading.Thread(target=int).start()\n{BIRDS}"
FUSSY = """
from pathlib import Path
from zebradoodle import Alphabet, Game, Language, Mode, hookimpl, language

KEYS, HERE = Alphabet(["ABCDEFGHIJKLMNOPQRSTUVWXYZ"]), Path(__file__).parent
LANGUAGES = [Language(code, code, KEYS, HERE / code, [3, 4]) for code in ("aa", "bb")]

def on_sundays():
    return [*LANGUAGES[1].words(3).answers, *language("dd").words(3).answers]

class Fussy(Game):
    def refusal(self, mode, guess, clues):
        return None if clues.rows or guess == "COW" else "Begin with COW"

@hookimpl
def zebradoodle_languages():
    return LANGUAGES

@hookimpl
def zebradoodle_modes():
    return [Mode(name="fussy", boards=1, budget=6, dictionary=LANGUAGES[0].words(3), game=Fussy())]
"""
LENDER = """
from pathlib import Path
from zebradoodle import Alphabet, Language, hookimpl

@hookimpl
def zebradoodle_languages():
    keys, here = Alphabet(["ACDGOT"]), Path(__file__).parent
    return [Language(2 * letter, letter, keys, here / (2 * letter), [3]) for letter in "cde"]
"""
RECORD = "zebradoodle-site.json"


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(cli, site, no_pyodide):
    def build(modes=None, status=0, folder=site):
        result = cli("site", folder, *no_pyodide, *(["--modes", modes] if modes else []))
        assert result.exit_code == status, result.output
        return result

    return build


@pytest.fixture
def index(downloads, tmp_path, monkeypatch):
    """An empty cache, and a folder that stands in for pip's index."""
    (folder := tmp_path / "index").mkdir()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    if user_cache_path() != tmp_path / "cache":
        pytest.skip("the cache can't be moved on this system")
    return folder


@pytest.fixture
def add_list(cli, tmp_path):
    def add(name, text, *options):
        (file := tmp_path / "words.csv").write_text(text)
        assert cli("lists", "add", name, file, *options).exit_code == 0

    return add


def requiring(folder, *requirements):
    (metadata,) = folder.glob("*-info/METADATA")
    with metadata.open("a") as file:
        file.writelines(f"Requires-Dist: {each}\n" for each in requirements)


def everything_in(site):
    """Every file's name and content, unpacked and in lower case."""
    files = files_in(site) | packed_in(site)
    return b"\n".join(name.encode() + data for name, data in files.items()).lower()


def test_a_list_is_published_only_if_it_is_named(build, site, add_list):
    add_list("week", "plorkish,a public clue")
    add_list("zanthids", "quorvex,a hushed clue", "--title", "Vrellow")
    private = [b"zanthids", b"quorvex", b"hushed clue", b"vrellow"]

    assert "Word lists left out" not in build("week").stderr
    published = everything_in(site)
    assert b"plorkish" in published
    assert [text for text in private if text in published] == []

    result = build()
    assert "Word lists left out: week, zanthids." in result.stderr
    assert "wordle" in result.stdout
    published = everything_in(site)
    assert [text for text in [b"plorkish", *private] if text in published] == []


def dailies_on(site, dates):
    """The width of each date's word, when the site's list is imported into a data folder."""
    config = packed_in(site, "config")["zebradoodle_web/_site/wasm/config.json"]
    (own,) = json.loads(config)["lists"]
    history = own["history"] | {"words": own["words"]}
    latest = own["words"][history["editions"][-1]["words"]]["tiles"]
    fields = {"name": history.pop("name"), "title": "", "boards": 1, "budget": 6}
    fields |= {"any_letters": False, "words": dict.fromkeys(latest, ""), "history": history}
    export = {"format": "zebradoodle", "version": 3, "settings": {}, "games": []}
    imported(export | {"lists": [fields]}, pupil := site.with_name("pupil"))
    return [Player(home=pupil).start("week", date=date)["width"] for date in dates]


def test_a_site_keeps_the_days_that_it_has_shown_and_gets_no_private_notes(
    build, site, add_list, cli, clock
):
    add_list(
        "week", "word,meaning,finds it hard\ncat,a pet,Zanthia\nask Mrs Vrellow about the rest,,"
    )
    build("week")
    assert "from tomorrow" in cli("lists", "update", "week", "-", input="horse").stdout
    clock.advance(days=1)
    build("week", folder=(again := site.with_name("again")))
    clock.advance(days=1)
    assert dailies_on(again, ["2026-03-02", "2026-03-03", "2026-03-04"]) == [3, 3, 5]
    assert not re.search(b"zanthia|vrellow", everything_in(again))


def test_each_mode_is_tried_in_webassembly_and_keeps_all_its_files(
    cli, site, node, add_plugin, tmp_path, monkeypatch
):
    add_plugin("spinner", THREADED)
    kept = ["NOTICE.txt", "themes/NOTICE.txt", "themes/may.txt", "themes/weights-5.tsv"]
    kept += ["aa/NOTICE.txt", "aa/answers-3.txt", "aa/answers-4.txt", "bb/answers-3.txt"]
    kept = [f"fussy/{name}" for name in kept]
    kept += ["lender/cc/NOTICE.txt", "lender/cc/may.txt", "lender/dd/answers-3.txt"]
    spare = ["cc/answers-3.txt", "ee/NOTICE.txt", "ee/answers-3.txt", "ee/retired-3.tsv"]
    for name in [*kept, *(f"lender/{name}" for name in spare)]:
        (path := tmp_path / "plugins" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("cat\ndog\n")
    (tmp_path / "plugins/fussy/__init__.py").write_text(FUSSY)
    (tmp_path / "plugins/lender/__init__.py").write_text(LENDER)
    for name in ("fussy", "lender"):
        declare(tmp_path / "plugins", name, {name: name})
    monkeypatch.setattr(sys, "path", [str(tmp_path / "plugins"), *sys.path])

    result = cli("site", site)
    assert re.search("spinner can't run birds in WebAssembly: .*thread", result.stderr)
    assert "coach" not in result.stderr
    assert not (site / "play/birds").exists()
    assert (site / "play/fussy").exists()
    for_play = packed_in(site).keys() - packed_in(site, "coach").keys()
    data = {name for name in for_play if re.fullmatch(r"(fussy|lender)/.*\.t..", name)}
    assert data == set(kept)


def test_a_plugin_brings_what_it_needs_in_a_browser_and_no_more(build, site, add_plugin):
    requiring(add_plugin("birds", BIRDS), "segno", "pydantic", "waitress; sys_platform == 'linux'")
    build("birds")
    packages = {name.partition("/")[0] for name in packed_in(site, "game")}
    assert "segno" in packages
    assert not packages & {"pydantic", "waitress"}


def test_a_plugin_that_needs_compiled_code_is_named(build, site, add_plugin):
    requiring(add_plugin("birds", BIRDS), "markupsafe")
    cause = "The plugin birds can't run birds in WebAssembly: it needs MarkupSafe, which has"
    assert cause in build("wordle,birds", status=1).stderr
    assert cause in build().stderr
    assert not (site / "play/birds").exists()


def test_a_plugin_is_published_only_for_its_modes_or_its_language(build, site, add_list, packs):
    add_list("week", "cat")
    build("week")
    packages = {name.partition("/")[0] for name in packed_in(site)}
    assert "zebradoodle_spanish" in packages
    assert "zebradoodle_variants" not in packages


def test_with_no_numpy_a_site_has_all_but_the_coach(build, site, downloads, index):
    cache = user_cache_path("zebradoodle", appauthor=False) / "site"
    shutil.copytree(downloads, cache, ignore=shutil.ignore_patterns("numpy-*", "tmp*"))
    said = build("wordle").stderr
    assert "NumPy could not be fetched, so the coach was left out." in said
    assert not Version(re.search("Can't fetch numpy-([^-]+)", said)[1]).is_prerelease
    config = packed_in(site, "config")["zebradoodle_web/_site/wasm/config.json"]
    assert "coach" not in json.loads(config)["allowed"]
    assert (site / "play/wordle/index.html").exists()


def test_a_download_with_another_hash_is_not_kept(build, site, downloads, index, tmp_path):
    for wheel in downloads.glob("annotated_types-*.whl"):
        with zipfile.ZipFile(shutil.copy(wheel, index), "a") as copy:
            copy.writestr("extra.py", "")
    assert "does not have the pinned SHA-256" in build("wordle", status=1).stderr
    assert not list(tmp_path.glob("cache/zebradoodle/**/*.whl"))
    assert not site.exists()


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--modes", "wordle,wurdle", "no mode called “wurdle”"),
        ("--language", "zz", "There is no language “zz”. Choose from en"),
        ("--pyodide", "nowhere", "nowhere does not hold Pyodide"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_written(cli, site, option, value, cause):
    result = cli("site", site, option, value)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not site.exists()


def test_a_folder_that_is_not_ours_is_left_alone(cli, site):
    site.mkdir()
    (site / "index.html").write_text("mine")
    for target, cause in [(site, "not a site that"), (site / "index.html", "is a file")]:
        result = cli("site", target)
        assert result.exit_code == 1
        assert cause in result.stderr
    assert files_in(site) == {"index.html": b"mine"}


def test_publishing_again_replaces_only_our_own_files(build, site, tmp_path):
    (site / ".git").mkdir(parents=True)
    build("nerdle")
    mine = [site / "CNAME", site / "404.html", site / "play/wordle/index.html", tmp_path / "out"]
    for path in mine:
        path.parent.mkdir(exist_ok=True)
        path.write_text("mine")
    ours = set(json.loads((site / RECORD).read_bytes())["files"]) - {"404.html"}
    (site / RECORD).write_text(json.dumps({"files": [*ours, "../out", str(tmp_path / "out")]}))

    before = files_in(site)
    assert "index.html is in the way" in build("wordle", status=1).stderr
    assert files_in(site) == before

    build("quordle")
    assert [path.read_text() for path in mine] == ["mine"] * len(mine)
    assert (site / ".git").exists()
    assert not (site / "play/nerdle").exists()
    assert len(list(site.glob("static-*"))) == 1


def test_a_full_disk_changes_nothing(build, site, monkeypatch):
    def write_bytes(path, data, real=Path.write_bytes):
        if site in path.parents and path.name == "service-worker.js":
            real(path, b"")
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    build("nerdle")
    before = files_in(site)
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    assert "No space left" in build("wordle", status=1).stderr
    assert files_in(site) == before


def missing_from(site):
    """The files that the home page needs, if there is one, and that are not there."""
    if not (site / "index.html").exists():
        return []
    needed = re.findall(r'"\./(static-[^"]+)"', (site / "index.html").read_text("utf-8"))
    facts = site / needed[0].partition("/")[0] / "site/build.js"
    needed += re.findall(r'"(engine/[^"]+)"', facts.read_text("utf-8"))
    return [name for name in needed if not (site / name).exists()]


def test_a_kill_at_any_point_leaves_a_site_that_works_and_can_be_built_again(
    build, site, tmp_path, monkeypatch
):
    def checking(real):
        def change(path, *arguments, **options):
            if site in path.parents:
                changed.append(path.name)
                assert missing_from(site) == []
                if path.name == "service-worker.js" and len(list(site.glob("static-*"))) == 2:
                    shutil.copytree(site, killed, copy_function=os.link)
            return real(path, *arguments, **options)

        return change

    changed, killed = [], tmp_path / "killed"
    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, checking(getattr(Path, name)))
        build("nerdle")
        build("wordle")
    assert len(changed) > 2 * len(files_in(site))
    build("wordle", folder=killed)
    assert files_in(killed) == files_in(site)


def test_a_site_whose_record_was_cut_short_can_be_built_again(build, site):
    build("nerdle")
    (site / RECORD).write_bytes(b"")
    (site / "CNAME").write_bytes(b"mine")
    build("wordle")
    recorded = json.loads((site / RECORD).read_bytes())["files"]
    assert files_in(site).keys() - recorded == {"CNAME", "404.html", RECORD}
