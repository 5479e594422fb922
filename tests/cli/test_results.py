import csv
import io
import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.coins import COINS
from tests.support.playing import play, win
from tests.support.room import add_list
from zebradoodle import Player


@pytest.fixture
def pupils(home, clock):
    """Yesterday Ana won in 2 and Ben lost. Today Ana won in 1, and Ben is under way with a hint."""
    add_list(home, "week", ["island", "rhythm", "planet", "castle"], "--order", "file")
    ana, ben, cy = map(Player, ("Ana", "Ben", "Cy"))
    play(ana, ana.start("week"), ["castle", "island"])
    ben.give_up(ben.start("week")["id"])
    clock.advance(days=1)
    play(ana, ana.start("week"), ["rhythm"])
    ben.hint(play(ben, ben.start("week"), ["castle"])["id"])
    cy.start("week")
    return "ISLAND"


def rows(cli, *arguments):
    return [tuple(row.values()) for row in json.loads(cli(*arguments, "--json").stdout)]


def test_there_is_a_row_for_each_game_begun_today(cli, pupils):
    assert json.loads(cli("results", "week", "--json").stdout) == [
        {
            "player": "Ana",
            "date": "2026-03-03",
            "status": "won",
            "guesses": 1,
            "hints": 0,
            "late": False,
            "score": 1,
            "unit": "guesses",
            "kind": "daily",
            "answers": ["RHYTHM"],
        },
        {
            "player": "Ben",
            "date": "2026-03-03",
            "status": "playing",
            "guesses": 1,
            "hints": 1,
            "late": False,
            "score": None,
            "unit": "guesses",
            "kind": "daily",
            "answers": None,
        },
    ]
    assert [row[2] for row in rows(cli, "results", "week", "--to", "2026-03-02")] == ["won", "lost"]


def test_the_table_has_totals_days_and_missed_words(cli, pupils):
    assert cli("results", "week", "--from", "2026-03-01").stdout.splitlines() == [
        "Week, 2026-03-01 to 2026-03-03",
        "",
        "Player  Played  Won  Mean  Streak  Best  Hints",
        "Ana          2    2   1.5       2     2      0",
        "Ben          1    0     –       0     0      1",
        "Cy           0    0     –       0     0      0",
        "",
        "Player  03-02  03-03",
        "Ana         2      1",
        "Ben         X     …*",
        "Cy          ·      ·",
        "",
        "A number is a win in that many guesses. X lost, … under way, * hinted, ( ) late.",
        "",
        "Missed most  Missed  Played",
        f"{pupils}            1       2",
        "",
        f"{pupils} was missed by Ben.",
    ]


def test_a_player_sees_the_others_only_on_days_that_they_have_finished(cli, pupils):
    seen = rows(cli, "--player", "Ben", "results", "week", "--from", "2026-03-01")
    assert [row[:2] for row in seen] == [
        ("Ana", "2026-03-02"),
        ("Ben", "2026-03-02"),
        ("Ben", "2026-03-03"),
    ]
    table = cli("--player", "Ben", "results", "week", "--from", "2026-03-01").stdout
    assert "Ana          1    1   2.0       –     1      0" in table
    result = cli("--player", "Cy", "results", "week", "--from", "2026-03-01")
    assert pupils not in result.output
    assert "once you have finished yours" in result.stderr


def test_names_are_text_in_a_spreadsheet(cli):
    for name in ("=1+1", 'A, "B"; C', "Zoë"):
        player = Player(name)
        win(player, player.start("wordle"))
    data = cli("results", "wordle", "--csv").stdout_bytes
    assert data.startswith(
        b"\xef\xbb\xbfplayer,date,status,guesses,hints,late,score,unit,kind,answers\r\n"
    )
    read = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [row["player"] for row in read] == ["'=1+1", 'A, "B"; C', "Zoë"]


