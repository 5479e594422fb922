"""Changing a list without harm to its past."""

import datetime as dt
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clock import Clock
from tests.support.lists import Lists
from tests.support.playing import answers_of, exported, imported, win
from zebradoodle import Player, ZebradoodleError

WORDS = ["".join(letters) for letters in itertools.product("bcdfg", "aeio", "mnt", "ks")][:60]
TODAY = dt.date(2026, 3, 2)


def file(words):
    return "\n".join(["word", *words]).encode()


def dailies(lists, first, days, name="week"):
    """The answers from `first` days after today. A list shows four weeks of them at a time."""
    found = []
    for day in range(first, first + days, 28):
        with Clock(f"{TODAY + dt.timedelta(day)} 12:00"):
            found += [tuple(each["answers"]) for each in lists.show(name)["schedule"]]
    return found[:days]


def names(lists):
    return [each["name"] for each in exported(lists.home)["lists"]]


def moved(before, after):
    return sum(a != b for a, b in zip(before, after, strict=True))


@pytest.fixture
def laptop(tmp_path, clock):
    return Lists(tmp_path / "laptop")


@pytest.mark.parametrize("boards", [1, 2])
@pytest.mark.parametrize(
    "edited", [[*WORDS, "zulu"], WORDS[1:], ["zulu", *WORDS[1:]]], ids=["add", "drop", "respell"]
)
def test_a_small_edit_leaves_the_past_and_moves_few_days(lists, edited, boards):
    lists.add("Week", file(WORDS), boards=boards)
    past, future = dailies(lists, -60, 60), dailies(lists, 0, 120)
    lists.update("week", file(edited))
    after = dailies(lists, 0, 120)
    assert dailies(lists, -60, 60) == past
    assert 0 < moved(future, after) <= 4 * boards
    assert set(itertools.chain(*after)) == set(map(str.upper, edited))


def test_many_small_edits_each_move_few_days(lists, clock):
    lists.add("Week", file(WORDS[:40]))
    for end in range(41, 50):
        before = dailies(lists, 0, 40)
        lists.update("week", file(WORDS[:end]))
        assert moved(before, dailies(lists, 0, 40)) <= 5


def test_new_words_are_dealt_from_today_unless_it_has_been_begun(lists, player, clock):
    lists.add("Week", b"cat")
    assert "Earlier puzzles stay" in lists.update("week", b"horse")["summary"]
    assert dailies(lists, -1, 2) == [("CAT",), ("HORSE",)]
    player.guess(player.start("week")["id"], "crane")
    assert "from tomorrow" in lists.update("week", b"donkey")["summary"]
    assert dailies(lists, -1, 3) == [("CAT",), ("HORSE",), ("DONKEY",)]
    assert answers_of(player, player.start("week", "practice")) == ["DONKEY"]


@pytest.mark.parametrize("kind", ["daily", "practice"])
def test_a_game_keeps_its_editions_title_words_and_definitions(lists, player, clock, kind):
    lists.add("Week", b"beach,sand\nbench,a seat\nreach,get to")
    lists.update("week", title="Week 3")
    view = player.guess(player.start("week", kind)["id"], "teach")
    clock.advance(minutes=1)
    lists.update("week", b"horse,an animal\nmouse,a rodent", title="Week 4")
    assert player.hint(view["id"])["remaining"][0] in (1, 2)
    win(player, view)
    clock.advance(days=7)
    view = player.view(view["id"])
    assert view["title"] == "Week 3"
    assert "Week 3" in view["share"]
    assert view["boards"][0]["definition"] in ("sand", "a seat", "get to")
    assert len(player.review(view["id"])["guesses"]) == 2
    assert player.start("week")["title"] == "Week 4"


@pytest.mark.parametrize("kind", ["daily", "practice"])
def test_a_game_that_was_open_during_an_update_takes_its_next_guess(lists, player, kind):
    lists.add("Week", b"cat,a pet")
    view = player.start("week", kind)
    lists.update("week", b"horse")
    view = player.guess(view["id"], "cat")
    assert (view["status"], view["boards"][0]["definition"]) == ("won", "a pet")


def test_undo_brings_back_the_schedule_as_it_was(lists, clock):
    lists.add("Week", file(WORDS))
    first = dailies(lists, 0, 30)
    lists.update("week", file([*WORDS, "zulu"]), title="Second")
    second = dailies(lists, 0, 30)
    lists.update("week", b"horse", title="Third")
    clock.advance(days=2)
    assert "taken back" in lists.undo("week")["summary"]
    assert dailies(lists, 0, 30) == [("HORSE",), ("HORSE",), *second[2:]]
    assert lists.undo("week")["title"] == "Week"
    assert dailies(lists, 2, 28) == first[2:]
    with pytest.raises(ZebradoodleError, match="no update to take back"):
        lists.undo("week")


def test_the_same_file_again_is_no_new_edition(lists):
    lists.add("Week", file(WORDS), order="file")
    assert "already" in lists.update("week", file(WORDS))["summary"]
    assert not lists.show("week")["can_undo"]


def test_options_change_without_the_file(lists, player):
    lists.add("Week", b"cat,a pet\ndog\nhen\npig", budget=4)
    lists.update("week", boards=2, any_letters=True)
    view = player.start("week")
    assert (len(view["boards"]), view["budget"]) == (2, 5)
    assert len(player.start("week", date="2026-03-01")["boards"]) == 1
    assert lists.update("week", hints=False)["entries"][0] == {"word": "CAT", "definition": "a pet"}


