import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from tests.support.puzzles import a_year_of, hinted_moves, part, played, puzzles, refusal  # noqa: F401
from zebradoodle import ZebradoodleError, deal, score
from zebradoodle_modes import english

pytestmark = [pytest.mark.usefixtures("puzzles"), pytest.mark.slow]

ANSWERS = ["ADOPTNPIINEPTMRLERASE", "ALPNTIRTSREOIMDPEANPE"]
WORDS = [
    range(5),
    range(8, 13),
    range(16, 21),
    *([n * 2, 5 + n, 8 + n * 2, 13 + n, 16 + n * 2] for n in range(3)),
]


def waffle():
    return deal("waffle", answers=ANSWERS)


def tiles(view):
    return [tile for row in part(view, "tiles")["rows"] for tile in row if tile]


def words(grid):
    return ["".join(grid[at] for at in word) for word in WORDS]


def marks(start, solution):
    rows = zip(WORDS, map(score, words(start), words(solution)), strict=True)
    found = {
        at: mark
        for word, row in rows
        for at, mark in zip(word, row, strict=True)
        if mark != "absent"
    }
    return [found.get(at, "absent") for at in range(21)]


def fewest(start, solution):
    """The wrong letters, less the most cycles that they can be parted into."""

    @cache
    def cycles(pairs, first=None, last=None):
        if first == last:
            return 1 + cycles(pairs[1:], *pairs[0]) if pairs else 0
        following = [at for at, pair in enumerate(pairs) if pair[0] == last]
        return max(cycles(pairs[:at] + pairs[at + 1 :], first, pairs[at][1]) for at in following)

    wrong = tuple(pair for pair in zip(start, solution, strict=True) if pair[0] != pair[1])
    return len(wrong) - cycles(wrong)


def solutions(start, shown, legal):
    loose = "".join(letter for letter, mark in zip(start, shown, strict=True) if mark != "correct")
    fitting = []
    for word in WORDS:
        pattern = "".join(start[at] if shown[at] == "correct" else f"[{loose}]" for at in word)
        fits = re.findall(pattern, legal)
        guess = "".join(start[at] for at in word)
        fitting.append(
            [w for w in fits if list(score(guess, w)[1::2]) == [shown[at] for at in word[1::2]]]
        )
    for top, middle, bottom in product(*fitting[:3]):
        crossings = [top[at] + middle[at] + bottom[at] for at in (0, 2, 4)]
        down = [
            [w for w in each if w[::2] == c] for c, each in zip(crossings, fitting[3:], strict=True)
        ]
        for three in product(*down):
            grid = (
                top + "".join(w[1] for w in three) + middle + "".join(w[3] for w in three) + bottom
            )
            if Counter(grid) == Counter(start) and marks(start, grid) == shown:
                yield grid


def test_a_swap_names_two_places_in_any_case():
    for move in ["b1 d1", "D1, B1", "b1d1"]:
        assert "".join(tile["text"] for tile in tiles(waffle().play(move).view()))[:5] == "ANPLT"


@pytest.mark.parametrize(
    ("move", "reason"),
    [("a1 b1", "A1 is correct"), ("c1 d5", "Both are P"), ("b1 b1", "Both are L"),
     ("b2 b1", "no letter at B2"), ("b1", "two places"), ("b1 c1 d1", "two places")],
)  # fmt: skip
def test_a_refusal_says_why(move, reason):
    assert reason in refusal(waffle(), move)


def test_fifteen_swaps_lose_and_the_player_may_go_on():
    game = played(waffle(), ["b1 d1"] * 14)
    assert game.status == "playing"
    lost = game.play("b1 d1")
    assert lost.view()["result"] == {"score": 15, "unit": "swaps", "best": 10}
    assert (lost.status, lost.view()["answers"]) == ("lost", ANSWERS)
    done = played(lost, [":on", "b1 d1", *hinted_moves("waffle", ANSWERS)]).view()
    assert (done["status"], done["open"]) == ("lost", False)


def test_the_last_swap_may_win():
    game = played(waffle(), ["b1 d1"] * 5)
    now = "".join(tile["text"] for tile in tiles(game.view()))
    game = played(game, hinted_moves("waffle", [ANSWERS[0], now]))
    assert (game.status, game.view()["result"]["score"]) == ("won", 15)


@pytest.mark.parametrize(
    "answers", [ANSWERS[:1], [ANSWERS[0]] * 2, [ANSWERS[0], "X" * 21], ANSWERS[::-1]]
)
def test_chosen_grids_must_make_a_waffle(answers):
    with pytest.raises(ZebradoodleError, match=r"solution|word list"):
        deal("waffle", answers=answers)


def test_every_daily_of_a_year_needs_ten_swaps_and_has_one_solution():
    year, legal = list(a_year_of("waffle")), "\n".join(english(5).guesses)
    assert len({solution for solution, _ in year}) == 366
    for solution, start in year:
        game = deal("waffle", answers=[solution, start])
        assert fewest(start, solution) == len(hinted_moves("waffle", [solution, start])) == 10
        shown = [tile["mark"] for tile in tiles(game.view())]
        assert list(solutions(start, shown, legal)) == [solution]
