import json

import pytest

from tests.support.playing import lose, play, win
from zebradoodle import ZebradoodleError
from zebradoodle._service import Service


@pytest.fixture
def laptop(tmp_path, clock):
    return Service(tmp_path / "laptop", clock)


def swap(one, other):
    for _ in range(2):
        other.saves.import_(one.saves.export())
        one.saves.import_(other.saves.export())


def games_in(service):
    return json.loads(service.saves.export())["games"]


def test_an_export_carries_games_settings_and_lists(service, laptop):
    service.lists.add("birds", b"robin\ta thrush\ncrane\ta wader\n")
    service.settings.change({"theme": "dark"})
    win(service, service.games.start("birds"))
    view = play(service, service.games.start("quordle", "practice"), ["soare"])
    told = laptop.saves.import_(service.saves.export())
    assert told == "Imported 2 games, 1 word list and 1 setting from that file."
    assert laptop.saves.export() == service.saves.export()
    assert laptop.games.start("quordle", "practice") == view
    assert (
        laptop.saves.import_(service.saves.export()) == "Everything in that file is here already."
    )


def test_two_machines_days_join_into_one_streak(service, laptop, clock):
    for machine in [service, laptop, service]:
        clock.advance(days=1)
        win(machine, machine.games.start("wordle"))
    swap(service, laptop)
    assert laptop.records.stats("wordle")["current_streak"] == 3
    assert laptop.records.stats("wordle") == service.records.stats("wordle")


def test_a_date_played_twice_is_one_day_of_a_streak(service, laptop, clock):
    for second in (win, lose):
        clock.advance(days=1)
        win(service, service.games.start("wordle"))
        clock.advance(minutes=1)
        second(laptop, laptop.games.start("wordle"))
    swap(service, laptop)
    assert laptop.records.stats("wordle").items() >= {"current_streak": 2, "best_streak": 2}.items()


def unfinished(service, view):
    return play(service, view, ["soare"])


def opened(service, view):
    return view


@pytest.mark.parametrize(
    ("first", "second", "hours_between", "counted", "played", "won"),
    [
        (lose, win, 1, 0, 1, 0),
        (win, lose, 1, 0, 1, 1),
        (unfinished, win, 1, 1, 1, 1),
        (opened, unfinished, 1, 1, 0, 0),
        (unfinished, win, 24, 0, 0, 0),
        (lose, win, 72, 0, 1, 0),
    ],
)
def test_where_both_played_a_date_both_are_kept_and_one_counts(
    service, laptop, clock, first, second, hours_between, counted, played, won
):
    views = [first(service, service.games.start("wordle"))]
    clock.advance(hours=hours_between)
    views.append(second(laptop, laptop.games.start("wordle", date="2026-03-02")))
    swap(service, laptop)
    for machine in (service, laptop):
        assert len(games_in(machine)) == 2
        assert machine.games.start("wordle", date="2026-03-02")["id"] == views[counted]["id"]
        assert machine.records.stats("wordle").items() >= {"played": played, "won": won}.items()


def test_a_game_carried_on_elsewhere_replaces_its_older_copy(service, laptop):
    view = unfinished(service, service.games.start("wordle"))
    old = service.saves.export()
    laptop.saves.import_(old)
    won = win(laptop, view)
    service.saves.import_(laptop.saves.export())
    service.saves.import_(old)
    assert service.games.start("wordle") == won
    assert len(games_in(service)) == 1


def test_a_game_that_went_two_ways_is_kept_twice_and_counted_once(service, laptop, clock):
    view = unfinished(service, service.games.start("wordle"))
    laptop.saves.import_(service.saves.export())
    win(laptop, view)
    clock.advance(hours=1)
    service.games.give_up(view["id"])
    swap(service, laptop)
    for machine in (service, laptop):
        assert sorted(game["gave_up"] for game in games_in(machine)) == [False, True]
        assert machine.records.stats("wordle").items() >= {"played": 1, "won": 1}.items()
        assert machine.games.start("wordle")["status"] == "won"


