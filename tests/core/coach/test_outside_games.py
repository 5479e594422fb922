"""Games whose answer may be off our list: challenges, and games played elsewhere."""

import pytest

from tests.core.coach.games import row
from tests.support.playing import play
from zebradoodle import Mode, WordList
from zebradoodle.coach import Coach

DELVE = ["trace:BBBBG", "sling:BYBBB", "belle:BGGBG"]


@pytest.fixture(scope="module")
def wordle():
    return Coach("wordle")


def offered(solution):
    return [suggestion.guess for suggestion in solution.suggestions]


def weighted(budget=6, **weights):
    words = WordList(["batch"], ["hatch", "latch", "match", "natch"], weights=weights)
    return Coach(Mode(name="m", boards=1, budget=budget, dictionary=words))


def challenge(player, mode, answer, guesses=()):
    return play(player, player.start(mode, answers=[answer]), guesses)


def test_a_rare_word_that_fits_is_offered(wordle):
    assert offered(wordle.solve(["trace:YBYYY", "cheat:YBYGG"])) == ["ECLAT"]
    assert offered(wordle.solve([*DELVE, "delve:BGGBG"]))[0] == "MELEE"


def test_the_last_listed_answer_is_only_likely(wordle):
    solution = wordle.solve(DELVE)
    (board,) = solution.boards
    assert (solution.remaining, board.words, board.others[0]) == (1, ("DELVE",), "MELEE")
    assert board.text.startswith("1 likely answer remains.")
    assert "DELVE is likeliest, and MELEE" in board.text
    assert 0.5 < solution.suggestions[0].chance < 1


def test_the_likeliest_word_is_played_first():
    coach = weighted(budget=2, batch=5, hatch=2, latch=90, match=3)
    assert offered(coach.solve(["watch:BGGGG"])) == ["LATCH", "BATCH", "MATCH", "HATCH", "NATCH"]


def test_a_last_resort_waits_for_likelier_words_and_a_slur_is_never_named():
    coach, rows = weighted(batch=9, hatch=-5, latch=0, match=0), ["watch:BGGGG"]
    first = coach.solve(rows)
    assert {*offered(first), *first.boards[0].others} == {"BATCH", "NATCH"}
    assert offered(coach.solve([*rows, "batch:BGGGG"]))[0] == "HATCH"
    last = coach.solve([*rows, "batch:BGGGG", "hatch:BGGGG", "natch:BGGGG"])
    assert (last.remaining, last.boards[0].words, offered(last)) == (2, (), [])


def test_a_daily_stays_exact(player):
    view = player.start("wordle")
    assert player.hint(view["id"])["text"].startswith("2,311 answers remain.")


@pytest.mark.slow
def test_a_review_agrees_with_the_hints_of_a_challenge(player):
    view, hints = challenge(player, "wordle", "cakes", ["trace"]), []
    while view["status"] == "playing":
        hints.append(player.hint(view["id"], 2))
        view = play(player, view, [hints[-1]["guess"]])
    review = player.review(view["id"])
    assert [[row["before"]] for row in review["guesses"][1:]] == [h["remaining"] for h in hints]
    assert (review["skill"], review["coach_guesses"]) == (100, view["guesses"])
    assert "Most to gain" not in review["summary"]
    assert "1 answer remains" not in str(hints)


def test_the_last_hint_could_win(player):
    guesses = ["trace", "salon", "dumpy", "games", "names"]
    view = challenge(player, "wordle", "james", guesses)
    assert player.hint(view["id"], 2)["guess"][1:] == "AMES"


@pytest.mark.slow
def test_an_equation_that_is_on_no_list_is_spelt_out(player):
    view = challenge(player, "nerdle", "10+2=6*2", ["48-32=16", "12+35=47"])
    hint = player.hint(view["id"], 2)
    assert hint["text"].startswith("No listed answer fits, but at least 5 other guesses do. Try")
    review = player.review(play(player, view, ["10+2=6*2"])["id"])
    assert "10+2=6*2" in review["guesses"][1]["words"]
    assert review["coach_won"]


def test_giving_up_is_not_praised(player):
    view = player.start("quordle", "practice")
    view = play(player, view, [player.hint(view["id"], 2)["guess"]])
    summary = player.review(player.give_up(view["id"])["id"])["summary"]
    assert summary.endswith("as good as the coach's. You gave up with 8 guesses left.")


@pytest.mark.slow
def test_most_to_gain_is_the_turn_with_the_least_skill_even_if_it_won(wordle):
    review = wordle.review(["refer"], ["crane", "reset", "refer"])
    least = min(review.grades, key=lambda grade: grade.skill)
    assert least.guess == "REFER"
    assert review.summary.endswith(f"{least.coach} in place of REFER, though that was right.")


@pytest.mark.slow
def test_a_review_takes_a_line_or_two_for_each_guess(wordle):
    grades = wordle.review(["refer"], ["crane", "reset", "refer"]).grades
    assert [grade.left for grade in grades] == [
        "111 likely answers remain.",
        "4 likely answers remain. They are REBEL, REFER, REPEL and REVEL.",
        "Solved.",
    ]
    assert max(len(grade.why) for grade in grades) < 76


@pytest.mark.parametrize(
    "typed",
    [
        ["watch clamp hatch"],
        ["watch clamp, hatch"],
        ["watch clamp\nhatch"],
        ["watch", "clamp hatch"],
    ],
)
def test_a_space_separates_guesses(family, typed):
    grades = Coach(family()).review(["hatch"], typed).grades
    assert [grade.guess for grade in grades] == ["WATCH", "CLAMP", "HATCH"]


@pytest.fixture(scope="module")
def nerdle():
    return Coach("nerdle")


class TestThePublishedNerdle:
    def test_an_answer_with_a_fraction_on_the_way_is_a_candidate(self, nerdle):
        solution = nerdle.solve([row(guess, "3/2*8=12") for guess in ("48-32=16", "3*8/2=12")])
        assert solution.boards[0].words == ("3/2*8=12",)
        assert offered(solution) == ["3/2*8=12"]

    @pytest.mark.slow
    def test_it_has_276_more_answers_and_they_can_be_played(self, nerdle):
        review = nerdle.review(["3/2*8=12"], ["9 / 2 * 4 = 18, 48-32=16 3/2*8=12"])
        assert review.grades[0].before == 17_447 + 276
        assert [grade.guess for grade in review.grades] == ["9/2*4=18", "48-32=16", "3/2*8=12"]
        assert "word list" not in str(review)

    def test_our_own_game_keeps_its_rules(self, player):
        view = player.start("nerdle")
        assert player.hint(view["id"])["remaining"] == [17_447]
        assert player.guess(view["id"], "3/2*8=12")["error"] == "3/2 is not a whole number"


def test_a_review_says_what_a_guess_ignored_and_what_we_do_not_list(wordle):
    review = wordle.review(["glint"], ["adieu", "tarse", "glint"])
    assert review.grades[1].notes == (
        "TARSE is not in our word list.",
        "This guess ignored a clue. 3rd letter must be I.",
    )
    assert "bits" not in str(review)
