"""Games in which one answer can be written in several ways."""

import datetime as dt

import pytest

from zebradoodle import Player, Refusal, deal, modes

pytestmark = pytest.mark.usefixtures("packs")


@pytest.mark.parametrize(
    ("name", "other"),
    [("aluminum", "aluminium"), ("iron", "Eisen"), ("étain", "estaño"), ("plomb", "blei")],
)
def test_an_element_costs_one_guess_whatever_it_is_called(name, other):
    game = deal("elements", answers=["neon"]).play(name)
    with pytest.raises(Refusal, match="already guessed"):
        game.play(other)


@pytest.mark.parametrize("name", ["mercury", "Quecksilber", "mercure", "mercurio"])
def test_an_element_wins_by_any_of_its_names(name):
    view = deal("elements", answers=["mercury"]).play(name).view()
    assert (view["status"], view["guesses"]) == ("won", [name.upper()])


def test_each_element_is_dealt_counted_and_offered_once():
    player = Player()
    view = player.start("elements", answers=["iron"])
    assert len(player.keyboard(view["id"])["completions"]) == 118
    assert player.hint(view["id"])["text"].startswith("118 answers remain.")
    assert len(modes()["elements"].dictionary.answers) == 118


@pytest.mark.parametrize(
    ("answer", "guess", "status"),
    [
        ("4*1²+48=52", "48+4*1²=52", "won"),
        ("4*1²+48=52", "48+1²*4=52", "won"),
        ("(4+5)*3=27", "3*(5+4)=27", "won"),
        ("13-82+73=4", "73+13-82=4", "won"),
        ("24/2*9=108", "9/2*24=108", "won"),
        ("4*1²+48=52", "1*2²+48=52", "playing"),
        ("4*1²+48=52", "52=4*1²+48", "playing"),
        ("13-82+73=4", "13-72+63=4", "playing"),
        ("12+34+5=51", "14+32+5=51", "playing"),
        ("4*1²+48=52", "3/2*80=120", "playing"),
    ],
)
def test_maxi_nerdle_takes_fractions_on_the_way_and_the_answer_in_any_order(answer, guess, status):
    assert deal("maxi-nerdle", answers=[answer]).play(guess).status == status


@pytest.mark.parametrize(
    ("name", "answer"), [("maxi-nerdle", "4*1²+48=52"), ("elements", "ASTATINE")]
)
def test_the_dailies_are_those_of_release_2(name, answer):
    view = deal(name, date=dt.date(2026, 12, 29)).give_up().view()
    assert view["boards"][0]["answer"] == answer
