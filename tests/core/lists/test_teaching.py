"""Schedules, clues, languages and scripts. The clock starts on Monday 2 March 2026."""

import json

import pytest

from tests.support.playing import answers_of, win
from zebradoodle import ZebradoodleError

FIVE = b"ant\nbee\ncat\ndog\nelk"


def coming(service, days=7):
    schedule = service.lists.show("week")["schedule"][:days]
    return " ".join(f"{day['date'][8:]}:{'+'.join(day['answers'])}" for day in schedule)


def test_the_files_order_runs_from_today_and_begins_again(service):
    service.lists.add("week", FIVE, order="file")
    assert coming(service) == "02:ANT 03:BEE 04:CAT 05:DOG 06:ELK 07:ANT 08:BEE"
    assert len(service.lists.show("week")["schedule"]) == 28
    assert service.games.start("week")["number"] == 1


def test_several_boards_take_the_next_words_of_one_length(service):
    service.lists.add("week", b"ant\nbear\ncat\ndeer\nelk", order="file", boards=2)
    assert coming(service, 3) == "02:ANT+CAT 03:BEAR+DEER 04:ELK+ANT"


def test_a_day_with_no_puzzle_has_no_number_and_breaks_no_streak(service, clock):
    service.lists.add("week", FIVE, order="file", start="2026-03-03", days="mon,wed,fri")
    assert coming(service, 3) == "04:ANT 06:BEE 09:CAT"
    with pytest.raises(
        ZebradoodleError, match=r"no puzzle on 2026-03-02\. The next is on 2026-03-04"
    ):
        service.games.start("week")
    for number, day in enumerate(("04", "06", "09"), 1):
        clock.set(f"2026-03-{day} 09:00")
        assert f"Week {number} " in win(service, service.games.start("week"))["share"]
    for day, streak in (("10", 3), ("11", 3), ("12", 0)):
        clock.set(f"2026-03-{day} 09:00")
        stats, card = service.records.stats("week"), service.records.home()["cards"][0]
        assert (stats["current_streak"], card["streak"], stats["best_streak"]) == (
            streak,
            streak,
            3,
        )
    assert (card["state"], card["next"]) == ("none", "2026-03-13")
    assert service.records.up_next("week")["mode"] != "week"
    playable = [
        day["date"][8:] for day in service.records.calendar("week", 2026, 3) if day["playable"]
    ]
    assert playable == ["04", "06", "09", "11"]


def test_a_shuffled_list_on_some_days_still_deals_every_word(service):
    service.lists.add("week", FIVE, days="fri")
    schedule = service.lists.show("week")["schedule"]
    assert [day["number"] for day in schedule] == [1, 2, 3, 4]
    assert len({day["answers"][0] for day in schedule}) == 4


def test_a_column_of_dates_is_the_schedule_unless_an_order_is_chosen(service, clock):
    dated = b"Date,Word\n2026-03-09,dog\n2026-02-27,ant\n2026-03-02,cat"
    service.lists.add("week", dated)
    assert coming(service) == "02:CAT 09:DOG"
    assert service.games.start("week")["number"] == 2
    assert answers_of(service, service.games.start("week", date="2026-02-27")) == ["ANT"]
    assert "dates were not used" in service.lists.update("week", order="file")["summary"]
    assert coming(service, 3) == "02:DOG 03:ANT 04:CAT"
    service.lists.update("week", order="dates")
    assert coming(service) == "02:CAT 09:DOG"


@pytest.mark.parametrize(
    ("days", "words", "expected"),
    [
        (2, "ant bee cat dog elk fox", "CAT DOG ELK FOX"),
        (2, "ant bat cat dog elk", "CAT DOG ELK ANT"),
        (2, "ape ant bee cat dog elk", "CAT DOG ELK APE"),
        (2, "bee cat dog elk", "CAT DOG ELK BEE"),
        (2, "ant bee cow dog elk", "COW DOG ELK ANT"),
        (2, "fox gnu hen cat", "FOX GNU HEN CAT"),
        (7, "ant bee cat dog elk fox gnu", "FOX GNU ANT BEE"),
        (7, "ant bee cat dog eel", "CAT DOG EEL ANT"),
    ],
)
def test_an_update_in_the_files_order_carries_on(service, clock, days, words, expected):
    service.lists.add("week", FIVE, order="file")
    clock.advance(days=days)
    service.lists.update("week", words.encode())
    schedule = service.lists.show("week")["schedule"]
    assert [day["answers"][0] for day in schedule[:4]] == expected.split()
    assert schedule[0]["number"] == days + 1


