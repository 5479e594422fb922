"""The coach's fast forms of the rules, held equal to the rules themselves."""

from collections import Counter
from math import log2

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.coach import games
from tests.support.modes import allows
from zebradoodle import Mode, WordList, score
from zebradoodle._coach import splits
from zebradoodle._coach.legality import stay_legal
from zebradoodle._coach.shortcuts import fastest_table
from zebradoodle._coach.table import ScorerTable, UsualTable, pattern_of


@st.composite
def word_lists(draw, widths=(1, 2, 5, 6, 8, 11, 20)):
    width = draw(st.sampled_from(widths))
    symbols = draw(st.sampled_from(["AB", "ABC", "ABCDEFG", "1+=Ñ語𝔸"]))
    return draw(st.lists(st.text(symbols, min_size=width, max_size=width), min_size=2, max_size=7))


@given(word_lists(), st.data())
def test_the_table_agrees_with_the_scorer(words, data):
    subsets = st.sets(st.sampled_from(range(len(words))), min_size=1).map(sorted)
    answers, guesses = data.draw(subsets), data.draw(subsets)
    expected = [[pattern_of(score(words[g], words[a])) for g in guesses] for a in answers]
    assert UsualTable(words).patterns(np.array(answers), np.array(guesses)).tolist() == expected


@given(word_lists())
def test_a_guess_need_not_be_in_the_table(words):
    guess, *answers = words
    column = UsualTable(answers).column(guess, np.arange(len(answers)))
    assert column.tolist() == [pattern_of(score(guess, answer)) for answer in answers]


@given(word_lists(widths=(2, 3, 5)), st.sampled_from(["normal", "hard", "ultra"]))
def test_legal_guesses_are_those_that_the_rules_accept(words, difficulty):
    guess, answer = words[:2]
    if guess == answer:
        return
    mode = Mode(name="m", boards=1, budget=6, dictionary=WordList(words))
    row = score(guess, answer)
    legal = stay_legal(UsualTable(words), difficulty, np.arange(len(words)), guess, pattern_of(row))
    assert legal.tolist() == [allows(mode, difficulty, guess, answer, word) for word in words]


@pytest.mark.parametrize("shape", [(1, 9), (5, 3), (5, 300), (48, 400), (49, 400), (700, 400)])
def test_groups_are_measured_alike_for_few_candidates_and_for_many(shape):
    patterns = (np.random.default_rng(0).random(shape) ** 3 * 243).astype(np.uint8)
    groups = [Counter(column).values() for column in patterns.T.tolist()]
    bits = [sum(n / shape[0] * log2(shape[0] / n) for n in sizes) for sizes in groups]
    assert splits.count_groups(patterns).tolist() == list(map(len, groups))
    assert splits.largest_group(patterns).tolist() == list(map(max, groups))
    assert splits.information(patterns).tolist() == pytest.approx(bits, abs=1e-4)


@pytest.mark.parametrize("shape", [(1, 9), (30, 300), (200, 900)])
def test_the_first_of_each_group_is_weighed_alike_for_few_and_for_many(shape):
    chance = np.random.default_rng(0)
    patterns = (chance.random(shape) ** 3 * 243).astype(np.uint8)
    weights = chance.random(shape[0]).astype(np.float32)
    firsts = [weights[np.unique(column, return_index=True)[1]].sum() for column in patterns.T]
    assert splits.group_leaders(patterns, weights).tolist() == pytest.approx(firsts, rel=1e-4)


@pytest.mark.parametrize("mode", [games.codes("1234"), games.ordered()], ids=["pegs", "order"])
def test_a_shortcut_groups_words_as_its_scorer_does_with_few_calls(mode):
    words, calls = list(mode.dictionary.answers), []
    exact = ScorerTable(words, lambda *pair: calls.append(pair) or mode.row(*pair))
    everything = np.arange(len(words))
    table = fastest_table(exact, str)
    patterns = table.patterns(everything, everything)
    assert len(calls) < len(words) ** 2 / 10
    for guess in range(0, len(words), 9):
        fast, slow = patterns[:, guess].tolist(), exact.column(words[guess], everything).tolist()
        assert len(set(fast)) == len(set(slow)) == len(set(zip(fast, slow, strict=True)))
        assert [word for word in everything if fast[word] == table.win] == [guess]


def test_the_table_shows_that_mastermind_has_five_openers():
    mode = games.codes()
    words = list(mode.dictionary.answers)
    patterns = fastest_table(ScorerTable(words, mode.row), str).patterns(*[np.arange(1296)] * 2)
    unlike = [words[column] for column in splits.unlike_columns(patterns, patterns)]
    assert unlike == ["1111", "1112", "1122", "1123", "1234"]
