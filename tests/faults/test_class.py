"""Named players play a word list while its teacher edits it, and every process is killed."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.faults.players import GoneError, Player, Terminal
from zebradoodle._service import Service
from zebradoodle_modes import english

# Prints each update's first word once the update is saved.
TEACHER = """
import random, sys
from zebradoodle._service import Service
from zebradoodle_modes import english

service, chance = Service(), random.Random(sys.argv[1])
while True:
    words = chance.sample(english(5).answers, 20)
    service.lists.update("week", "\\n".join(words).encode(), "week.txt")
    print(words[0], flush=True)
"""


class Pupil(Terminal):
    def __init__(self, name):
        Player.__init__(self, "--player", name, "play", "week", "--json")
        self.name, self.view = name, None

    def play_until_killed(self, words, has_played):
        with suppress(GoneError):
            self.view = self.start()
            while self.view["status"] == "playing":
                self.view = self.guess(self.view, words.pop())
                has_played.set()
        has_played.set()


@pytest.mark.slow
def test_kills_lose_no_guess_and_no_edition(tmp_path, monkeypatch, long, assert_sound):
    chance, checked = random.Random(5), 0
    wrong = sorted(set(english(5).guesses) - set(english(5).answers))
    for number in range(40 if long else 1):
        home = tmp_path / str(number)
        monkeypatch.setenv("ZEBRADOODLE_HOME", str(home))
        service = Service(home)
        service.lists.add("week", "\n".join(english(5).answers[:20]).encode(), budget=100)
        names = [service.players.add(name)["name"] for name in ("Ana", "Ben", "Cy")[: 1 + 2 * long]]
        teacher = Player(str(number), program=["-c", TEACHER])
        pupils = list(map(Pupil, names))
        signs = [threading.Event() for _ in pupils]
        with ThreadPoolExecutor(len(pupils)) as pool:
            try:
                hands = [chance.sample(wrong, 100) for _ in pupils]
                playing = pool.map(Pupil.play_until_killed, pupils, hands, signs)
                teacher._line()
                assert all(sign.wait(120) for sign in signs)
            finally:
                for each in teacher, *pupils:
                    each.process.kill()
            list(playing)
        assert [each.stop() for each in (teacher, *pupils)] == [""] * (len(pupils) + 1)

        service = Service(home)
        assert len(service.lists.show("week")["words"]) == 20
        for pupil in pupils:
            games, shown = service.playing_as(pupil.name).games, pupil.view
            mode, game = games.load(shown["id"])
            assert shown["guesses"] in (saved := list(game.position.guesses), saved[:-1])
            assert game.position.puzzle.answers[0] in mode.dictionary.answers
            assert games.start("week")["id"] == shown["id"]
            checked += len(shown["guesses"])
        assert_sound(home)
        for folder in home.glob("players/*/"):
            assert_sound(folder)
    assert checked
    print(f"{checked} guesses that were shown were all there")
