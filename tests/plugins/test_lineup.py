import re
from itertools import pairwise, permutations

import pytest

from tests.support.puzzles import a_year_of, hinted_moves, part, played, puzzles, refusal  # noqa: F401
from zebradoodle import ZebradoodleError, deal

pytestmark = pytest.mark.usefixtures("puzzles")

THINGS = ["Ant", "Mouse", "Cat", "Wolf", "Horse", "Whale"]
ANSWERS = ["Lightest first", *THINGS]
RIGHT = "ant, mouse, cat, wolf, horse, whale"
WRONG = [
    "ant, cat, mouse, horse, wolf, whale",
    "ant, wolf, horse, mouse, cat, whale",
    "ant, mouse, cat, horse, wolf, whale",
]


def tiles(game, field="text"):
    return [row[0][field] for row in part(game.view(), "tiles")["rows"]]


def test_a_try_shows_which_places_are_right_and_those_stay():
    game = deal("lineup", answers=ANSWERS)
    assert set(tiles(game, "mark")) == {"unmarked"}
    game = game.play(WRONG[0])
    assert tiles(game, "locked") == [True, False, False, False, False, True]
    assert "Ant is in the right place" in refusal(game, "mouse, ant, cat, wolf, horse, whale")
    assert "already tried" in refusal(game, WRONG[0])
    assert "Give all six" in refusal(game, "ant, mouse")
    view = game.play(RIGHT).view()
    assert (view["status"], view["result"]["score"], view["answers"]) == ("won", 2, ANSWERS)
    assert view["share"].splitlines()[2:] == ["🟩⬜⬜⬜⬜🟩", "🟩" * 6]


def test_three_tries_lose_and_show_the_order_unless_the_player_goes_on():
    game = played(deal("lineup", answers=ANSWERS), WRONG)
    assert (game.view()["status"], tiles(game)) == ("lost", THINGS)
    assert tiles(game.play(":on")) == ["Ant", "Mouse", "Cat", "Horse", "Wolf", "Whale"]
    assert not played(game, [":on", RIGHT]).view()["open"]


def test_values_show_only_at_the_end():
    things = ["Washington, D.C.", "Zoë", "東京", "3:15", "القاهرة", "Washington"]
    values = ["1790-07-16", "1,800", "1868", "1900", "1950", "2 March 2026"]
    game = deal("lineup", answers=["Oldest first", *things, *values])
    assert not any(value in str(game.view()) for value in values)
    game = game.play(", ".join(things))
    assert (game.view()["status"], tiles(game), tiles(game, "note")) == ("won", things, values)


def test_the_packs_values_are_not_shown_beside_an_order_that_they_contradict():
    answers = next(a_year_of("lineup"))
    assert all(tiles(deal("lineup", answers=answers).give_up(), "note"))
    assert not any(tiles(deal("lineup", answers=[answers[0], *answers[:0:-1]]).give_up(), "note"))


def test_the_start_does_not_follow_the_order_and_is_never_solved():
    start = tiles(deal("lineup", answers=ANSWERS))
    for things in list(permutations(start))[1:40]:
        assert tiles(deal("lineup", answers=["Any", *things])) == start
    assert tiles(deal("lineup", answers=["Any", *start])) != start


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        (THINGS, "Give the measure"),
        ([*ANSWERS, "1"], "Give the measure"),
        ([*ANSWERS[:6], "ANT"], "Ant is there twice"),
        ([*ANSWERS[:6], ","], "blank"),
        ([*ANSWERS, *"123455"], "Two things have the value 5"),
    ],
)
def test_bad_things_are_refused_with_the_reason(answers, reason):
    with pytest.raises(ZebradoodleError, match=reason):
        deal("lineup", answers=answers)


@pytest.mark.slow
def test_a_year_has_no_repeat_and_no_close_values_and_a_hint_wins_at_once():
    year = list(a_year_of("lineup"))
    assert len(set(year)) == 366
    assert all(today[0] != tomorrow[0] for today, tomorrow in pairwise(year))
    for answers in year:
        [move] = hinted_moves("lineup", answers)
        notes = tiles(deal("lineup", answers=answers).play(move), "note")
        values = [
            float(re.sub(r"[^\d.]", "", note)) * (-1 if re.search("-|BC|south|west", note) else 1)
            for note in notes
        ]
        assert values in (sorted(values), sorted(values, reverse=True)), answers
        for low, high in pairwise(sorted(values)):
            assert high - low >= (12 if "birth" in answers[0] else 3) or high > 1.1 * low, answers
