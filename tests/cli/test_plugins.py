import datetime as dt
import json
import subprocess
import sys

import pytest

from tests.support.wheels import MODE
from zebradoodle import Player, deal, modes


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_list_shows_each_plugin_its_version_and_its_modes_or_failure(cli, add_plugin):
    add_plugin("birds", MODE)
    add_plugin("awful", "raise RuntimeError('boom')")
    ours, *others = cli("plugins", "list").stdout.splitlines()
    assert ours.startswith("zebradoodle ")
    assert ours.endswith(" (built in): nerdle, quordle, sedecordle, wordle")
    assert others == [
        "awful 1.0: no modes",
        "  Skipped awful: RuntimeError: boom",
        "birds 1.0: birds",
    ]


def test_list_says_when_plugins_are_turned_off(cli, add_plugin, monkeypatch):
    add_plugin("birds", MODE)
    monkeypatch.setenv("ZEBRADOODLE_NO_PLUGINS", "1")
    assert cli("plugins", "list").stdout.splitlines()[1:] == [
        "birds 1.0: no modes",
        "  Turned off by ZEBRADOODLE_NO_PLUGINS",
    ]


def test_a_skipped_plugin_costs_one_line_of_standard_error(cli, add_plugin):
    add_plugin("awful", "raise SystemExit(1)")
    result = cli("play", "wordle", "--json", "--answers", "crane", input="crane\n")
    assert json.loads(result.stdout.splitlines()[-1])["status"] == "won"
    assert result.stderr == "Skipped the plugin awful: it called exit(1)\n"


def test_check_lists_every_problem_and_fails(cli, add_plugin):
    add_plugin("birds", MODE.replace("boards=1", "boards=3"))
    add_plugin("awful", "1 / 0")
    result = cli("plugins", "check")
    assert (result.exit_code, result.stderr) == (1, "Error: Found 2 problems\n")
    awful, frame, source, *_, birds = result.stdout.splitlines()
    assert (frame.endswith("line 1, in <module>"), source) == (True, "    1 / 0")
    assert awful.startswith("awful: Does not load: ZeroDivisionError")
    assert birds == "birds: Too few answers for 3 boards, only 2 of length 5: CRANE, ROBIN"
    assert cli("plugins", "check", "birds").stdout == f"{birds}\n"


@pytest.mark.parametrize(
    ("pyproject", "reason"),
    [
        (None, "is not an installed plugin"),
        ("[project", "is not valid TOML"),
        ("[project.entry-points.zebradodle]\na = 'b'", "[project.entry-points.zebradoodle]"),
    ],
)
def test_check_says_why_a_folder_is_no_plugin(cli, tmp_path, pyproject, reason):
    if pyproject:
        (tmp_path / "pyproject.toml").write_text(pyproject)
    result = cli("plugins", "check", ".")
    assert result.exit_code == 1
    assert reason in result.stderr


def test_check_in_a_plugins_folder_checks_that_plugin(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text("[project.entry-points.zebradoodle]\nowls = 'owls'")
    assert "owls: Does not load: ModuleNotFoundError" in cli("plugins", "check").stdout


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--kind", "puzzle"]])
def test_a_new_plugin_passes_its_own_test_at_once(cli, options):
    assert cli("plugins", "new", "sea-birds", *options).exit_code == 0
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"]
    done = subprocess.run(command, cwd="sea-birds", capture_output=True, text=True)
    assert "1 passed" in done.stdout


@pytest.mark.parametrize("kind", ["guessing", "puzzle"])
def test_a_new_plugin_numbers_its_dailies_from_1_and_deals_as_any_other(
    cli, add_plugin, clock, tmp_path, kind
):
    clock.set("2026-03-02 12:00")
    cli("plugins", "new", "birds", "--kind", kind)
    add_plugin("birds", (tmp_path / "birds/src/zebradoodle_birds/__init__.py").read_text())
    clock.set("2026-03-04 12:00")
    player, dates = Player(), ["2026-03-01", "2026-03-02", "2026-03-04"]
    assert [player.start("birds", date=date)["number"] for date in dates] == [None, 1, 3]
    assert player.start("wordle")["number"] == 428
    new = modes()["birds"]
    old = new.model_copy(update={"first_day": dt.date(2025, 1, 1)})
    views = [deal(mode, date="2026-03-04").give_up().view() for mode in (new, old)]
    assert [view["number"] for view in views] == [3, 428]
    assert views[0]["answers"] == views[1]["answers"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("two words", "can't name a mode"),
        ("birds-", "can't name a mode"),
        ("zebradoodle-wordle", "wordle is taken"),
        ("modes", "modes is taken"),
        ("notes", "already exists"),
        ("notes/keep.txt/birds", "Can't write to"),
    ],
)
def test_new_refuses_a_bad_name_and_overwrites_nothing(cli, tmp_path, name, reason):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "keep.txt").touch()
    result = cli("plugins", "new", name)
    assert result.exit_code == 1
    assert reason in result.stderr
    assert not list(tmp_path.rglob("pyproject.toml"))
