"""A plugin's game of a list's table is played wherever a list is."""

import shutil

import pytest

from tests.support.lists import Lists
from tests.support.playing import exported, imported
from tests.support.room import Room, guess, start
from zebradoodle import Player, ZebradoodleError

HEAVIER = """
    from typing import Any
    from zebradoodle import *

    class Heavier(Puzzle):
        game: Any

        def deal(self, chance):
            return self.game.deal(chance)

        def start(self, answers):
            weights = {row.word: int(row.cells["kg"]) for row in self.game.rows}
            return answers, max(answers, key=weights.get), None

        def move(self, state, move):
            return (*state[:2], move)

        def result(self, state):
            return state[2] and Result(state[2] == state[1].upper(), 1)

        def scene(self, state):
            return Scene([Text(" or ".join(state[0]))], TextBox())

        def hint(self, state):
            return Hint("Think big", state[1])

    class Pairs(ListGame):
        name, title = "heavier", "Heavier"

        def columns(self):
            return ["kg"]

        def table_problem(self):
            return None if "kg" in self.table.columns else "It needs a column called kg."

        def row_problem(self, row):
            return None if row.cells.get("kg", "").isdigit() else "it has no weight"

        def divide(self, rows):
            return zip(rows[::2], rows[1::2])

        def answers(self, rows):
            return [row.word for row in rows]

        def puzzle(self, name, title):
            return Heavier(name=name, title=title, game=self)

    @hookimpl
    def zebradoodle_list_games():
        return [Pairs]
"""
ANIMALS = "name,kg\nGnu,200\nÉlan du Cap,900\nyeti,\nhen,2\npig,90\n"

pytestmark = pytest.mark.slow


@pytest.fixture
def plugin(add_plugin):
    return add_plugin("heavier", HEAVIER)


@pytest.fixture
def lists(plugin, home, clock):
    lists = Lists(home)
    lists.report = lists.add("Zoo", ANIMALS, game="heavier", order="file")
    return lists


def question(view):
    return view["scene"]["parts"][0]["text"]


def test_it_has_dailies_an_archive_practice_and_challenges(lists, restart, clock):
    assert [(e["line"], e["reason"]) for e in lists.report["left_out"]] == [(4, "it has no weight")]
    clock.advance(days=1)
    player = restart()
    daily = player.start("zoo")
    assert (question(daily), daily["number"]) == ("hen or pig", 2)
    assert player.guess(daily["id"], "pig")["status"] == "won"
    assert question(player.start("zoo", date="2026-03-02")) == "Gnu or Élan du Cap"
    assert " or " in question(player.start("zoo", "practice"))
    assert question(player.start(challenge=player.challenge("zoo", ["hen", "Gnu"]))) == "hen or Gnu"
    assert player.stats("zoo")["current_streak"] == 1


def test_a_game_in_hand_keeps_its_table_and_its_game(lists, restart, tmp_path):
    view = restart().start("zoo")
    lists.update("zoo", ANIMALS.replace("200", "2000"), hints=False)
    assert not restart().view(view["id"])["can_hint"]
    lists.update("zoo", game="guess")
    imported(exported(), laptop := tmp_path / "laptop")
    player = Player(home=laptop)
    assert player.guess(view["id"], "Élan du Cap")["status"] == "won"
    assert "YETI" in Lists(laptop).show("zoo")["words"]


def test_a_room_plays_it(lists, home, clock):
    clock.advance(days=3)
    room = Room(home)
    ana = room.device("Ana")
    view = start(ana, challenge=room.set_puzzle(kind="list", mode="zoo")).json
    assert guess(ana, view, "Élan du Cap").json["status"] == "won"
    assert " or " in question(start(ana, mode="zoo", kind="practice").json)
    assert ana.get("/api/lists/zoo/table").status_code == 403


def test_a_table_that_does_not_allow_it_says_what_it_lacks(lists):
    offers = lists.add("Pets", "cat\ndog", dry_run=True)["games"]
    problems = {each["name"]: each["problem"] for each in offers}
    assert (problems["guess"], problems["heavier"]) == (None, "It needs a column called kg.")
    for file, game, cause in [
        ("cat\ndog", "heavier", "column called kg"),
        ("name,kg\ncat,4", "heavier", "too few rows"),
        (ANIMALS, "lighter", "The games are: guess"),
    ]:
        with pytest.raises(ZebradoodleError, match=cause):
            lists.add("Pets", file, game=game)


def test_without_its_plugin_the_list_can_be_exported_and_given_another_game(lists, plugin, cli):
    shutil.rmtree(plugin)
    assert "zoo" not in cli("modes").stdout
    assert "Élan du Cap" in cli("lists", "export", "zoo", "-").stdout
    assert cli("lists", "update", "zoo", "--game", "guess").exit_code == 0
    assert "zoo" in cli("modes").stdout


def test_a_game_must_say_which_columns_may_be_published(add_plugin, cli):
    add_plugin("heavier", HEAVIER.replace("def columns(", "def kolumns("))
    assert "puzzle() and columns()" in cli("plugins", "list").output
