import sqlite3
import sys
import threading
from contextlib import closing

import pytest

from tests.support.playing import play, win
from zebradoodle._messages.saves import NOT_CHANGED
from zebradoodle._service import DamagedSaveError, SaveError, Service
from zebradoodle._storage.backups import KEPT
from zebradoodle._storage.checksum import UnreadableError
from zebradoodle._storage.database import FILE_NAME


def backups_done():
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr("zebradoodle._storage.backup_worker._REST", 0)


@pytest.fixture
def save(service, home):
    """A save with one daily won, and backed up."""
    win(service, service.games.start("wordle"))
    backups_done()
    return home / FILE_NAME


DAMAGE = {
    "not a database": lambda data: b"dear diary" * 500,
    "one byte left": lambda data: data[:1],
    "cut short": lambda data: data[: len(data) // 2],
    "pages wiped": lambda data: data[:4096] + bytes(len(data) - 4096),
    "schema garbled": lambda data: data.replace(b"CREATE TABLE games", b"CREATE TUBLE games"),
    "a column renamed": lambda data: data.replace(b"document TEXT", b"documint TEXT"),
    "a letter changed": lambda data: data.replace(b'"GGGGG"', b'"GGGGY"'),
    "not text": lambda data: data.replace(b'"GGGGG"', b'"GGGG\xff"'),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_offered(save, home, clock, damage):
    damaged = damage(save.read_bytes())
    save.write_bytes(damaged)
    service = Service(home, clock)
    with pytest.raises(DamagedSaveError, match=r"set aside as .*backup of 2026-03-02"):
        service.games.start("wordle")
    (aside,) = home.glob("damaged-*.sqlite3")
    assert aside.read_bytes() == damaged
    assert service.records.home()["restorable"] == "2026-03-02"
    service.saves.restore()
    assert service.records.stats("wordle")["current_streak"] == 1
    assert service.records.home()["restorable"] is None


def test_damage_to_a_word_list_is_noticed_and_to_a_setting_is_forgotten(service, save):
    service.lists.add("birds", b"robin\ncrane\n")
    service.settings.change({"theme": "dark"})
    save.write_bytes(save.read_bytes().replace(b"dark", b"d\x1brk"))
    assert service.settings.get()["theme"] == "system"
    save.write_bytes(save.read_bytes().replace(b"Birds", b"Bards"))
    with pytest.raises(DamagedSaveError):
        service.records.home()


def test_a_second_damaged_file_does_not_overwrite_the_first(service, save, home):
    for content in (b"first" * 100, b"second" * 100):
        save.write_bytes(content)
        with pytest.raises(DamagedSaveError):
            service.records.home()
    assert sorted(path.read_bytes()[:5] for path in home.glob("damaged-*3")) == [b"first", b"secon"]


@pytest.mark.parametrize(
    "lose_it",
    [lambda save: save.unlink(), lambda save: save.write_bytes(b"")],
    ids=["deleted", "emptied"],
)
def test_the_offer_outlasts_a_week_of_play_and_restoring_keeps_that_week(
    service, save, clock, lose_it
):
    lose_it(save)
    for _ in range(7):
        clock.advance(days=1)
        win(service, service.games.start("wordle"))
        backups_done()
    assert service.records.home()["restorable"] == "2026-03-02"
    service.saves.restore()
    assert service.records.stats("wordle")["current_streak"] == 8


def test_the_offer_can_be_turned_down(service, save):
    save.unlink()
    service.saves.dismiss_offer()
    assert service.records.home()["restorable"] is None


def test_a_few_backups_are_kept_one_for_each_day(service, home, clock):
    for _ in range(KEPT + 2):
        clock.advance(days=1)
        for name in ("wordle", "quordle"):
            service.games.give_up(service.games.start(name)["id"])
            backups_done()
    kept = sorted(path.name[7:17] for path in (home / "backups").iterdir())
    assert kept == [f"2026-03-0{day}" for day in range(5, 10)]


def test_damage_that_play_has_not_met_does_not_replace_a_sound_backup(service, save, home, clock):
    (backup,) = (home / "backups").iterdir()
    view = play(service, service.games.start("quordle"), ["soare"])
    save.write_bytes(save.read_bytes().replace(b'"GGGGG"', b'"GGGGY"'))
    service.games.give_up(view["id"])
    backups_done()
    assert list((home / "backups").iterdir()) == [backup]
    later = Service(home, clock)
    with pytest.raises(DamagedSaveError):
        later.records.home()
    later.saves.restore()
    assert later.games.start("wordle")["status"] == "won"
    assert later.games.start("quordle")["status"] == "lost"


def test_restoring_sets_a_damaged_file_aside_itself(save, home, clock):
    save.write_bytes(b"dear diary" * 500)
    assert "Restored 1 game" in Service(home, clock).saves.restore()


def test_another_programs_database_is_not_written_to(service, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = (home / FILE_NAME).read_bytes()
    with pytest.raises(DamagedSaveError, match="no backup yet"):
        service.games.start("wordle")
    assert [path.read_bytes() for path in home.glob("damaged-*3")] == [before]


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_newer_file_is_refused_untouched(service, save, journal):
    with closing(sqlite3.connect(save)) as newer:
        newer.execute(f"PRAGMA journal_mode = {journal}")
        newer.execute("PRAGMA user_version = 99")
    before = save.read_bytes()
    for use in (service.records.home, service.saves.clear, lambda: service.saves.restore(save)):
        with pytest.raises(SaveError, match="newer Zebradoodle"):
            use()
    assert save.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't rename an open file")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename an open file")
def test_a_save_begun_by_another_process_is_not_taken_for_the_damaged_one(
    service, save, home, clock
):
    def meet_damage_after_the_other_has_moved_on():
        with service._database.reading():
            save.rename(home / "set-aside-by-the-other")
            Service(home, clock).settings.change({"theme": "dark"})
            raise UnreadableError

    with pytest.raises(DamagedSaveError):
        meet_damage_after_the_other_has_moved_on()
    assert service.settings.get()["theme"] == "dark"


def test_a_write_is_journalled_and_synced_so_as_to_survive_a_power_cut(service):
    with service._database.writing(NOT_CHANGED()) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("truncate",)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_looking_creates_no_file(service, home):
    assert service.records.stats("wordle")["played"] == 0
    assert not home.exists()
