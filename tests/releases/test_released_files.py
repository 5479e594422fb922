"""What each release stored must open whole in every later one. Never rewrite these files."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.playing import win

FIRST = Path(__file__).parent / "1"
BIRDS = {
    "ROBIN": "a red-breasted thrush",
    "CRANE": "a tall, long-legged wader",
    "OWL": None,
    "ÑANDÚ": "a rhea",
}


def as_the_save(service):
    service.home.mkdir()
    shutil.copy(FIRST / "zebradoodle.sqlite3", service.home)


def as_a_backup(service):
    service.saves.restore(FIRST / "zebradoodle.sqlite3")


def as_an_export(service):
    service.saves.import_((FIRST / "export.json").read_bytes())


def words_of(service):
    words = service.modes.get("birds").dictionary
    return {word: words.define(word) or None for word in words.answers}


@pytest.mark.parametrize("bring", [as_the_save, as_a_backup, as_an_export])
def test_format_1_opens_whole(service, bring):
    bring(service)
    for line in (FIRST / "views.jsonl").read_text(encoding="utf-8").splitlines():
        seen = json.loads(line)
        view = json.loads(json.dumps(service.games.view(seen["id"])))
        view["rows"] = [board["rows"] for board in view["boards"]]
        view["answers"] = [board["answer"] for board in view["boards"]]
        assert view.items() >= seen.items()
    assert len(json.loads(service.saves.export())["games"]) == 7
    assert service.records.stats("wordle").items() >= {"played": 2, "current_streak": 2}.items()
    assert service.settings.get().items() >= {"theme": "dark", "keyboard": "azerty"}.items()
    assert (words_of(service), service.modes.get("birds").budget) == (BIRDS, 4)
    assert win(service, service.games.start("quordle", "practice"))["guesses"][0] == "SALET"


def test_a_word_list_file_reads_as_it_did(service):
    service.lists.add("birds", (FIRST / "birds.csv").read_bytes(), "birds.csv")
    assert words_of(service) == BIRDS
