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
    assert json.loads(result.stdout) == {
        "games": 7,
        "won": 7,
        "total": 17,
        "mean": 2.4286,
        "worst": 4,
        "opener": "CLAMP",
        "distribution": {"2": 5, "3": 1, "4": 1},
    }
    assert result.stderr == ""


def test_the_distribution_shows_lost_games(cli, lists):
    lines = cli("bench", "wordle", *lists, "--opener", "watch", "--hard").stdout.splitlines()
    assert lines[0] == "Won 6 of 7 games, opening with WATCH"
    assert [line.split()[0] for line in lines[3:]] == [*"123456", "lost"]


def test_a_mode_is_played_on_its_own_lists_and_leaves_the_stats_alone(cli, service):
    document = json.loads(cli("bench", "quordle", "--games", 5, "--json").stdout)
    assert (document["games"], document["won"]) == (5, 5)
    assert service.records.stats("quordle")["practice"]["played"] == 0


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
        (b"cr\x1bne\n", "line 1"),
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
