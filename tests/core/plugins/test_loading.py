import shutil

import pytest

from tests.support.playing import play, win
from zebradoodle import WordList
from zebradoodle._service import NotFoundError, PluginError, Service

BUILT_IN = ["wordle", "quordle", "sedecordle", "nerdle"]
HEAD = """
import sys
from zebradoodle import *
def mode(name, boards=1):
    return Mode(name=name, boards=boards, budget=6, dictionary=WordList(["robin"]))
"""
HOOK = "@hookimpl\ndef zebradoodle_modes():"
BROKEN = {
    "raises on import": ("raise RuntimeError('boom')", "RuntimeError: boom"),
    "exits on import": ("sys.exit(3)", "it called exit(3)"),
    "is not Python": ("def", "SyntaxError"),
    "lacks a library": ("import no_such_library", "No module named 'no_such_library'"),
    "raises in its hook": (f"{HOOK} 1 / 0", "ZeroDivisionError"),
    "exits in its hook": (f"{HOOK} sys.exit('bye')", "it called exit('bye')"),
    "raises after one mode": (f"{HOOK} yield mode('first'); 1 / 0", "ZeroDivisionError"),
    "raises many lines": (f"{HOOK} raise OSError('one\\ntwo\\x1b[2J')", "one two\ufffd[2J"),
    "returns nothing": (f"{HOOK} pass", "a list of Mode, not NoneType"),
    "returns a bare mode": (f"{HOOK} return mode('bare')", "a list of Mode, not Mode"),
    "returns a dict": (f"{HOOK} return dict(name='birds')", "a list of Mode, not dict"),
    "returns names": (f"{HOOK} return ['birds']", "a list of Mode, not str"),
    "declares a bad field": (f"{HOOK} return [mode('none', boards=0)]", "boards: "),
    "misspells the hook": ("@hookimpl\ndef zebradoodle_mode(): pass", "hook zebradoodle_mode;"),
    "misspells our name": ("@hookimpl\ndef zebradodle_modes(): pass", "hook zebradodle_modes;"),
    "forgets the decorator": ("def zebradoodle_modes(): pass", "put @hookimpl above"),
    "wants an argument": ("@hookimpl\ndef zebradoodle_modes(app): pass", "'app'"),
    "takes a built-in name": (f"{HOOK} return [mode('wordle')]", "taken by a built-in mode"),
    "repeats a name": (f"{HOOK} return [mode('twin')] * 2", "another of its own modes"),
}


def names(service):
    return [mode.name for mode in service.modes.all()]


