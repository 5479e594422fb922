"""The end of a game, and the coach."""

import threading

import pytest

from tests.support.playing import answers_of, play, win
from tests.support.terminal import ENTER, ESCAPE, PAGE_DOWN, SIZES, TAB, ctrl
from zebradoodle import Player, ZebradoodleError


@pytest.mark.parametrize("size", [(50, 30), *SIZES[:2]])
def test_the_result_has_the_definition_the_stats_and_the_wait(open_app, player, size):
    app = open_app("wordle", size=size)
    (answer,) = answers_of(player, app.view)
    app.guess("xylyl", ctrl("u") + answer)
    view = player.view(app.view["id"])
    assert "You won" in app.text
    assert app.places(answer + view["boards"][0]["definition"].split()[0])
    assert app.places("100%")
    assert "Next daily in 12h 00m" in app.text
    assert view["share"].splitlines()[0] in app.text
    assert app.copied == view["share"]


def test_one_key_leads_to_the_next_daily(open_app, player):
    app = open_app("wordle")
    app.guess(*answers_of(player, app.view))
    assert "Enter: Quordle daily" in app.text
    app.send(ENTER)
    assert "Quordle" in app.lines[0]
    app.send(ESCAPE)
    assert "won 1/6" in app.text


def test_playing_again_deals_a_new_puzzle_though_an_old_one_is_unfinished(open_app, player):
    player.guess(player.start("wordle", "practice")["id"], "soare")
    app = open_app("wordle", "crane")
    app.guess("crane")
    app.send("p")
    assert "Practice" in app.lines[0]
    assert "0/6" in app.lines[0]


@pytest.mark.slow
def test_missed_answers_come_first_and_the_rest_scroll_into_view(open_app, player):
    app = open_app("sedecordle")
    *solved, missed = answers_of(player, app.view)
    play(player, app.view, solved)
    app.pass_time()
    app.send(ctrl("g") + "y")
    assert "15 of 16 solved" in app.text
    assert app.places(f"✗{missed}")
    app.send(PAGE_DOWN * 9)
    assert solved[-1] in app.text


def test_a_daily_that_was_won_reopens_finished_and_is_copied_only_if_asked(open_app, player):
    view = win(player, player.start("wordle"))
    app = open_app("wordle")
    assert "You won" in app.text
    assert app.copied is None
    app.send("c" + TAB)
    assert app.copied == view["share"]
    assert "1/6 guesses" in app.lines[0]
    assert player.stats("wordle")["played"] == 1


def test_hints_come_in_steps_and_last_until_the_next_guess(open_app):
    app = open_app("wordle", "crane")
    app.guess("crank", "crate")
    app.send(ctrl("t") + "y")
    app.wait_for("1 answer remains")
    assert "1 hint" in app.lines[0]
    app.send(ctrl("t") * 3 + ENTER)
    assert "Try" not in app.text
    app.send(ctrl("t") + "y")
    app.wait_for("Try CRANE")
    app.send("moist")
    assert "Try CRANE" in app.text
    app.send(ENTER)
    assert "Try" not in app.text


def test_a_slip_takes_no_hint_and_a_hint_shows_on_the_result(open_app, player):
    app = open_app("wordle", "crane")
    app.guess("crank", "crate")
    app.send(ctrl("t") * 2 + ENTER)
    assert player.view(app.view["id"])["hints"] == 0
    app.send(ctrl("t") + "y")
    app.wait_for("1 answer remains")
    app.guess("crane")
    assert "You won" in app.text
    assert "1 hint" in app.lines[0]


def test_play_goes_on_while_the_coach_thinks_and_a_late_hint_is_dropped(
    open_app, player, monkeypatch
):
    release, threads = threading.Event(), []

    def slow_hint(self, game_id, step, progress):
        threads.append(threading.current_thread())
        release.wait(30)
        return {"text": "Too late"}

    monkeypatch.setattr(Player, "hint", slow_hint)
    app = open_app("wordle", "crane")
    app.send(ctrl("t") + "yjaz")
    assert "thinking" in app.text
    assert app.places("JAZ")
    app.guess("zy")
    assert "1/6" in app.lines[0]
    release.set()
    while not threads:
        app.read()
    threads[0].join()
    app.read()
    assert "Too late" not in app.text


@pytest.mark.slow
def test_the_review_charts_each_guess(open_app, player):
    app = open_app("wordle", "crane")
    app.guess("moist", "crank", "crane")
    app.send("r")
    app.wait_for("Answers left")
    rows = player.review(app.view["id"])["guesses"]
    lines = [line for line in app.lines if "→" in line]
    for row, line in zip(rows, lines, strict=True):
        assert f"{row['before']:,} → {row['after']:,}" in line
        assert f" {row['skill']} " in line
    assert lines[0].count("▆") > lines[1].count("▆") > lines[2].count("▆") > 0
    assert any("The coach would have won in" in line for line in app.lines)


def test_the_coach_says_why_it_cannot_help(open_app, player, monkeypatch):
    reason = "This mode can't be coached"

    def refuse(*_, **__):
        raise ZebradoodleError(reason)

    monkeypatch.setattr(Player, "hint", refuse)
    monkeypatch.setattr(Player, "review", refuse)
    app = open_app("wordle")
    app.send(ctrl("t") + "y")
    app.wait_for(reason)
    app.send(ctrl("g") + "yr")
    app.wait_for(reason)
    assert "review" in app.lines[0]
