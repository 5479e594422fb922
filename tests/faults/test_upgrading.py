"""A released save meets a kill, a full disk, a read-only folder and unsaved play."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.faults.players import Terminal
from tests.faults.saves import SAVE, is_mid_write, kill_when, rounds
from tests.support.playing import exported
from zebradoodle import Player, ZebradoodleError, deal

RELEASES = Path(__file__).parents[1] / "releases"
SAVES = {1: RELEASES / "1" / SAVE, 2: RELEASES / "2/home" / SAVE}
EXPORTS = {1: RELEASES / "1/export.json", 2: RELEASES / "2/default.json"}


def released_save(home, release=1):
    home.mkdir()
    return Path(shutil.copy(SAVES[release], home))


def files_in(home):
    return {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}


def format_of(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def assert_whole(home, release=1):
    kept, released = exported(home), json.loads(EXPORTS[release].read_bytes())
    guesses = {game["id"]: game["guesses"] for game in kept["games"]}
    assert {game["id"]: game["guesses"] for game in released["games"]}.items() <= guesses.items()
    assert [own["words"] for own in kept["lists"]] == [own["words"] for own in released["lists"]]


def test_looking_and_unsaved_play_leave_the_save_as_it_was(cli, home):
    released_save(home)
    before = files_in(home)
    for mode in "wordle", "birds":
        played = cli("play", mode, "--no-save", "--json", input=":hint\n:give-up\n")
        assert json.loads(played.stdout.splitlines()[-1])["status"] == "lost"
    assert deal("wordle", seed=1).play("crane").view()["guesses"] == ["CRANE"]
    assert Player(home=home, save=False).start("birds")["status"] == "playing"
    for command in "stats", "modes", "players", "results wordle", "lists show birds":
        assert cli(*command.split()).exit_code == 0
    assert files_in(home) == before


def test_unsaved_play_makes_no_save_beside_the_backups_of_a_lost_one(cli, player, home):
    cli("play", "wordle", "--json", input=":give-up")
    (home / SAVE).unlink()
    before = files_in(home)
    assert cli("play", "wordle", "--no-save", "--json", input="").exit_code == 0
    assert player.stats("wordle")["played"] == 1
    assert files_in(home) == before


def test_a_read_only_save_can_be_read_and_exported(player, home, disk):
    released_save(home)
    with disk("read-only"):
        assert player.stats("wordle")["current_streak"] == 2
        assert player.home()["cards"]
        assert_whole(home)
        with pytest.raises(ZebradoodleError, match=r"The new game was not saved\. .* read-only"):
            player.start("nerdle", "practice")


@pytest.mark.parametrize("full_for", ["/backups/", SAVE], ids=["the backup", "the upgrade"])
def test_a_full_disk_leaves_the_save_as_it_was(full_for, player, home, disk):
    save = released_save(home)
    before = save.read_bytes()
    with disk("full", full_for):
        with pytest.raises(ZebradoodleError, match="The disk is full"):
            player.start("nerdle", "practice")
        assert save.read_bytes() == before
        assert_whole(home)
    player.start("nerdle", "practice")
    assert format_of(save) > 1
    assert_whole(home)


def test_the_upgrade_runs_once_after_a_backup_that_release_1_can_open(cli, player, home):
    released_save(home)
    player.settings(theme="light")
    player.settings(theme="dark")
    (backup,) = (home / "backups").glob("*-before-upgrade.sqlite3")
    assert format_of(backup) == 1
    assert "here already" in cli("restore", backup).stdout


@pytest.mark.slow
@pytest.mark.parametrize("release", SAVES)
def test_a_kill_during_the_upgrade_loses_nothing(
    release, tmp_path, monkeypatch, long, assert_sound
):
    chance, inside = random.Random(4), []
    for number in rounds(100 if long else 2, inside):
        home = tmp_path / str(number)
        monkeypatch.setenv("ZEBRADOODLE_HOME", str(home))
        save = released_save(home, release)
        player = Terminal("nerdle", "practice")
        # The upgrade begins with a backup, and its own writes begin with a journal.
        if number % 2:
            kill_when((home / "backups").exists, player.process, chance.uniform(0, 0.004))
        else:
            kill_when(partial(is_mid_write, home), player.process)
        assert player.stop() == ""
        was_writing = is_mid_write(home)
        assert_whole(home, release)
        if was_writing and format_of(save) == release:
            inside.append(number)
        Player(home=home).start("wordle", "practice")
        assert_whole(home, release)
        assert_sound(home)
    print(f"{number + 1} kills, {len(inside)} inside the upgrade's write")
    assert inside
