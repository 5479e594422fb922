"""The list game Spell, and a list's lessons."""

import json
import unicodedata

import pytest

from tests.support.lists import Lists
from tests.support.playing import exported, imported
from tests.support.room import Room, guess, start
from zebradoodle import Player, ZebradoodleError

WEEKS = """word,clue,week
island,Islands are land; this island is small,Week 1
rhythm,a beat,Week 1
answer,a reply,Week 1
ou,or,Week 2
où,where,Week 2
aujourd'hui,today,Week 2
zebra,a striped horse,Week 3
"""
WORDS = {
    "___s are land; this ___ is small": "island",
    "a beat": "rhythm",
    "a reply": "answer",
    "or": "ou",
    "where": "où",
    "today": "aujourd'hui",
}


@pytest.fixture
def add(cli, tmp_path):
    def add(text=WEEKS, *options, game="spell", command="add"):
        (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        done = cli("lists", command, "mine", tmp_path / "sheet.csv", "--game", game, *options)
        assert done.exit_code == 0, done.output

    return add


def parts(view, kind):
    return [part for part in view["scene"]["parts"] if part["kind"] == kind]


def finished(player, view):
    while view["open"]:
        view = player.guess(view["id"], WORDS[view["prompt"]])
    return view


def test_only_case_and_typography_are_forgiven(add, player):
    add(WEEKS, "--language", "fr")
    right = [
        ("Paris", "pARIS"),
        ("aujourd'hui", "aujourd’hui"),
        ("élève", unicodedata.normalize("NFD", "ÉLÈVE")),
        ("Straße", "STRASSE"),
        ("Işık", "ışık"),
        ("ice cream", " ice  cream "),
    ]
    wrong = [
        ("où", "ou"),
        ("ou", "où"),
        ("don't", "dont"),
        ("well-known", "well known"),
        ("Straße", "strasse"),
        ("island", "zzq 7"),
    ]
    for word, typed in right + wrong:
        view = player.guess(player.start("mine", answers=[word])["id"], typed)
        assert view["error"] is None
        assert view["guesses"] == [" ".join(typed.split())]
        assert (view["status"] == "won") == ((word, typed) in right), typed


def test_a_miss_shows_where_it_went_wrong_and_only_the_last_tells_the_word(add, player):
    add()
    view = player.start("mine", answers=["island"])
    for typed in ("iland", "islant"):
        view = player.guess(view["id"], typed)
        assert "island" not in json.dumps(view).lower()
    assert WORDS[view["prompt"]] == "island"
    first, second = parts(view, "grid")[0]["lines"]
    assert (first["tiles"][1], first["marks"][:3]) == ("_", ["correct", "missing", "correct"])
    assert second["marks"] == ["correct"] * 5 + ["wrong"]
    assert view["scene"]["input"]["extra_keys"] == ["ù"]
    view = player.guess(view["id"], "is land" + "d" * 90)
    assert "".join(parts(view, "grid")[0]["lines"][2]["tiles"]) == "is␣landdddd…"
    assert (view["status"], view["verdict"]) == ("lost", "It is spelt “island”.")


@pytest.mark.parametrize(
    ("text", "options", "language"),
    [
        ("island\nrhythm\nanswer", (), "en"),
        ("maison\ncheval\ntable", (), ""),
        ("maison\ncheval\ntable", ("--language", "fr"), "fr"),
        ("word,clue\nou,\noù,\n", ("--language", "fr"), ""),
        ("word,clue\ntaxi,Taxi\nhouse,a home", (), "en"),
    ],
)
def test_a_word_with_no_clue_is_covered_and_has_a_voice_only_if_one_can_tell_it(
    add, player, text, options, language
):
    add(text, *options)
    view = player.start("mine", lesson=True)
    (covered,) = parts(view, "covered")
    assert (view["prompt"], covered["language"]) == (None, language)
    assert player.guess(view["id"], covered["text"])["scene"]["notice"] == "Right!"


@pytest.mark.parametrize("game", ["spell", "guess"])
def test_missed_words_come_round_until_they_are_right(add, player, game):
    add(game=game)
    view, asked = player.start("mine", lesson="week 2"), []
    for typed in ("ou", "ou", "Aujourd’hui", "oú", "où"):
        asked.append(view["prompt"])
        assert view["open"]
        view = player.guess(view["id"], typed)
        if typed == "oú":
            assert parts(view, "covered")[0]["text"] == "où"
    assert asked == ["or", "where", "today", "where", "where"]
    assert (view["kind"], view["status"]) == ("lesson", "won")
    assert view["result"] == {"score": 2, "unit": "words", "best": 3}
    assert [[c["text"] for c in row] for row in parts(view, "table")[0]["rows"]] == [
        ["où", "ou, oú"]
    ]
    assert player.stats("mine")["played"] == player.stats("mine")["practice"]["played"] == 0
    assert player.lessons("mine")[1]["about"] == "3 words, last time 2/3"


@pytest.mark.parametrize("game", ["spell", "guess"])
def test_a_lesson_resumes_after_an_edit_and_on_another_computer(add, player, tmp_path, game):
    add(game=game)
    view = player.guess(player.start("mine", lesson=True)["id"], "iland")
    assert "island" in parts(view, "text")[0]["text"]
    add(WEEKS.replace("rhythm,a beat", "rhyme,a verse"), game=game, command="update")
    imported(exported(), tmp_path / "laptop")
    for each in (player, Player(home=tmp_path / "laptop")):
        assert each.start("mine", lesson="Week 1") == view
        assert finished(each, view)["result"]["score"] == 2
    again = player.start("mine", lesson=True)
    assert player.guess(again["id"], "island")["prompt"] == "a verse"


def test_the_current_lesson_is_this_weeks(add, cli, clock):
    add()
    clock.advance(days=7)
    played = cli("play", "mine", "--lesson", "--json", input="ou\noù\naujourd'hui").stdout
    assert json.loads(played.splitlines()[-1])["verdict"] == "3 of 3 words right first time."
    assert "a striped horse" in cli("play", "mine", "--lesson", "Week 3").stdout
    assert "Week 1, Week 2, Week 3" in cli("play", "mine", "--lesson", "Week 9").stderr


def test_in_line_play_the_next_clue_follows_the_correction(add, cli):
    add()
    told = cli("play", "mine", "--lesson", input="iland").stdout
    assert told.index("_ missing") < told.index("is spelt “island”") < told.index("a beat")


def test_the_marks_show_no_more_faults_than_there_are(add, player):
    add()
    for typed, faults in [("nesesary", 2), ("neccessary", 1), ("ecessary", 1), ("necessray", 2)]:
        view = player.guess(player.start("mine", answers=["necessary"])["id"], typed)
        marks = parts(view, "grid")[0]["lines"][0]["marks"]
        assert len(marks) - marks.count("correct") == faults, typed


def test_a_lesson_of_a_list_to_guess_has_its_own_rules(add, cli, home):
    add(game="guess")
    assert "comes round again" in cli("play", "mine", "--lesson", input=":rules").stdout
    assert "comes round again" in Room(home).device("Ana").get("/api/modes/mine/lesson-rules").text


def test_what_is_no_lesson_is_refused(add, player):
    add()
    for mode, asked, cause in [
        ("wordle", {"lesson": True}, "has no lessons"),
        ("mine", {"lesson": True, "seed": 1}, "takes no date"),
    ]:
        with pytest.raises(ZebradoodleError, match=cause):
            player.start(mode, **asked)


@pytest.mark.parametrize("game", ["spell", "guess"])
def test_a_guest_has_only_the_sets_that_have_begun(add, home, clock, game):
    add(WEEKS, "--start", "2026-03-09", game=game)
    ana = Room(home).device("Ana")
    assert "has begun yet" in start(ana, mode="mine", lesson=True).json["error"]
    clock.advance(days=14)
    assert [each["set"] for each in ana.get("/api/modes/mine/lessons").json] == ["Week 1", "Week 2"]
    assert start(ana, mode="mine", lesson="Week 3").status_code == 404
    view = guess(ana, start(ana, mode="mine", lesson=True).json, "oo").json
    assert view["prompt"] == "where"
    ended = ana.post(f"/api/games/{view['id']}/give-up").json
    assert [row[0]["text"] for row in parts(ended, "table")[0]["rows"]] == [
        "ou",
        "où",
        "aujourd'hui",
    ]


def test_a_lesson_does_not_give_a_guest_all_the_dailies_of_a_list_to_guess(home, clock):
    Lists(home).add("Mine", "island\nrhythm\nanswer")
    refused = start(Room(home).device("Ana"), mode="mine", lesson=True)
    assert "coming dailies" in refused.json["error"]
