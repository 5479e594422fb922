"""The standard streams and the log, in real processes."""

import codecs
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

COMMAND = [sys.executable, "-m", "zebradoodle"]
WITH_A_BUG = """
import runpy, zebradoodle
zebradoodle.Player.modes = lambda _: 1 / 0
runpy.run_module("zebradoodle", run_name="__main__")
"""
LOGGING_EACH_FRAME = """
import logging, prompt_toolkit.renderer as renderer, runpy
render = renderer.Renderer.render
def logged(*args, **kwargs):
    render(*args, **kwargs)
    logging.getLogger("zebradoodle").debug("Drew a frame")
renderer.Renderer.render = logged
runpy.run_module("zebradoodle", run_name="__main__")
"""


def run(*arguments, input=b"", command=COMMAND):
    done = subprocess.run([*command, *arguments], input=input, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_pipes_are_unicode_with_or_without_a_mark(add_plugin, encoding):
    add_plugin(
        "tildes",
        """
        from zebradoodle import Alphabet, Mode, WordList, hookimpl
        @hookimpl
        def zebradoodle_modes():
            words = WordList(["señor"], alphabet=Alphabet(["SEÑOR"]))
            return [Mode(name="tildes", boards=1, budget=6, dictionary=words)]
        """,
    )
    _, out, _ = run("play", "tildes", input=codecs.encode("señor\r\n", encoding))
    assert "SEÑOR" in out
    assert "🟩" * 5 in out


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["export -", "--help", "play wordle --json"])
def test_output_that_cannot_be_written_is_one_line(arguments):
    with Path("/dev/full").open("wb") as full:
        command = [*COMMAND, *arguments.split()]
        done = subprocess.run(command, input=b"", stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr == b"Error: Can't write the output: No space left on device\n"


def test_a_bug_is_short_until_debug_is_asked_for():
    command = [sys.executable, "-c", WITH_A_BUG]
    status, _, said = run("modes", "--json", command=command)
    assert (status, len(said.splitlines())) == (1, 2)
    assert "ZeroDivisionError" in said
    assert "--debug" in said
    status, _, said = run("--debug", "modes", "--json", command=command)
    assert status == 1
    assert "Traceback" in said


def test_debug_shows_a_plugins_traceback_and_leaves_json_alone(add_plugin):
    add_plugin("broken", "def set_up(): raise ValueError('no words')\nset_up()")
    assert "Traceback" not in run("modes", "--json")[2]
    _, out, said = run("--debug", "modes", "--json")
    assert "in set_up" in said
    assert "wordle" in [mode["name"] for mode in json.loads(out)]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_the_log_waits_until_the_full_screen_is_left():
    import pexpect

    arguments = ["-c", LOGGING_EACH_FRAME, "--debug"]
    child = pexpect.spawn(COMMAND[0], arguments, env=os.environ | {"TERM": "xterm-256color"})
    child.expect_exact("\x1b[?1049h")
    child.expect("Wordle")
    drawn = child.before
    child.sendcontrol("c")
    child.expect_exact("\x1b[?1049l")
    assert b"DEBUG" not in drawn + child.before
    assert b"Drew a frame" in child.read()
    assert child.wait() == 0


@pytest.mark.parametrize("text", ["birds", "my birds", "Ann's", "a&b", "(a) b\\", "a;b=c"])
def test_the_systems_shell_understands_a_command_that_is_suggested(cli, tmp_path, text):
    folder = tmp_path / text / "birds"
    folder.parent.mkdir()
    told = cli("plugins", "new", folder).stdout
    (argument,) = re.findall(r"zebradoodle plugins check (.*)", told)
    command = f'"{sys.executable}" -S -c "import sys; print(sys.argv[1:])" {argument}'
    assert subprocess.check_output(command, shell=True, text=True).strip() == repr([str(folder)])
