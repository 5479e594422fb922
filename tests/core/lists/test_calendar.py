"""A list's calendar holds. The clock starts on Monday 2 March 2026."""

import csv
import io
import json
from collections import Counter
from itertools import pairwise

import openpyxl
import pytest

from tests.support.lists import Lists
from tests.support.playing import exported, imported, win
from zebradoodle import Player, ZebradoodleError

WEEKS = {"Week 1": "ant bee cat", "Week 2": "dog elk fox gnu hen imp", "Week 3": "jay koi"}
TERM = "word,week\n" + "".join(f"{w},{name}\n" for name, ws in WEEKS.items() for w in ws.split())
TEN = "apple lemon grape melon peach mango olive guava berry cherry".replace(" ", "\n")

pytestmark = pytest.mark.slow


def days(lists, name="week"):
    return {day["date"][5:]: "+".join(day["answers"]) for day in lists.show(name)["schedule"]}


def words(lists, count):
    return " ".join(list(days(lists).values())[:count])


def changed(before, after):
    return {date: (before[date], after[date]) for date in before if before[date] != after[date]}


def test_sets_get_a_week_each_on_the_chosen_days_and_then_come_round_again(lists, cli, clock):
    lists.add("Week", TERM, days="mon-fri")
    assert words(lists, 16) == "ANT BEE CAT ANT BEE DOG ELK FOX GNU HEN JAY KOI JAY KOI JAY CAT"
    assert list(days(lists))[4:6] == ["03-06", "03-09"]
    shown = json.loads(cli("lists", "show", "week", "--json").stdout)
    assert shown["sets"] == [{"name": n, "words": w.upper().split()} for n, w in WEEKS.items()]
    assert shown["words"] == " ".join(WEEKS.values()).upper().split()
    clock.set("2026-03-30 09:00")
    assert words(lists, 2) == "IMP DOG"


@pytest.mark.parametrize(
    ("chosen", "start", "second"),
    [
        ("mon-fri", "04", "09"),
        ("sun-thu", "04", "08"),
        ("mon-fri", "07", "16"),
        ("all", "04", "11"),
    ],
)
def test_a_week_ends_at_its_break(lists, chosen, start, second):
    lists.add("Week", TERM, days=chosen, start=f"2026-03-{start}")
    assert next(date for date, word in days(lists).items() if word == "DOG") == f"03-{second}"


def test_practice_has_only_the_sets_that_have_begun(lists, player):
    lists.add("Week", TERM)
    dealt = {player.give_up(player.start("week", "practice")["id"])["answers"][0] for _ in range(6)}
    assert dealt <= {"ANT", "BEE", "CAT"}


@pytest.mark.parametrize("order", ["shuffled", "file"])
@pytest.mark.parametrize("edited", [TEN.replace("melon", "mellon"), TEN.replace("melon\n", "")])
def test_an_edit_changes_only_the_days_of_its_word(lists, order, edited):
    lists.add("Week", TEN, order=order)
    before = days(lists)
    lists.update("week", edited)
    differences = changed(before, days(lists))
    assert differences.keys() == {date for date, word in before.items() if word == "MELON"}
    assert "mellon" not in edited or {new for _, new in differences.values()} == {"MELLON"}


def test_a_new_word_takes_only_days_that_would_repeat_one(lists):
    lists.add("Week", TEN)
    before = days(lists)
    lists.update("week", f"quince\n{TEN}")
    differences = changed(before, days(lists))
    assert (min(differences), {new for _, new in differences.values()}) == ("03-12", {"QUINCE"})


def test_mending_one_week_leaves_those_that_are_queued(lists, player):
    lists.add("Week", "ant\nbee\nkat", order="file", days="mon-wed")
    lists.update("week", "dog\nelk\nfox", start="2026-03-09")
    lists.update("week", "gnu\nhen\nimp", start="2026-03-16")
    assert "stay as they were" in lists.update("week", "ant\nbee\ncat")["summary"]
    lists.update("week", "dog\neel\nfox")
    assert words(lists, 10) == "ANT BEE CAT DOG EEL FOX GNU HEN IMP GNU"
    view = player.start("week")
    lists.update("week", hints=False)
    assert not player.view(view["id"])["can_hint"]
    with pytest.raises(ZebradoodleError, match="Hints are turned off"):
        player.hint(view["id"])


def test_one_weeks_file_changes_that_week_of_a_term(lists):
    lists.add("Week", TERM, days="mon,tue")
    lists.update("week", "dog\neel\nfox\ngnu\nhen\nimp")
    assert words(lists, 6) == "ANT BEE DOG EEL JAY KOI"
    assert [each["name"] for each in lists.show("week")["sets"]] == list(WEEKS)


def test_a_new_terms_weeks_begin_now(lists, clock):
    lists.add("Week", TEN, days="mon,tue")
    clock.advance(days=14)
    lists.update("week", TERM)
    assert words(lists, 4) == "ANT BEE DOG ELK"
    assert lists.show("week")["schedule"][0]["number"] == 5


