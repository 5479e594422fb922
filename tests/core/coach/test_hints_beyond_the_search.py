"""Hints for a slow scorer, another goal, a vast dictionary and very many boards."""

import time
import zlib

import pytest

from tests.core.coach import games
from tests.support.playing import play
from zebradoodle import Mark, Mode, ZebradoodleError, deal, modes, score
from zebradoodle.coach import Coach, bench


def following_hints(player, name, **start):
    view = player.start(name, **start)
    while view["open"]:
        assert view["can_hint"]
        view = play(player, view, [player.hint(view["id"], 2)["guess"]])
    return view


@pytest.fixture
def slow(install, monkeypatch):
    """A mode whose scorer has no shortcut, and moves the clock on by 20 ms at each call."""
    calls, clock = [], time.perf_counter
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + len(calls) / 50)

    def scorer(guess, answer):
        calls.append(guess)
        turn = 0 if guess == answer else zlib.crc32(answer.encode()) % 5
        return (score(guess, answer) * 2)[turn : turn + 5]

    words, marks = games.some_words(3), [Mark.CORRECT, Mark.PRESENT, games.EARLIER, Mark.ABSENT]
    return install(Mode(name="slow", budget=9, dictionary=words, scorer=scorer, marks=marks)), calls


def test_a_costly_scorer_gets_the_best_guess_so_far_within_the_budget(player, slow):
    mode, calls = slow
    view, shares = player.start("slow", answers=[mode.dictionary.answers[7]]), []
    for count in ("answers remain", "At least"):
        calls.clear()
        hint = player.hint(view["id"], 2, progress=shares.append)
        assert len(calls) < 420
        assert count in hint["text"]
        assert hint["text"].endswith("ran out of time, so this is its best so far.")
        view = play(player, view, [hint["guess"]])
    assert shares[:3] == [0.05, 0.1, 0.15]


def test_asking_again_goes_on_counting(player, slow):
    mode, _ = slow
    answer, guess = mode.dictionary.answers[7:9]
    view = play(player, player.start("slow", answers=[answer]), [guess])
    fitting = [w for w in mode.dictionary.answers if mode.row(guess, w) == mode.row(guess, answer)]
    counts = [player.hint(view["id"], 1)["remaining"][0] for _ in range(4)]
    assert counts == sorted(counts)
    assert counts[-1] == len(fitting)


def test_other_questions_give_up_on_a_costly_scorer(slow):
    with pytest.raises(ZebradoodleError, match="its rules take too long"):
        Coach(slow[0]).solve()


@pytest.mark.slow
def test_where_more_is_better_the_hints_put_off_the_answer(player, packs):
    view = following_hints(player, "antiwordle", answers=["crane"])
    assert len(view["guesses"]) >= 7
    assert not view["can_hint"]


@pytest.mark.slow
def test_very_many_boards_are_covered_in_few_guesses(packs):
    mode = modes()["kilordle"].model_copy(update={"boards": 70})
    result = bench([mode], games=1)["kilordle"]
    assert (result.won, result.total < 30) == (1, True)
    assert deal("kilordle", seed=1).view()["can_hint"]


@pytest.mark.slow
def test_answers_too_many_to_list_are_found(player, packs):
    answers = deal("maxi-nerdle", seed=1).give_up().view()["answers"]
    view = following_hints(player, "maxi-nerdle", answers=answers, difficulty="ultra")
    assert view["status"] == "won"
