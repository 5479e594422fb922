import io
import json
import subprocess
import sys
import threading

import click
import pytest

from tests.support.clue_modes import CLUE_MODES
from tests.support.playing import answers_of, wrong_guesses
from zebradoodle import Player, deal

MODES = ["wordle", "quordle", "sedecordle", "nerdle"]


def views(result):
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_prints_a_view_at_the_start_and_for_each_line(cli):
    typed = "eerie\n\n  \nzzzzz\n Eater \r\nnever read\n"
    shown = views(cli("play", "wordle", "--answers", "eater", "--json", input=typed))
    assert [(view["guesses"], view["error"], view["status"]) for view in shown] == [
        ([], None, "playing"),
        (["EERIE"], None, "playing"),
        (["EERIE"], "ZZZZZ is not in the word list", "playing"),
        (["EERIE", "EATER"], None, "won"),
    ]


def test_a_plugins_print_stays_out_of_the_json(cli, add_plugin):
    add_plugin(
        "chatty",
        """
        from zebradoodle import Mode, WordList, hookimpl

        class Chatty(WordList):
            def refusal(self, guess):
                print("checking", guess)

        @hookimpl
        def zebradoodle_modes():
            return [Mode(name="chatty", boards=1, budget=6, dictionary=Chatty(["crane"]))]
        """,
    )
    result = cli("play", "chatty", "--json", input="robin")
    assert len(views(result)) == 2
    assert "checking ROBIN" in result.stderr


def test_a_huge_or_undecodable_line_is_one_refusal():
    command = [sys.executable, "-m", "zebradoodle", "play", "wordle", "--json"]
    typed = b"a" * 100_000 + b"\n\xff\xfe\nsoare\n"
    printed = subprocess.run(command, input=typed, capture_output=True, check=True).stdout
    shown = map(json.loads, printed.splitlines())
    assert [bool(view["error"]) for view in shown] == [False, True, True, False]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("guesses", "verdict"), [(answers_of, "You won"), (wrong_guesses, "You lost")]
)
def test_each_mode_is_won_and_lost_line_by_line(cli, player, mode, guesses, verdict):
    view = player.start(mode)
    result = cli("play", mode, input="\n".join(guesses(player, view)))
    assert verdict in result.stdout
    assert result.stdout.endswith(player.view(view["id"])["share"] + "\n")
    assert all(answer in result.stdout for answer in answers_of(player, view))


def test_plain_speaks_each_mark_and_the_alphabet(cli):
    result = cli("play", "wordle", "--answers", "eater", input="eerie\neerie\n")
    assert result.stdout.splitlines()[4:9] == [
        "EERIE: E correct, E present, R present, I absent, E absent.",
        "So far: E blank blank blank blank. Keys: E correct, R present, I absent.",
        "Untried: A B C D F G H J K L M N O P Q S T U V W X Y Z.",
        "Guess 2 of 6: ",
        "Refused: Already guessed EERIE",
    ]
    assert "EATER" not in result.stdout


def test_plain_resumes_hints_and_gives_up(cli):
    cli("play", "wordle", input="soare\n:quit\nsalet\n")
    shown = cli("play", "wordle", input=":hint\n:give-up\n").stdout
    assert "SOARE: S" in shown
    assert "SALET" not in shown
    assert "X/6 💡 hinted" in shown


def test_plain_reads_out_a_board_as_it_unlocks(cli, packs):
    typed = "soare\ncrane\n"
    shown = cli("play", "sequence", "--answers", "crane,robin,heron,raven", input=typed).stdout
    assert shown.index("Board 2. SOARE") > shown.index("Guess 2 of 10")
    assert "Board 3" not in shown


@pytest.mark.parametrize(
    ("mode", "answer", "typed", "said"),
    [
        ("arrows", "crane", "", "“later” means: The letter comes later."),
        ("arrows", "crane", "moist", "1st tile: A to L. 2nd tile: P to Z."),
        ("beasts", "spider", "emu", "EMU: Legs 2, later."),
        ("beasts", "spider", "ante", "Guesses that match: ANTEATER, ANTELOPE."),
        ("beasts", "spider", ":rules", "Example. "),
        ("given", "crane", "", "of every guess is C.\nIt may be a bird"),
        ("liar", "crane", "moist\ncrane", "1st tile, M, was shown as present but is absent."),
        ("saying", "absence makes the heart grow fonder", "", "word: 7, 5, 3, 5, 4, 6."),
        (
            "saying",
            "absence makes the heart grow fonder",
            "absencefakestheheartgrowfonder",
            "C E space blank A",
        ),
        ("hindi", "किताब", "नमस्ते", "न absent, म absent, स्ते absent."),
        ("hebrew", "שלום", "מלכה", "מ present"),
    ],
)
def test_plain_tells_any_modes_clues(cli, add_plugin, mode, answer, typed, said):
    add_plugin("clues", CLUE_MODES)
    assert said in cli("play", mode, "--answers", answer, input=typed).stdout


