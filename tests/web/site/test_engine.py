"""The Python half of a site's worker, run here and not in WebAssembly."""

import json
from functools import partial

import pytest

from zebradoodle._service import Service
from zebradoodle_web._site.contents import Contents
from zebradoodle_web._site.wasm import engine, trial


@pytest.fixture
def window(home, tmp_path, clock, monkeypatch):
    """Open a window of a build whose list has this one word. All windows share a save."""

    def open_window(word):
        builder = Service(tmp_path / word)
        builder.lists.add("week", word.encode())
        (config,) = Contents(builder, ["week"]).config().values()
        monkeypatch.setattr(engine, "CONFIG", builder.home / "config.json")
        engine.CONFIG.write_bytes(config)
        running = engine.Engine(str(home))

        def call(method, path, body=None, new_page=False):
            data, now = json.dumps(body).encode(), clock().timestamp()
            reply = running.answer(method, f"api/{path}", data, now, 0, new_page)
            return json.loads(reply)["document"]

        call("GET", "status", new_page=True)
        return call

    return open_window


def test_the_trial_keeps_a_mode_that_refuses_its_guess(add_plugin, service, tmp_path, monkeypatch):
    source = """
        from zebradoodle import Game, Mode, WordList, hookimpl

        class Fussy(Game):
            def refusal(self, mode, guess, clues):
                return None if clues.rows or guess == "COW" else "Begin with COW"

        @hookimpl
        def zebradoodle_modes():
            words = WordList(["cat", "dog"], ["cow"])
            return [Mode(name="fussy", boards=1, budget=6, dictionary=words, game=Fussy())]
    """
    add_plugin("fussy", source)
    (config,) = Contents(service, ["fussy"]).config().values()
    monkeypatch.setattr(engine, "CONFIG", tmp_path / "config.json")
    engine.CONFIG.write_bytes(config)
    call = partial(trial._call, engine.Engine(str(service.home)))
    assert trial._error(trial._play, call, "fussy") is None
    assert "no mode" in trial._error(trial._play, call, "missing")


def test_windows_of_an_old_and_a_new_build_share_the_new_daily(window):
    old = window("cat")
    old("POST", "games", {"mode": "week"})
    new = window("horse")
    game = new("POST", "games", {"mode": "week"})
    assert game["width"] == 5
    assert old("POST", "games", {"mode": "week"})["id"] == game["id"]
    guess = {"guess": "horse", "turn": 0}
    assert new("POST", f"games/{game['id']}/guesses", guess)["status"] == "won"


def test_a_backup_from_last_weeks_words_gives_its_games_back_to_the_list(window):
    old = window("cat")
    game = old("POST", "games", {"mode": "week"})
    old("POST", f"games/{game['id']}/guesses", {"guess": "cat", "turn": 0})
    backup = old("DELETE", "progress")["backup"]
    new = window("horse")
    new("POST", f"backups/{backup}")
    assert new("GET", "modes/week/stats")["played"] == 1


def test_a_damaged_save_is_explained_without_a_command_or_a_path(window, home, monkeypatch):
    call = window("cat")
    call("POST", f"games/{call('POST', 'games', {'mode': 'week'})['id']}/give-up")
    call("DELETE", "progress")
    (home / "zebradoodle.sqlite3").write_bytes(b"damage" * 1000)
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "emscripten")
        error = call("GET", "home")["error"]
    assert "damaged" in error
    assert "zebradoodle restore" not in error
    assert str(home) not in error
    assert call("GET", "home")["restorable"]
    assert call("POST", "backup")["message"].startswith("Restored 1 game")
    assert [mode["name"] for mode in call("GET", "modes")] == ["week"]


def test_the_coach_is_fetched_whatever_the_query(window, home):
    window("cat")
    needs_coach = engine.Engine(str(home)).needs_coach
    assert needs_coach("api/games/1/hints?lang=de")
    assert needs_coach("api/modes/week/review?")
    assert not needs_coach("api/games/1/guesses?lang=de")
