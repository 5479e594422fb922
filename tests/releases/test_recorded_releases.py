"""`record.py` made a folder for each format. Once one is released, never rewrite it.

`2` has two players, own marks, cells, long tiles, gaps, list editions, schedules, carried figures
and pins. `3` adds other puzzles, a clock, notes, playing on, tables, pictures and a class's lesson.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.releases import replies
from tests.releases.record import dealt_digests
from tests.support.http import client_of
from tests.support.packs import PACKS, install
from tests.support.playing import exported, imported
from zebradoodle import Player

PLAYERS = {"default": None, "zoe": "Zoë"}


@pytest.fixture(params=["2", "3"])
def samples(request, tmp_path, monkeypatch):
    install([pack.name for pack in PACKS], tmp_path / "packs", monkeypatch)
    return Path(__file__).parent / request.param


@pytest.fixture
def clock():
    with replies.clock_of_samples() as clock:
        yield clock


@pytest.fixture
def saved(samples, home, clock):
    return shutil.copytree(samples / "home", home)


@pytest.mark.slow
def test_every_reply_is_as_it_was_and_games_in_hand_can_be_finished(samples, saved):
    for file, name in PLAYERS.items():
        exchanges = replies.read(samples / f"{file}.jsonl.gz")
        assert replies.differences(client_of(saved, name), exchanges) == []
    places = {card["name"]: card["place"] for card in Player(home=saved).home()["cards"]}
    assert (places["peaks"], places["quordle"]) == ("pinned", "hidden")
    assert Player("Zoë", home=saved).settings()["palette"] == "colour-blind"


@pytest.mark.slow
def test_an_export_brings_all_that_the_save_holds(samples, saved, tmp_path, cli):
    other = tmp_path / "other"
    cli("players", "add", "Zoë", home=other)
    for file, name in PLAYERS.items():
        data = (samples / f"{file}.json").read_bytes()
        imported(data, other, name)
        exports = [exported(each, name) for each in (other, saved)]
        assert exports[0] == exports[1]
        assert len(exports[0]["games"]) == len(json.loads(data)["games"])
        assert "here already" in imported(data, saved, name)


@pytest.mark.slow
def test_every_mode_keeps_its_dailies_and_its_seeds(samples, home, clock):
    pinned = json.loads((samples / "dealt.json").read_bytes())
    assert dealt_digests(pinned, home, clock) == pinned
