"""The real program, end to end."""

import signal

import pytest

from tests.support.playing import answers_of, wrong_guesses
from tests.support.terminal import DOWN, END, ENTER, ESCAPE, SIZES, ctrl
from zebradoodle._service import Service

termios = pytest.importorskip("termios", reason="needs a pty")

BIRDS = """
from zebradoodle import Mode, WordList, hookimpl

@hookimpl
def zebradoodle_modes():
    words = WordList(answers=["robin", "heron"], guesses=["raven"])
    return [Mode(name="birds", boards=2, budget=7, dictionary=words)]
"""
WATCHED = """
import sys
from zebradoodle_cli import _main
try:
    _main()
finally:
    print("loaded:", [name for name in ("flask", "numpy", "pluggy") if name in sys.modules])
"""
WITH_A_BUG = """
from zebradoodle_cli._screens.play.open_game import OpenGame
OpenGame.type = lambda self, char: 1 / 0
from zebradoodle_cli import _main
_main()
"""


@pytest.fixture
def service(home):
    """On the real clock, as the child processes are."""
    return Service(home)


def assert_restored(app):
    modes = {"1049": "l", "1000": "l", "1003": "l", "1006": "l", "2004": "l", "25": "h", "7": "h"}
    assert {mode: app.written.rpartition(f"\x1b[?{mode}")[2][0] for mode in modes} == modes
    flags = termios.tcgetattr(app.child.child_fd)[3]
    assert flags & termios.ECHO
    assert flags & termios.ICANON


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "size"), [("nerdle", SIZES[1]), ("sedecordle", SIZES[0])])
def test_a_mode_is_won_and_lost_and_both_results_stay_on_screen(spawn, service, mode, size):
    service.settings.change({"motion": "off"})
    past, practice = (
        service.games.start(mode, date="2025-03-14"),
        service.games.start(mode, "practice"),
    )
    app = spawn("play", mode, "--date", "2025-03-14", size=size, program=("-c", WATCHED))
    app.wait_for("give up")
    app.guess(*answers_of(service, past))
    app.wait_for("You won")
    app.send("p")
    app.wait_for("give up")
    app.guess(*wrong_guesses(service, practice))
    app.wait_for("You lost")
    app.send("q")
    status, left = app.finish()
    won, lost = (service.games.view(view["id"]) for view in (past, practice))
    assert (status, won["status"], lost["status"]) == (0, "won", "lost")
    assert left == f"{won['share']}\n\n{lost['share']}\nloaded: ['pluggy']\n"
    assert_restored(app)


@pytest.mark.slow
def test_a_plugins_mode_is_found_on_home_and_played(spawn, add_plugin, service):
    add_plugin("birds", BIRDS)
    service.settings.change({"motion": "off"})
    app = spawn()
    app.wait_for("Birds")
    app.send(END + ENTER)
    app.guess("raven", "robin", "heron")
    app.wait_for("You won in 3 guesses")
    app.send(ESCAPE)
    app.wait_for("won 3/7")


@pytest.mark.slow
def test_a_killed_game_resumes_and_keeps_up_with_the_browser_and_the_window(spawn, service):
    view = service.games.start("quordle", "practice")
    *played, elsewhere = wrong_guesses(service, view)[:4]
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
    service.games.guess(view["id"], elsewhere)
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
def test_closing_the_window_leaves_no_traceback(spawn, tmp_path):
    errors = tmp_path / "errors"
    to_file = f"import os; os.dup2(os.open({str(errors)!r}, os.O_WRONLY | os.O_CREAT), 2)"
    app = spawn(
        "play", "wordle", program=("-c", f"{to_file}; from zebradoodle_cli import _main; _main()")
    )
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