@pytest.mark.parametrize("order", [1, -1])
def test_exports_from_before_and_after_an_update_are_one_list(lists, player, laptop, clock, order):
    lists.add("Week", b"cat")
    exports = []
    for words in (b"horse", b"donkey"):
        win(player, player.start("week"))
        exports.append(exported())
        clock.advance(days=1)
        lists.update("week", words)
    for export in exports[::order]:
        imported(export, laptop.home)
    assert names(laptop) == ["week"]
    assert Player(home=laptop.home).stats("week")["current_streak"] == 2
    assert dailies(laptop, 0, 2) == [("CAT",), ("HORSE",)]


def test_an_export_of_format_1_joins_the_list_that_it_became(lists, laptop):
    old = {"name": "week", "title": "Week", "boards": 1, "budget": 6, "any_letters": False}
    stored = [{**old, "words": {"CAT": ""}}]
    export = {"format": "zebradoodle", "version": 1, "settings": {}, "lists": stored, "games": []}
    imported(export)
    lists.update("week", b"horse")
    imported(exported(), laptop.home)
    assert "here already" in imported(export, laptop.home)


def test_a_list_that_is_renamed_on_import_keeps_its_dailies_and_its_updates(lists, laptop):
    lists.add("Week", file(WORDS))
    laptop.add("Week", b"horse")
    imported(exported(), laptop.home)
    lists.update("week", file(WORDS[5:]))
    imported(exported(), laptop.home)
    assert names(laptop) == ["week", "week-imported"]
    assert dailies(laptop, -9, 30, "week-imported") == dailies(lists, -9, 30)


def test_an_import_does_not_bring_back_an_update_that_was_undone(lists, laptop):
    lists.add("Week", b"cat")
    lists.update("week", b"horse")
    imported(exported(), laptop.home)
    lists.undo("week")
    imported(exported(laptop.home))
    assert lists.show("week")["words"] == ["CAT"]


def test_games_played_elsewhere_come_home_to_the_updated_list(lists, player, laptop, clock):
    lists.add("Week", b"cat,a pet", order="file", days="mon-fri", clue=True)
    imported(exported(), laptop.home)
    assert laptop.show("week") == lists.show("week")
    away = Player(home=laptop.home)
    away.guess(away.start("week")["id"], "cat")
    clock.advance(days=1)
    lists.update("week", b"horse")
    imported(exported(laptop.home))
    assert names(lists) == ["week"]
    assert player.stats("week")["current_streak"] == 1


def test_a_removed_list_comes_back_by_its_title(lists, player, clock):
    lists.add("Week 3", b"cat,a pet")
    view = win(player, player.start("week-3"))
    lists.remove("week-3")
    clock.advance(days=1)
    report = lists.add("Week 3", b"horse")
    assert report["name"] == "week-3"
    assert player.stats("week-3")["current_streak"] == 1
    assert player.view(view["id"])["boards"][0]["definition"] == "a pet"
    assert answers_of(player, player.start("week-3")) == ["HORSE"]


def test_a_list_that_nobody_played_is_removed_whole(lists):
    lists.add("Week", b"cat")
    lists.remove("week")
    assert exported()["lists"] == []


def test_long_titles_do_not_collide(lists):
    titles = [f"Year 4 spelling words for the autumn term, week {n}" for n in (1, 2)]
    first, second = (lists.add(title, b"cat")["name"] for title in titles)
    assert first != second
    assert lists.show(second)["title"] == titles[1]


def test_a_preview_changes_nothing(lists):
    lists.add("Week", b"cat")
    before = exported()
    for change, name in ((lists.update, "week"), (lists.add, "Other")):
        preview = change(name, b"horse\nx", dry_run=True)
        assert preview["schedule"][0]["answers"] == ["HORSE"]
        assert [entry["text"] for entry in preview["report"]["left_out"]] == ["x"]
    assert exported() == before


def test_todays_puzzle_stays_once_any_player_has_begun_it(lists):
    lists.add("Week", b"cat")
    ana = Player("Ana")
    ana.guess(ana.start("week")["id"], "dog")
    lists.update("week", b"horse")
    assert dailies(lists, 0, 2) == [("CAT",), ("HORSE",)]


def test_a_list_with_words_outside_its_language_can_be_imported(lists, laptop):
    lists.add("Week", "cat\nשלום\n사과".encode(), language="en")
    imported(exported(), laptop.home)
    assert laptop.show("week") == lists.show("week")


def test_a_daily_dealt_during_an_update_keeps_the_edition_of_its_word(lists, player, clock):
    lists.add("Week", b"beach: sand")
    with ThreadPoolExecutor() as pool:
        for _ in range(10):
            clock.advance(days=1)
            words = (
                b"horse: an animal" if lists.show("week")["words"] == ["BEACH"] else b"beach: sand"
            )
            update = pool.submit(lists.update, "week", words)
            game = player.start("week")["id"]
            update.result()
            (board,) = player.give_up(game)["boards"]
            assert board["definition"] == {"BEACH": "sand", "HORSE": "an animal"}[board["answer"]]


def test_a_pupils_unreadable_save_stops_no_change_and_keeps_todays_word(lists, home):
    lists.add("Week", "ant\nbee\ncat")
    Player("Ana", home=home).start("week")
    today = lists.show("week")["schedule"][0]["answers"]
    (save,) = home.glob("players/*/zebradoodle.sqlite3")
    save.unlink()
    save.mkdir()
    lists.update("week", "dog\nelk\nfox")
    first, second, *_ = lists.show("week")["schedule"]
    assert first["answers"] == today
    assert second["answers"][0] in {"DOG", "ELK", "FOX"}
