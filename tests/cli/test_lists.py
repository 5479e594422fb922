import json

import pytest

from tests.support import made_up_language


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "spelling list.txt"
    path.write_text("beach\nx\ncrane\nhorse\n")
    return path


def test_a_list_is_copied_in_and_plays_without_its_file(cli, file):
    result = cli("lists", "add", "week", file, "--boards", 2, "--title", "Week 3")
    assert "line 2, “x”: it has fewer than 2 tiles" in result.stdout
    assert "Added Week 3: 3 words of 5 letters" in result.stdout
    file.unlink()
    played = cli("play", "week", "--json", "--answers", "beach,horse", input="beach\nhorse\n")
    assert json.loads(played.stdout.splitlines()[-1])["status"] == "won"


def test_lists_are_shown_updated_and_removed(cli, file):
    cli("lists", "add", "week", file, "--budget", 4)
    assert cli("lists").stdout == "week: Week, 3 words, 1 board, 4 guesses\n"
    cli("lists", "update", "week", "-", input="cat\ndog\n")
    assert cli("lists").stdout == "week: Week, 2 words, 1 board, 4 guesses\n"
    cli("lists", "remove", "week")
    assert cli("lists").stdout.startswith("No word lists yet")


def test_a_long_report_names_every_entry_and_ends_with_the_totals(cli, file):
    file.write_text("cat\n" * 501 + "\x1b[2Jdog\n")
    lines = cli("lists", "add", "week", file).stdout.splitlines()
    assert sum(line.startswith("  line ") for line in lines) == 501
    assert lines[-5:-2] == [
        "501 entries were left out:",
        "      500  it repeats an earlier line",
        "        1  U+001B can't stand on a tile",
    ]
    assert all(map(str.isprintable, lines))


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_read_is_one_message(cli, tmp_path, name):
    result = cli("lists", "add", "week", tmp_path / name)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: Can't read")


def test_too_many_boards_are_refused_with_the_limit(cli, file):
    result = cli("lists", "add", "week", file, "--boards", 65)
    assert result.exit_code == 1
    assert "from 1 to 64" in result.stderr


def test_an_update_can_bring_a_title_and_reads_a_short_list_back(cli):
    cli("lists", "add", "week", "-", input="island\nrhythm\n")
    typed = "Year 4 Spellings - Week 4\nneighbour (noun)\ncolour\n"
    told = cli("lists", "update", "week", "-", "--title", "Week 4", input=typed).stdout
    assert "Updated Week 4: 2 words" in told
    assert "line 1, “Year 4 Spellings" in told
    assert "The words are: NEIGHBOUR, COLOUR." in told


def test_a_dry_run_shows_the_words_and_days_and_changes_nothing(cli):
    typed = "Term,Word,Definition\nAutumn,island,land\nAutumn,friend,a pal\n"
    options = ["--order", "file", "--days", "tue,thu", "--dry-run"]
    told = cli("lists", "add", "week", "-", *options, input=typed).stdout
    assert "  ISLAND  land\n" in told
    assert " 2026-03-05  #2    FRIEND" in told
    assert cli("lists").stdout.startswith("No word lists yet")
    refused = cli("lists", "add", "week", "-", "--dry-run", input="apple\tlemon\ngrape\ttiger\n")
    assert (refused.exit_code, "--column" in refused.stderr) == (1, True)


def test_options_are_changed_shown_and_undone(cli, file):
    cli("lists", "add", "week", file)
    cli("lists", "update", "week", "--order", "file", "--start", "2026-03-02", "--no-hints")
    shown = json.loads(cli("lists", "show", "week", "--json").stdout)
    assert shown["words"] == ["BEACH", "CRANE", "HORSE"]
    day = {"date": "2026-03-03", "number": 2, "answers": ["CRANE"], "spelling": ["CRANE"]}
    assert shown["schedule"][1] == day
    assert "Hints are off" in cli("lists", "show", "week").stdout
    assert "taken back" in cli("lists", "undo", "week").stdout
    assert "Hints are off" not in cli("lists", "show", "week").stdout


def test_a_teacher_reads_the_report_in_their_own_language(cli, add_plugin, monkeypatch):
    made_up_language.install(add_plugin)
    monkeypatch.setenv("ZEBRADOODLE_LANGUAGE", made_up_language.CODE)
    typed = "WORD,DEF\nCAT,A PET\nX,Y\nICE CREAM,\nCAT,\n"
    options = ["--order", "file", "--days", "mon,tue", "--clue", "--no-hints"]
    results = [
        cli("lists", "add", "a", "-", *options, "--dry-run", input=typed),
        cli("lists", "add", "a", "-", *options, input=typed),
        cli("lists", "update", "a", "-", input="SET A,SET B\nCAT,DOG"),
        cli("lists", "update", "a", "--start", "2026-04-01"),
        *(cli("lists", verb, "a") for verb in ("show", "undo", "remove")),
    ]
    told = "".join(result.output for result in results)
    assert made_up_language.english_in(told, ["zebradoodle", "play", "Error"]) == []


@pytest.mark.usefixtures("languages")
def test_words_are_shown_with_their_accents_and_given_to_programs_as_tiles(cli, file):
    file.write_text("école\n", encoding="utf-8")
    cli("lists", "add", "mots", file, "--language", "fr")
    shown = cli("lists", "show", "mots").stdout
    assert ("ÉCOLE" in shown, "ECOLE" in shown) == (True, False)
    assert json.loads(cli("lists", "show", "mots", "--json").stdout)["words"] == ["ECOLE"]
