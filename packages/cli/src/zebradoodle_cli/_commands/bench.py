"""`zebradoodle bench`: the coach plays a mode, and reports how it did."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from functools import cache
from typing import TYPE_CHECKING

import click

from zebradoodle._service import Service, count
from zebradoodle_cli._commands.arguments import mode_argument
from zebradoodle_cli._commands.coach_options import coach_options, difficulty_of, word_files

if TYPE_CHECKING:
    from click._termui_impl import ProgressBar

    from zebradoodle.coach import Benchmark

_BAR = 40


@click.command(
    "bench",
    epilog="""\b
Examples:
  zebradoodle bench wordle --opener crane
  zebradoodle bench quordle --games 2000
  zebradoodle bench wordle --answers answers.txt --guesses guesses.txt --hard
""",
)
@mode_argument()
@click.option("--opener", metavar="WORD", help="The first guess. By default the coach finds one.")
@click.option("--games", type=click.IntRange(min=1), metavar="N", help="Play N seeded games.")
@coach_options
@click.pass_obj
def command(
    service: Service,
    mode_name: str,
    opener: str | None,
    games: int | None,
    answers: str | None,
    guesses: str | None,
    hard: bool,
    ultra: bool,
    as_json: bool,
) -> None:
    """Have the coach play every answer of a mode.

    It may use any legal guess. Your own games and stats are untouched.
    """
    difficulty = difficulty_of(hard, ultra)
    coach = service.coach.of(mode_name, *word_files(service, answers, guesses))
    with _progress() as progress:
        result = coach.bench(opener, difficulty, games, progress)
    click.echo(json.dumps(asdict(result)) if as_json else "\n".join(_lines(result)))


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, begun once the number of games is known."""
    with ExitStack() as stack:

        @cache
        def bar(games: int) -> "ProgressBar[int]":
            hidden = not sys.stderr.isatty()
            return stack.enter_context(
                click.progressbar(length=games, label="Playing", file=sys.stderr, hidden=hidden)
            )

        yield lambda played, games: bar(games).update(played - bar(games).pos)


def _lines(result: "Benchmark") -> Iterator[str]:
    start = f", opening with {result.opener}" if result.opener else ""
    yield f"Won {result.won:,} of {count(result.games, 'game')}{start}"
    yield f"{count(result.total, 'guess')} in all: mean {result.mean:.4f}, worst {result.worst}\n"
    rows = {str(guesses): games for guesses, games in result.distribution.items()}
    if lost := result.games - result.won:
        rows["lost"] = lost
    most = max(rows.values())
    for label, games in rows.items():
        yield f"{label:>4} {'█' * max(1, _BAR * games // most)} {games:,}"
