"""Whatever a mode's rules, the coach is right, or says that it can't help."""

import pytest

from tests.core.coach import games
from zebradoodle import Alphabet, Game, Mode, WordList, ZebradoodleError, deal, score
from zebradoodle._coach.coach import ModeCoach
from zebradoodle._coach.notation import written
from zebradoodle._rules import engine
from zebradoodle._rules.dealing import puzzle_of, seeded_puzzle
from zebradoodle.coach import Coach

KINDS = {
    "pegs": lambda: games.codes("1234"),
    "own marks": games.ordered,
    "lies": games.lying,
    "two answers": games.paired,
    "given tiles": games.headed,
    "refusals": games.chained,
    "cells": games.planets,
    "long tiles": games.digraphs,
}
each_kind = pytest.mark.parametrize("kind", KINDS)


def following_hints(coach, seed, difficulty="normal"):
    """Each position of a game in which every hint is played."""
    position = deal(coach.mode, seed=seed, difficulty=difficulty)._position
    while position.status == "playing":
        yield position
        guess = coach.offer(position, off_list=False).guess
        assert engine.refusal(coach.mode, position, guess) is None
        position = engine.play(coach.mode, position, guess)
    yield position


@each_kind
@pytest.mark.parametrize("difficulty", ["normal", "hard", "ultra"])
def test_following_the_hints_wins_with_full_skill(kind, difficulty):
    coach = ModeCoach(KINDS[kind]())
    *turns, end = following_hints(coach, 1, difficulty)
    review = coach.review(end, off_list=False)
    assert (end.status, review.skill, review.coach_guesses) == ("won", 100, end.guesses)
    hinted = [coach.candidates(turn, off_list=False)[0].remaining for turn in turns]
    assert hinted == [grade.before for grade in review.grades if grade.skill is not None]


@each_kind
def test_typed_rows_get_the_count_that_a_hint_does(kind):
    mode = KINDS[kind]()
    coach = ModeCoach(mode, exact=True)
    position = list(following_hints(coach, 2))[-2]
    rows = [f"{guess}:{written(mode, row)}" for guess, row in position.clues(position.boards[0])]
    assert rows
    hinted = coach.candidates(position, off_list=False)[0]
    assert coach.solve(rows, "normal").remaining == hinted.remaining > 0


def test_every_pair_that_could_be_dealt_and_gives_the_rows_is_counted():
    mode = games.paired(30)
    position = engine.begin(mode, seeded_puzzle(mode, "1"))
    clues, words = position.clues(position.boards[0]), mode.dictionary.answers
    pairs = [(a, b) for a in words for b in words if a < b and set(a).isdisjoint(b)]
    fitting = sum(mode.game.fits(mode, pair, clues) for pair in pairs)
    assert ModeCoach(mode).candidates(position, off_list=False)[0].remaining == fitting


def test_a_lie_rules_out_no_word_that_could_have_told_it():
    mode = games.lying()
    position = engine.play(mode, engine.begin(mode, seeded_puzzle(mode, "1")), "ABOUT")
    (row,) = position.boards[0].rows
    off_by_one = [
        word
        for word in mode.dictionary.answers
        if sum(a != b for a, b in zip(score("ABOUT", word), row, strict=True)) == 1
    ]
    assert ModeCoach(mode).candidates(position, off_list=False)[0].remaining == len(off_by_one)


def test_a_prompt_and_given_tiles_are_clues():
    class Ending(games.FirstGiven):
        def prompt(self, mode, answers):
            return f"It ends in {answers[0][-1]}"

    words = WordList(["cat", "cot", "cap", "bat"])
    mode = Mode(name="m", boards=1, budget=6, dictionary=words, game=Ending())
    position = engine.begin(mode, puzzle_of(mode, ("CAT",)))
    assert ModeCoach(mode).candidates(position, off_list=False)[0].words == ("CAT", "COT")


@pytest.mark.parametrize("marks", ["1/2", "12", "1,2", "1 2", "G1Y2"])
def test_cells_are_typed_by_their_texts(marks):
    found = Coach(games.codes("1234")).solve([f"1123:{marks}"]).boards[0]
    assert all(games.pegs("1123", word) == games.pegs("1123", "1234") for word in found.words)
    assert "1234" in found.words


def test_cells_are_typed_by_their_marks_and_a_wrong_row_gets_examples():
    coach = Coach(games.planets())
    assert coach.solve(["venus:EG"]).boards[0].words == ("MERCURY",)
    with pytest.raises(ZebradoodleError, match=r"gives VENUS that row\. Write it like .*EG"):
        coach.solve(["venus:BBBBB"])


def test_marks_of_a_modes_own_are_typed_by_letter_or_sign():
    coach = Coach(games.ordered())
    assert coach.solve(["motor:elegl"]) == coach.solve(["motor:<><G>"])
    with pytest.raises(ZebradoodleError, match="use G for correct, E for earlier, L for later"):
        coach.solve(["motor:BBBBB"])


def test_an_exception_that_a_trial_misses_is_still_counted_truly():
    def nearly_pegs(guess, answer):
        return games.pegs(guess, "4444" if (guess, answer) == ("1123", "3211") else answer)

    found = Coach(games.codes("1234", scorer=nearly_pegs)).solve(["1123:0/0"])
    assert found.boards[0].words == ("3211", "4444")


@pytest.mark.slow
def test_a_game_of_codes_is_played_as_well_as_with_no_shortcut(monkeypatch):
    total = Coach(games.codes("123", 5)).bench().total
    monkeypatch.setattr("zebradoodle._coach.lexicon.fastest_table", lambda exact, split: exact)
    assert total <= Coach(games.codes("123", 5)).bench(opener="11223").total


class Numbers:
    alphabet, size = Alphabet(["0123456789"]), 10**9

    def answer(self, number):
        return f"{number:09}"

    def refusal(self, guess):
        return None


class Mined(Game):
    def outcome(self, mode, boards, guesses):
        return "lost" if "COT" in guesses else None


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"dictionary": Numbers()}, "too many answers"),
        ({"more_is_better": True}, "only how to find answers in few guesses"),
        ({"game": Mined()}, "only how to find answers in few guesses"),
        ({"boards": 100}, "too many boards"),
        ({"answers_per_board": 3}, "too many answers together"),
    ],
)
def test_a_game_beyond_the_coach_is_declined(fields, reason):
    usual = {"name": "m", "boards": 1, "budget": 6, "dictionary": WordList(["cat", "cot"])}
    with pytest.raises(ZebradoodleError, match=reason) as raised:
        Coach(Mode(**usual | fields)).solve()
    assert raised.value.code == "cannot_coach"
