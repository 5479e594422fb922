import pytest

from zebradoodle import Mode, WordList, ZebradoodleError
from zebradoodle.coach import Coach


def test_every_answer_is_played_once(family):
    calls = []
    result = Coach(family()).bench(opener="clamp", progress=lambda *call: calls.append(call))
    assert (result.games, result.won, result.opener) == (7, 7, "CLAMP")
    assert result.distribution == {2: 5, 3: 1, 4: 1}
    assert (result.total, result.mean, result.worst) == (17, 2.4286, 4)
    assert calls == [(played, 7) for played in range(8)]


def test_hard_mode_can_lose_to_a_family(family):
    result = Coach(family(budget=3)).bench(opener="watch", difficulty="ultra")
    assert (result.games, result.won, result.total) == (7, 3, 18)


def test_the_opener_that_it_finds_beats_one_that_it_is_given(some_english):
    coach = Coach(Mode(name="m", boards=1, budget=6, dictionary=some_english))
    found = coach.bench()
    assert found.won == len(some_english.answers)
    assert found.total < coach.bench(opener=some_english.answers[0]).total
    assert found.total == coach.bench(opener=found.opener).total


@pytest.mark.parametrize("difficulty", ["normal", "hard", "ultra"])
def test_seeded_games_on_several_boards_are_won_and_repeatable(some_english, difficulty):
    mode = Mode(name="m", boards=4, budget=9, dictionary=some_english)
    result = Coach(mode).bench(games=25, difficulty=difficulty)
    assert (result.games, result.won) == (25, 25)
    assert result.mean < 6.5
    assert result == Coach(mode).bench(games=25, difficulty=difficulty)


def test_answers_of_several_lengths_and_scripts_are_all_played():
    words = WordList(["кот", "кит", "слон", "stork", "a" * 20, "b" * 21])
    coach = Coach(Mode(name="m", boards=1, budget=None, dictionary=words))
    assert (coach.bench().won, coach.bench().total) == (5, 6)
    assert coach.bench(opener="кит").games == 2


def test_a_list_that_can_only_be_tried_in_turn_is_played_to_the_end():
    words = WordList([chr(0x4E00 + number) for number in range(30)])
    result = Coach(Mode(name="m", boards=1, budget=None, dictionary=words)).bench()
    assert (result.won, result.total) == (30, sum(range(31)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opener": "zzzzz"}, "can't be the opener: ZZZZZ is not in the word list"),
        ({"opener": "cat"}, "no puzzles of length 3"),
        ({"games": 0}, "1 or more"),
        ({"difficulty": "easy"}, "normal, hard or ultra"),
    ],
)
def test_bad_options_are_refused(family, options, message):
    with pytest.raises(ZebradoodleError, match=message):
        Coach(family()).bench(**options)
