import json
from functools import cache

import pytest

from tests.support.playing import exported
from tests.support.puzzles import a_year_of, hinted_moves, puzzles  # noqa: F401
from zebradoodle import Refusal, ZebradoodleError, deal
from zebradoodle_modes import english

pytestmark = pytest.mark.usefixtures("puzzles")


@cache
def near(word):
    letters = english(4).alphabet.keys
    spelt = (word[:at] + letter + word[at + 1 :] for at in range(4) for letter in letters)
    return {other for other in spelt if not english(4).refusal(other)}


def steps_between(start, end, words):
    """A search of the test's own, from each end in turn."""
    sides = [{start}, {end}]
    for steps in range(10):
        if sides[0] & sides[1]:
            return steps
        sides = [sides[1], words & set().union(*map(near, sides[0]))]
    return None


def test_a_ladder_is_climbed_a_letter_at_a_time():
    game = deal("ladder", answers=["cold", "warm"])
    for word in ["bold", ":undo", "cord", "card", "ward", "warm"]:
        game = game.play(word)
    view = game.view()
    assert (view["status"], view["answers"]) == ("won", ["COLD", "WARM"])
    assert view["result"] == {"score": 4, "unit": "steps", "best": 4}
    assert view["share"].splitlines() == [
        "Zebradoodle Ladder challenge 4 steps", "", "⬜⬜🟩⬜", "⬜🟩🟩⬜", "🟩🟩🟩⬜", "🟩🟩🟩🟩",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("word", "code"),
    [("cold", "against_the_rules"), ("card", "against_the_rules"), ("colds", "against_the_rules"),
     ("colx", "not_in_word_list")],
)  # fmt: skip
def test_a_step_is_a_word_with_one_letter_changed(word, code):
    with pytest.raises(Refusal) as raised:
        deal("ladder", answers=["cold", "warm"]).play(word)
    assert raised.value.code == code


@pytest.mark.parametrize("answers", ["cold", "cold cold", "cold warmx", "colx cold", "cold onyx"])
def test_chosen_words_must_make_a_ladder(answers):
    with pytest.raises(ZebradoodleError, match="two words of four letters"):
        deal("ladder", answers=answers.split())


def test_giving_up_shows_a_shortest_ladder():
    view = deal("ladder", answers=["cold", "card"]).give_up().view()
    assert (view["status"], view["result"]["best"]) == ("lost", 2)
    assert view["scene"]["parts"][-1]["text"] == "A shortest ladder: COLD, CORD, CARD"


def test_hints_lead_to_the_end_in_the_fewest_steps(player):
    view = player.start("ladder")
    assert player.hint(view["id"])["guess"] is None
    while view["open"]:
        view = player.guess(view["id"], player.hint(view["id"], 2)["guess"])
    assert (view["status"], view["result"]["score"]) == ("won", view["result"]["best"])


@pytest.mark.slow
def test_every_daily_of_a_year_has_a_shortest_ladder_of_everyday_words():
    legal, everyday, seen = set(english(4).guesses), set(english(4).answers), set()
    for start, end in a_year_of("ladder"):
        best = steps_between(start, end, legal)
        assert best == steps_between(start, end, everyday)
        assert best == len(hinted_moves("ladder", [start, end]))
        assert {start, end} <= everyday
        assert 4 <= best <= 6
        seen.add((start, end))
    assert len(seen) == 366


def test_an_export_moves_a_ladder_unless_its_scene_was_spoilt(player, cli, tmp_path):
    player.give_up(player.start("ladder", answers=["cold", "warm"])["id"])
    export = json.dumps(exported())
    spoilt = export.replace('"marks": ["unmarked", ', '"marks": [')
    assert "can't be drawn" in cli("import", "-", input=spoilt, home=tmp_path / "other").output
    assert cli("import", "-", input=export, home=tmp_path / "other").exit_code == 0