@pytest.mark.parametrize("change", ["update", "undo"])
def test_a_date_that_anyone_opened_stays_when_the_clock_goes_back(lists, clock, change):
    lists.add("Week", "cat")
    lists.update("week", "horse")
    clock.set("2026-03-03 00:30", "Asia/Tokyo")
    Player("Ana").start("week")
    clock.fly_to("America/Los_Angeles")
    lists.update("week", "cat") if change == "update" else lists.undo("week")
    assert words(lists, 3) == "CAT HORSE CAT"
    clock.advance(days=1)
    assert Player("Ben").start("week")["width"] == 5


def test_an_import_changes_no_date_that_was_opened_here(lists, player, tmp_path):
    lists.add("Week", "cat")
    laptop = Lists(tmp_path / "laptop")
    imported(exported(), laptop.home)
    laptop.update("week", "horse")
    player.start("week")
    imported(exported(laptop.home))
    assert words(lists, 2) == "CAT HORSE"


def test_a_short_list_of_mixed_lengths_comes_in_many_orders_and_each_word_as_often(lists):
    lists.add("Week", "ox\ncat\nfish\nhorse")
    dealt = list(days(lists).values())
    rounds = [tuple(dealt[first : first + 4]) for first in range(0, 28, 4)]
    assert len(set(rounds)) > 3
    assert all(len(set(each)) == 4 for each in rounds)
    assert all(a != b for a, b in pairwise(dealt))


def test_days_beyond_the_stored_year_go_on_evenly(lists, clock):
    lists.add("Week", TEN)
    clock.advance(days=800)
    before = days(lists)
    assert len(counts := Counter(before.values())) == 10
    assert max(counts.values()) <= 4
    lists.update("week", title="Fruit")
    assert days(lists) == before


def test_a_new_lists_first_puzzle_is_number_1(lists, player, clock):
    lists.add("Week", TEN)
    assert player.start("week")["number"] == 1
    earlier = player.give_up(player.start("week", date="2026-03-01")["id"])
    assert (earlier["number"], "None" in json.dumps(earlier)) == (None, False)
    clock.advance(days=1)
    lists.update("week", days="mon-fri")
    assert player.start("week")["number"] == 2


def test_a_list_that_is_removed_and_added_again_keeps_its_calendar(lists, player, clock):
    lists.add("Week", TEN, order="file")
    win(player, player.start("week"))
    clock.advance(days=1)
    before = lists.show("week")["schedule"]
    lists.remove("week")
    lists.add("Week", TEN, order="file")
    assert lists.show("week")["schedule"] == before
    win(player, player.start("week"))
    assert player.stats("week")["current_streak"] == 2


def test_games_played_elsewhere_join_a_list_that_was_added_again(lists, player, tmp_path, clock):
    lists.add("Week", "cat", order="file")
    imported(exported(), away := tmp_path / "away")
    pupil = Player(home=away)
    pupil.guess(pupil.start("week")["id"], "cat")
    clock.advance(days=1)
    lists.remove("week")
    lists.add("Week", "horse", order="file")
    imported(exported(away))
    assert [each["name"] for each in exported()["lists"]] == ["week"]
    assert win(player, player.start("week"))["answers"] == ["HORSE"]
    assert player.stats("week")["current_streak"] == 2


def test_how_the_file_was_read_is_remembered_while_it_fits(lists):
    def file(*words):
        return "\n".join(["one,two", *(f"x{n},{word}" for n, word in enumerate(words))])

    lists.add("Week", file("kapı").encode("cp1254"), column="two", encoding="cp1254")
    report = lists.update("week", file("kapı", "ağaç").encode("cp1254"))
    assert "--encoding cp1254" in report["summary"]
    assert lists.show("week")["words"] == ["KAPI", "AĞAÇ"]
    lists.update("week", file("kapı", "şey"))
    assert lists.show("week")["words"] == ["KAPI", "ŞEY"]
    assert "don't fit" in lists.update("week", "horse\nmouse")["summary"]


def test_the_sheet_is_remembered(lists):
    def workbook(word):
        book = openpyxl.Workbook()
        book.active.append(["tiger"])
        book.create_sheet("Mine").append([word])
        book.save(file := io.BytesIO())
        return file.getvalue()

    lists.add("Week", workbook("horse"), sheet="Mine")
    lists.update("week", workbook("mouse"))
    assert lists.show("week")["words"] == ["MOUSE"]


SHEET = """word,meaning,week,Level
ou,or,1,easy
où,where,1,=1+1
"1. FC Köln (men)",a club,1,
-ing,"an ending, ""as is""\",2,@home
l'eau,water,2,hard
"""


@pytest.mark.usefixtures("languages")
@pytest.mark.parametrize("options", [[], ["--language", "fr", "--days", "mon-fri"]])
def test_the_table_keeps_every_row_and_column_and_comes_back_unchanged(cli, tmp_path, options):
    assert "Level" in cli("lists", "add", "week", "-", *options, input=SHEET).stdout
    cli("lists", "export", "week", file := tmp_path / "week.csv")
    rows = list(csv.reader(io.StringIO(file.read_text("utf-8-sig"))))
    assert [row[0] for row in rows[1:3]] == ["ou", "où"]
    assert [row[4] for row in rows] == ["Level", "easy", "'=1+1", "", "'@home", "hard"]
    before = exported()
    assert "how it was already" in cli("lists", "update", "week", file).stdout
    assert exported() == before


