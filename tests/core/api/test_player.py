import json
import shutil
import sqlite3

import pytest

from tests.support.playing import play, win
from zebradoodle import Player, ZebradoodleError, deal
from zebradoodle._rules.challenge import Challenge, write_challenge
from zebradoodle._service import Service

PACK = """
    from zebradoodle import Cell, CustomMark, Game, Mode, WordList, hookimpl

    NEAR = CustomMark("near", "This many are right", colour="blue", sign="+")

    def counts(guess, answer):
        return (Cell(str(sum(g == a for g, a in zip(guess, answer))), NEAR),)

    @hookimpl
    def zebradoodle_modes():
        words = WordList(["cat", "cot", "dog"])
        return [Mode(name="pets", boards=1, budget=6, dictionary=words, scorer=counts,
                     marks=[NEAR], columns=["Right"])]
"""


def test_a_game_is_there_for_the_next_program(home):
    view = Player(home=home).start("wordle")
    view = Player(home=str(home)).guess(view["id"], "soare")
    assert Player().start("wordle") == view


def test_an_unsaved_player_writes_nothing(home):
    player = Player(save=False)
    view = player.start("wordle", answers=["crane"])
    assert player.hint(view["id"])["remaining"][0] > 1000
    assert player.guess(view["id"], "crane")["status"] == "won"
    assert not home.exists()


def test_playing_again_deals_a_new_practice_game_and_keeps_the_old(service, clock):
    player = service.player
    old = play(service, player.start("wordle", "practice"), ["soare"])
    new = player.start("wordle", "practice", fresh=True)
    assert new["guesses"] == []
    assert (
        player.start("wordle", "practice", fresh=True) == player.start("wordle", "practice") == new
    )
    win(service, new)
    assert player.start("wordle", "practice") == old


@pytest.mark.parametrize(
    ("mode", "typed", "answers"),
    [
        ("nerdle", "12 + 35 = 47", ["12+35=47"]),
        ("nerdle", ["12", "+", "35", "=", "47"], ["12+35=47"]),
        ("quordle", "crane robin, heron\neagle", ["CRANE", "ROBIN", "HERON", "EAGLE"]),
    ],
)
def test_a_challenge_takes_answers_as_they_are_typed(service, mode, typed, answers):
    assert service.player.challenge(mode, typed) == write_challenge(Challenge(mode, answers))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("banana", "needs 5 letters, not 6"), ("crane robin", "needs 1 answer, not 2"), ("", "not 0")],
)
def test_a_bad_challenge_names_its_cause(service, typed, cause):
    with pytest.raises(ZebradoodleError, match=cause):
        service.player.challenge("wordle", typed)


@pytest.mark.parametrize("after", [".", "&utm_source=x", "). See you!", "#top", "\n"])
def test_a_link_may_have_anything_after_it(service, after):
    code = write_challenge(Challenge("wordle", ["CRANE"]))
    link = f"http://localhost/play/wordle?challenge={code}{after}"
    assert service.player.guess(service.player.start(challenge=link)["id"], "crane")["share"]


def test_a_challenge_names_the_mode_that_is_missing(service):
    with pytest.raises(ZebradoodleError, match=r"mode octordle.*Install its pack"):
        service.player.start(challenge=write_challenge(Challenge("octordle", ["CRANE"])))


def test_home_puts_what_is_pinned_and_played_first(service, add_plugin, clock, tmp_path):
    add_plugin("zebradoodle-farm", PACK)
    player = service.player
    play(service, player.start("nerdle"), ["12+35=47"])
    player.place("sedecordle", "pinned")
    player.place("wordle", "hidden")
    expected = [
        ("sedecordle", "Pinned"),
        ("nerdle", "Your games"),
        ("quordle", "Classics"),
        ("pets", "Farm"),
        ("wordle", "Hidden"),
    ]
    other = Service(tmp_path / "other", clock)
    other.saves.import_(exported(service))
    for each in (player, other.player):
        assert [(card["name"], card["group"]) for card in each.home()["cards"]] == expected


def test_a_game_and_its_stats_outlive_the_plugin(service, add_plugin, clock, tmp_path):
    folder = add_plugin("farm", PACK)
    won = play(service, service.player.start("pets", answers=["cat"]), ["cot", "cat"])
    win(service, service.player.start("pets"))
    data = exported(service)
    shutil.rmtree(folder)
    other = Service(tmp_path / "other", clock)
    other.saves.import_(data)
    view = other.player.view(won["id"])
    for field in ("title", "legend", "columns", "tiles", "share", "verdict"):
        assert view[field] == won[field]
    assert view["boards"][0]["cells"][0] == [{"text": "2", "mark": "near"}]
    assert other.player.stats("pets")["current_streak"] == 1
    assert json.loads(exported(other)) == json.loads(data)


def test_a_plugins_own_sqlite_error_leaves_the_save_alone(service, home):
    win(service, service.player.start("wordle"))
    game = type(service.modes.get("wordle").game)

    def broken(_):
        raise sqlite3.DatabaseError("database disk image is malformed")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game, "fixed_answers", property(broken))
        assert service.player.home()["cards"][0]["streak"] == 1
    assert not list(home.glob("damaged-*"))


def test_all_stats_read_the_lists_once(service, monkeypatch):
    for number in range(3):
        service.lists.add(f"week{number}", b"cat\ndog\n")
    service.modes.all()
    reads, stored = [], service.modes._stored
    monkeypatch.setattr(service.modes, "_stored", lambda: reads.append(1) or stored())
    assert (len(service.player.stats()), len(reads)) == (7, 1)


def exported(service):
    data = service.saves.export()
    return data if isinstance(data, bytes) else b"".join(data)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (
            lambda player, view: player.guess(view, "crane"),
            "A game's id must be a string, not dict",
        ),
        (lambda player, view: player.hint(view), "A game's id must be a string"),
        (lambda player, view: player.guess(view["id"], None), "A guess must be a string"),
        (lambda player, view: player.guess(view["id"], "crane", turn="0"), "a whole number"),
        (lambda player, view: player.stats(view), "A mode's name must be a string"),
        (lambda player, view: player.start(7), "A mode's name must be a string, not int"),
        (lambda player, view: deal(None), "A mode's name must be a string, not NoneType"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(slip, message):
    player = Player()
    with pytest.raises(TypeError, match=message):
        slip(player, player.start("wordle"))
