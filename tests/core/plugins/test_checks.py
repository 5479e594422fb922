import itertools
import os
import random
from pathlib import Path

import pytest

import zebradoodle_modes
from zebradoodle import Alphabet, Board, Game, Mark, Mode, WordList, score
from zebradoodle.testing import check_mode, check_plugin

BIRDS = ["robin", "crane", "heron", "goose", "raven", "finch", "stork"]
chance = random.Random(1)


class Fussy(WordList):
    def refusal(self, guess):
        return "No geese" if guess == "GOOSE" else None


class OneShot:
    alphabet = Alphabet.of(BIRDS)
    answers = iter(BIRDS)
    refusal = Fussy.refusal


class Speechless(WordList):
    def define(self, word):
        return {}[word]


class Opens(Game):
    def __init__(self, choose):
        self.choose = choose

    def opening(self, mode, answers, spare):
        return self.choose(answers, spare)


class Shut(Game):
    def play(self, mode, answers, guesses):
        return [Board(answer, locked=True) for answer in answers]


class Remembers(Game):
    """Scores only the latest guess, and keeps the earlier rows itself."""

    rows = ()

    def play(self, mode, answers, guesses):
        self.rows = [*self.rows, score(guesses[-1], answers[0])] if guesses else []
        return [Board(answers[0], self.rows)]


def flickering(guess, answer):
    noise = tuple(chance.choices([Mark.ABSENT, Mark.PRESENT], k=len(guess)))
    return score(guess, answer) if guess == answer else noise


def mode(**fields):
    return Mode(
        **{"name": "birds", "boards": 1, "budget": 6, "dictionary": WordList(BIRDS)} | fields
    )


rota = itertools.cycle(BIRDS)
PROBLEMS = {
    "An answer is not a legal guess: “GOOSE” (No geese)": mode(dictionary=Fussy(BIRDS)),
    "A listed guess is refused: “GOOSE”": mode(dictionary=Fussy(["robin"], ["goose"])),
    "A word must have 1 to 20 symbols": mode(dictionary=WordList(["a" * 21])),
    "A symbol has no key: “ñ” in ñANDU": mode(
        dictionary=WordList(["ñandu"], alphabet=Alphabet.of(BIRDS))
    ),
    "Too few answers for 8 boards, only 7 of length 5: CRANE, FINCH, GOOSE, and 4 more": mode(
        boards=8, budget=13
    ),
    "only 1 of length 3: OWL": mode(boards=2, dictionary=WordList([*BIRDS, "owl"])),
    "Too few answers for 1 board: there are none": mode(dictionary=WordList([])),
    "answers must be a list of strings": mode(dictionary=OneShot()),
    "FileNotFoundError": mode(dictionary=WordList(Path("no-such-file.txt"))),
    "KeyError: 'CRANE' (test_checks.py, line ": mode(dictionary=Speechless(BIRDS)),
    "The budget of 3 cannot win: that takes 4 guesses": mode(boards=4, budget=3),
    "The budget of 1 cannot win: that takes 2 guesses": mode(
        budget=1, game=Opens(lambda _, spare: [next(spare)])
    ),
    "The opening guesses win the game": mode(game=Opens(lambda answers, _: answers)),
    "StopIteration": mode(
        dictionary=WordList([*zebradoodle_modes.english(5).answers[:99], "owl"]),
        game=Opens(lambda _, spare: [next(spare)]),
    ),
    "does not solve its own board": mode(scorer=lambda guess, _: (Mark.PRESENT,) * len(guess)),
    "a row must have 5 marks": mode(scorer=lambda *_: (Mark.ABSENT,)),
    "every unsolved board stays locked": mode(game=Shut()),
    "The daily differs between runs": mode(game=Opens(lambda *_: [next(rota)])),
    "A game won't resume": mode(scorer=flickering),
    "keeps state": mode(game=Remembers()),
}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_problem_is_found_and_named(problem):
    with pytest.raises(AssertionError, match=r"^birds: [^\n]*$") as failure:
        check_mode(PROBLEMS[problem])
    assert problem in str(failure.value)


def test_a_budget_with_no_guess_to_spare_passes():
    assert check_mode(mode(boards=7, budget=7)) is None


@pytest.mark.slow
def test_the_built_in_modes_pass(service):
    assert dict(service.plugins.check("zebradoodle")) == {m.name: [] for m in service.modes.all()}


@pytest.mark.slow
def test_what_differs_only_between_processes_is_found(service, add_mode):
    many = "import random; WORDS = [str(number) for number in range(100, 1000)]"
    add_mode("sampled", many, dictionary="WordList(random.sample(WORDS, 50))")
    add_mode("set-order", many, dictionary="WordList(list(set(WORDS))[:50])")
    salted = """
        def salted(guess, answer):
            noise = [[Mark.ABSENT, Mark.PRESENT][hash(guess[:n + 1]) % 2] for n in range(5)]
            return score(guess, answer) if guess == answer else noise
    """
    add_mode("salted", salted, scorer="salted")
    add_mode("homesick", f"import os; assert os.getpid() == {os.getpid()}, 'not here'")
    add_mode("sound", "print('noise', end='')")
    problems = {name: [f.split(":")[0] for f in found] for name, found in service.plugins.check()}
    assert problems == {
        "sampled": ["The daily differs between runs"],
        "set-order": ["The daily differs between runs"],
        "salted": ["A game won't resume", "The legend would lie"],
        "homesick": ["Fails in a new process"],
        "sound": [],
    }


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("\n\n1 / 0", r"Does not load: ZeroDivisionError: .* \(plugin_\d+.py, line 3\)"),
        (
            "import zebradoodle\n@zebradoodle.hookimpl\ndef zebradoodle_modes(): return []",
            "no modes",
        ),
    ],
)
def test_a_plugin_that_gives_nothing_to_check_fails(add_plugin, monkeypatch, source, problem):
    monkeypatch.setenv("ZEBRADOODLE_NO_PLUGINS", "1")
    with pytest.raises(AssertionError, match=problem):
        check_plugin(add_plugin("birds", source).name)


def test_a_built_in_name_fails_the_check_before_the_plugin_is_installed(add_mode):
    with pytest.raises(AssertionError, match="taken by a built-in mode"):
        check_plugin(add_mode("wordle").name)


@pytest.mark.parametrize(("check", "wrong"), [(check_plugin, mode()), (check_mode, "birds")])
def test_each_check_says_what_it_takes(check, wrong):
    with pytest.raises(TypeError, match="takes a"):
        check(wrong)