def test_a_late_game_is_marked_and_is_in_no_total(cli, pupils):
    cy = Player("Cy")
    view = cy.start("week", date="2026-03-02")
    cy.hint(view["id"])
    play(cy, view, ["island"])
    lines = cli("results", "week", "--from", "2026-03-01").stdout.splitlines()
    assert [line.split() for line in lines if line.startswith("Cy")] == [
        ["Cy", "0", "0", "–", "0", "0", "0"],
        ["Cy", "(1*)", "·"],
    ]
    assert [row[5] for row in rows(cli, "results", "week", "--to", "2026-03-02")] == [
        False,
        False,
        True,
    ]


def test_a_game_left_unfinished_is_late_once_it_cannot_count(cli, clock, pupils):
    for late in (False, True):
        clock.advance(days=1)
        assert rows(cli, "results", "week", "--to", "2026-03-03")[-1][5] is late


def test_a_save_of_release_2_has_its_guesses_hints_and_missed_words(cli, home):
    shutil.copytree(Path(__file__).parents[1] / "releases/2/home", home)
    # The sample has no lost game of a list, so this one is given up as release 2 would have.
    with closing(sqlite3.connect(home / "zebradoodle.sqlite3")) as db, db:
        which = "WHERE mode = 'trees' AND status = 'playing' AND day"
        (stored,) = db.execute(f"SELECT document FROM games {which}").fetchone()
        text = json.dumps({**json.loads(stored[9:]), "gave_up": True, "hints": [1, 1]})
        stored = f"{zlib.crc32(text.encode()):08x} {text}"
        db.execute(f"UPDATE games SET status = 'lost', score = 0, document = ? {which}", [stored])
    asked = ["results", "trees", "--from", "2026-02-01"]
    assert [row[1:5] for row in rows(cli, *asked) if row[0] != "Zoë"] == [
        ("2026-02-27", "won", 2, 0),
        ("2026-03-02", "lost", 1, 2),
    ]
    assert cli(*asked).stdout.count("was missed by") == cli(*asked).stdout.count("OAK was") == 1


def test_one_unreadable_save_leaves_the_others_in(cli, home, pupils):
    (ben,) = (each for each in json.loads(cli("players", "--json").stdout) if each["name"] == "Ben")
    with closing(sqlite3.connect(home / "players" / ben["id"] / "zebradoodle.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    result = cli("results", "week", "--json")
    assert [row["player"] for row in json.loads(result.stdout)] == ["Ana"]
    assert "Ben is left out" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("results wordle --from 2026-03-05", "can't begin on 2026-03-05"),
        ("results wordle --to soon", "soon"),
        ("results wordle --json --csv", "used together"),
        ("carry wordle --played 3 --best 1", "--won, --streak"),
        ("carry wordle --played 3 --won 3 --streak 1 --best 1 --distribution 1,x", "“x”"),
        ("carry wordle --remove", "No figures"),
    ],
)
def test_bad_input_is_named(cli, arguments, error):
    result = cli(*arguments.split())
    assert result.exit_code
    assert error in result.stderr


def test_stats_say_what_was_carried(cli):
    figures = ["--played", 9, "--won", 8, "--streak", 2, "--best", 5]
    cli("carry", "quordle", *figures, "--distribution", "0,3,5")
    assert "carried from another game, as of 2026-03-01: played 9" in cli("stats", "quordle").stdout
    stats = json.loads(cli("stats", "quordle", "--json").stdout)
    assert stats["carried"]["distribution"] == {"5": 3, "6": 5}


def test_a_win_is_counted_in_the_modes_own_unit(cli, add_modes):
    add_modes(COINS)
    cli("play", "coins", input="take\ntake\nbank\nstop\n")
    (row,) = json.loads(cli("results", "coins", "--json").stdout)
    assert (row["guesses"], row["score"], row["unit"]) == (4, 2_000_000, "points")
    table = cli("results", "coins").stdout
    assert "default  2,000,000\n" in table
    assert "its score in points." in table
