import re
from importlib.resources import files
from itertools import combinations, permutations

import pytest

from tests.support.puzzles import a_year_of, hinted_moves, part, played, puzzles, refusal  # noqa: F401
from zebradoodle import ZebradoodleError, deal
from zebradoodle_modes import Group

pytestmark = pytest.mark.usefixtures("puzzles")

ANSWERS = [
    "TREES: OAK,ELM,ASH,FIR",
    "FISH: COD,EEL,PIKE,SOLE",
    "GEMS: RUBY,OPAL,JADE,ONYX",
    "___ BALL: FOOT,SNOW,MEAT,ODD",
]
RIGHT = [answer.partition(": ")[2].lower() for answer in ANSWERS]
WRONG = ["oak, elm, ash, cod", "oak, elm, eel, cod", "oak, cod, ruby, odd", "oak, elm, ash, odd"]


def board(game):
    return [[tile["name"] for tile in row] for row in part(game.view(), "tiles")["rows"]]


def test_a_right_pick_shows_its_label_and_leaves_the_board():
    game = deal("groups", answers=ANSWERS)
    assert "FISH" not in str(game.view())
    game = game.play("Sole, pike,EEL , cod")
    assert "FISH" in game.text()
    assert "TREES" not in str(game.view())
    assert not {"COD", "EEL", "PIKE", "SOLE"} & {name for row in board(game) for name in row}


def test_the_score_is_mistakes_and_the_squares_show_each_pick():
    view = played(deal("groups", answers=ANSWERS), [WRONG[0], *RIGHT]).view()
    assert (view["status"], view["answers"]) == ("won", ANSWERS)
    assert (view["result"]["score"], view["result"]["unit"]) == (1, "mistakes")
    assert view["share"].splitlines()[2:] == ["🟨🟨🟨🟩", "🟨" * 4, "🟩" * 4, "🟦" * 4, "🟪" * 4]


def test_a_wrong_pick_says_if_three_belong_together():
    game = deal("groups", answers=ANSWERS)
    notices = [game.play(pick).view()["scene"]["notice"] for pick in WRONG[:2]]
    assert notices == ["One away", "Not a group"]


def test_four_mistakes_lose_and_the_player_may_go_on():
    game = played(deal("groups", answers=ANSWERS), WRONG[:3])
    assert game.view()["status"] == "playing"
    game = game.play(WRONG[3])
    assert (game.view()["status"], game.view()["answers"]) == ("lost", ANSWERS)
    assert "GEMS" not in str(game.view()["scene"]["offer"])
    game = game.play(":on")
    assert "GEMS" not in str(game.view())
    view = played(game, RIGHT).view()
    assert (view["status"], view["open"], view["result"]["score"]) == ("lost", False, 4)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("cod, ash, elm, oak", "already tried"),
        ("oak, elm, ash", "Pick four words"),
        ("oak, elm, ash, fir, cod", "Pick four words"),
        ("oak, oak, elm, ash", "OAK is there twice"),
        ("oak, elm, ash, yew", "YEW is not on the board"),
        ("oak, elm, ash, ruby", "RUBY is not on the board"),
        ("", "Pick four words"),
    ],
)
def test_a_pick_is_four_words_of_the_board_and_new(move, reason):
    game = played(deal("groups", answers=ANSWERS), [WRONG[0], RIGHT[2]])
    assert reason in refusal(game, move)


def test_the_start_is_the_same_however_the_words_are_grouped():
    regrouped = ["A: COD,ELM,ASH,FIR", "B: OAK,EEL,PIKE,SOLE", *ANSWERS[:1:-1]]
    assert board(deal("groups", answers=ANSWERS)) == board(deal("groups", answers=regrouped))


def test_no_row_of_the_start_is_a_group():
    start = board(deal("groups", answers=ANSWERS))
    rows = [str(Group(str(number), row)) for number, row in enumerate(start)]
    assert not any(set(row) in map(set, start) for row in board(deal("groups", answers=rows)))


def test_anyones_words_may_hold_commas_colons_accents_and_any_script():
    groups = [
        Group('Time: "units"', ["12:30", "1,000", '"Quoted"', "Straße"]),
        Group("Places", ["Paris", "Texas", "Paris, Texas", "Washington, D.C."]),
        Group("Español", ["si", "sí", "año", "café"]),
        Group("كلمات", ["قمر", "猫", "ılık", "Ёж"]),
    ]
    game = deal("groups", answers=list(map(str, groups)))
    typed = [
        '12:30, 1,000, "quoted", strasse',
        "paris, texas, paris, texas, washington, d.c.",
        "SI, SÍ, año, cafe",
        "قمر، 猫، ILIK، ёж",
    ]
    view = played(game, typed).view()
    assert (view["status"], view["result"]["score"]) == ("won", 0)
    assert [Group.parse(each) for each in view["answers"]] == [(a, tuple(b)) for a, b in groups]
    assert played(game, hinted_moves("groups", view["answers"])).view()["status"] == "won"


@pytest.mark.parametrize(
    ("last", "reason"),
    [
        ([], "Give four groups"),
        (["A,B,C,D"], "Give four groups"),
        (["X: A,B,C"], "X needs four words, not 3"),
        (["X: A,B,,D"], "blank"),
        ([": A,B,C,D"], "blank"),
        (["X: A,B,C,oak"], "OAK is there twice"),
        (["Trees: A,B,C,D"], "TREES is there twice"),
        (["X: A,B,C,\x1b[2J"], "can't be shown"),
        ([f"X: A,B,C,{'D' * 500}"], "over 150 characters"),
    ],
)
def test_bad_groups_are_refused_with_the_reason(last, reason):
    with pytest.raises(ZebradoodleError, match=reason):
        deal("groups", answers=[*ANSWERS[:3], *last])


def test_a_hint_names_a_group_and_then_its_words(player):
    game = player.start("groups", answers=ANSWERS)["id"]
    player.guess(game, RIGHT[0])
    assert player.hint(game)["text"] == "Look for this group: FISH"
    assert player.hint(game, 2)["guess"] == "COD, EEL, PIKE, SOLE"


@pytest.mark.slow
def test_a_year_repeats_no_group_and_hints_win_each_day_with_no_mistake():
    year = list(a_year_of("groups"))
    groups = [Group.parse(answer) for answers in year for answer in answers]
    threes = [three for group in groups for three in combinations(sorted(group.words), 3)]
    assert len({group.label for group in groups}) == 4 * 366
    assert len(set(threes)) == len(threes)
    assert all(len(hinted_moves("groups", answers)) == 4 for answers in year)


def test_every_puzzle_has_misleading_words_that_make_no_second_solution():
    text = files("zebradoodle_puzzles").joinpath("_groups/puzzles.txt").read_text("utf-8")
    stock = [block.splitlines() for block in text.split("\n\n")[1:]]
    assert len(stock) >= 366
    for comment, *answers in stock:
        home = {word: n for n, each in enumerate(answers, 1) for word in Group.parse(each).words}
        moves = {(home[word], int(n)) for word, n in re.findall(r"[#,] ([^,]+) (\d)", comment)}
        assert (len(home), bool(moves)) == (16, True), answers
        # Groups keep their size, so a second solution would pass words round a ring of them.
        rings = (ring for size in (2, 3, 4) for ring in permutations(range(1, 5), size))
        assert not any(moves >= set(zip(r, r[1:] + r[:1], strict=True)) for r in rings), answers
