import json

import pytest

from tests.support.playing import win
from zebradoodle import ZebradoodleError
from zebradoodle._service import Service

FIGURES = (900, 880, 800, 810)


def day(service, clock, result):
    """Win or lose today's daily, or skip it, and go on to the next day."""
    if result != "-":
        view = service.games.start("wordle")
        win(service, view) if result == "W" else service.games.give_up(view["id"])
    clock.advance(days=1)


def figures(service):
    stats = service.player.stats("wordle")
    card = next(card for card in service.player.home()["cards"] if card["name"] == "wordle")
    assert card["streak"] == stats["current_streak"]
    return stats["played"], stats["won"], stats["current_streak"], stats["best_streak"]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", "", (900, 880, 800, 810)),
        ("", "W", (901, 881, 801, 810)),
        ("", "W" * 11, (911, 891, 811, 811)),
        ("", "W" * 11 + "LW", (913, 892, 1, 811)),
        ("", "L", (901, 880, 0, 810)),
        ("", "-", (900, 880, 0, 810)),
        ("", "-W", (901, 881, 1, 810)),
        ("WW", "W", (903, 883, 801, 810)),
        ("L", "W", (902, 881, 801, 810)),
    ],
)
def test_a_streak_goes_on_from_yesterday(service, clock, before, after, expected):
    for result in before:
        day(service, clock, result)
    service.carrying.carry("wordle", *FIGURES)
    for result in after:
        day(service, clock, result)
    assert figures(service) == expected


def test_a_win_earlier_today_extends_it_and_a_longer_streak_here_stands(service, clock):
    for result in "WWW":
        day(service, clock, result)
    win(service, service.games.start("wordle"))
    service.carrying.carry("wordle", 9, 9, 7, 7)
    assert figures(service)[2:] == (8, 8)
    assert service.player.home()["cards"][0]["carried"]
    service.carrying.carry("wordle", 9, 9, 1, 2)
    assert figures(service)[2:] == (4, 4)
    assert not service.player.home()["cards"][0]["carried"]


def test_a_correction_keeps_the_days_won_since_and_removal_leaves_only_them(service, clock):
    service.carrying.carry("wordle", *FIGURES)
    for result in "WW":
        day(service, clock, result)
    assert "still stand as of 2026-03-01" in service.carrying.carry("wordle", 10, 9, 5, 6, {1: 9})
    stats = service.player.stats("wordle")
    assert (figures(service), stats["distribution"]["1"]) == ((12, 11, 7, 7), 11)
    assert stats["carried"]["played"] == 10
    service.carrying.remove("wordle")
    assert (figures(service), "carried" in service.player.stats("wordle")) == ((2, 2, 2, 2), False)


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ((5, 6, 1, 1), "more-won-than-played"),
        ((5, 5, 3, 2), "streak-over-best"),
        ((5, 3, 3, 4), "best-over-won"),
        ((-1, 0, 0, 0), "bad-figure"),
        ((10**30, 0, 0, 0), "bad-figure"),
        ((0, 0, 0, 0), "nothing-to-carry"),
        ((5, 5, 1, 1, {7: 5}), "bad-distribution"),
        ((5, 5, 1, 1, {3: 4}), "distribution-differs"),
    ],
)
def test_figures_that_cannot_be_true_are_refused(service, given, code):
    with pytest.raises(ZebradoodleError) as caught:
        service.carrying.carry("wordle", *given)
    assert (caught.value.code, figures(service)) == (code, (0, 0, 0, 0))


def test_imports_never_double_the_figures_and_the_latest_change_stands(service, clock, tmp_path):
    other = Service(tmp_path / "other", clock)
    service.carrying.carry("wordle", 10, 9, 5, 6, {3: 4, 4: 5})
    first = service.saves.export()
    assert "the carried figures of 1 mode" in other.saves.import_(first)
    assert "here already" in other.saves.import_(first)
    assert other.player.stats("wordle") == service.player.stats("wordle")
    service.carrying.carry("wordle", 20, 9, 5, 6)
    for export in (service.saves.export(), first):
        other.saves.import_(export)
        assert figures(other) == (20, 9, 5, 6)
    other.carrying.remove("wordle")
    other.saves.import_(first)
    assert figures(other) == (0, 0, 0, 0)


def test_an_import_checks_the_figures(service):
    service.carrying.carry("wordle", *FIGURES)
    export = json.loads(service.saves.export())
    export["carried"][0]["won"] = 901
    with pytest.raises(ZebradoodleError, match=r"carried\[0\]: Games won"):
        service.saves.import_(json.dumps(export).encode())


def test_clearing_takes_the_figures_and_its_backup_brings_them_back(service):
    service.carrying.carry("wordle", *FIGURES)
    backup = service.saves.clear()["backup"]
    assert figures(service) == (0, 0, 0, 0)
    service.saves.restore(backup)
    assert figures(service) == FIGURES


def test_a_list_with_no_puzzle_at_weekends_keeps_a_carried_streak(service, clock):
    service.lists.add("week", b"island\nrhythm\n", days="mon,tue,wed,thu,fri")
    clock.set("2026-03-07 12:00")
    service.carrying.carry("week", 9, 9, 9, 9)
    clock.set("2026-03-09 12:00")
    win(service, service.games.start("week"))
    assert service.player.stats("week")["current_streak"] == 10
