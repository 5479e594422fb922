import pytest

from tests.support.puzzles import a_year_of, part, played, puzzles, refusal  # noqa: F401
from zebradoodle import deal, score

pytestmark = [pytest.mark.usefixtures("puzzles"), pytest.mark.slow]

MISSES = ["slate", "mango", "table", "zebra", "apple", "light"]


def sprint():
    return deal("sprint", answers=["crane", "robin", "heron"])


def test_a_round_is_a_usual_guessing_game():
    game = sprint().play("slate")
    assert part(game.view(), "boards")["grids"][0]["lines"][0]["marks"] == [
        *score("SLATE", "CRANE")
    ]
    assert "Already guessed" in refusal(game, "slate")
    assert "not in the word list" in refusal(game, "xxxxx")


def test_a_miss_shows_the_word_and_deals_the_next():
    game = played(sprint(), MISSES)
    view = game.view()
    assert (view["status"], view["scene"]["notice"]) == (
        "playing",
        "The word was CRANE. Next word!",
    )
    assert "ROBIN" not in str(view)
    view = game.play("slate").play("robin").view()
    assert (view["status"], view["open"], view["result"]["score"]) == ("won", True, 1)
    assert "HERON" not in str(view)


@pytest.mark.parametrize(("first", "status", "solved"), [("crane", "won", 1), ("slate", "lost", 0)])
def test_a_move_after_five_minutes_is_not_played_and_ends_the_game(first, status, solved):
    view = sprint().play(first, at=0).play("mango", at=299).play("robin", at=301).view()
    assert (view["status"], view["open"], view["result"]["score"]) == (status, False, solved)
    assert (view["guesses"], view["headline"]) == ([first.upper(), "MANGO"], "Time!")
    assert view["answers"] == ["CRANE", "ROBIN", "HERON"]


def test_it_ends_when_the_words_run_out():
    view = played(sprint(), ["crane", *MISSES, "slate", "heron"]).view()
    assert (view["open"], view["result"]["score"], view["can_hint"]) == (False, 2, False)
    assert view["share"].splitlines()[-1] == "1️⃣🟥2️⃣"


def test_no_daily_of_a_year_starts_as_another_does_or_has_a_word_twice():
    year = list(a_year_of("sprint"))
    assert len({words[0] for words in year}) == 366
    assert all(len(set(words)) == len(words) for words in year)
