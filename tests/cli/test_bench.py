import csv
import json

import pytest

FAMILY = "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n"


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "answers.txt").write_text(FAMILY)
    (tmp_path / "guesses.txt").write_text("clamp\n")
    return "--answers", tmp_path / "answers.txt", "--guesses", tmp_path / "guesses.txt"


def test_json_reports_on_every_answer_of_a_file(cli, lists):
    result = cli("bench", "wordle", *lists, "--json")
    expected = {
        "games": 7,
        "won": 7,
        "total": 17,
        "mean": 2.4286,
        "worst": 4,
        "opener": "CLAMP",
        "distribution": {"2": 5, "3": 1, "4": 1},
    }
    assert expected.items() <= json.loads(result.stdout).items()
    assert result.stderr == ""


def test_the_distribution_shows_lost_games(cli, lists):
    lines = cli("bench", "wordle", *lists, "--opener", "watch", "--hard").stdout.splitlines()
    assert lines[0] == "Won 6 of 7 games, opening with WATCH"
    assert [line.split()[0] for line in lines[3:]] == [*"123456", "lost"]


def test_a_mode_is_played_on_its_own_lists_and_leaves_the_stats_alone(cli, player):
    document = json.loads(cli("bench", "quordle", "--games", 5, "--json").stdout)
    assert (document["games"], document["won"]) == (5, 5)
    assert player.stats("quordle")["practice"]["played"] == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_gives_the_same_result(cli, lists, encoding):
    expected = cli("bench", "wordle", *lists).stdout
    lists[1].write_bytes(f"\n{FAMILY.title()} batch ".replace("\n", "\r\n").encode(encoding))
    assert cli("bench", "wordle", *lists).stdout == expected


def test_files_may_be_in_another_script(cli, lists):
    lists[1].write_text("кот\nкит\n", encoding="utf-8")
    assert json.loads(cli("bench", "wordle", *lists, "--json").stdout)["total"] == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Can't read"),
        (b"\n\n", "holds no words"),
        (b"caf\xe9s", "is not UTF-8"),
        (b"crane\nsalet 7920\n", "line 2: “salet 7920” is not one word"),
        (b"crane,slate\n", "line 1"),
        (b"cr\x1bne\n", "control characters"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(cli, tmp_path, content, message):
    path = tmp_path / "words.txt"
    if content:
        path.write_bytes(content)
    result = cli("bench", "wordle", "--answers", path)
    assert result.exit_code == 1
    assert "words.txt" in result.stderr
    assert message in result.stderr


STRATEGIES = """
import sys
from zebradoodle import score

WORDS = ["CRANE", "CRATE", "GLINT"]

def fitting(view):
    print("thinking")
    assert view["boards"][0]["answer"] is None
    rows = list(zip(view["guesses"], view["boards"][0]["rows"]))
    return next(w for w in WORDS if all(list(score(g, w)) == row for g, row in rows))

def corrected(view):
    return fitting(view) if view["error_code"] == "not_in_word_list" else "zzzzz"

raising = lambda view: 1 / 0
leaving = lambda view: sys.exit(3)
stubborn = lambda view: "zzzzz"
silent = lambda view: None
"""


@pytest.fixture
def with_strategy(cli, tmp_path):
    (tmp_path / "mine.py").write_text(STRATEGIES)
    (tmp_path / "three.txt").write_text("crane\ncrate\nglint")
    words = ["--answers", tmp_path / "three.txt"]
    return lambda name, *more: cli("bench", "wordle", *words, "--strategy", tmp_path / name, *more)


@pytest.mark.parametrize("function", ["fitting", "corrected"])
def test_a_strategy_plays_the_coachs_games(with_strategy, tmp_path, function):
    each = tmp_path / "each.csv"
    each.write_text("an earlier run")
    report = json.loads(with_strategy(f"mine.py:{function}", "--json", "--each", each).stdout)
    assert (report["won"], report["total"], report["errors"]) == (3, 5, {})
    assert (report["coach"]["games"], report["coach"]["total"]) == (3, 5)
    rows = list(csv.DictReader(each.read_text().splitlines()))
    assert {row["answers"]: row["played"] for row in rows}["GLINT"] == "CRANE, GLINT"
    assert [row["coach_status"] for row in rows] == ["won"] * 3


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        ("raising", "It raised ZeroDivisionError: division by zero (mine.py, line "),
        ("leaving", "It called exit(3)"),
        ("stubborn", "20 guesses in a row were refused: ZZZZZ is not in the word list"),
        ("silent", "It returned NoneType, not a string"),
    ],
)
def test_a_strategy_that_breaks_off_loses_and_is_told_why(with_strategy, function, reason):
    result = with_strategy(f"mine.py:{function}")
    assert (result.exit_code, reason in result.stdout) == (0, True)
    assert "Won 0 of 3 games\n18 guesses in all" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["mine.py"], "as FILE.py:FUNCTION"),
        (["other.py:guess"], "There is no file called"),
        (["mine.py:WORDS"], "has no function called WORDS"),
        (["three.txt:guess"], "NameError"),
        (["mine.py:fitting", "--each", "no/such/folder.csv"], "Can't write no/such/folder.csv"),
    ],
)
def test_a_strategy_that_cannot_start_is_a_clear_error(with_strategy, arguments, error):
    result = with_strategy(*arguments)
    assert (result.exit_code, error in result.stderr) == (1, True)
