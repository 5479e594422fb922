"""A puzzle with no `chosen` of its own takes answers as people type them, or refuses them."""

import pytest

from zebradoodle import Puzzle, Refusal, Result, Scene, Text, TextBox, deal

CAPITALS = {"Peru": "Lima", "Côte d'Ivoire": "Yamoussoukro", "Sierra Leone": "Freetown"}
CAPITALS |= {f"Land {number}": "Town" for number in range(500)}


class Capitals(Puzzle):
    completions: tuple[str, ...] = ()

    def deal(self, chance):
        return [chance.choice(sorted(CAPITALS))]

    def start(self, answers):
        return answers[0], None

    def move(self, state, move):
        return state[0], move

    def result(self, state):
        return Result(True, 1) if state[1] == state[0].upper() else None

    def scene(self, state):
        return Scene([Text(CAPITALS[state[0]])], TextBox(completions=self.completions))


class Shouting(Capitals):
    """It would start from any answer, but only one in capitals can be won."""

    def deal(self, chance):
        return [chance.choice(["OAK", "ELM"])]

    def result(self, state):
        return Result(True, 1) if state[1] == state[0] else None

    def scene(self, state):
        return Scene([], TextBox())


@pytest.mark.parametrize(
    ("mode", "typed"),
    [
        (Capitals(name="quiz"), "peru"),
        (Capitals(name="quiz"), "PERU"),
        (Capitals(name="quiz"), "sierra leone"),
        (Capitals(name="quiz", completions=list(CAPITALS)), "côte d'ivoire"),
        (Shouting(name="quiz"), "ash"),
    ],
)
def test_answers_in_another_case_make_a_game_that_can_be_won(add_modes, player, mode, typed):
    add_modes(mode)
    for how in ({"challenge": player.challenge("quiz", typed)}, {"answers": [typed]}):
        assert player.guess(player.start("quiz", **how)["id"], typed)["status"] == "won"
    assert deal(mode, answers=[typed]).play(typed).status == "won"


def test_answers_that_make_no_puzzle_are_refused_with_an_example(add_modes, player):
    add_modes(mode := Capitals(name="quiz"))
    for make in (
        lambda: player.challenge("quiz", ["Narnia"]),
        lambda: player.start("quiz", answers=["Narnia"]),
        lambda: deal(mode, answers=["Narnia"]),
    ):
        with pytest.raises(Refusal, match=r"puzzle of “Narnia”. Give answers like “Land \d+”"):
            make()
