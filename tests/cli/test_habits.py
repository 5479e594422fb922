"""What any command-line program is expected to do, in real processes."""

import os
import subprocess
import sys
from importlib.metadata import version

import pexpect
import pytest

COMMAND = [sys.executable, "-m", "zebradoodle"]


def run(*arguments, input="", **variables):
    environment = os.environ | variables
    return subprocess.run(
        [*COMMAND, *arguments],
        input=input,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment,
    )


def test_version_and_help(cli):
    assert run("--version").stdout == f"zebradoodle {version('zebradoodle')}\n"
    assert "zebradoodle play wordle" in cli("--help").stdout


def test_the_shell_completes_mode_names():
    asked = {"COMP_WORDS": "zebradoodle play q", "COMP_CWORD": "2"}
    assert run(_ZEBRADOODLE_COMPLETE="bash_complete", **asked).stdout == "plain,quordle\n"


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*COMMAND, "stats"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


def test_a_terminal_that_cannot_show_emoji_still_plays():
    result = run("play", "wordle", "--answers", "crane", input="crane", PYTHONIOENCODING="cp1252")
    assert result.returncode == 0, result.stderr
    assert "You won in 1 guess" in result.stdout


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
@pytest.mark.parametrize("key", ["c", "d"])
def test_a_dumb_terminal_gets_lines_and_a_clean_exit(key):
    child = pexpect.spawn(
        COMMAND[0],
        [*COMMAND[1:], "play", "wordle", "--answers", "crane"],
        env=os.environ | {"TERM": "dumb"},
    )
    child.sendline("soare")
    child.expect("Guess 2 of 6: ")
    assert b"\x1b" not in child.before
    child.sendcontrol(key)
    assert b"Your game is saved" in child.read()
    assert child.wait() == 0
