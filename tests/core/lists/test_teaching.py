"""Schedules, clues, languages and scripts. The clock starts on Monday 2 March 2026."""

import json

import pytest

from tests.support.lists import Lists
from tests.support.playing import answers_of, exported, imported, win
from zebradoodle import ZebradoodleError

FIVE = b"ant\nbee\ncat\ndog\nelk"


def coming(lists, days=7):
    schedule = lists.show("week")["schedule"][:days]
    return " ".join(f"{day['date'][8:]}:{'+'.join(day['answers'])}" for day in schedule)


def test_the_files_order_runs_from_today_and_begins_again(lists, player):
    lists.add("Week", FIVE, order="file")
    assert coming(lists) == "02:ANT 03:BEE 04:CAT 05:DOG 06:ELK 07:ANT 08:BEE"
    assert len(lists.show("week")["schedule"]) == 28
    assert player.start("week")["number"] == 1


def test_several_boards_take_the_next_words_of_one_length(lists):
    lists.add("Week", b"ant\nbear\ncat\ndeer\nelk", order="file", boards=2)
    assert coming(lists, 3) == "02:ANT+CAT 03:BEAR+DEER 04:ELK+ANT"


def test_a_day_with_no_puzzle_has_no_number_and_breaks_no_streak(lists, player, clock):
    lists.add("Week", FIVE, order="file", start="2026-03-03", days="mon,wed,fri")
    assert coming(lists, 3) == "04:ANT 06:BEE 09:CAT"
    with pytest.raises(
        ZebradoodleError, match=r"no puzzle on 2026-03-02\. The next is on 2026-03-04"
    ):
        player.start("week")
    for number, day in enumerate(("04", "06", "09"), 1):
        clock.set(f"2026-03-{day} 09:00")
        assert f"Week {number} " in win(player, player.start("week"))["share"]
    for day, streak in (("10", 3), ("11", 3), ("12", 0)):
        clock.set(f"2026-03-{day} 09:00")
        stats, card = player.stats("week"), player.home()["cards"][0]
        assert (stats["current_streak"], card["streak"], stats["best_streak"]) == (
            streak,
            streak,
            3,
        )
    assert (card["state"], card["next"]) == ("none", "2026-03-13")
    assert player.up_next("week")["mode"] != "week"
    playable = [day["date"][8:] for day in player.calendar("week", 2026, 3) if day["playable"]]
    assert playable == ["04", "06", "09", "11"]


def test_a_shuffled_list_on_some_days_still_deals_every_word(lists):
    lists.add("Week", FIVE, days="fri")
    schedule = lists.show("week")["schedule"]
    assert [day["number"] for day in schedule] == [1, 2, 3, 4]
    assert len({day["answers"][0] for day in schedule}) == 4


def test_a_column_of_dates_is_the_schedule_unless_an_order_is_chosen(lists, player, clock):
    dated = b"Date,Word\n2026-03-09,dog\n2026-02-27,ant\n2026-03-02,cat"
    lists.add("Week", dated)
    assert coming(lists) == "02:CAT 09:DOG"
    assert player.start("week")["number"] == 2
    assert answers_of(player, player.start("week", date="2026-02-27")) == ["ANT"]
    clock.advance(days=1)
    assert "dates were not used" in lists.update("week", order="file")["summary"]
    assert coming(lists, 3) == "03:DOG 04:ANT 05:CAT"
    lists.update("week", order="dates")
    assert coming(lists) == "09:DOG"


@pytest.mark.parametrize(
    ("days", "words", "expected"),
    [
        (2, "ant bee cat dog elk fox", "CAT DOG ELK FOX"),
        (2, "ant bat cat dog elk", "CAT DOG ELK ANT"),
        (2, "ape ant bee cat dog elk", "CAT DOG ELK APE"),
        (2, "ant bee cow dog elk", "COW DOG ELK ANT"),
        (2, "fox gnu hen cat", "FOX GNU HEN CAT"),
        (7, "ant bee cat dog elk fox gnu", "FOX GNU CAT DOG"),
        (7, "ant bee cat dog eel", "CAT DOG EEL ANT"),
    ],
)
def test_an_update_in_the_files_order_carries_on(lists, clock, days, words, expected):
    lists.add("Week", FIVE, order="file")
    clock.advance(days=days)
    lists.update("week", words.encode())
    schedule = lists.show("week")["schedule"]
    assert [day["answers"][0] for day in schedule[:4]] == expected.split()
    assert schedule[0]["number"] == days + 1