def test_a_clashing_list_is_renamed_with_its_games(service, laptop):
    service.lists.add("week", b"robin\ncrane\n")
    laptop.lists.add("week", b"apple\nmango\n")
    win(laptop, laptop.games.start("week"))
    assert "week is called week-imported here" in service.saves.import_(laptop.saves.export())
    swap(service, laptop)
    assert (
        list(service.modes.own_lists())
        == list(laptop.modes.own_lists())
        == ["week", "week-imported"]
    )
    assert sorted(service.modes.get("week-imported").dictionary.answers) == ["APPLE", "MANGO"]
    assert [service.records.stats(name)["won"] for name in ("week", "week-imported")] == [0, 1]
    assert [laptop.records.stats(name)["won"] for name in ("week", "week-imported")] == [1, 0]


def test_settings_chosen_here_stand(service, laptop):
    service.settings.change({"theme": "dark"})
    laptop.settings.change({"theme": "light", "motion": "off"})
    service.saves.import_(laptop.saves.export())
    assert service.settings.get().items() >= {"theme": "dark", "motion": "off"}.items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_may_have_been_saved_again_by_an_editor(service, laptop, encoding):
    win(service, service.games.start("wordle"))
    laptop.saves.import_(json.dumps(json.loads(service.saves.export()), indent=2).encode(encoding))
    assert games_in(laptop) == games_in(service)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda d: d.update(version=99, games=3), "from a newer Zebradoodle"),
        (lambda d: d.update(version=99), "format 99"),
        (lambda d: d.pop("format"), "not a Zebradoodle export"),
        (lambda d: d["settings"].update(theme="pink"), "theme must be one of"),
        (lambda d: d["games"][1].pop("mode"), r"games\[1\].mode: Field required"),
        (lambda d: d["games"][1].update(date="2026-13-01"), r"games\[1\].date"),
        (lambda d: d["games"][1].update(date=None), "has a date"),
        (lambda d: d["games"][1].update(moved="0001-01-01T00:00:00+14:00"), "out of range"),
        (lambda d: d["games"][1].update(guesses=["\x1b[2JA"]), "not a symbol"),
        (lambda d: d["games"][1].update(guesses=["ABC"]), "differ in length"),
        (lambda d: d["games"][1].update(boards=[]), "one board for each answer"),
        (lambda d: d["games"][1]["boards"][0].update(rows="GG"), "a row must have"),
        (lambda d: d["games"].extend(d["games"] * 50), "have the same id"),
        (lambda d: d["lists"][0].update(words={}), "the word list birds"),
    ],
)
def test_a_bad_file_changes_nothing_and_names_the_cause(service, laptop, spoil, cause):
    laptop.lists.add("birds", b"robin\ncrane\n")
    for name in ("wordle", "birds"):
        win(laptop, laptop.games.start(name))
    document = json.loads(laptop.saves.export())
    spoil(document)
    before = service.saves.export()
    with pytest.raises(ZebradoodleError, match=f"Nothing was imported.*{cause}"):
        service.saves.import_(json.dumps(document).encode())
    assert service.saves.export() == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"[" * 10_000, "not JSON"),
        (b"[]", "not a Zebra"),
        (b"\x89PNG", "not text"),
    ],
    ids=["empty", "nested", "other", "binary"],
)
def test_a_file_of_another_kind_is_refused(service, data, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        service.saves.import_(data)


def test_clearing_makes_a_backup_that_restores(service, home):
    service.lists.add("birds", b"robin\ncrane\n")
    win(service, service.games.start("wordle"))
    before = service.saves.export()
    told = service.saves.clear()
    assert games_in(service) == []
    assert list(service.modes.own_lists()) == ["birds"]
    (backup,) = (home / "backups").glob("*-before-clear.sqlite3")
    assert backup.name == told["backup"]
    service.saves.restore(backup)
    assert service.saves.export() == before


def test_nothing_is_cleared_if_no_backup_can_be_made(service, home):
    service.games.start("wordle")
    (home / "backups").write_text("in the way")
    with pytest.raises(ZebradoodleError, match="no backup could be made"):
        service.saves.clear()
    assert len(games_in(service)) == 1
