"""The commands, given a mode that is not a guessing one."""

import json

import pytest

from tests.support.coins import COINS
from tests.support.packs import install
from tests.web.browser.strangers import Rounds, Sudoku
from zebradoodle import Mark, Pick, Scene, Tile, Tiles, ZebradoodleError
from zebradoodle.coach import Coach


class Anything(Rounds):
    def move(self, state, move):
        return (*state, move)


class Slide(Anything):
    def scene(self, state):
        row = [Tile("3", "correct"), None] if "3" in state else [None, "3"]
        return Scene([Tiles([["1", "2"], row])], Pick(label="Which tile?"))


@pytest.fixture
def ladder(tmp_path, monkeypatch):
    install(["puzzles"], tmp_path / "puzzles", monkeypatch)


def test_a_ladder_is_climbed_line_by_line_with_a_step_taken_back(cli, ladder):
    typed = "bold\n:undo\n:undo\nwarm\ncord\ncard\nward\nwarm\n"
    lines = cli("play", "ladder", "--answers", "cold,warm", input=typed).stdout.splitlines()
    assert "From COLD to WARM" in lines
    assert lines[lines.index("Step 1: ") :][:11] == [
        "Step 1: ",
        "BOLD.",
        "You can type: :undo.",
        "Step 2: ",
        "COLD.",
        "Step 1: ",
        "That is not a command that you can use now.",
        "Type a move and press Enter, or :rules, :hint, :give-up or :quit.",
        "Step 1: ",
        "Refused: Change just one letter of COLD",
        "Step 1: ",
    ]
    assert "CORD: C, O, R correct, D." in lines
    assert "You took 4 steps, and no ladder is shorter." in lines


@pytest.mark.parametrize("line", [":giveup", ":give up", ":HINTS", ":undo", ":on", ":rules now"])
def test_a_mistyped_command_costs_no_turn_where_any_text_is_a_move(cli, add_modes, line):
    add_modes(Anything(name="anything"))
    said = cli("play", "anything", input=f"{line}\n:wq\n").stdout
    assert "Move 1: \nThat is not a command that you can use now.\nType a move" in said
    assert "Move 2: " in said
    assert "Move 3: " not in said


def test_a_gap_among_tiles_is_told_as_it_moves_and_a_question_gets_no_colon(cli, add_modes):
    add_modes(Slide(name="slide", marks=[Mark.CORRECT]))
    said = cli("play", "slide", input="3\n").stdout
    assert "1, 2.\nblank, 3.\n" in said
    assert "Which tile? \n1, 2.\n3 (correct), blank.\n" in said


def test_the_summary_gives_no_count_of_moves_that_could_pass_for_a_score(cli, add_modes):
    add_modes(COINS)
    cli("play", "coins", input="take\n")
    assert "coins: under way\n" in cli().stdout


def test_giving_up_tells_the_verdict_and_then_what_the_ending_adds(cli, ladder):
    said = cli("play", "ladder", "--answers", "cold,warm", input=":hint\n:give-up").stdout
    assert "letter.\nStep 1" in said
    assert "It can be done in 4.\nA shortest ladder: COLD, " in said


def test_buttons_are_listed_and_a_won_game_goes_on_while_it_is_open(cli, add_modes):
    add_modes(COINS)
    said = cli("play", "coins", input=":rules\nbank\ntake\n").stdout
    assert said.count("You can type: TAKE, BANK (Keep them).") == 1
    assert "If a move is not allowed" in said
    assert "You won.\nMove 2: \n1,000,000 points.\nMove 3: " in said
    assert said.endswith("Your game is saved.\n")
    printed = cli("play", "coins", "--json", input="take\nstop\ntake\n").stdout.splitlines()
    assert [json.loads(line)["open"] for line in printed] == [True, True, False]
    assert "coins: won, 2000000, streak 1" in cli().stdout


def test_a_puzzle_is_not_listed_as_having_boards_and_guesses(cli, add_modes):
    add_modes(COINS)
    assert "\ncoins       Coins\n" in cli("modes").stdout


def test_stats_count_in_the_modes_unit(cli, ladder, player):
    player.give_up(player.start("ladder", "practice")["id"])
    view = player.start("ladder")
    while view["open"]:
        view = player.guess(view["id"], player.hint(view["id"], 2)["guess"])
    assert cli("stats", "ladder").stdout.splitlines()[2:] == [
        "Wins by steps",
        f"{view['result']['score']}  1  {'█' * 30}",
        "Practice: Played 1, Won 0%",
    ]


@pytest.mark.parametrize("command", ["solve", "review", "review --answers cold,warm --played cord"])
def test_the_coachs_commands_say_that_it_cannot_help(cli, ladder, command):
    cli("play", "ladder", input=":give-up")
    result = cli(*command.split(), "ladder")
    assert result.exit_code == 1
    assert "Ladder can't be coached" in result.stderr


def test_the_coach_of_the_library_says_so_too():
    with pytest.raises(ZebradoodleError, match="Coins can't be coached"):
        Coach(COINS)


def test_answers_that_hold_commas_are_given_one_by_one(cli, ladder, player):
    answers = player.give_up(player.start("groups")["id"])["answers"]
    options = [part for answer in answers for part in ("--answers", answer)]
    picks = "\n".join(answer.rpartition(":")[2] for answer in answers)
    last = cli("play", "groups", *options, "--json", input=picks).stdout.splitlines()[-1]
    assert (json.loads(last)["status"], json.loads(last)["answers"]) == ("won", answers)


def test_only_the_tiles_that_changed_are_read_again(cli, add_modes):
    add_modes(Sudoku(name="sudoku"))
    _, changed, shown, _ = cli("play", "sudoku", input="a2 7\n:show\n").stdout.split("Move ")
    assert changed == "1: \nA2: 7 (region 1).\n"
    assert shown.count("region") == 81


def test_a_refusal_suggests_the_completions_of_this_round(cli, add_modes):
    add_modes(Rounds(name="rounds"))
    assert "match: Pear." in cli("play", "rounds", input="peru\npe\n").stdout