def test_plain_writes_a_guess_with_its_accents(cli, languages):
    assert (
        "ÉTAIN: É present" in cli("play", "wordle-fr", "--answers", "peche", input="etain").stdout
    )


def test_plain_sums_up_very_many_boards_and_reads_one_when_asked(cli, add_plugin, player):
    add_plugin("clues", CLUE_MODES)
    view = player.start("horde")
    guess = answers_of(player, view)[0]
    lines = cli("play", "horde", input=guess).stdout.splitlines()
    assert {f"Played: {guess}.", "1 of 100 solved."} <= set(lines)
    assert len(lines) < 20
    number = player.view(view["id"])["shown"][0] + 1
    assert f"{guess}: {guess[0]} " in cli("play", "horde", input=f":board {number}").stdout


def test_a_difficulty_that_a_mode_lacks_is_reported(cli, add_plugin):
    add_plugin("clues", CLUE_MODES)
    assert "Arrows has no hard mode" in cli("play", "arrows", "--hard").stderr


def test_a_seed_gives_the_puzzle_of_deal_and_no_save_writes_no_file(cli, home):
    typed = "soare\n:hint\n:hint\n:give-up\n"
    _, _, first, second, last = views(
        cli("play", "wordle", "--seed", "7", "--no-save", "--json", input=typed)
    )
    assert (first["hint"]["guess"], first["hints"], second["hint"]["step"]) == (None, 1, 2)
    dealt = deal("wordle", seed=7).give_up().view()
    assert (last["status"], last["boards"][0]["answer"]) == ("lost", dealt["boards"][0]["answer"])
    assert list(home.rglob("*")) == []


def test_no_save_does_not_claim_to_save(cli):
    assert "not saved" in cli("play", "wordle", "--no-save", input="soare").stdout


def test_plain_says_when_midnight_has_passed(cli, clock):
    class Late(io.BytesIO):
        def read1(self, size=-1):
            clock.set("2026-03-03 00:01")
            return super().read1(size)

    assert cli("play", "wordle", input=Late(b"soare\n")).stdout.count("will not count") == 1


def test_a_challenge_code_plays_in_the_terminal(cli):
    code = cli("challenge", "wordle", "zebra").stdout.strip()
    assert views(cli("play", "--challenge", code, "--json", input="zebra"))[-1]["status"] == "won"


def test_a_difficulty_that_comes_too_late_is_reported(cli):
    assert (
        views(cli("play", "wordle", "--ultra", "--json", input="soare"))[-1]["difficulty"]
        == "ultra"
    )
    late = cli("play", "wordle", "--hard", "--json")
    assert views(late)[0]["difficulty"] == "ultra"
    assert "stays ultra" in late.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["wordel"], 1, "The modes are: wordle, quordle, sedecordle, nerdle"),
        (["\x1b[2J"], 1, "no mode called “\ufffd[2J”"),
        (["wordle", "--date", "2999-01-01"], 1, "in the future"),
        (["wordle", "--date", "yesterday"], 1, "YYYY-MM-DD"),
        (["wordle", "--answers", "zzzzz"], 1, "not in the word list"),
        (["wordle", "--challenge", "abc"], 1, "not a challenge code"),
        (["wordle", "--hard", "--ultra"], 2, "--hard and --ultra"),
        (["wordle", "--plain", "--json"], 2, "--plain and --json"),
        (["wordle", "--practice", "--date", "2026-01-01"], 2, "--practice and --date"),
        (["wordle", "--practice", "--seed", "1"], 2, "--practice and --seed"),
        ([], 2, "MODE"),
    ],
)
def test_bad_input_is_one_message_on_stderr(cli, arguments, status, message):
    result = cli("play", *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("patience", ["as shipped"])
def test_a_slow_hint_says_that_the_coach_is_thinking(cli, monkeypatch, patience):
    said, echo = threading.Event(), click.echo

    def echo_and_tell(text, **options):
        echo(text, **options)
        if "thinking" in text:
            said.set()

    monkeypatch.setattr(click, "echo", echo_and_tell)
    monkeypatch.setattr(Player, "hint", lambda *_, **__: said.wait(60) and {"text": "Try CRANE"})
    assert "The coach is thinking…" in cli("play", "wordle", input=":hint\n").stderr


def test_ctrl_c_while_the_coach_thinks_quits_as_it_does_at_the_prompt(cli, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(Player, "hint", interrupted)
    result = cli("play", "wordle", input=":hint\n")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Your game is saved.")
