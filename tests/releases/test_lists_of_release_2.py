"""Release 2 made `2/lists/export.json` on 2 March 2026: lists with updates that were queued, undone
or small, with dates and with two boards. `days.json` has what its `lists show` gave on three days.
"""

import json
from pathlib import Path

import pytest

from tests.support.lists import Lists
from tests.support.playing import exported, imported
from zebradoodle_modes import english

SAMPLES = Path(__file__).parent / "2/lists"
DAYS = json.loads((SAMPLES / "days.json").read_bytes())

pytestmark = pytest.mark.slow


@pytest.fixture
def lists(home, clock):
    imported((SAMPLES / "export.json").read_bytes())
    return Lists(home)


def four_weeks(lists, name):
    days = lists.show(name)["schedule"]
    return " ".join(f"{d['date'][5:]}#{d['number']}:{'+'.join(d['spelling'])}" for d in days)


@pytest.mark.parametrize("first", ["2026-02-02", "2026-03-02", "2028-01-01"])
def test_they_keep_their_dailies_past_and_coming(lists, clock, first):
    clock.set(f"{first} 12:00")
    assert {name: four_weeks(lists, name) for name in DAYS} == {n: DAYS[n][first] for n in DAYS}


def test_a_first_change_moves_no_day_and_an_old_export_adds_nothing(lists, cli, tmp_path):
    for name in DAYS:
        table = cli("lists", "export", name, "-").stdout
        assert "how it was already" in lists.update(name, table)["summary"]
        lists.update(name, hints=False)
    assert "here already" in imported((SAMPLES / "export.json").read_bytes())
    imported(exported(), (laptop := Lists(tmp_path / "laptop")).home)
    assert {n: four_weeks(laptop, n) for n in DAYS} == {n: DAYS[n]["2026-03-02"] for n in DAYS}


def test_mending_a_typo_keeps_the_weeks_that_release_2_queued(lists):
    lists.update("queue", "ant\nbee\ncat\ndog\nelk")
    assert four_weeks(lists, "queue") == DAYS["queue"]["2026-03-02"].replace("KAT", "CAT")


def queue_export(**options):
    """The sample's list `queue`, as if its later weeks had been given these options."""
    export = json.loads((SAMPLES / "export.json").read_bytes())
    (queue,) = export["lists"] = [each for each in export["lists"] if each["name"] == "queue"]
    for edition in queue["history"]["editions"][1:]:
        edition.update(options)
    return json.dumps(export | {"games": []}).encode()


def queued_with(home, **options):
    imported(queue_export(**options))
    return Lists(home)


def test_mending_a_typo_keeps_the_weekdays_of_each_queued_week(home, clock):
    lists = queued_with(home, days=[0, 1, 5])
    before = four_weeks(lists, "queue")
    assert "options" not in lists.update("queue", "ant\nbee\ncat\ndog\nelk")["summary"]
    assert four_weeks(lists, "queue") == before.replace("KAT", "CAT")


def test_a_change_says_that_it_brings_queued_options_forward(home, clock):
    report = queued_with(home, any_letters=True).update("queue", "ant\nbee\ncat\ndog\nelk")
    assert "The options that were to begin on 2026-03-16 now apply" in report["summary"]


def test_a_long_list_keeps_a_year_of_dailies_through_a_change(home, clock):
    words = dict.fromkeys(english(5).answers, "")
    long = {"name": "long", "title": "Long", "boards": 1, "budget": 6, "any_letters": False}
    export = {"format": "zebradoodle", "version": 1, "settings": {}, "games": []}
    imported(json.dumps(export | {"lists": [long | {"words": words}]}).encode())
    lists = Lists(home)
    clock.set("2027-02-01 12:00")
    before = four_weeks(lists, "long")
    clock.set("2026-03-02 12:00")
    lists.update("long", title="Longer")
    clock.set("2027-02-01 12:00")
    assert four_weeks(lists, "long") == before


def test_an_edition_made_at_no_possible_time_is_refused(cli):
    refusal = cli("import", "-", input=queue_export(made=9e11))
    assert "editions[1].made" in refusal.stderr
