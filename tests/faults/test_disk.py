import os
import sqlite3

import pytest

from tests.faults.players import GoneError, Terminal, Web
from tests.support.playing import play
from zebradoodle._service import SaveError, Service
from zebradoodle._storage.database import Database


def test_a_full_disk_is_named_and_the_guess_can_be_played_again(service, monkeypatch):
    # Three games share a page of the file, and outgrow it as they are played.
    views = [service.games.start("sedecordle", date=f"2026-01-0{day}") for day in range(1, 4)]
    connect = Database._connect

    def connect_with_no_room(database):
        db = connect(database)
        db.execute("PRAGMA max_page_count = 1")
        return db

    monkeypatch.setattr(Database, "_connect", connect_with_no_room)
    for word in service.modes.get("sedecordle").dictionary.guesses[:20]:
        try:
            views[0] = play(service, views[0], [word])
        except SaveError as error:
            told = str(error)
            break
    assert told.startswith("Your guess was not saved")
    assert told.endswith("The disk is full.")
    assert service.games.view(views[0]["id"]) == views[0]
    monkeypatch.setattr(Database, "_connect", connect)
    assert play(service, views[0], [word])["guesses"][-1] == word


def test_a_read_only_save_can_be_seen_and_refuses_a_guess(service, monkeypatch):
    view = play(service, service.games.start("wordle"), ["soare"])

    def connect_read_only(database):
        return sqlite3.connect(f"{database.path.as_uri()}?mode=ro", uri=True, isolation_level=None)

    monkeypatch.setattr(Database, "_connect", connect_read_only)
    with pytest.raises(SaveError, match=r"Your guess was not saved\. .* read-only"):
        service.games.guess(view["id"], "salet")
    assert service.games.start("wordle") == view


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SaveError, match=r"The new game was not saved\. Can't use .*file"):
        Service(tmp_path / "file" / "home").games.start("wordle")


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="limits on file size exist only on POSIX")
@pytest.mark.parametrize("front_end", [Terminal, Web])
def test_both_front_ends_say_so_when_the_system_refuses_a_write(front_end, home):
    import resource

    service = Service(home)
    view = play(service, service.games.start("wordle", "practice"), ["soare"])
    player = front_end(
        "wordle", "practice", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    )
    try:
        assert player.start()["guesses"] == ["SOARE"]
        told = player.guess(view, "salet")["error"]
    except GoneError:
        assert player.process.wait() == 1
        told = player.process.stderr.read().decode()
    finally:
        player.stop()
    assert "Your guess was not saved" in told
    assert "may be full" in told
    assert service.games.view(view["id"]) == view
