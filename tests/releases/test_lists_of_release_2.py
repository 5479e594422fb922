"""Release 2 made `2/lists/export.json` on 2 March 2026: lists with updates that were queued, undone
or small, with dates and with two boards. `days.json` has what its `lists show` gave on three days.
"""

import json
from pathlib import Path

import pytest

from tests.support.lists import Lists
from tests.support.playing import exported, imported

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
