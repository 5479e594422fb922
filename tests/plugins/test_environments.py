"""Every mode is an environment for an agent, with nothing more to write."""

import pickle
import re

import pytest

from tests.core.api.test_puzzles import SECRET
from tests.support.packs import install
from zebradoodle import Mode, ZebradoodleError, deal, modes


@pytest.fixture
def every_mode(tmp_path, monkeypatch):
    install(["variants", "spanish", "puzzles", "languages"], tmp_path / "packs", monkeypatch)
    return modes()


def answers(name, **puzzle):
    return deal(name, **puzzle).give_up().view()["answers"]


def rewards(name, answer, *games):
    found = []
    for moves in games:
        game = deal(name, answers=[answer])
        for move in moves.split():
            game = game.play(move)
        found.append(game.reward)
    return found


@pytest.mark.slow
def test_each_mode_pickles_explains_itself_and_splits(every_mode):
    for name, mode in every_mode.items():
        game, other = deal(name, seed=1, split="train"), deal(name, seed=2, split="test")
        assert game.instructions == other.instructions, name
        for each in (game, game.give_up()):
            copy = pickle.loads(pickled := pickle.dumps(each))
            assert (copy, copy.text()) == (each, each.text()), name
            assert len(pickled) < (10_000 if name == "kilordle" else 2000), name
        if isinstance(mode, Mode):
            hidden = game.give_up().view()["answers"]
            assert not set(hidden) & set(re.findall(r"\S+", game.text())), name
            assert not set(hidden) & set(other.give_up().view()["answers"]), name


def test_the_splits_share_no_answer_in_a_mode_that_takes_no_heed_of_them(add_plugin):
    add_plugin(
        "secret",
        SECRET.replace(
            'chance.choice(["OAK", "ELM", "ASH", "FIR", "YEW"])', "str(chance.below(50))"
        ),
    )
    for name in ("wordle", "quordle", "secret"):
        train, test = (
            {word for seed in range(100) for word in answers(name, seed=seed, split=split)}
            for split in ("train", "test")
        )
        assert len(train) > len(test) > 3
        assert not train & test


@pytest.mark.parametrize("puzzle", [{"split": "dev"}, {"split": "test", "answers": ["crane"]}])
def test_a_split_that_makes_no_sense_is_refused(puzzle):
    with pytest.raises(ZebradoodleError, match="train or test"):
        deal("wordle", **puzzle)


def test_the_reward_is_higher_for_better_play():
    lost = "crane sloth bumpy fjord vixen waltz"
    games = "crane", "zebra", "crane zebra", "crane sloth zebra", lost
    assert rewards("wordle", "zebra", *games) == [None, 1, pytest.approx(5 / 6), 0.75, 0]


def test_the_text_is_what_a_player_sees():
    assert deal("wordle", answers=["zebra"]).play("crane").text().splitlines() == [
        "Wordle: Challenge, 5 tiles wide.",
        "CRANE: C absent, R present, A present, N absent, E present.",
        "Keys: A E R present, C N absent.",
        "Guess 2 of 6.",
    ]


def test_a_win_with_the_first_move_has_the_whole_reward(every_mode):
    for name in ("between", "countries", "lineup"):
        hidden = answers(name, seed=1)
        move = ", ".join(hidden[1:7]) if name == "lineup" else hidden[0]
        assert deal(name, seed=1).play(move).reward == 1, name


def test_the_instructions_tell_of_no_tiles_that_the_text_lacks():
    assert "Faint tiles" not in deal("wordle").instructions
