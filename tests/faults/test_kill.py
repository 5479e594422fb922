import random
import threading
import time
from contextlib import suppress

import pytest

from tests.faults.players import GoneError, Terminal, Web
from tests.support.playing import play
from zebradoodle._service import Service
from zebradoodle._storage.database import FILE_NAME
from zebradoodle_modes import english

FRONT_ENDS = [Terminal, Web]


def shown_before_death(player, words, kill_after=None):
    """Guess as fast as can be, and return the last view that was shown whole."""
    view = None
    killer = threading.Timer(kill_after or 0, player.process.kill)
    with suppress(GoneError):
        view = player.start()
        if kill_after is not None:
            killer.start()
        while view["status"] == "playing":
            view = player.guess(view, words.pop())
    if killer.ident:
        killer.join()
    return view


def assert_kept(home, view):
    saved = Service(home).games.view(view["id"])["guesses"]
    assert saved[: len(view["guesses"])] == view["guesses"]
    assert len(saved) - len(view["guesses"]) in (0, 1)


def is_mid_write(home):
    journal = home / f"{FILE_NAME}-journal"
    return journal.exists() and journal.stat().st_size > 0


@pytest.mark.slow
@pytest.mark.parametrize("front_end", FRONT_ENDS)
def test_every_guess_shown_survives_a_kill(front_end, home, long, assert_sound):
    chance = random.Random(1)
    kills, mid_write = 400 if long else 3, 0
    for _ in range(kills):
        player = front_end("sedecordle", "practice")
        view = shown_before_death(
            player, chance.sample(english(5).guesses, 99), chance.uniform(0, 0.08)
        )
        assert player.stop() == ""
        mid_write += is_mid_write(home)
        assert_kept(home, view)
        assert_sound(home)
    print(f"{kills} kills, {mid_write} inside a write")


@pytest.mark.slow
@pytest.mark.parametrize("front_end", FRONT_ENDS)
def test_a_kill_during_first_set_up_leaves_a_save_that_works(
    front_end, tmp_path, monkeypatch, long, assert_sound
):
    chance = random.Random(2)
    kills, mid_write = 100 if long else 2, 0
    for number in range(kills):
        home = tmp_path / str(number)
        monkeypatch.setenv("ZEBRADOODLE_HOME", str(home))
        player = front_end("sedecordle", "practice")
        killer = threading.Thread(
            target=kill_soon_after, args=[home, player, chance.uniform(0, 0.008)]
        )
        killer.start()
        view = shown_before_death(player, chance.sample(english(5).guesses, 99))
        killer.join()
        assert player.stop() == ""
        mid_write += is_mid_write(home)
        if view:
            assert_kept(home, view)
        service = Service(home)
        assert play(service, service.games.start("wordle"), ["soare"])["guesses"] == ["SOARE"]
        assert_sound(home)
    print(f"{kills} kills, {mid_write} inside a write")


def kill_soon_after(folder, player, delay):
    while not folder.exists() and player.process.poll() is None:
        time.sleep(0.0002)
    time.sleep(delay)
    player.process.kill()
