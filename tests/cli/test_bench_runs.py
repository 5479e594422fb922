"""`bench` on several modes and jobs, with strategies that fail and runs that are cut short."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support.packs import install
from zebradoodle import deal

STRATEGIES = """
import os, time

WORDS = ["CRANE", "CRATE", "GLINT", "MOUND"]

def in_turn(view):
    return WORDS[len(view["guesses"])]

def crashing(view):
    return os._exit(7) if view["guesses"] == WORDS[:3] else in_turn(view)

def hanging(view):
    return time.sleep(600) if view["guesses"] == WORDS[:3] else in_turn(view)

def waiting(view):
    print("waiting", flush=True)
    time.sleep(600)

def reading(view):
    assert view["instructions"] and view["text"]
    return ":give-up"
"""


@pytest.fixture
def packs(tmp_path, monkeypatch):
    install(["puzzles", "variants"], tmp_path / "packs", monkeypatch)


@pytest.fixture
def four(cli, tmp_path):
    """Runs `bench` on four answers."""
    (tmp_path / "mine.py").write_text(STRATEGIES)
    (tmp_path / "four.txt").write_text("crane\ncrate\nglint\nmound")
    return lambda *more: cli("bench", "wordle", "--answers", tmp_path / "four.txt", *more)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "options", "reason"),
    [
        ("crashing", ["--jobs", 2], "Its process ended with code 7"),
        ("hanging", ["--timeout", 2], "It took over 2 s, which is the timeout"),
    ],
)
def test_a_crash_or_a_hang_loses_one_game(four, tmp_path, function, options, reason):
    result = four("--strategy", tmp_path / f"mine.py:{function}", *options, "--games", 5, "--json")
    report = json.loads(result.stdout)
    assert (report["won"], report["errors"], report["coach"]["won"]) == (4, {reason: 1}, 5)


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_figures_and_transcripts(cli, packs, tmp_path):
    def run(jobs):
        path = tmp_path / f"{jobs}.jsonl"
        options = ["--games", 3, "--split", "test", "--jobs", jobs, "--transcripts", path]
        return cli("bench", "ladder,dordle", *options).stdout, path.read_text()

    table, lines = run(1)
    assert run(2) == (table, lines)
    assert [row.split()[0] for row in table.splitlines()[:4]] == [
        "Mode",
        "ladder",
        "best",
        "dordle",
    ]
    for line in map(json.loads, lines.splitlines()):
        game = deal(line["mode"], seed=line["seed"], split="test")
        for move in line["moves"]:
            game = game.play(move)
        assert game.reward == line["reward"] > 0


@pytest.mark.slow
def test_any_puzzle_is_played_from_its_text_beside_its_hints(cli, packs, four, tmp_path):
    options = ["--strategy", tmp_path / "mine.py:reading", "--games", 2, "--json"]
    report = json.loads(cli("bench", "ladder", *options).stdout)
    assert (report["reward"], report["errors"], report["coach"]["won"]) == (0, {}, 2)


@pytest.mark.slow
def test_a_word_list_is_played_by_several_jobs(cli):
    cli("lists", "add", "birds", "-", "--any-letters", input="robin\nheron\n")
    assert json.loads(cli("bench", "birds", "--jobs", 2, "--json").stdout)["total"] == 3


def test_a_puzzle_with_no_hints_needs_a_strategy(cli, packs):
    assert "Sprint has no hints. It can be played only by" in cli("bench", "sprint").stderr


def test_a_run_goes_on_from_its_transcripts(four, tmp_path):
    path = tmp_path / "games.jsonl"
    whole, lines = four("--transcripts", path).stdout, path.read_text()
    path.write_text(lines[: lines.index("\n") + 30])
    again = four("--transcripts", path)
    assert (again.stdout, path.read_text()) == (whole, lines)
    assert again.stderr.startswith("Going on from 1 game in")


@pytest.mark.slow
def test_an_edited_strategy_does_not_go_on_from_the_old_ones_games(four, tmp_path):
    options = ["--strategy", tmp_path / "mine.py:in_turn", "--transcripts", tmp_path / "a.jsonl"]
    four(*options)
    assert four(*options).stderr.startswith("Going on from 4 games in")
    (tmp_path / "mine.py").write_text(STRATEGIES.replace('"CRANE", "CRATE"', '"CRATE", "CRANE"'))
    assert "is of another run" in four(*options).stderr


def test_a_whole_last_line_is_kept_though_an_editor_took_its_line_end(four, tmp_path):
    path = tmp_path / "games.jsonl"
    four("--transcripts", path)
    lines = path.read_text()
    of_another_mode = json.dumps({**json.loads(lines.splitlines()[0]), "mode": "other"})
    path.write_text(lines + of_another_mode)
    assert four("--transcripts", path).exit_code == 0
    assert path.read_text() == f"{lines}{of_another_mode}\n"


@pytest.mark.parametrize(
    ("other", "message"),
    [(None, "is of another run"), ("my notes", "line 1, is not a transcript")],
)
def test_a_file_of_anything_else_is_left_as_it_is(four, tmp_path, other, message):
    path = tmp_path / "games.jsonl"
    four("--transcripts", path, "--hard")
    path.write_text(before := other or path.read_text())
    result = four("--transcripts", path)
    assert (result.exit_code, message in result.stderr, path.read_text()) == (1, True, before)


def test_a_mode_that_lacks_the_difficulty_is_named(cli, packs):
    said = cli("bench", "lineup", "--hard", "--games", 1).stderr
    assert said == "Lineup has no hard mode, so its games are normal\n"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
def test_ctrl_c_stops_several_jobs_with_no_traceback(tmp_path):
    (tmp_path / "mine.py").write_text(STRATEGIES)
    command = [
        sys.executable,
        "-m",
        "zebradoodle",
        "bench",
        "wordle",
        "--games",
        "40",
        "--jobs",
        "2",
    ]
    command += ["--strategy", f"{tmp_path / 'mine.py'}:waiting"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        assert "waiting" in run.stderr.readline()
        run.send_signal(signal.SIGINT)
        said = run.communicate(timeout=60)[1]
    assert (run.returncode, said.replace("waiting", "").strip()) == (1, "Aborted!")
