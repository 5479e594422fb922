import json

import pytest

from tests.support.playing import answers_of, lose, play, win
from zebradoodle import ZebradoodleError
from zebradoodle._service import NotFoundError, Service, StaleTurnError

FOUR = ["crane", "robin", "heron", "raven"]


def test_the_view_keeps_its_contract(service, clock):
    clock.set("2026-12-25 09:00")
    daily = service.games.start("wordle")
    assert (daily["kind"], daily["date"], daily["number"]) == ("daily", "2026-12-25", 724)
    view = json.loads(
        json.dumps(play(service, service.games.start("wordle", answers=["eater"]), ["eerie"]))
    )
    assert (
        view.items()
        >= {
            "mode": "wordle",
            "kind": "custom",
            "date": None,
            "number": None,
            "status": "playing",
            "width": 5,
            "difficulty": "normal",
            "budget": 6,
            "guesses": ["EERIE"],
            "error": None,
        }.items()
    )
    assert (
        view["boards"][0].items()
        >= {
            "rows": [["correct", "present", "present", "absent", "absent"]],
            "keys": {"E": "correct", "R": "present", "I": "absent"},
            "solved": False,
            "locked": False,
            "answer": None,
        }.items()
    )


def test_an_answer_shows_only_once_solved_or_lost(service):
    view = play(service, service.games.start("quordle", answers=FOUR), ["robin"])
    assert [board["answer"] for board in view["boards"]] == [None, "ROBIN", None, None]
    assert "CRANE" not in json.dumps(view).upper()
    over = service.games.give_up(view["id"])
    assert (over["status"], over["verdict"]) == ("lost", "You gave up, with 1 of 4 solved.")
    assert [board["answer"].lower() for board in over["boards"]] == FOUR
    assert all(board["definition"] for board in over["boards"])


def test_a_refusal_spends_no_turn_and_is_not_kept(service):
    view = service.games.start("wordle")
    assert service.games.guess(view["id"], "zzzzz")["error"] == "ZZZZZ is not in the word list"
    assert service.player.read(view["id"], "soare")["error"] is None
    assert service.games.view(view["id"]) == view


@pytest.mark.parametrize("kind", ["daily", "practice"])
def test_an_unfinished_game_resumes_in_another_process(service, home, clock, kind):
    view = play(service, service.games.start("quordle", kind), ["soare", "salet", "roate"])
    assert Service(home, clock).games.start("quordle", kind) == view


def test_a_finished_daily_stays_and_a_finished_practice_makes_way(service):
    daily = win(service, service.games.start("wordle"))
    practice = win(service, service.games.start("wordle", "practice"))
    assert service.games.start("wordle") == daily
    assert service.games.start("wordle", "practice")["id"] != practice["id"]
    assert service.games.give_up(daily["id"]) == daily
    assert service.games.last_finished() == practice["id"]


def test_chosen_answers_start_anew_and_a_challenge_resumes(service):
    first = service.games.start("wordle", answers=["crane"])
    assert service.games.start("wordle", answers=["crane"])["id"] != first["id"]
    code = service.games.challenge("quordle", FOUR)
    view = play(service, service.games.start("quordle", challenge=code), ["soare"])
    assert service.games.start("quordle", "custom", challenge=code) == view
    assert answers_of(service, view) == [answer.upper() for answer in FOUR]
    with pytest.raises(ZebradoodleError, match="for quordle, not wordle"):
        service.games.start("wordle", challenge=code)


@pytest.mark.parametrize("turn", [0, 2])
def test_a_stale_guess_is_not_played(service, turn):
    view = service.games.guess(service.games.start("wordle")["id"], "soare", 0)
    with pytest.raises(StaleTurnError):
        service.games.guess(view["id"], "salet", turn)
    assert service.games.view(view["id"])["guesses"] == ["SOARE"]


