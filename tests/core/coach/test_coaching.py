"""Hints and reviews, as the front ends get them."""

import gc
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.playing import answers_of, play
from zebradoodle import ZebradoodleError
from zebradoodle._coach.advice import Adviser
from zebradoodle._service import Service
from zebradoodle.coach import Coach

MODES = """
    from zebradoodle import Board, Game, Mark, Mode, WordList, hookimpl, score

    FAMILY = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]

    class Liar(Game):
        def play(self, mode, answers, guesses):
            lie = (Mark.PRESENT,) * 5
            return [Board(answer, [lie for _ in guesses]) for answer in answers]

    def fragile(guess, answer):
        return score(guess, answer) if answer == "HATCH" else 1 / 0

    @hookimpl
    def zebradoodle_modes():
        words = WordList(FAMILY, ["clamp", "natch"], suggestions=["clamp"])
        usual = {"boards": 1, "budget": 6, "dictionary": words}
        return [
            Mode(name="family", **usual),
            Mode(name="liar", game=Liar(), **usual),
            Mode(name="fragile", scorer=fragile, **usual),
        ]
"""


@pytest.fixture(autouse=True)
def _modes(add_plugin):
    add_plugin("family", MODES)


def start(service, mode, *answers, **options):
    return service.games.start(mode, "custom", answers=answers, **options)


def full_hint(service, view):
    service.coach.hint(view["id"])
    return service.coach.hint(view["id"])


def test_a_hint_counts_first_and_then_offers_a_guess_afresh_each_turn(service):
    view = play(service, start(service, "family", "hatch"), ["watch"])
    hints = [service.coach.hint(view["id"]) for _ in range(3)]
    text = "6 likely answers remain. 1 other word fits too."
    assert hints[0] == {"step": 1, "remaining": [6], "guess": None, "text": text}
    assert (hints[1]["step"], hints[1]["guess"]) == (2, "CLAMP")
    assert hints[2] == hints[1]
    play(service, view, ["clamp"])
    assert service.coach.hint(view["id"])["step"] == 1
    assert "hint" in play(service, view, ["hatch"])["share"].lower()


def test_asking_for_the_first_step_again_never_gives_the_guess(service):
    view = start(service, "family", "hatch")
    assert [service.coach.hint(view["id"], 1)["guess"] for _ in range(3)] == [None] * 3
    assert service.games.view(view["id"])["hints"] == 1
    assert service.coach.hint(view["id"], 2)["guess"] == "CLAMP"
    assert service.coach.hint(view["id"], 1)["guess"] is None


def test_twelve_first_hints_at_once_share_one_opener_search(service, monkeypatch):
    searches, find = [], Adviser._find_openers
    monkeypatch.setattr(Adviser, "_find_openers", lambda *a: searches.append(a) or find(*a))
    coach, views = service.coach, [start(service, "family", "hatch") for _ in range(12)]
    with ThreadPoolExecutor(12) as threads:
        hints = list(threads.map(lambda view: coach.hint(view["id"], 2), views))
    assert ({hint["guess"] for hint in hints}, len(searches)) == ({"CLAMP"}, 1)


@pytest.mark.slow
def test_only_the_last_few_hinted_lists_keep_their_tables(service):
    for number in range(9):
        service.lists.add(f"week{number}", b"cat\ndog\nemu")
        service.coach.hint(service.games.start(f"week{number}")["id"])
    gc.collect()
    warm = [it.mode.name for it in gc.get_objects() if isinstance(it, Adviser)]
    assert sorted(name for name in warm if "week" in name) == [f"week{n}" for n in range(3, 9)]


def test_the_library_opens_the_save_only_for_a_list(service, home):
    assert Coach("family").solve().remaining == 7
    assert not home.exists()
    service.lists.add("week", b"cat\ndog\nemu")
    assert Coach("week").solve().remaining == 3


def test_a_hint_keeps_to_hard_mode(service):
    view = play(service, start(service, "family", "hatch", difficulty="hard"), ["watch"])
    assert service.player.read(view["id"], full_hint(service, view)["guess"])["error"] is None


def test_a_hint_never_offers_a_chosen_answer_that_is_not_an_everyday_word(service):
    view = play(service, start(service, "family", "natch"), ["watch", "clamp", "batch", "hatch"])
    hint = full_hint(service, view)
    assert hint["guess"] is None
    assert hint["text"] == "1 rarer word remains. The coach has no word to offer."


def test_hints_are_for_open_games_and_reviews_for_finished_ones(service):
    view = start(service, "family", "hatch")
    with pytest.raises(ZebradoodleError, match="once it is over"):
        service.coach.review(view["id"])
    service.games.give_up(view["id"])
    with pytest.raises(ZebradoodleError, match="This game is over"):
        service.coach.hint(view["id"])
    assert service.coach.review(view["id"])["summary"] == "There is no guess to grade."


