"""What `plugins check` makes of puzzles that are not guessing games."""

import dataclasses
import datetime as dt
import itertools
import time

import pytest

from zebradoodle import Button, Grid, Hint, Line, Meter, Puzzle, Refusal, Result, Scene
from zebradoodle.testing import check_mode, check_plugin

ticks = itertools.count()


@dataclasses.dataclass
class Log:
    moves: list = dataclasses.field(default_factory=list)

    def __radd__(self, total):
        return total


class Count(Puzzle):
    """Reach the target by ones and twos."""

    def deal(self, chance):
        return [str(20 + chance.below(20))]

    def start(self, answers):
        return [int(answers[0])]

    def move(self, state, move):
        if move not in ("1", "2"):
            raise Refusal("Add 1 or 2")
        return [*state, int(move)]

    def scene(self, state):
        return Scene([Meter(sum(state[1:]), "so far", state[0])], buttons=[Button("One", "1")])

    def result(self, state):
        total = sum(state[1:])
        return Result(total == state[0], len(state) - 1) if total >= state[0] else None


class Helped(Count):
    def hint(self, state):
        return Hint("Go slowly", "1")


class Far(Count):
    def deal(self, chance):
        return ["100"]


class OwnChance(Count):
    def deal(self, chance):
        return [str(20 + next(ticks))]


class InPlace(Count):
    def move(self, state, move):
        state[:] = super().move(state, move)
        return state


class Drifts(Count):
    def move(self, state, move):
        return [*super().move(state, move), next(ticks) % 2]


class Trusting(Count):
    def move(self, state, move):
        return [*state, int(move)]


class Undrawable(Helped):
    def scene(self, state):
        return Scene([Grid([Line("AB", ["gold"] * 2)])] if self.result(state) else [])


class Overshoots(Count):
    def hint(self, state):
        return Hint("Hurry", "1" if state[0] - sum(state[1:]) == 2 else "2")


class Endless(Helped):
    def result(self, state):
        return None


class LateBadHint(Count):
    def hint(self, state):
        return Hint("Go on", "1" if len(state) < 15 else "3")


class BareHint(Count):
    def hint(self, state):
        return "1"


class DeadButton(Count):
    def scene(self, state):
        return Scene([], buttons=[Button("Three", "3")])


class Forgets(Count):
    """The scene does not show the list that it changes."""

    def start(self, answers):
        return [int(answers[0]), Log()]

    def move(self, state, move):
        state[1].moves.append(move)
        return super().move(state, move)


class Stopwatch(Count):
    def result(self, state):
        return Result(False, 0) if time.monotonic() < 0 else super().result(state)


class WeekendBonus(Helped):
    def result(self, state):
        result = super().result(state)
        return result and result._replace(best=dt.datetime.now().year)


class NoControls(Count):
    def scene(self, state):
        return Scene([Meter(sum(state[1:]), "so far")])


class Misspelt(Count):
    def giveup(self, state):
        return state


class NoState(Count):
    def hint(self):
        return Hint("Go on", "1")


PROBLEMS = {
    OwnChance: "The daily differs between runs",
    InPlace: "A move changes the old state",
    Forgets: "A move changes the old state",
    Stopwatch: r"depends on the clock: it calls monotonic\(\) in test_checks_of_puzzles.py, line",
    WeekendBonus: r"depends on the clock: it calls now\(\)",
    NoControls: "The scene has no input and no button",
    Drifts: "A game won't resume",
    Trusting: "Fails when played: ValueError",
    Undrawable: "'gold' is not among the mode's marks",
    Overshoots: "Hints don't lead to a win: the game is lost",
    Endless: "Hints don't lead to a win: the game is still going",
    LateBadHint: "A hint offers 3, which is refused .*: Add 1 or 2",
    BareHint: "must return a Hint",
    DeadButton: "The button “Three” offers 3, which is refused",
    Misspelt: "Misspelt.giveup .* did you mean give_up",
    NoState: r"NoState.hint is a rule, so it must take \(self, state\)",
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", PROBLEMS)
def test_a_problem_is_found_and_named(kind):
    with pytest.raises(AssertionError, match=PROBLEMS[kind]):
        check_mode(kind(name="count"))


@pytest.mark.parametrize(("kind", "noted"), [(Helped, False), (Far, True)])
def test_a_sound_puzzle_passes_with_a_note_if_no_game_was_won(capsys, kind, noted):
    check_mode(kind(name="count"))
    assert ("no way to win" in capsys.readouterr().out) == noted


@pytest.mark.slow
@pytest.mark.parametrize("number", ["hash(chance.seed)", "TODAY.day"])
def test_a_deal_that_differs_only_between_processes_is_found(add_plugin, number):
    source = f"""
        from datetime import date
        from zebradoodle import hookimpl
        from {__name__} import Count

        TODAY = date.today()

        class Hashed(Count):
            def deal(self, chance):
                return [str(20 + {number} % 1000)]

        @hookimpl
        def zebradoodle_modes():
            return [Hashed(name="count")]
    """
    with pytest.raises(AssertionError, match="The daily differs between runs"):
        check_plugin(add_plugin("count", source).name)
