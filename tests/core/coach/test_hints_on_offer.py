"""`can_hint` is a promise, and a hint knows only what the rows tell."""

import pytest

from tests.core.coach import games
from tests.support.playing import play
from zebradoodle import Cell, Game, Mode, WordList, ZebradoodleError, score
from zebradoodle.coach import Coach

ANIMALS = {"CAT": "It purrs", "COW": "It moos", "DOG": "It barks", "HEN": "It clucks"}


class Riddle(Game):
    def prompt(self, mode, answers):
        return ANIMALS[answers[0]]


def animals(**fields):
    return Mode(name="animals", budget=6, dictionary=WordList(ANIMALS), **fields)


def assert_no_hint(player, view):
    assert not view["can_hint"]
    with pytest.raises(ZebradoodleError) as raised:
        player.hint(view["id"])
    assert raised.value.code == "cannot_coach"


def test_the_coach_does_not_read_the_answer_off_a_riddle(player, install):
    mode = install(animals(game=Riddle()))
    views = [player.start("animals", answers=[answer]) for answer in ANIMALS]
    first, *others = (player.hint(view["id"], 2) for view in views)
    assert (first["remaining"], others) == ([4], [first] * 3)
    won = play(player, views[0], ["cat"])
    assert player.review(won["id"])["guesses"][0]["before"] == Coach(mode).solve().remaining == 4


def test_nor_off_the_clue_of_a_list(cli, player, tmp_path):
    lines = "".join(f"{word},{clue}\n" for word, clue in ANIMALS.items())
    (tmp_path / "farm.csv").write_text(f"word,clue\n{lines}")
    cli("lists", "add", "farm", tmp_path / "farm.csv", "--clue")
    view = player.start("farm", "practice")
    assert view["prompt"] in ANIMALS.values()
    assert player.hint(view["id"])["text"].startswith("4 answers remain.")


def test_rules_that_could_solve_the_riddle_get_no_coach(player, install):
    class Strict(Riddle):
        def refusal(self, mode, guess, clues):
            return None if ANIMALS[guess] == clues.prompt else "That makes another noise"

    install(animals(game=Strict()))
    assert_no_hint(player, player.start("animals"))


def test_no_hint_is_offered_for_an_answer_of_a_length_that_the_mode_never_deals(player, install):
    install(Mode(name="m", budget=6, dictionary=WordList(ANIMALS, ["horse"])))
    assert_no_hint(player, player.start("m", answers=["horse"]))
    assert player.start("m", answers=["cat"])["can_hint"]


def test_nor_for_given_tiles_that_no_listed_answer_has(player, install):
    install(
        Mode(name="m", budget=6, dictionary=WordList(ANIMALS, ["yak"]), game=games.FirstGiven())
    )
    assert_no_hint(player, player.start("m", answers=["yak"]))
    assert player.hint(player.start("m", answers=["cat"])["id"])["remaining"] == [2]


def test_nor_for_rows_from_before_the_modes_scorer_changed(restart, install):
    install(animals(scorer=lambda guess, answer: score(guess, answer)[::-1], usual_marks=True))
    player = restart()
    view = play(player, player.start("animals", answers=["cat"]), ["cow"])
    assert view["can_hint"]
    games.INSTALLED["animals"] = animals()
    player = restart()
    assert_no_hint(player, player.view(view["id"]))


def test_nor_for_more_pairs_than_the_coach_can_go_through(player, install):
    words = WordList(map(str, range(1000, 6000)))
    install(Mode(name="m", budget=9, dictionary=words, answers_per_board=2))
    assert_no_hint(player, player.start("m", "practice"))


def test_nor_for_a_row_that_only_the_two_answers_together_explain(player, install):
    class Total(games.TwoWords):
        def row(self, mode, guess, answers, clues):
            return [Cell(str(sum(map(ord, "".join(answers))) % 7))]

    install(games.paired().model_copy(update={"game": Total(), "usual_marks": False}))
    assert_no_hint(player, player.start("paired", seed=1))
