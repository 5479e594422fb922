import re
import runpy
from pathlib import Path

import pytest

from tests.core.api.test_puzzles import SECRET
from tests.support.packs import install
from zebradoodle import Player, deal, modes

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "programs.md").read_text(encoding="utf-8")


def example(name):
    assert f"(examples/{name})" in PAGE
    return runpy.run_path(str(DOCS / "examples" / name))


def test_the_first_example_runs_and_the_solver_wins():
    names = {}
    for source in re.findall(r"```python\n(.*?)```", PAGE, re.S):
        exec(source, names)
    game = deal("wordle", answers=["zebra"])
    while game.status == "playing":
        game = game.play(names["guess"](game.view()))
    assert game.status == "won"


def test_the_bot_keeps_a_game_for_each_person_through_a_restart(home):
    make = example("chat_bot.py")["Bot"]
    bot = make(home)
    assert re.fullmatch("Wordle\nSOARE [🟩🟨⬛]{5}\nYour guess\\?", bot.reply("ana", "soare"))
    assert bot.reply("ben", "/play quordle") == "Quordle\nYour guess?"
    assert bot.reply("ben", "soare").count("SOARE") == 4
    assert "no mode called" in bot.reply("ben", "/play chess")
    assert make(home).reply("ana", "soare") == "Already guessed SOARE"
    assert Player(home=home).start("wordle")["guesses"] == []
    assert bot.reply("ana", "/streak") == "0"


def test_the_bot_declines_a_puzzle_that_it_cannot_draw(home, add_plugin):
    add_plugin("secret", SECRET)
    bot = example("chat_bot.py")["Bot"](home)
    assert bot.reply("ana", "/play secret") == "I can draw only guessing games."
    assert bot.reply("ana", "soare").startswith("Wordle")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["wordle", "waffle", "hive"])
def test_the_environment_passes_gymnasiums_check(mode, tmp_path, monkeypatch):
    checker = pytest.importorskip("gymnasium.utils.env_checker")
    install(["puzzles"], tmp_path / "packs", monkeypatch)
    env = example("gym_env.py")["PuzzleEnv"](mode, refusal_cost=0.25)
    checker.check_env(env, skip_render_check=True)
    env.reset(seed=1)
    assert env.step("?")[1:3] == (-0.25, False)
    assert [env.step("?")[3] for _ in range(19)] == [False] * 18 + [True]
    if mode == "wordle":
        assert env.step(env.game.give_up().view()["answers"][0])[1:3] == (1, True)


@pytest.mark.slow
def test_the_script_prints_a_reward_for_every_mode(tmp_path, monkeypatch, capsys):
    install(["puzzles"], tmp_path / "packs", monkeypatch)
    example("every_mode.py")
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert [row[0] for row in rows] == list(modes())
    assert all(0 <= float(row[-1]) <= 1 for row in rows)
