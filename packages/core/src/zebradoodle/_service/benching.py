"""A benchmark of the coach, and of anyone's strategy on the same games."""

from collections.abc import Callable
from typing import NamedTuple

from zebradoodle._coach.bench import Fixtures, Played, figures
from zebradoodle._coach.coach import ModeCoach, Progress
from zebradoodle._coach.coachable import why_uncoachable
from zebradoodle._coach.results import Benchmark
from zebradoodle._logs import log
from zebradoodle._plugins.blame import blamed_on, located
from zebradoodle._rules import engine
from zebradoodle._rules.mode import MAX_BUDGET, Mode
from zebradoodle._rules.position import Puzzle
from zebradoodle._service.documents import View
from zebradoodle._service.view import draw
from zebradoodle._wording import excerpt

Strategy = Callable[[View], object]
MOST_REFUSALS = 20


class Run(NamedTuple):
    """What one player made of the games."""

    figures: Benchmark
    games: list[Played]


class Comparison(NamedTuple):
    strategy: Run | None
    coach: Run | None
    no_coach: str | None
    """Why the coach did not play."""


def compare(
    coach: ModeCoach, strategy: Strategy | None, fixtures: Fixtures, progress: Progress
) -> Comparison:
    """Have `strategy` and the coach play the same games."""
    if strategy is None:
        return Comparison(None, _run(coach.play(fixtures, progress)), None)
    reason, count = why_uncoachable(coach.mode), len(fixtures.puzzles)
    total = count if reason else 2 * count
    played: list[Played] = []
    for puzzle in fixtures.puzzles:
        progress(len(played), total)
        played.append(_play(coach.mode, puzzle, fixtures, strategy))
    if reason:
        progress(total, total)
        return Comparison(_run(played), None, reason)
    own = coach.play(fixtures, lambda done, _: progress(count + done, total))
    return Comparison(_run(played), _run(own), None)


def _run(games: list[Played]) -> Run:
    return Run(figures(games), games)


def _play(mode: Mode, puzzle: Puzzle, fixtures: Fixtures, strategy: Strategy) -> Played:
    """A refused guess comes back as the next view's `error`, as it does under `play --json`."""
    with blamed_on(mode.name):
        position = engine.begin(mode, puzzle)
        if fixtures.opener and not engine.refusal(mode, position, fixtures.opener):
            position = engine.play(mode, position, fixtures.opener)
        refusal, refusals = None, 0
        while position.status == "playing":
            if len(position.guesses) >= MAX_BUDGET:
                return Played.of(mode, position, f"It was stopped after {MAX_BUDGET:,} guesses")
            text, error = _ask(strategy, draw(mode, position, error=refusal))
            if error:
                return Played.of(mode, position, error)
            guess, refusal = engine.judge(mode, position, text)
            if refusal is None:
                position, refusals = engine.play(mode, position, guess), 0
            elif (refusals := refusals + 1) == MOST_REFUSALS:
                error = f"{refusals} guesses in a row were refused: {excerpt(refusal, 120)}"
                return Played.of(mode, position, error)
        return Played.of(mode, position)


def _ask(strategy: Strategy, view: View) -> tuple[str, str | None]:
    """The strategy's guess, or why it gave none."""
    try:
        guess = strategy(view)
    except SystemExit as error:
        return "", f"It called exit({excerpt(repr(error.code))})"
    except Exception as error:
        log.debug("The strategy raised", exc_info=True)
        return "", f"It raised {located(error)}"
    if not isinstance(guess, str):
        return "", f"It returned {type(guess).__name__}, not a string"
    return guess, None
