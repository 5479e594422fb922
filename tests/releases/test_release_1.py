"""Release 1 itself made `1/every-mode`: a game won and one in hand, in each mode of both packs
and in word lists of many scripts. `1/plugins` is its own code, and `1/promises.json` lists
what it offered to programs. Never rewrite these files.
"""

import datetime as dt
import inspect
import json
import pkgutil
import shutil
import sys
from pathlib import Path

import pytest

from tests.releases import replies
from tests.support.packs import declare
from tests.test_promises import flags_of
from zebradoodle._rules.dealing import daily_puzzle
from zebradoodle._service import Service
from zebradoodle_cli._commands import main
from zebradoodle_web._api.routes import ROUTES

SAMPLES = Path(__file__).parent / "1" / "every-mode"
PLUGINS = Path(__file__).parent / "1" / "plugins"


@pytest.fixture
def clock():
    return replies.clock_of_samples()


@pytest.fixture
def saved(packs, service):
    service.home.mkdir()
    shutil.copy(SAMPLES / "zebradoodle.sqlite3", service.home)
    return service


def wrong_dailies(service, names=None):
    wrong = []
    for name, days in json.loads((SAMPLES / "dailies.json").read_bytes()).items():
        for day, words in days.items() if name in (names or [name]) else ():
            date, own = dt.date.fromisoformat(day), service.modes.list_modes(name)
            puzzle = own.daily(date) if own else daily_puzzle(service.modes.get(name), date)
            if [*puzzle.answers, *puzzle.opening] != words.split():
                wrong.append((name, day))
    return wrong


@pytest.mark.slow
def test_every_reply_is_as_it_was_and_games_in_hand_can_be_finished(saved):
    assert replies.differences(saved, replies.read(SAMPLES / "replies.jsonl.gz")) == []


@pytest.mark.slow
def test_every_mode_and_list_keeps_its_dailies(saved):
    assert wrong_dailies(saved) == []


def test_lists_keep_their_dailies_when_a_site_is_published_again(saved, tmp_path, clock):
    names = list(saved.modes.own_lists())
    visitor = Service(shutil.copytree(saved.home, tmp_path / "visitor"), clock)
    visitor.lists.adopt(json.loads(json.dumps(saved.lists.published(names))))
    assert wrong_dailies(visitor, names) == []


def test_a_list_keeps_its_tiles_and_its_past_through_an_update(saved, clock):
    clock.set("2028-01-01 12:00")
    saved.lists.update("korean", "사과\n학교\n나무\n".encode())
    assert saved.games.start("korean")["width"] == 2
    assert wrong_dailies(saved, ["korean"]) == []


def test_an_export_brings_all_that_the_save_holds(saved, tmp_path, clock):
    data = (SAMPLES / "export.json").read_bytes()
    other = Service(tmp_path / "other", clock)
    other.saves.import_(data)
    assert json.loads(other.saves.export()) == json.loads(saved.saves.export())
    games = {game["id"]: game for game in json.loads(other.saves.export())["games"]}
    assert games == {game["id"]: game for game in json.loads(data)["games"]}
    assert "here already" in saved.saves.import_(data)


@pytest.mark.slow
def test_its_plugins_run_unchanged(service, tmp_path, monkeypatch):
    package = shutil.copytree(PLUGINS, tmp_path / "released" / "released_plugins")
    points = {path.stem: f"{package.name}.{path.stem}" for path in package.glob("*.py")}
    declare(package.parent, "released", points)
    monkeypatch.setattr(sys, "path", [*sys.path, str(package.parent)])
    assert service.modes.problems() == []
    names = [name.replace("_", "-") for name in points]
    assert wrong_dailies(service, set(names) - {"birds", "clock", "mirror"}) == []
    for name in names:
        view = service.games.start(name)
        while view["status"] == "playing":
            boards = service.games.load(view["id"])[1].position.boards
            shown = zip(boards, view["boards"], strict=True)
            answer = next(board.answer for board, seen in shown if not seen["solved"])
            view = service.games.guess(view["id"], answer)
            assert view["error"] is None
        assert view["status"] == "won"


def test_every_name_parameter_flag_and_route_is_still_there():
    promised = json.loads((SAMPLES.parent / "promises.json").read_bytes())
    for name, members in promised["members"].items():
        found = pkgutil.resolve_name(name)
        assert set(members.split()) <= {*dir(found), *getattr(found, "__annotations__", ())}, name
    for name, parameters in promised["parameters"].items():
        then, signature = parameters.split(), inspect.signature(pkgutil.resolve_name(name))
        assert list(signature.parameters)[: len(then)] == then, name
        added = list(signature.parameters.values())[len(then) :]
        assert all(each.default is not each.empty for each in added), name
    flags = flags_of(main)
    for command, then in promised["flags"].items():
        assert set(then.split()) <= flags[command], command
    routes = {(route.method, route.path) for route in ROUTES}
    for path, methods in promised["routes"].items():
        assert {(method, path) for method in methods.split()} <= routes
