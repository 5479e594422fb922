"""Files that pupils hand in from their own saves, and that a teacher collects."""

import json
import shutil
import zipfile

import pytest

from tests.support.playing import play, win
from tests.support.room import add_list
from zebradoodle import Player
from zebradoodle_web import create_app

pytestmark = pytest.mark.slow


@pytest.fixture
def hand_in(home, clock, tmp_path):
    """A pupil plays a copy of the teacher's list, and Wordle, and then hands in."""
    add_list(home, "week", ["island", "rhythm"], "--order", "file")
    shutil.copytree(home, tmp_path / "site")
    (folder := tmp_path / "handed in").mkdir()

    def hand_in(name, *guesses):
        own = shutil.copytree(tmp_path / "site", tmp_path / f"home of {name}")
        pupil = Player(home=own)
        win(pupil, pupil.start("wordle"))
        play(pupil, pupil.start("week"), guesses)
        client = (app := create_app(own)).test_client()
        client.get("/", query_string={"token": app.config["TOKEN"]})
        made = client.post("/api/modes/week/homework", json={"player": name}).json
        assert "wordle" not in made["text"]
        (file := folder / made["name"]).write_text(made["text"], "utf-8")
        return file

    return hand_in


def collected(cli, *arguments):
    files = json.loads(cli("homework", *arguments, "--json").stdout)
    return [(each["outcome"], each["player"], each["games"]) for each in files]


def test_a_zip_brings_in_a_class_and_twice_is_the_same_as_once(cli, hand_in, tmp_path):
    Player("Zoë")
    files = [hand_in("Zoe", "castle", "island"), hand_in("Ben", "island")]
    with zipfile.ZipFile(archive := tmp_path / "all.zip", "w") as packed:
        for file in files:
            packed.write(file, f"4B/{file.name}")
        packed.writestr("__MACOSX/4B/._Ben.json", "x")
        packed.writestr("4B/essay.docx", "PK")
    first = [("refused", None, 0), ("new", "Ben", 1), ("matched", "Zoë", 1)]
    assert collected(cli, archive, "--class", "4B") == first
    assert collected(cli, files[0].parent) == [("matched", "Ben", 0), ("matched", "Zoë", 0)]
    assert json.loads(cli("results", "week", "--by", "word", "--json").stdout) == [
        {"player": "Ben", "word": "island", "attempts": ["ISLAND"]},
        {"player": "Zoë", "word": "island", "attempts": ["CASTLE", "ISLAND"]},
    ]
    assert "Ben, in 4B" in cli("players").stdout
    assert collected(cli, files[1], "--class", "5C") == [("refused", None, 0)]
    assert "signed “Zoe”" in cli("homework", files[0]).stdout


def test_two_similar_names_that_both_hand_in_stay_two_pupils(cli, hand_in):
    Player("José")
    files = [hand_in("Jose", "castle"), hand_in("José", "island")]
    assert collected(cli, *files) == [("new", "Jose", 1), ("matched", "José", 1)]


def test_what_is_not_a_pupils_homework_is_refused_and_adds_no_one(cli, hand_in, tmp_path):
    made = json.loads(hand_in("Ana", "island").read_text("utf-8"))
    signed = made["homework"]
    cases = {
        "not a file that": {name: part for name, part in made.items() if name != "homework"},
        "that is not here": {**made, "homework": {**signed, "list": "another"}},
        "default player's": {**made, "homework": {**signed, "player": "Default"}},
        "games[0]": {**made, "games": [{}]},
    }
    for cause, document in cases.items():
        (file := tmp_path / "file.json").write_text(json.dumps(document))
        result = cli("homework", file)
        assert (result.exit_code, cause in result.stdout) == (1, True), result.output
    (file := tmp_path / "cut.zip").write_bytes(b"PK\3\4")
    assert "zip is damaged" in cli("homework", file).stdout
    assert len(json.loads(cli("players", "--json").stdout)) == 1
