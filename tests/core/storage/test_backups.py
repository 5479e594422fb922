import errno
import sqlite3
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from tests.support.playing import win
from zebradoodle._messages.saves import NOT_CHANGED
from zebradoodle._service import NotFoundError, SaveError, Service
from zebradoodle._storage import backups, settings
from zebradoodle._storage.connection import connect, uri
from zebradoodle._storage.database import FILE_NAME
from zebradoodle._storage.memory import MemoryDatabase


def finish(service, mode):
    win(service, service.games.start(mode))
    return next(iter(service.finish_backups()), None)


def played(service):
    return [service.records.stats(mode)["played"] for mode in ("wordle", "nerdle")]


def test_restoring_undoes_a_clearing_though_a_later_backup_exists(service):
    finish(service, "wordle")
    service.saves.clear()
    finish(service, "nerdle")
    assert service.saves.restore() == "Restored 1 game from the backup of 2026-03-02."
    assert played(service) == [1, 1]


def test_each_clearing_names_the_backup_that_undoes_it(service):
    finish(service, "wordle")
    first = service.saves.clear()
    finish(service, "nerdle")
    service.saves.clear()
    assert service.saves.clear() == {"message": "There are no games to clear.", "backup": None}
    service.saves.restore(first["backup"])
    assert played(service) == [1, 0]


def test_backups_are_listed_newest_first(service):
    finish(service, "wordle")
    service.games.start("nerdle")
    name = service.saves.clear()["backup"]
    newest, older = service.saves.backups()
    assert newest == {
        "name": name,
        "date": "2026-03-02",
        "reason": "before-clear",
        "label": "Before clearing",
        "games": 2,
    }
    assert (older["reason"], older["games"]) == ("auto", 1)


def test_an_empty_file_is_no_backup(service, home):
    finish(service, "wordle")
    empty = home / "backups" / "000009-2026-03-05-auto.sqlite3"
    empty.touch()
    assert [backup["games"] for backup in service.saves.backups()] == [1]
    with pytest.raises(SaveError, match="the file is empty"):
        service.saves.restore(empty)
    (home / FILE_NAME).unlink()
    assert "Restored 1 game" in service.saves.restore()


def test_a_name_reaches_only_the_backups(service):
    finish(service, "wordle")
    with pytest.raises(NotFoundError, match="no backup called"):
        service.saves.restore(f"../{FILE_NAME}")


def test_a_failed_automatic_backup_is_reported_until_one_succeeds(
    service, home, clock, monkeypatch
):
    def no_room(*arguments):
        raise OSError(errno.ENOSPC, "")

    with monkeypatch.context() as patch:
        patch.setattr(backups, "_fill", no_room)
        told = finish(service, "wordle")
    assert told.startswith("The last automatic backup could not be made")
    assert "No space left" in told
    assert Service(home, clock).saves.backup_error() == told
    assert finish(service, "nerdle") is None


def test_an_error_of_another_database_is_not_blamed_on_the_save(service, home, tmp_path):
    finish(service, "wordle")
    (tmp_path / "theirs").write_bytes(b"dear diary" * 500)
    theirs = sqlite3.connect(tmp_path / "theirs")
    with pytest.raises(sqlite3.DatabaseError), service._database.reading():
        theirs.execute("SELECT * FROM sqlite_master")
    theirs.close()
    assert not list(home.glob("damaged-*"))


def test_closing_lets_go_of_the_file_though_a_cursor_has_rows_left(service, home):
    service.games.start("wordle")
    db = connect(home / FILE_NAME, "ro")
    rows = db.execute("SELECT * FROM sqlite_master")
    next(rows)
    db.close()
    other = sqlite3.connect(home / FILE_NAME, timeout=0)
    assert other.execute("BEGIN EXCLUSIVE").connection.in_transaction
    other.close()


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\school\pupils\Ana B\save"), "file:////school/pupils/Ana%20B/save"),
        (PureWindowsPath(r"C:\Users\José\save"), "file:///C:/Users/Jos%C3%A9/save"),
        (PurePosixPath("/home/a?b/save"), "file:///home/a%3Fb/save"),
    ],
)
def test_a_uri_has_no_host(path, address):
    assert uri(path) == address


def test_a_save_in_memory_keeps_what_is_committed_and_nothing_else():
    database = MemoryDatabase()
    with database.writing(NOT_CHANGED()) as db:
        settings.put(db, {"theme": "dark"})

    def fail_half_way():
        with database.writing(NOT_CHANGED()) as db:
            settings.put(db, {"motion": "off"})
            raise KeyError

    with pytest.raises(KeyError):
        fail_half_way()
    with database.snapshot() as db:
        assert settings.chosen(db) == {"theme": "dark"}
    assert database.offered_backup() is database.backup_error() is None


def test_a_browser_makes_one_backup_a_day_and_names_no_file(service, home, clock, monkeypatch):
    monkeypatch.setattr("zebradoodle._storage.database._in_browser", lambda: True)
    for _ in range(2):
        clock.advance(days=1)
        for mode in ("wordle", "nerdle"):
            win(service, service.games.start(mode))
    assert [backup["games"] for backup in service.saves.backups()] == [3, 1]
    (home / FILE_NAME).write_bytes(b"dear diary" * 500)
    with pytest.raises(SaveError, match=r"set aside\. The home page offers the backup of 2026"):
        service.records.home()