def test_a_guess_that_lands_while_ours_is_judged_is_kept(service, home, clock):
    game_id = service.games.start("wordle")["id"]
    waiting = ["soare"]

    def clock_that_lets_another_in():
        if waiting:
            service.games.guess(game_id, waiting.pop())
        return clock()

    view = Service(home, clock_that_lets_another_in).games.guess(game_id, "salet")
    assert view["guesses"] == ["SOARE", "SALET"]


def test_the_first_guess_fixes_the_difficulty(service):
    assert service.games.start("wordle", difficulty="ultra")["difficulty"] == "ultra"
    view = play(service, service.games.start("wordle", difficulty="hard"), ["soare"])
    assert service.games.start("wordle", difficulty="normal")["difficulty"] == "hard"
    service.settings.change({"difficulty": "ultra"})
    assert service.games.view(view["id"])["difficulty"] == "hard"


def test_the_difficulty_setting_reaches_new_and_unplayed_games(service):
    opened = service.games.start("wordle")
    service.settings.change({"difficulty": "hard"})
    assert service.games.view(opened["id"])["difficulty"] == "hard"
    assert service.games.start("nerdle")["difficulty"] == "hard"


def test_settings_are_checked_and_shared(service, home):
    with pytest.raises(ZebradoodleError, match="theme must be one of system, light, dark"):
        service.settings.change({"keyboard": "dvorak", "theme": "pink"})
    assert service.settings.get()["keyboard"] == "qwerty"
    service.settings.change({"keyboard": "azerty"})
    other = Service(home)
    assert other.games.keyboard(service.games.start("wordle")["id"])["rows"][0] == "AZERTYUIOP"


@pytest.mark.parametrize(
    ("date", "reason"),
    [
        ("2026-03-03", "in the future"),
        ("2024-12-31", "before the first daily"),
        ("2026-02-30", "not a date"),
        ("20260301", "not a date"),
        ("", "not a date"),
    ],
)
def test_a_bad_date_says_why(service, date, reason):
    with pytest.raises(ZebradoodleError, match=reason):
        service.games.start("wordle", date=date)


def test_an_unknown_mode_lists_the_known_ones(service):
    with pytest.raises(NotFoundError, match="wordle, quordle, sedecordle, nerdle"):
        service.games.start("wordel")


def test_a_service_can_offer_only_some_modes(home):
    service = Service(home, only=["nerdle"])
    assert [card["name"] for card in service.records.home()["cards"]] == ["nerdle"]
    with pytest.raises(NotFoundError, match=r"The modes are: nerdle$"):
        service.games.start("wordle")


def test_a_game_keeps_its_answer_and_budget_when_its_mode_changes(
    home, clock, add_plugin, monkeypatch
):
    add_plugin(
        "birds",
        """
        import os
        from zebradoodle import Mode, WordList, hookimpl

        @hookimpl
        def zebradoodle_modes():
            words = os.environ["BIRDS"].split()
            return [Mode(name="birds", boards=1, budget=len(words), dictionary=WordList(words))]
        """,
    )
    monkeypatch.setenv("BIRDS", "crane")
    Service(home, clock).games.start("birds")
    monkeypatch.setenv("BIRDS", "owl tit jay")
    later = Service(home, clock)
    view = play(later, later.games.start("birds"), ["crane"])
    assert (view["status"], view["budget"]) == ("won", 1)


def test_up_next_is_an_unfinished_daily_and_then_practice(service):
    for name in ["wordle", "sedecordle", "nerdle"]:
        lose(service, service.games.start(name))
    assert service.records.up_next("nerdle")["mode"] == "quordle"
    win(service, service.games.start("quordle"))
    assert service.records.up_next("nerdle") == {
        "mode": "nerdle",
        "title": "Nerdle",
        "kind": "practice",
    }


@pytest.mark.parametrize("name", ["wordle", "nerdle"])
def test_the_rule_card_shows_a_repeated_symbol(service, name):
    example = service.modes.rule_card(name)["example"]
    assert service.modes.get(name).dictionary.refusal(example["guess"]) is None
    assert len(set(example["guess"])) < len(example["guess"])
    assert set(example["marks"]) == {"correct", "present", "absent"}
