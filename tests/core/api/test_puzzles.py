"""What the engine gives any puzzle, whatever its moves mean."""

import datetime as dt
import json
import shutil
import textwrap

import pytest

from tests.support.playing import exported, imported, play
from zebradoodle import Player, Refusal, ZebradoodleError, deal

# Say the secret word with few mistakes. Once it is said, each MORE takes a mistake away.
SECRET = """
from zebradoodle import *

class Secret(Puzzle):
    def deal(self, chance):
        return [chance.choice(["OAK", "ELM", "ASH", "FIR", "YEW"])]

    def start(self, answers):
        return answers[0], ()

    def move(self, state, move):
        if move == "NO":
            raise Refusal("Not that")
        return state[0], (*state[1], move)

    def result(self, state):
        word, said = state
        if word in said:
            return Result(True, said.index(word) + said.count("MORE"), 0, open="STOP" not in said)
        return Result(False, 3) if len(said) == 3 else None

    def scene(self, state):
        ending = Ending(f"It was {state[0]}.", [Text(state[0])]) if self.result(state) else None
        return Scene([Text(f"Said: {len(state[1])}")], ending=ending)

@hookimpl
def zebradoodle_modes():
    return [Secret(name="secret", unit="mistakes", undo=True)]
"""


@pytest.fixture
def secret(add_plugin):
    return add_plugin("secret", SECRET)


def changed(add_plugin, folder, old, new):
    """Install another version of the plugin."""
    assert old in SECRET
    shutil.rmtree(folder)
    return add_plugin("secret", SECRET.replace(old, new))


def texts(view):
    return [part["text"] for part in view["scene"]["parts"]]


def todays_word(clock):
    return deal("secret", date=clock().date()).give_up().view()["answers"][0]


def test_a_view_has_the_fields_of_every_mode_and_no_answer_while_open(secret):
    view = deal("secret", answers=["OAK"]).play(" elm ").view()
    assert (view["status"], view["open"], view["guesses"]) == ("playing", True, ["ELM"])
    assert (view["result"], view["answers"], view["share"]) == (None, None, None)
    assert (texts(view), view["can_hint"]) == (["Said: 1"], False)
    assert "OAK" not in json.dumps(view)


def test_a_seed_and_a_date_deal_the_same_puzzle_for_good(secret):
    def word(**puzzle):
        return deal("secret", **puzzle).give_up().view()["answers"][0]

    assert [word(seed=seed) for seed in range(4)] == ["ELM", "ASH", "ASH", "YEW"]
    assert word(date=dt.date(2026, 3, 2)) == "ELM"


def test_a_refusal_has_its_reason_and_a_code(secret):
    with pytest.raises(Refusal, match="Not that") as raised:
        deal("secret").play("no")
    assert raised.value.code == "against_the_rules"


@pytest.mark.parametrize("text", ["", "a\x1b[2Jb", "x" * 2000])
def test_a_move_that_could_not_be_saved_or_shown_is_refused(secret, text):
    with pytest.raises(Refusal):
        deal("secret").play(text)


def test_undo_takes_back_one_move_and_no_result(secret):
    start = deal("secret", answers=["OAK"])
    after = start.play("elm")
    assert after.view()["scene"]["buttons"] == [{"label": "Undo", "move": ":undo"}]
    assert after.play("ash").play(":UNDO") == after
    for game in (start, after.play("oak")):
        with pytest.raises(Refusal, match="no move to take back"):
            game.play(":undo")
    with pytest.raises(Refusal):
        deal("wordle", seed=1).play("crane").play(":undo")


def test_a_won_game_may_stay_open_and_is_never_lost_again(secret):
    game = deal("secret", answers=["OAK"]).play("oak").play("more")
    view = game.view()
    assert (view["status"], view["open"], view["answers"]) == ("won", True, None)
    assert view["result"] == {"score": 1, "unit": "mistakes", "best": 0}
    for closed in (game.play("stop"), game.give_up()):
        view = closed.view()
        assert (view["status"], view["open"], view["answers"]) == ("won", False, ["OAK"])
        with pytest.raises(Refusal, match="over"):
            closed.play("more")


