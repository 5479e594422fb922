import pytest

from tests.support.puzzles import a_year_of, hinted_moves, played, puzzles, refusal  # noqa: F401
from zebradoodle import deal
from zebradoodle_modes import english

pytestmark = [pytest.mark.usefixtures("puzzles"), pytest.mark.slow]


def narrowed():
    return played(deal("between", answers=["radar"]), ["mango", "table"])


def test_the_empty_board_says_what_to_do():
    assert deal("between", seed=1).view()["scene"]["prompt"].startswith("Guess any word")
    assert not narrowed().view()["scene"]["prompt"]


def test_the_bounds_say_truly_how_near_the_word_is():
    game, place = narrowed(), english(5).guesses.index
    assert game.view()["scene"]["notice"] == "The word comes before TABLE"
    assert 2000 < place("RADAR") - place("MANGO") <= 2500
    assert "Up to 2,500 words after MANGO" in game.text()
    assert "Up to 10 words before RADIO" in game.play("radio").text()
    assert "RADAR" not in str(game.view())


@pytest.mark.parametrize(
    ("word", "reason"),
    [("apple", "after MANGO"), ("mango", "after MANGO"), ("zebra", "before TABLE"),
     ("ppppp", "not in the word list"), ("pear", "five letters")],
)  # fmt: skip
def test_a_refusal_says_why(word, reason):
    assert reason in refusal(narrowed(), word)


@pytest.mark.parametrize(("last", "status"), [("radar", "won"), ("mango", "lost")])
def test_there_are_fourteen_guesses(last, status):
    game = played(deal("between", answers=["radar"]), english(5).guesses[:13])
    view = game.play(last).view()
    assert (view["status"], view["result"]["score"], view["answers"]) == (status, 14, ["RADAR"])
    assert bool(view["scene"]["offer"]) == (status == "lost")
    assert "RADAR" not in str(view["scene"]["offer"])


def test_hints_win_every_daily_of_a_year_and_none_repeats():
    year = list(a_year_of("between"))
    assert len(set(year)) == 366
    assert all(hinted_moves("between", answers)[-1] == answers[0] for answers in year)
