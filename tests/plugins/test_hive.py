import pytest

from tests.support.puzzles import a_year_of, hinted_moves, part, played, puzzles, refusal  # noqa: F401
from zebradoodle import ZebradoodleError, deal

pytestmark = [pytest.mark.usefixtures("puzzles"), pytest.mark.slow]


def hive():
    return deal("hive", answers=["aeltpnc"])


def points(word):
    return (1 if len(word) == 4 else len(word)) + (7 if len(set(word)) == 7 else 0)


@pytest.mark.parametrize(
    ("word", "score"),
    [
        ("tale", 1),
        ("latte", 5),
        ("placenta", 15),
        ("acceptance", 10),
        ("tael", 0),
        ("catenate", 0),
        ("acceptant", 0),
    ],
)
def test_a_word_scores_by_its_length_unless_it_is_rare(word, score):
    view = hive().play(word).view()
    assert part(view, "meter")["value"] == score
    assert ("only everyday ones count" in view["scene"]["notice"]) == (score == 0)


@pytest.mark.parametrize(
    ("word", "reason"),
    [("ale", "Too short"), ("tent", "Use the centre letter, A"), ("tales", "S is not in the hive"),
     ("TALE", "Already found"), ("taaa", "not in the word list"), ("a" * 30, "not in the word")],
)  # fmt: skip
def test_a_refusal_says_why(word, reason):
    assert reason in refusal(hive().play("tale"), word)


def test_it_is_won_at_seventy_percent_and_open_until_every_word_is_found():
    game, words, score = hive(), hinted_moves("hive", ["AELTPNC"]), 0
    total = sum(map(points, words))
    for word in words:
        assert game.view()["open"]
        game, score = game.play(word), score + points(word)
        assert (game.status == "won") == (score >= 0.7 * total)
    assert game.view()["result"] == {"score": total, "unit": "points", "best": total}
    assert game.view()["answers"] == ["AELTPNC"]


def test_giving_up_keeps_the_points_and_shows_the_words_left():
    view = played(hive(), ["tale", "latte"]).give_up().view()
    assert (view["status"], view["result"]["score"]) == ("lost", 6)
    assert {"text": "PLACENTA", "mark": "all-seven"} in view["scene"]["parts"][-1]["items"]


def test_a_hint_counts_the_words_left(player):
    view = player.start("hive", answers=["aeltpnc"])
    assert "A10 ×1" in player.hint(view["id"], 1)["text"]
    player.guess(view["id"], "acceptance")
    assert "A10" not in player.hint(view["id"], 1)["text"]


def test_an_offensive_word_is_not_counted():
    assert not {"CRAP", "RAPE"} & set(hinted_moves("hive", ["ACEPRTL"]))


@pytest.mark.parametrize("letters", ["abcdef", "aabcdef", "abcdef1", "qxzjvkw"])
def test_chosen_letters_must_make_a_hive(letters):
    with pytest.raises(ZebradoodleError, match="letters"):
        deal("hive", answers=[letters])


def test_every_daily_of_a_year_is_new_and_has_a_word_with_all_seven_letters():
    year = [letters for (letters,) in a_year_of("hive")]
    assert len(set(map(frozenset, year))) == 366
    for letters in year:
        words = [
            item["text"]
            for item in deal("hive", answers=[letters])
            .give_up()
            .view()["scene"]["parts"][-1]["items"]
        ]
        assert 20 <= len(words) <= 55
        assert set(letters) in map(set, words)
        assert all(letters[0] in word and set(word) <= set(letters) for word in words)
