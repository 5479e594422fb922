"""Playing the puzzles of `plugins/puzzles`."""

import datetime as dt

import pytest

from tests.support.packs import install
from zebradoodle import Chance, Refusal, modes


@pytest.fixture
def puzzles(tmp_path, monkeypatch):
    install(["puzzles"], tmp_path / "puzzles", monkeypatch)


def played(game, moves):
    for move in moves:
        game = game.play(move)
    return game


def refusal(game, move):
    with pytest.raises(Refusal) as raised:
        game.play(move)
    return str(raised.value)


def a_year_of(name):
    """The answers of 366 dailies in a row."""
    days = (dt.date(2026, 7, 1) + dt.timedelta(day) for day in range(366))
    return (tuple(modes()[name].deal(Chance.of_daily(name, day))) for day in days)


def hinted_moves(name, answers):
    """The moves that hints give, from the start until the game closes."""
    mode, moves = modes()[name], []
    state = mode.start(answers)
    while not (result := mode.result(state)) or result.open:
        moves.append(mode.hint(state).move)
        state = mode.move(state, moves[-1])
    return moves


def part(view, kind):
    return next(each for each in view["scene"]["parts"] if each["kind"] == kind)
