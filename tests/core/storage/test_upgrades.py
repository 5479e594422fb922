import sqlite3
from contextlib import closing

import pytest

from tests.support.playing import play
from zebradoodle._service import SaveError
from zebradoodle._storage import schema
from zebradoodle._storage.database import FILE_NAME


def version_and_tables(path):
    with closing(sqlite3.connect(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        return version, {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def test_a_step_runs_once_after_a_backup(service, home, monkeypatch):
    view = play(service, service.games.start("wordle"), ["soare"])
    before = version_and_tables(home / FILE_NAME)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, ("CREATE TABLE medals (name)",)])
    assert service.games.start("wordle") == view
    assert version_and_tables(home / FILE_NAME) == before
    service.settings.change({"theme": "dark"})
    assert version_and_tables(home / FILE_NAME) == (before[0] + 1, before[1] | {"medals"})
    (backup,) = (home / "backups").iterdir()
    assert version_and_tables(backup) == before
    assert "here already" in service.saves.restore(backup)


def test_a_step_that_fails_half_way_changes_nothing(service, home, monkeypatch):
    service.games.start("wordle")
    before = (home / FILE_NAME).read_bytes()
    step = ("CREATE TABLE medals (name)", "DELETE FROM games", "SELECT abs(-9223372036854775808)")
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, step])
    with pytest.raises(SaveError):
        service.games.start("quordle")
    assert (home / FILE_NAME).read_bytes() == before