def test_next_weeks_words_wait_for_their_start_and_can_be_corrected(service):
    service.lists.add("week", FIVE, order="file", days="mon-fri")
    service.lists.update("week", b"fox gnu hem", start="2026-03-09")
    service.lists.update("week", b"fox gnu hen")
    assert coming(service, 8) == "02:ANT 03:BEE 04:CAT 05:DOG 06:ELK 09:FOX 10:GNU 11:HEN"
    assert service.modes.get("week").dictionary.answers[0] == "ANT"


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
def test_a_bad_option_is_named(service, option, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        service.lists.add("week", FIVE, **option)


def test_the_clue_comes_first_and_hides_the_word(service):
    service.lists.add("week", b"cat,Cats purr; a cat is no cattle", clue=True)
    for kind in ("daily", "practice"):
        assert service.games.start("week", kind)["prompt"] == "___s purr; a ___ is no cattle"


def test_hints_can_be_turned_off_and_reviews_stay(service):
    service.lists.add("week", FIVE, hints=False)
    view = service.games.start("week")
    assert not view["can_hint"]
    with pytest.raises(ZebradoodleError, match="Hints are turned off"):
        service.coach.hint(view["id"])
    assert service.coach.review(win(service, view)["id"])["guesses"]


def refusal(service, answer, guess):
    view = service.games.start("week", answers=[answer])
    return service.games.guess(view["id"], guess)["error"]


def test_french_that_looks_like_english_takes_any_letters(service):
    service.lists.add("week", "table, place, train, route, porte, chien, école".encode())
    assert refusal(service, "table", "fleur") is None


def test_extra_guesses_are_legal_but_never_dealt(service):
    service.lists.add("week", b"perro\ncerdo", guesses=b"gatos\nratas")
    service.lists.update("week", b"perro\nburro")
    assert refusal(service, "perro", "gatos") is None
    assert refusal(service, "perro", "crane") == "CRANE is not in the word list"
    assert service.lists.show("week")["words"] == ["PERRO", "BURRO"]


FRENCH = """
    from pathlib import Path
    from zebradoodle import Alphabet, Language, hookimpl

    @hookimpl
    def zebradoodle_languages():
        keys = Alphabet(["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"], {"é": "E", "œ": "OE"})
        return [Language("xx", "Français", keys, Path(__file__).parent, [5])]
"""


def test_accents_fold_only_with_a_language(add_plugin, service):
    (add_plugin("french", FRENCH) / "guesses-5.txt").write_text("fleur\n")
    words = "école\nsœur\ntable\naujourd'hui".encode()
    service.lists.add("week", words)
    assert service.lists.show("week")["words"][:2] == ["ÉCOLE", "SŒUR"]
    service.lists.update("week", language="xx")
    assert service.lists.show("week")["words"] == ["ECOLE", "SOEUR", "TABLE", "AUJOURD'HUI"]
    assert refusal(service, "table", "fleur") is None
    assert refusal(service, "table", "crane") == "CRANE is not in the word list"
    view = service.games.guess(service.games.start("week", answers=["école"])["id"], "ecole")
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
def test_a_list_gets_its_scripts_conventions(service, words, guess, tiles):
    report = service.lists.add("week", words.replace(" ", "\n").encode(), order="file")
    assert (report["words"], report["left_out"]) == (3, [])
    view = service.games.guess(service.games.start("week")["id"], guess)
    assert (view["status"], view["tiles"]) == ("won", [tiles.split()])
    assert "here already" in service.saves.import_(service.saves.export())


def test_a_korean_list_has_24_keys(service):
    service.lists.add("week", "사과\n학교".encode())
    assert len(service.modes.get("week").dictionary.alphabet.keys) == 24


def test_hebrew_runs_right_to_left_and_its_final_forms_fold(service):
    service.lists.add("week", "שלום".encode())
    view = service.games.guess(service.games.start("week")["id"], "מלכה")
    assert (view["direction"], view["boards"][0]["rows"][0][0]) == ("rtl", "present")


def test_a_list_from_release_1_keeps_its_tiles_through_an_update(service):
    old = {"name": "week", "title": "Week", "boards": 1, "budget": 6, "any_letters": False}
    lists = [{**old, "words": {"사과": "", "학교": ""}}]
    export = {"format": "zebradoodle", "version": 1, "settings": {}, "lists": lists, "games": []}
    service.saves.import_(json.dumps(export).encode())
    assert service.games.start("week")["width"] == 2
    service.lists.update("week", "사과\n학교\n나무".encode())
    assert service.lists.show("week")["words"] == ["사과", "학교", "나무"]


def test_a_challenges_own_clue_rules_out_no_word_of_a_list_that_shows_clues(service):
    service.lists.add("pets", b"word,definition\ncat,it purrs\ndog,it barks", clue=True)
    player = service.player
    views = [player.start(challenge=player.challenge("pets", "cat", clue=c)) for c in ("", "Mine")]
    assert [player.hint(view["id"])["remaining"] for view in views] == [[1], [2]]
