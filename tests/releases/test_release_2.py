"""`record.py` made the folder `2`: two players, own marks, cells, long tiles, gaps, list editions,
schedules, carried figures and pins. Once it is released, never rewrite it.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.releases import replies
from tests.releases.record import dealt_digests
from zebradoodle._service import Service

SAMPLES = Path(__file__).parent / "2"
PLAYERS = {"default": "default", "zoe": "Zoë"}

pytestmark = pytest.mark.usefixtures("packs", "languages")


@pytest.fixture
def clock():
    return replies.clock_of_samples()


@pytest.fixture
def saved(service):
    shutil.copytree(SAMPLES / "home", service.home)
    return service


@pytest.mark.slow
def test_every_reply_is_as_it_was_and_games_in_hand_can_be_finished(saved):
    for file, name in PLAYERS.items():
        exchanges = replies.read(SAMPLES / f"{file}.jsonl.gz")
        assert replies.differences(saved.playing_as(name), exchanges) == []
    places = {card["name"]: card["place"] for card in saved.player.home()["cards"]}
    assert (places["peaks"], places["quordle"]) == ("pinned", "hidden")
    assert saved.playing_as("Zoë").settings.get()["palette"] == "colour-blind"


def test_an_export_brings_all_that_the_save_holds(saved, tmp_path, clock):
    other = Service(tmp_path / "other", clock)
    other.players.add("Zoë")
    for file, name in PLAYERS.items():
        data = (SAMPLES / f"{file}.json").read_bytes()
        other.playing_as(name).saves.import_(data)
        exports = [json.loads(each.playing_as(name).saves.export()) for each in (other, saved)]
        assert exports[0] == exports[1]
        assert len(exports[0]["games"]) == len(json.loads(data)["games"])
        assert "here already" in saved.playing_as(name).saves.import_(data)


@pytest.mark.slow
def test_every_mode_keeps_its_dailies_and_its_seeds():
    pinned = json.loads((SAMPLES / "dealt.json").read_bytes())
    assert {name: dealt_digests(name) for name in pinned} == pinned
