"""A guess's regret is what brute force says that it is."""

import json
import pickle
from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.coach import games
from zebradoodle import Mode, WordList, ZebradoodleError, score
from zebradoodle.coach import Coach


def totals(mode, answers):
    """For each first guess, the fewest guesses in which all of `answers` can be found."""

    @cache
    def after(guess, left):
        groups = defaultdict(list)
        for answer in set(left) - {guess}:
            groups[tuple(mode.scorer(guess, answer))].append(answer)
        return len(left) + sum(least(frozenset(group)) for group in groups.values())

    def tells(guess, left):
        return guess in left or len({tuple(mode.scorer(guess, answer)) for answer in left}) > 1

    @cache
    def least(left):
        return min(after(guess, left) for guess in mode.dictionary.guesses if tells(guess, left))

    return {guess: after(guess, frozenset(answers)) for guess in mode.dictionary.guesses}


words = st.tuples(*map(st.sampled_from, ["ABCDEFG", "AB", "ABC"])).map("".join)
lists = st.builds(
    WordList,
    st.lists(words, min_size=3, max_size=12, unique=True),
    st.lists(st.text("ABCDEFG", min_size=3, max_size=3), max_size=4),
)


@pytest.mark.slow
@settings(max_examples=25)
@given(lists, st.sampled_from([score, games.pegs]))
def test_every_first_guess_has_the_regret_that_brute_force_gives(dictionary, scorer):
    columns = [] if scorer is score else ["Right", "Moved"]
    mode = Mode(name="m", budget=None, dictionary=dictionary, scorer=scorer, columns=columns)
    coach, costs = Coach(mode), totals(mode, dictionary.answers)
    for guess, total in costs.items():
        regret = coach.regret([], guess)
        expected = (total - min(costs.values())) / len(dictionary.answers)
        assert (regret, regret.exact) == (pytest.approx(expected), True)


def test_rows_leave_only_the_answers_that_fit(family):
    mode = family(budget=None)
    coach, costs = Coach(mode), totals(mode, set(mode.dictionary.answers) - {"WATCH"})
    for guess in costs.keys() - {"WATCH"}:
        expected = (costs[guess] - min(costs.values())) / 6
        assert coach.regret(["watch:BGGGG"], guess.lower()) == pytest.approx(expected)


def test_it_is_a_float_that_says_whether_it_is_exact(family):
    regret = Coach(family()).regret([], "watch")
    assert (json.dumps(regret), f"{regret}") == (str(3 / 7),) * 2
    assert repr(pickle.loads(pickle.dumps(regret))) == f"Regret({3 / 7}, exact=True)"


def test_a_loss_counts_as_another_guess(family):
    coach = Coach(family(budget=2))
    assert coach.regret(["watch:BGGGG"], "hatch") == 0
    assert coach.regret(["watch:BGGGG"], "clamp") == pytest.approx(1 / 6)


def test_best_play_keeps_to_the_difficulty(family):
    assert Coach(family()).regret(["watch:BGGGG"], "hatch") > 0
    assert Coach(family()).regret(["watch:BGGGG"], "hatch", difficulty="ultra") == 0


def test_where_the_search_proves_nothing_it_says_so(some_english):
    coach = Coach(Mode(name="m", boards=2, budget=9, dictionary=some_english))
    rows = [games.row("CRANE", *some_english.answers[40:42])]
    best = coach.solve(rows).suggestions[0].guess
    poor = min(some_english.guesses, key=lambda word: len(set(word)))
    assert coach.regret(rows, best) < coach.regret(rows, poor) <= 1
    assert not coach.regret(rows, poor).exact


@pytest.mark.slow
def test_an_openers_regret_is_the_difference_between_two_benchmarks(some_english):
    coach, word = Coach(Mode(name="m", budget=6, dictionary=some_english)), some_english.answers[0]
    extra = coach.bench(opener=word).total - coach.bench().total
    assert coach.regret([], word) == pytest.approx(extra / len(some_english.answers))


def test_a_review_gives_each_turn_the_same_figure_in_a_line(family):
    coach = Coach(family())
    first, second, *_ = coach.review(["hatch"], ["watch", "clamp", "batch", "hatch"]).grades
    assert first.regret == coach.regret([], "watch")
    assert first.why == "This cost 0.43 guesses on average. The coach would play CLAMP."
    assert second.regret == coach.regret(["watch:BGGGG"], "clamp") == 0
    assert second.why == "No guess was better. The coach would play this too."


@pytest.mark.parametrize(
    ("rows", "guess", "difficulty", "message"),
    [
        ([], "zzzzz", "normal", "ZZZZZ is not in the word list"),
        ([], "", "normal", "can't be played"),
        (["watch:BGGGG"], "watch", "normal", "Already"),
        (["watch:BGGGG"], "clamp", "hard", "2nd letter must be A"),
        (["watch:GGGGG"], "hatch", "normal", "over"),
        (["watch:YYYYY"], "hatch", "normal", "impossible"),
    ],
)
def test_a_guess_that_could_not_be_played_has_no_regret(family, rows, guess, difficulty, message):
    with pytest.raises(ZebradoodleError, match=message):
        Coach(family()).regret(rows, guess, difficulty=difficulty)