@pytest.mark.parametrize(("source", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_plugin_is_skipped_with_one_line(service, add_plugin, add_mode, source, cause):
    add_plugin("awful", HEAD + source)
    add_mode("birds")
    assert names(service) == [*BUILT_IN, "birds"]
    (problem,) = service.modes.problems()
    assert problem.startswith("Skipped the plugin awful: ")
    assert cause in problem
    assert problem.isprintable()


def test_the_second_plugin_to_want_a_name_is_skipped(service, add_plugin, add_mode):
    add_plugin("copycat", f"{HEAD}{HOOK} return [mode('birds', boards=2), mode('extra')]")
    add_mode("birds")
    assert names(service) == [*BUILT_IN, "birds"]
    assert service.modes.get("birds").boards == 1
    assert service.modes.problems() == [
        "Skipped the plugin copycat: the name birds is taken by the plugin birds"
    ]


def test_a_plugin_cannot_take_the_name_of_a_word_list(service, home, clock, add_mode):
    service.lists.add("birds", b"lark\nwren\ncrow\n")
    add_mode("birds")
    later = Service(home, clock)
    assert set(later.modes.get("birds").dictionary.answers) == {"LARK", "WREN", "CROW"}
    assert "taken by one of your word lists" in later.modes.problems()[0]


def test_an_entry_point_named_as_a_built_in_one_hides_nothing(service, add_plugin):
    add_plugin("wordle", f"{HEAD}{HOOK} return [mode('birds')]")
    assert names(service) == [*BUILT_IN, "birds"]


def test_an_entry_point_to_a_function_is_told_to_name_the_module(service, add_mode):
    (points,) = add_mode().glob("*/entry_points.txt")
    points.write_text(points.read_text().strip() + ":zebradoodle_modes")
    assert "must name a module" in service.modes.problems()[0]


def test_unreadable_metadata_takes_no_other_plugin_down(service, add_mode):
    (points,) = add_mode("awful").glob("*/entry_points.txt")
    points.write_text("[zebradoodle]\nno equals sign\n")
    add_mode("birds")
    assert names(service) == [*BUILT_IN, "birds"]


def test_what_a_plugin_prints_as_it_loads_stays_off_standard_output(service, add_mode, capsys):
    add_mode(prelude="print('hello')")
    assert "birds" in names(service)
    assert capsys.readouterr() == ("", "hello\n")


def test_the_switch_runs_no_code_of_an_added_plugin(service, add_mode, monkeypatch, capsys):
    add_mode(prelude="print('hello')")
    monkeypatch.setenv("ZEBRADOODLE_NO_PLUGINS", "1")
    assert (names(service), service.modes.problems()) == (BUILT_IN, [])
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    "body", ["1 / 0", "sys.exit()", "return ['word']", "return WordList(['aa'])"]
)
def test_an_english_hook_cannot_displace_ours_or_a_sound_one(service, add_plugin, body):
    hook = "@hookimpl\ndef zebradoodle_english(length):"
    add_plugin("zany", f"{HEAD}{hook} {body}")
    add_plugin("short", f"{HEAD}{hook} return WordList(['cat']) if length == 3 else None")
    assert "CRANE" in service.modes.english(5).answers
    assert service.modes.english(3).answers == ("CAT",)
    assert isinstance(service.modes.english(2), WordList) == ("WordList" in body)


@pytest.mark.parametrize("failure", ["raise KeyError('oops')", "raise SystemExit", "return 'GGG'"])
def test_a_failure_mid_game_names_the_mode_and_leaves_the_save_intact(
    service, home, clock, add_mode, failure
):
    scorer = f"""
        def fragile(guess, answer):
            if guess == "GOOSE":
                {failure}
            return score(guess, answer)
    """
    add_mode(prelude=scorer, scorer="fragile")
    before = play(service, service.games.start("birds", answers=["robin"]), ["crane"])
    with pytest.raises(PluginError, match=r"^The mode birds failed: "):
        service.games.guess(before["id"], "goose")
    later = Service(home, clock)
    assert later.games.view(before["id"]) == before
    assert win(later, before)["guesses"] == ["CRANE", "ROBIN"]


def test_history_outlives_a_plugin_and_comes_back_with_it(service, home, clock, add_mode):
    folder = add_mode()
    win(service, service.games.start("birds"))
    open_game = play(service, service.games.start("birds", answers=["robin"]), ["crane"])
    stats = service.records.stats("birds")
    shutil.rmtree(folder)

    without = Service(home, clock)
    assert [card["name"] for card in without.records.home()["cards"]] == BUILT_IN
    with pytest.raises(NotFoundError, match="no mode called “birds”"):
        without.games.view(open_game["id"])
    assert win(without, without.games.start("wordle"))["status"] == "won"

    add_mode()
    again = Service(home, clock)
    assert again.records.stats("birds") == stats
    assert stats["won"] == 1
    assert again.games.view(open_game["id"]) == open_game


def test_a_built_in_game_is_played_before_any_pack_loads(service, add_plugin, tmp_path):
    witness = tmp_path / "loaded"
    add_plugin("slow", f"open({str(witness)!r}, 'w').close()")
    view = service.player.start("wordle")
    service.player.keyboard(service.player.guess(view["id"], "soare")["id"])
    assert not witness.exists()
    assert len(service.player.home()["problems"]) == 1
    assert witness.exists()
