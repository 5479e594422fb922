import datetime as dt
import os
import subprocess
import sys

import pytest

from tests.support.playing import lose, play, win


def streaks(service):
    stats = service.records.stats("wordle")
    assert service.records.home()["cards"][0]["streak"] == stats["current_streak"]
    return stats["played"], stats["current_streak"], stats["best_streak"]


def live(service, clock, days):
    """W wins a day, L loses it, - misses it and ~ leaves it unfinished. The last is today."""
    for index, day in enumerate(days):
        clock.advance(days=bool(index))
        if day != "-":
            view = play(service, service.games.start("wordle"), ["soare"])
            {"W": win, "L": lose, "~": lambda *_: None}[day](service, view)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        ("WWW", 3, 3),
        ("W-W", 1, 1),
        ("WW-", 2, 2),
        ("WW~", 2, 2),
        ("WWL", 0, 2),
        ("WWL-", 0, 2),
        ("WW--", 0, 2),
        ("WWLW", 1, 2),
        ("WW~-", 2, 2),
        ("WW~--", 0, 2),
        ("WW-~-", 0, 2),
        ("WLWWW-WW", 2, 3),
    ],
)
def test_streaks_are_derived_from_the_days(service, clock, days, current, best):
    live(service, clock, days)
    assert streaks(service) == (days.count("W") + days.count("L"), current, best)


@pytest.mark.parametrize(("days", "overdue"), [("~-", "2026-03-02"), ("~--", None), ("W-", None)])
def test_home_points_to_yesterdays_daily_while_it_still_counts(service, clock, days, overdue):
    live(service, clock, days)
    assert service.records.home()["cards"][0]["overdue"] == overdue


def test_a_daily_that_was_only_opened_keeps_no_streak_alive(service, clock):
    live(service, clock, "W-")
    service.games.start("wordle")
    clock.advance(days=1)
    assert streaks(service) == (1, 0, 1)


def test_only_dailies_feed_the_daily_figures(service):
    win(service, play(service, service.games.start("wordle"), ["soare"]))
    win(service, service.games.start("wordle", date="2026-03-01"))
    win(service, service.games.start("wordle", answers=["crane"]))
    win(service, service.games.start("wordle", "practice"))
    lose(service, service.games.start("wordle", "practice"))
    service.games.start("wordle", "practice")
    none = dict.fromkeys("123456", 0)
    assert service.records.stats("wordle") == {
        "played": 1,
        "won": 1,
        "current_streak": 1,
        "best_streak": 1,
        "distribution": none | {"2": 1},
        "practice": {"played": 2, "won": 1, "distribution": none | {"1": 1}},
    }


def test_a_game_begun_before_midnight_belongs_to_that_day(service, clock):
    clock.set("2026-03-02 23:59")
    view = play(service, service.games.start("wordle"), ["soare"])
    clock.advance(minutes=2)
    assert win(service, view).items() >= {"kind": "daily", "date": "2026-03-02"}.items()
    assert service.records.home()["cards"][0]["state"] == "new"
    win(service, service.games.start("wordle"))
    assert streaks(service) == (2, 2, 2)


@pytest.mark.parametrize(("first_guesses", "days_later"), [([], 1), (["soare"], 2)])
def test_a_late_start_or_finish_makes_an_archive_game(service, clock, first_guesses, days_later):
    view = play(service, service.games.start("wordle"), first_guesses)
    clock.advance(days=days_later)
    assert service.games.view(view["id"])["kind"] == "archive"
    assert win(service, view)["kind"] == "archive"
    assert streaks(service) == (0, 0, 0)


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("America/New_York", "2026-03-07 00:00"),
        ("America/New_York", "2026-10-31 00:00"),
        ("America/Santiago", "2026-09-05 00:00"),
        ("Etc/GMT+12", "2028-02-28 00:00"),
        ("Pacific/Kiritimati", "2026-12-30 00:00"),
    ],
)
def test_each_calendar_date_has_one_daily(service, clock, zone, start):
    clock.set(start, zone)
    numbers = []
    for _ in range(3):
        view = win(service, service.games.start("wordle"))
        numbers.append(view["number"])
        clock.advance(seconds=service.records.today()["seconds_left"] - 1)
        assert service.games.start("wordle") == view
        clock.advance(seconds=1)
    assert numbers == [numbers[0], numbers[0] + 1, numbers[0] + 2]
    assert streaks(service) == (3, 3, 3)


def test_flying_west_into_yesterday_loses_nothing(service, clock):
    clock.set("2026-03-02 00:30", "Pacific/Auckland")
    live(service, clock, "W~")
    monday, tuesday = (
        service.games.start("wordle", date="2026-03-02"),
        service.games.start("wordle"),
    )
    clock.fly_to("Pacific/Honolulu")
    assert service.games.start("wordle") == monday
    assert win(service, tuesday)["kind"] == "daily"
    assert streaks(service) == (1, 1, 1)
    clock.advance(days=1)
    assert streaks(service) == (2, 2, 2)


def test_a_game_dated_by_a_wrong_clock_waits_for_its_date(service, clock):
    live(service, clock, "W")
    clock.set("2026-03-04 12:00")
    early = win(service, service.games.start("wordle"))
    opened = service.games.start("nerdle")
    clock.set("2026-03-03 12:00")
    assert streaks(service) == (1, 1, 1)
    assert "can be played on" in service.games.guess(opened["id"], "3+2*5=13")["error"]
    assert service.records.calendar("wordle", 2026, 3)[3]["state"] == "new"
    live(service, clock, "W-")
    assert service.games.start("wordle") == early
    assert streaks(service) == (3, 3, 3)


def test_the_calendar_shows_each_day(service, clock):
    live(service, clock, "WL~")
    days = service.records.calendar("wordle", 2026, 3)
    assert len(days) == 31
    assert [(day["state"], day["playable"]) for day in days[:5]] == [
        ("new", True),
        ("won", True),
        ("lost", True),
        ("playing", True),
        ("new", False),
    ]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="TZ names a zone only on POSIX")
@pytest.mark.parametrize(("zone", "hours"), [("Etc/GMT+12", -12), ("Etc/GMT-14", 14)])
def test_today_is_the_players_own_date(zone, hours):
    def there():
        return (dt.datetime.now(dt.UTC) + dt.timedelta(hours=hours)).date().isoformat()

    before = there()
    command = [sys.executable, "-m", "zebradoodle"]
    shown = subprocess.check_output(command, env=os.environ | {"TZ": zone}, text=True)
    assert before in shown or there() in shown