@pytest.mark.parametrize("name", ["secret", "wordle", "quordle", "absurdle", "xordle"])
def test_a_finished_views_answers_deal_its_puzzle_again(secret, packs, name):
    first = deal(name, seed=5).give_up().view()
    again = deal(name, answers=first["answers"]).give_up().view()
    assert (again["scene"], again["answers"]) == (first["scene"], first["answers"])


def test_a_daily_resumes_and_a_win_with_a_score_of_0_counts(secret, restart, clock):
    player = restart()
    play(player, player.start("secret"), ["pine"])
    player = restart()
    view = player.start("secret")
    assert (view["guesses"], texts(view)) == (["PINE"], ["Said: 1"])
    view = play(player, view, [":undo", todays_word(clock)])
    assert view["share"] == "Zebradoodle Secret 426 0"
    stats = player.stats("secret")
    assert (stats["won"], stats["current_streak"], stats["distribution"]) == (1, 1, {"0": 1})


def test_moves_after_the_result_leave_a_daily_a_daily(secret, player, clock):
    view = play(player, player.start("secret"), [todays_word(clock)])
    clock.advance(days=3)
    assert player.guess(view["id"], "more")["kind"] == "daily"


def test_a_challenge_deals_its_answers(secret, player):
    view = player.start(challenge=player.challenge("secret", "PINE"))
    assert player.guess(view["id"], "pine")["status"] == "won"


def test_history_outlives_its_plugin_and_moves_to_another_computer(secret, restart, tmp_path):
    player = restart()
    view = play(player, player.start("secret"), ["a", "b", "c"])
    shutil.rmtree(secret)
    imported(exported(), tmp_path / "other")
    for later in (restart(), Player(home=tmp_path / "other")):
        assert later.view(view["id"]) == view
        assert later.stats("secret")["played"] == 1


def test_a_finished_game_keeps_its_scene_when_the_rules_change(secret, add_plugin, restart):
    player = restart()
    view = play(player, player.start("secret"), ["a", "b", "c"])
    changed(add_plugin, secret, "len(said) == 3", "len(said) == 5")
    assert restart().view(view["id"]) == view


def test_a_game_in_hand_goes_on_without_a_move_that_is_now_refused(secret, add_plugin, restart):
    player = restart()
    view = play(player, player.start("secret"), ["a", "b"])
    changed(add_plugin, secret, 'move == "NO"', 'move == "A"')
    assert restart().guess(view["id"], "c")["guesses"] == ["B", "C"]


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("[Text('a')]", "must return a Scene"),
        ("Scene(['a'])", "Scene.parts must be list"),
        ("Scene([Grid([Line('AB', ['odd', 'odd'])])])", "'odd' is not among the mode's marks"),
        ("Scene([Grid([Line('AB', ['correct'])])])", "a mark for each tile"),
        ("Scene([], Typing(Alphabet(['AB'])))", "needs Boards"),
    ],
)
def test_a_bad_scene_names_the_mode_and_is_not_saved(add_plugin, player, slip, cause):
    start = "    def scene(self, state):\n"
    fault = textwrap.indent(f"if state[1]:\n    return {slip}\n", " " * 8)
    add_plugin("secret", SECRET.replace(start, start + fault))
    view = player.start("secret")
    with pytest.raises(ZebradoodleError, match=f"The mode secret failed: .*{cause}"):
        player.guess(view["id"], "pine")
    assert player.view(view["id"])["guesses"] == []


def test_a_scenes_text_stays_text(add_plugin):
    add_plugin("secret", SECRET.replace("Said: ", "\\x1b[2J"))
    assert texts(deal("secret").view()) == ["\ufffd[2J0"]


def test_an_import_refuses_a_scene_that_a_terminal_would_obey(secret, player, cli, tmp_path):
    play(player, player.start("secret"), ["pine"])
    export = json.dumps(exported()).replace("Said: ", "\\u001b[2J")
    result = cli("import", "-", input=export, home=tmp_path / "other")
    assert (result.exit_code, "can't be shown" in result.output) == (1, True)


def test_a_mode_with_no_hints_says_so(secret, player):
    with pytest.raises(ZebradoodleError, match="Secret has no hints"):
        player.hint(player.start("secret")["id"])
    assert player.start("secret")["hints"] == 0