def test_a_review_names_the_guess_with_most_to_gain(service):
    view = play(service, start(service, "family", "hatch"), ["watch", "clamp", "hatch"])
    review = json.loads(json.dumps(service.coach.review(view["id"])))
    assert [row["after"] for row in review["guesses"]] == [6, 2, 0]
    assert review["summary"].endswith("CLAMP in place of WATCH.")


def test_a_game_whose_marks_lie_is_not_coached_or_marked_as_hinted(service):
    view = start(service, "liar", "hatch")
    assert (view["can_hint"], start(service, "family", "hatch")["can_hint"]) == (False, True)
    with pytest.raises(ZebradoodleError, match="can't be coached"):
        service.coach.hint(view["id"])
    assert service.games.view(view["id"])["hints"] == 0
    with pytest.raises(ZebradoodleError, match="can't be coached"):
        Coach("liar").solve()


def test_a_scorer_that_raises_on_the_coachs_words_has_not_failed_the_player(service):
    view = play(service, start(service, "fragile", "hatch"), ["watch"])
    with pytest.raises(ZebradoodleError, match="Fragile can't be coached: the coach could not try"):
        service.coach.hint(view["id"])
    assert play(service, view, ["hatch"])["hints"] == 0


@pytest.mark.parametrize("damage", ["", "{", '["NATCH"]', "[[]]", "7"])
def test_a_damaged_opener_cache_changes_nothing(service, home, clock, damage):
    view = start(service, "family", "hatch")
    hint = full_hint(service, view)
    (cached,) = (home / "cache").iterdir()
    cached.write_text(damage)
    assert Service(home, clock).coach.hint(view["id"]) == hint
    assert json.loads(cached.read_text())[0] == hint["guess"]


def test_a_cache_that_cannot_be_written_changes_nothing(service, home):
    view = start(service, "family", "hatch")
    (home / "cache").write_text("in the way")
    assert full_hint(service, view)["guess"] == "CLAMP"


def test_asking_whether_a_mode_can_be_coached_does_not_load_numpy():
    code = (
        "import sys, zebradoodle.coach;"
        "print(zebradoodle.deal('wordle').view()['can_hint'], 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == [
        "True",
        "False",
    ]


@pytest.mark.usefixtures("packs")
class TestOtherKindsOfGame:
    def test_a_hint_does_not_depend_on_locked_boards(self, service):
        others = ["mummy", "fuzzy", "vivid"], ["slate", "sleet", "stale"]
        views = [start(service, "sequence", "glint", *rest) for rest in others]
        first, second = (full_hint(service, play(service, view, ["salet"])) for view in views)
        assert first == second
        assert first["remaining"][1:] == [None] * 3

    def test_a_review_says_when_a_board_began(self, service):
        answers = ["glint", "mummy", "fuzzy", "vivid"]
        view = play(service, start(service, "sequence", *answers), answers)
        notes = [row["notes"] for row in service.coach.review(view["id"])["guesses"]]
        assert notes == [[], *([f"Board {n} began with this guess."] for n in (2, 3, 4))]

    def test_boards_out_of_view_may_be_left_blank_when_solving(self):
        solution = Coach("sequence").solve(["salet:BBYBG,,,"])
        assert solution.boards[1:] == (None,) * 3
        assert "GLINT" in solution.boards[0].words

    def test_preset_guesses_are_not_graded(self, service):
        view = service.games.start("rescue")
        view = play(service, view, answers_of(service, view))
        skills = [row["skill"] for row in service.coach.review(view["id"])["guesses"]]
        assert [skill is None for skill in skills] == [True] * 2 + [False] * 4

    @pytest.mark.parametrize("mode", ["sequence", "absurdle", "mini-nerdle", "nerdle"])
    def test_following_the_hints_wins_with_full_skill(self, service, mode):
        view = service.games.start(mode)
        while view["status"] == "playing":
            view = play(service, view, [full_hint(service, view)["guess"]])
        review = service.coach.review(view["id"])
        assert (view["status"], review["skill"]) == ("won", 100)
        assert (review["luck"] is None) == (mode == "absurdle")


def test_a_list_with_no_hints_is_not_solved_either(cli, service, tmp_path):
    (tmp_path / "week.txt").write_text("cat\ndog\nemu")
    cli("lists", "add", "week", tmp_path / "week.txt", "--no-hints")
    with pytest.raises(ZebradoodleError, match="Hints are turned off"):
        service.coach.solve("week", [], "normal")
    with pytest.raises(ZebradoodleError, match="Hints are turned off"):
        service.coach.review_played("week", ["cat"], ["dog"])
