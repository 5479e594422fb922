"""The real program, end to end."""

import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.playing import answers_of, wrong_guesses
from tests.support.terminal import DOWN, END, ENTER, ESCAPE, SIZES, ctrl
from zebradoodle import Player

termios = pytest.importorskip("termios", reason="needs a pty")

BIRDS = """
from zebradoodle import Mode, WordList, hookimpl

@hookimpl
def zebradoodle_modes():
    words = WordList(answers=["robin", "heron"], guesses=["raven"])
    return [Mode(name="birds", boards=2, budget=7, dictionary=words)]
"""
RUN = "import runpy; runpy.run_module('zebradoodle', run_name='__main__')"
WATCHED = f"""
import sys
try:
    {RUN}
finally:
    print("loaded:", [name for name in ("flask", "numpy", "pluggy") if name in sys.modules])
"""
WITH_A_BUG = f"import zebradoodle; zebradoodle.Player.read = lambda *_: 1 / 0; {RUN}"


@pytest.fixture
def player(home):
    """On the real clock, as the child processes are."""
    return Player(home=home)


def assert_restored(app):
    modes = {"1049": "l", "1000": "l", "1003": "l", "1006": "l", "2004": "l", "25": "h", "7": "h"}
    assert {mode: app.written.rpartition(f"\x1b[?{mode}")[2][0] for mode in modes} == modes
    flags = termios.tcgetattr(app.child.child_fd)[3]
    assert flags & termios.ECHO
    assert flags & termios.ICANON


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "size"), [("nerdle", SIZES[1]), ("sedecordle", SIZES[0])])
def test_a_mode_is_won_and_lost_and_both_results_stay_on_screen(spawn, player, mode, size):
    player.settings(motion="off")
    past, practice = (
        player.start(mode, date="2025-03-14"),
        player.start(mode, "practice"),
    )
    app = spawn("play", mode, "--date", "2025-03-14", size=size, program=("-c", WATCHED))
    app.wait_for("give up")
    app.guess(*answers_of(player, past))
    app.wait_for("You won")
    app.send("p")
    app.wait_for("give up")
    app.guess(*wrong_guesses(player, practice))
    app.wait_for("Play on")
    app.send(ctrl("g"))
    app.wait_for("You lost")
    app.send("q")
    status, left = app.finish()
    won, lost = (player.view(view["id"]) for view in (past, practice))
    assert (status, won["status"], lost["status"]) == (0, "won", "lost")
    assert left == f"{won['share']}\n\n{lost['share']}\nloaded: ['pluggy']\n"
    assert_restored(app)


@pytest.mark.slow
def test_a_plugins_mode_is_found_on_home_and_played(spawn, add_plugin, player):
    add_plugin("birds", BIRDS)
    player.settings(motion="off")
    app = spawn()
    app.wait_for("Birds")
    app.send(END + ENTER)
    app.guess("raven", "robin", "heron")
    app.wait_for("You won in 3 guesses")
    app.send(ESCAPE)
    app.wait_for("won 3/7")


@pytest.mark.slow
def test_a_killed_game_resumes_and_keeps_up_with_the_browser_and_the_window(spawn, player):
    view = player.start("quordle", "practice")
    *played, elsewhere = wrong_guesses(player, view)[:4]
    app = spawn()
    app.wait_for("Quordle")
    app.send(DOWN + "p")
    app.guess(*played)
    app.wait_for("3/9")
    app.child.kill(signal.SIGKILL)

    app = spawn("play", "quordle", "--practice", NO_COLOR="1")
    app.wait_for("3/9")
    app.send("jaz")
    app.resize(30, 10)
    app.wait_for("too small")
    app.resize(80, 24)
    player.guess(view["id"], elsewhere)
    app.wait_for("4/9")
    app.wait_for("JAZ")
    assert "8;2;" not in app.written


@pytest.mark.slow
@pytest.mark.parametrize("way_out", [ctrl("c"), signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored_on_every_way_out(spawn, way_out):
    app = spawn("play", "wordle")
    app.wait_for("give up")
    app.send(way_out) if isinstance(way_out, str) else app.child.kill(way_out)
    assert app.finish() == (0, "")
    assert_restored(app)


@pytest.mark.slow
def test_a_guess_that_waits_for_a_locked_save_says_so(spawn, home):
    app = spawn("play", "wordle", "--answers", "crane")
    app.wait_for("give up")
    with closing(sqlite3.connect(home / "zebradoodle.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        app.guess("moist")
        app.wait_for("Still working")
    app.wait_for("1/6")
    assert "Still working" not in app.text


@pytest.mark.slow
def test_closing_the_window_leaves_no_traceback(spawn, tmp_path):
    errors = tmp_path / "errors"
    to_file = f"import os; os.dup2(os.open({str(errors)!r}, os.O_WRONLY | os.O_CREAT), 2)"
    app = spawn("play", "wordle", program=("-c", f"{to_file}; {RUN}"))
    app.wait_for("give up")
    app.child.ptyproc.fileobj.close()
    app.child.wait()
    assert errors.read_text() == ""


@pytest.mark.slow
def test_even_a_bug_restores_the_terminal_before_it_is_reported(spawn):
    app = spawn("play", "wordle", program=("-c", WITH_A_BUG))
    app.wait_for("give up")
    app.send("a")
    status, left = app.finish()
    assert status == 1
    assert "ZeroDivisionError" in left
    assert_restored(app)
