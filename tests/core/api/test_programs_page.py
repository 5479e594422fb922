import re
import runpy
from pathlib import Path

import pytest

from zebradoodle import Player, deal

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


@pytest.mark.slow
def test_the_environment_passes_gymnasiums_check():
    checker = pytest.importorskip("gymnasium.utils.env_checker")
    env = example("gym_env.py")["WordleEnv"]()
    checker.check_env(env, skip_render_check=True)
    env.reset(seed=1)
    answer = env.game.give_up().view()["boards"][0]["answer"]
    seen, reward, ended, *_ = env.step(env.words.index(answer))
    assert (seen[0, :, 1].tolist(), reward, ended) == ([3] * 5, 1.0, True)