def test_next_weeks_words_wait_for_their_start_and_can_be_corrected(lists, player):
    lists.add("Week", FIVE, order="file", days="mon-fri")
    lists.update("week", b"fox gnu hem", start="2026-03-09")
    lists.update("week", b"fox gnu hen")
    assert coming(lists, 8) == "02:ANT 03:BEE 04:CAT 05:DOG 06:ELK 09:FOX 10:GNU 11:HEN"
    assert answers_of(player, player.start("week", "practice"))[0] in FIVE.decode().upper()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"start": "03/04/2026"}, "YYYY-MM-DD"),
        ({"start": "2020-01-01"}, "from 2025-01-01 on"),
        ({"days": "mon,funday"}, "“funday” is not a weekday"),
        ({"order": "dates"}, "no column of dates"),
        ({"language": "xx"}, "language “xx”"),
        ({"guesses": b"%PDF-"}, "extra guesses"),
    ],
)
def test_a_bad_option_is_named(lists, option, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        lists.add("Week", FIVE, **option)


def test_the_clue_comes_first_and_hides_the_word(lists, player):
    lists.add("Week", b"cat,Cats purr; a cat is no cattle", clue=True)
    for kind in ("daily", "practice"):
        assert player.start("week", kind)["prompt"] == "___s purr; a ___ is no cattle"


def test_hints_can_be_turned_off_and_reviews_stay(lists, player):
    lists.add("Week", FIVE, hints=False)
    view = player.start("week")
    assert not view["can_hint"]
    with pytest.raises(ZebradoodleError, match="Hints are turned off"):
        player.hint(view["id"])
    assert player.review(win(player, view)["id"])["guesses"]


def refusal(player, answer, guess):
    view = player.start("week", answers=[answer])
    return player.guess(view["id"], guess)["error"]


def test_french_that_looks_like_english_takes_any_letters(lists, player):
    lists.add("Week", "table, place, train, route, porte, chien, école".encode())
    assert refusal(player, "table", "fleur") is None


def test_extra_guesses_are_legal_but_never_dealt(lists, player):
    lists.add("Week", b"perro\ncerdo", guesses=b"gatos\nratas")
    lists.update("week", b"perro\nburro")
    assert refusal(player, "perro", "gatos") is None
    assert refusal(player, "perro", "crane") == "CRANE is not in the word list"
    assert lists.show("week")["words"] == ["PERRO", "BURRO"]


FRENCH = """
    from pathlib import Path
    from zebradoodle import Alphabet, Language, hookimpl

    @hookimpl
    def zebradoodle_languages():
        keys = Alphabet(["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"], {"é": "E", "œ": "OE"})
        return [Language("xx", "Français", keys, Path(__file__).parent, [5])]
"""


def test_accents_fold_only_with_a_language(add_plugin, home, restart):
    (add_plugin("french", FRENCH) / "guesses-5.txt").write_text("fleur\n")
    lists, player = Lists(home), restart()
    words = "école\nsœur\ntable\naujourd'hui".encode()
    lists.add("Week", words)
    assert lists.show("week")["words"][:2] == ["ÉCOLE", "SŒUR"]
    lists.update("week", language="xx")
    assert lists.show("week")["words"] == ["ECOLE", "SOEUR", "TABLE", "AUJOURD'HUI"]
    assert refusal(player, "table", "fleur") is None
    assert refusal(player, "table", "crane") == "CRANE is not in the word list"
    view = player.guess(player.start("week", answers=["école"])["id"], "ecole")
    assert view["status"] == "won"
    assert "ÉCOLE" in json.dumps(view, ensure_ascii=False)


@pytest.mark.parametrize(
    ("words", "guess", "tiles"),
    [
        ("किताब पानी नमस्ते", "किताब", "कि ता ब"),
        ("ज्ञान विद्यालय संसार", "ज्ञान", "ज्ञा न"),
        ("사과 학교 나무", "사과", "ㅅ ㅏ ㄱ ㅗ ㅏ"),
        ("さくら すし ねこ", "サクラ", "さ く ら"),
        ("🇫🇷🇩🇪 🇮🇹🇪🇸 👍🏽👋🏿", "🇫🇷🇩🇪", "🇫🇷 🇩🇪"),
        ("👍🏽👋🏿 👍🏻👍🏿 👋🏽👋🏽", "👍🏽👋🏿", "👍🏽 👋🏿"),
        ("don't T-shirt K8s", "dont", "D O N ' T"),
    ],
)
def test_a_list_gets_its_scripts_conventions(lists, player, words, guess, tiles):
    report = lists.add("Week", words.replace(" ", "\n").encode(), order="file")
    assert (report["words"], report["left_out"]) == (3, [])
    view = player.guess(player.start("week")["id"], guess)
    assert (view["status"], view["tiles"]) == ("won", [tiles.split()])
    assert "here already" in imported(exported())


def test_a_korean_list_has_24_keys(lists, player):
    lists.add("Week", "사과\n학교".encode())
    assert sum(map(len, player.keyboard(player.start("week")["id"])["keys"])) == 24


def test_hebrew_runs_right_to_left_and_its_final_forms_fold(lists, player):
    lists.add("Week", "שלום".encode())
    view = player.guess(player.start("week")["id"], "מלכה")
    assert (view["direction"], view["boards"][0]["rows"][0][0]) == ("rtl", "present")


def test_a_list_from_release_1_keeps_its_tiles_through_an_update(lists, player):
    old = {"name": "week", "title": "Week", "boards": 1, "budget": 6, "any_letters": False}
    stored = [{**old, "words": {"사과": "", "학교": ""}}]
    export = {"format": "zebradoodle", "version": 1, "settings": {}, "lists": stored, "games": []}
    imported(export)
    assert player.start("week")["width"] == 2
    lists.update("week", "사과\n학교\n나무".encode())
    assert lists.show("week")["words"] == ["사과", "학교", "나무"]


def test_the_coach_rules_out_no_word_by_a_clue(lists, player):
    lists.add("Pets", b"word,definition\ncat,it purrs\ndog,it barks", clue=True)
    views = [player.start(challenge=player.challenge("pets", "cat", clue=c)) for c in ("", "Mine")]
    assert [player.hint(view["id"])["remaining"] for view in views] == [[2], [2]]
