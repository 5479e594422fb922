import pytest

from tests.support.lists import Lists
from tests.support.playing import answers_of, win
from zebradoodle import ZebradoodleError, language

SPELLING = b"beach,sand by the sea\nisland\ncat\nnecessary\nzorbl\n"


def refusal(player, answer, guess):
    view = player.start("week", answers=[answer])
    return player.guess(view["id"], guess)["error"]


def test_an_english_list_takes_its_own_words_and_english_ones(lists, player):
    lists.add("Week", SPELLING)
    assert refusal(player, "beach", "zorbl") is None
    assert refusal(player, "beach", "crane") is None
    assert refusal(player, "beach", "qqqqq") == "QQQQQ is not in the word list"


@pytest.mark.parametrize("answer", ["cat", "necessary"])
def test_any_letters_do_at_a_length_with_no_english_words(lists, player, answer):
    lists.add("Week", SPELLING)
    assert refusal(player, answer, "q" * len(answer)) is None


@pytest.mark.parametrize("words", ["perro gato caballo conejo", "кошка собака корова"])
def test_any_letters_do_in_another_language(lists, player, words):
    report = lists.add("Week", words.encode())
    assert "Any letters make a guess" in report["summary"]
    assert refusal(player, words[:5], words[0] * 5) is None


def test_any_letters_can_be_chosen_and_outlast_an_update(lists, player):
    lists.add("Week", b"crane", any_letters=True)
    lists.update("week", SPELLING)
    assert refusal(player, "beach", "qqqqq") is None


def test_a_list_defines_its_words_and_borrows_what_it_lacks(lists, player):
    lists.add("Week", SPELLING)
    beach, island = (
        player.give_up(player.start("week", answers=[word])["id"])["boards"][0]["definition"]
        for word in ("beach", "island")
    )
    assert beach == "sand by the sea"
    assert island == language("en").words(6).define("ISLAND") is not None


def test_the_coach_offers_a_legal_guess(lists, player):
    lists.add("Week", SPELLING)
    game = player.start("week", answers=["zorbl"])["id"]
    assert player.guess(game, player.hint(game, 2)["guess"])["error"] is None


def test_a_list_is_on_the_home_screen(lists, player):
    lists.add("Week", SPELLING)
    assert "Week" in [card["title"] for card in player.home()["cards"]]


def test_the_order_of_a_file_does_not_change_the_daily(lists, tmp_path, clock):
    other = Lists(tmp_path / "other")
    lists.add("Week", b"cat dog cow hen pig ant")
    other.add("Week", b"Word\r\n1. ANT\r\n2. pig\r\n3. hen\r\n4. cow\r\n5. dog\r\n6. cat")
    assert lists.show("week")["schedule"] == other.show("week")["schedule"]


def test_an_update_keeps_the_history_and_the_game_under_way(lists, player, clock):
    lists.add("Week", b"cat dog cow", boards=2)
    win(player, player.start("week"))
    clock.advance(days=1)
    begun = player.guess(player.start("week")["id"], "hen")
    lists.update("week", "кот кит лев".encode())
    assert win(player, begun)["status"] == "won"
    assert player.stats("week")["current_streak"] == 2
    clock.advance(days=1)
    assert set(answers_of(player, player.start("week"))) < {"КОТ", "КИТ", "ЛЕВ"}


def test_practice_that_was_only_looked_at_is_dealt_again_from_the_new_words(lists, player):
    lists.add("Week", b"cat")
    player.start("week", "practice")
    lists.update("week", b"horse")
    assert answers_of(player, player.start("week", "practice")) == ["HORSE"]


def test_a_bad_update_changes_nothing(lists):
    lists.add("Week", b"cat dog cow", boards=2)
    with pytest.raises(ZebradoodleError, match="2 boards need 2 words of 5 letters"):
        lists.update("week", b"horse")
    assert lists.show("week")["words"] == ["CAT", "DOG", "COW"]


def test_history_comes_back_with_a_removed_list(lists, player):
    lists.add("Week", SPELLING)
    win(player, player.start("week"))
    lists.remove("week")
    assert "week" not in [mode["name"] for mode in player.modes()]
    lists.add("Week", b"horse")
    assert player.stats("week")["won"] == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("wordle", "taken by the mode Wordle"), ("WEEK", "already a list"), ("a b", "a name has")],
)
def test_a_name_must_be_free_and_fit_a_link(lists, cli, name, cause):
    lists.add("Week", SPELLING)
    assert cause in cli("lists", "add", name, "-", input="horse").stderr


def test_only_a_list_can_be_updated_or_removed(lists):
    with pytest.raises(ZebradoodleError, match="no word list called “wordle”"):
        lists.update("wordle", b"horse")
    with pytest.raises(ZebradoodleError, match="no word list called “wordle”"):
        lists.remove("wordle")


def test_any_title_gives_a_usable_name_of_its_own(lists):
    titles = ["Año 3: Sam’s words!", "Животные", "Растения", "?", "x" * 60]
    names = [lists.add(t, b"cat")["name"] for t in titles]
    assert names[0] == "ano-3-sams-words"
    assert len(set(names)) == len(titles)