def test_dates_that_are_changed_in_an_export_move_their_words(lists, cli):
    lists.add("Week", TEN, order="file")
    before, table = days(lists), cli("lists", "export", "week", "-").stdout
    cli("lists", "update", "week", "-", input=table.replace("2026-03-03", "2026-03-05"))
    assert changed(before, days(lists)) == {
        "03-03": ("LEMON", "MELON"),
        "03-05": ("MELON", "LEMON"),
    }
    cli("lists", "add", "copy", "-", input=table)
    assert lists.table("copy")["columns"] == []


def test_a_row_is_edited_moved_added_and_removed(lists):
    lists.add("Week", TERM, days="mon-wed")
    lists.edit("week", "rows", line=2, word="bat", clue="it flies")
    lists.edit("week", "rows", line=1, date="2026-03-04")
    lists.edit("week", "rows", word="yak", set="Week 3", date="2026-03-14")
    lists.edit("week", "rows", line=4, remove=True, date="2026-03-03")
    assert words(lists, 3) == "CAT BAT ANT"
    assert (days(lists)["03-14"], days(lists)["03-10"]) == ("YAK", "ELK")
    assert "DOG" not in days(lists).values()
    (row,) = lists.table("week", search="FLIES")["rows"]
    assert (row["word"], row["set"], row["date"]) == ("bat", "Week 1", "2026-03-03")
    assert "here already" in imported(exported())


def test_a_day_is_taken_off_and_a_set_is_put_back(lists, player, clock):
    lists.add("Week", TERM, days="mon-wed")
    lists.edit("week", "days", date="2026-03-03", puzzle=False)
    lists.edit("week", "sets", set="Week 2", date="2026-03-16")
    assert (days(lists)["03-16"], days(lists)["03-23"]) == ("DOG", "JAY")
    win(player, player.start("week"))
    clock.advance(days=2)
    assert win(player, player.start("week"))["number"] == 2
    assert player.stats("week")["current_streak"] == 2


def test_a_set_that_is_put_back_leaves_a_holiday_until_it_returns(lists):
    lists.add("Week", TERM, days="mon-wed")
    lists.edit("week", "days", date="2026-03-04", puzzle=False)
    before = days(lists)
    lists.edit("week", "sets", set="Week 2", date="2026-03-23")
    assert list(days(lists)) == ["03-02", "03-03", "03-23", "03-24", "03-25"]
    lists.edit("week", "sets", set="Week 2", date="2026-03-16")
    assert list(days(lists))[:3] == ["03-02", "03-03", "03-16"]
    lists.edit("week", "sets", set="Week 2", date="2026-03-09")
    assert list(days(lists)) == list(before)
    assert words(lists, 8).endswith("DOG ELK FOX JAY KOI JAY")


def test_a_date_is_edited_in_a_list_that_goes_by_its_dates(lists):
    lists.add("Week", "date,word\n2026-03-03,ant\n2026-03-05,bee")
    lists.edit("week", "days", date="2026-03-03", puzzle=True, word="Bee")
    lists.edit("week", "rows", word="cat", date="2026-03-10")
    assert days(lists) == {"03-03": "BEE", "03-05": "ANT", "03-10": "CAT"}


@pytest.mark.parametrize(
    ("part", "fields", "cause"),
    [
        ("rows", {"line": 1, "word": "a"}, "fewer than 2 tiles"),
        ("rows", {"line": 1, "word": " "}, "no word"),
        ("rows", {"word": "Bee", "set": "Week 1"}, "repeats line 2"),
        ("rows", {"line": 2, "word": "c\x1bt"}, "U\\+001B"),
        ("rows", {"line": 99, "remove": True}, "no row 99"),
        ("rows", {"line": 2, "word": "bat", "version": 1}, "changed meanwhile"),
        ("rows", {"line": 2, "date": "2026-03-02"}, "has been shown"),
        ("days", {"date": "2026-03-01", "puzzle": False}, "is past"),
        ("days", {"date": "2026-03-03", "puzzle": True, "word": "yak"}, "not in the table"),
        ("sets", {"set": "Week 9", "date": "2026-03-09"}, "no set called"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(lists, player, part, fields, cause):
    lists.add("Week", TERM)
    player.start("week")
    with pytest.raises(ZebradoodleError, match=cause):
        lists.edit("week", part, **fields)
    assert not lists.show("week")["can_undo"]


def test_weeks_can_be_shuffled_and_a_shuffled_list_can_be_given_weeks(lists):
    lists.add("Week", " ".join(WEEKS.values()).replace(" ", "\n"))
    lists.update("week", TERM)
    assert words(lists, 13) == "ANT BEE CAT ANT BEE CAT ANT DOG ELK FOX GNU HEN IMP"
    lists.update("week", order="shuffled")
    second = words(lists, 13).split()[7:]
    assert second != sorted(second) == WEEKS["Week 2"].upper().split()
