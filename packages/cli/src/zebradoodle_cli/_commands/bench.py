"""`zebradoodle bench`: the coach, or anyone's strategy, plays many games."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import IO, Literal

import click

from zebradoodle import Mode, ZebradoodleError
from zebradoodle_cli._commands import bench_report as report
from zebradoodle_cli._commands.arguments import difficulty_of, mode_argument
from zebradoodle_cli._commands.coach_options import coach_options, word_files
from zebradoodle_cli._private import Service, count, nearest_level


@click.command(
    "bench",
    epilog="""\b
Examples:
  zebradoodle bench wordle --opener crane
  zebradoodle bench quordle --games 2000
  zebradoodle bench wordle --answers answers.txt --guesses guesses.txt --hard
  zebradoodle bench wordle --strategy mine.py:guess --each games.csv
  zebradoodle bench wordle,nerdle --strategy mine.py:guess --jobs 4 --transcripts games.jsonl
""",
)
@mode_argument()
@click.option(
    "--opener",
    metavar="WORD",
    help="The first guess, for a strategy too. By default each picks its own.",
)
@click.option(
    "--games", type=click.IntRange(min=1), metavar="N", help="Play N games, the same in every run."
)
@click.option("--split", type=click.Choice(["train", "test"]), help="Deal only these answers.")
@click.option(
    "--strategy", metavar="FILE.py:FUNCTION", help="Also play this function, which returns a move."
)
@click.option(
    "--timeout",
    default=60.0,
    metavar="SECONDS",
    help="A strategy that takes longer for a move loses that game. The default is 60.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 512), default=1, metavar="N", help="Play N games at once."
)
@click.option(
    "--transcripts",
    type=click.Path(path_type=Path),
    metavar="FILE.jsonl",
    help="Add a line for each game. Those that the file has are not played again.",
)
@click.option("--each", type=click.Path(), metavar="FILE.csv", help="Write a row for each game.")
@coach_options
@click.pass_obj
def command(
    service: Service,
    mode_name: str,
    opener: str | None,
    games: int | None,
    split: Literal["train", "test"] | None,
    strategy: str | None,
    timeout: float,
    jobs: int,
    transcripts: Path | None,
    each: str | None,
    answers: str | None,
    guesses: str | None,
    hard: bool,
    ultra: bool,
    as_json: bool,
) -> None:
    """Have the coach play every answer of a mode, or of several with commas between.

    It may use any legal guess. A strategy of yours plays the same games: it is called with the
    view that `play --json` prints, and returns a move. Your own games and stats are untouched.
    """
    # These load NumPy.
    from zebradoodle._service.bench.playing import why_no_coach
    from zebradoodle._service.bench.running import Run

    difficulty, files = (
        difficulty_of(hard, ultra) or "normal",
        word_files(service, answers, guesses),
    )
    modes = [
        service.coach.of(name, *files).mode if any(files) else name for name in mode_name.split(",")
    ]
    # What a mode prints must not land in the middle of --json.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        # Opened now, so that a bad path costs no games, but emptied only once there are rows.
        file = None if each is None else stack.enter_context(_opened(each))
        run = Run(modes, strategy, split, difficulty, opener, games, timeout, transcripts)
        for first, *_ in run.entries:
            if difficulty not in first.mode.levels():
                title, actual = first.mode.title, nearest_level(first.mode, difficulty)
                click.echo(f"{title} has no {difficulty} mode, so its games are {actual}", err=True)
        if run.done:
            click.echo(f"Going on from {count(run.done, 'game')} in {transcripts}", err=True)
        executor = stack.enter_context(_workers(jobs)) if jobs > 1 else None
        hidden = not sys.stderr.isatty()
        with click.progressbar(
            length=run.total, label="Playing", file=sys.stderr, hidden=hidden, show_pos=True
        ) as bar:
            results = run.play(executor, lambda done, _: bar.update(done - bar.pos))
        if file:
            report.write_each(file, run.entries, strategy is not None)
    if as_json:
        documents = list(map(asdict, results))
        click.echo(json.dumps(documents if len(modes) > 1 else documents[0]))
        return
    mode, result = run.entries[0][0].mode, results[0]
    lines = list(report.comparison(run.entries, results))
    if len(modes) > 1 or not isinstance(mode, Mode):
        lines += report.reasons(results)
    elif strategy:
        own = report.histogram(result.coach) if result.coach else [str(why_no_coach(mode))]
        yours = [*report.histogram(result), *report.reasons(results)]
        lines = ["Your strategy", *yours, "\nThe coach", *own, "", *lines]
    else:
        # A mean of every answer is no sample, and needs no interval.
        is_whole = (
            not games
            and mode.boards == 1
            and result.games == len(getattr(mode.dictionary, "answers", None) or ())
        )
        lines = [*report.histogram(result), *([] if is_whole else ["", *lines])]
    click.echo("\n".join(lines))


@contextmanager
def _opened(path: str) -> Iterator[IO[str]]:
    try:
        with Path(path).open("a", encoding="utf-8", newline="") as file:
            yield file
    except OSError as error:
        raise ZebradoodleError(f"Can't write {path}: {error.strerror}") from error


@contextmanager
def _workers(jobs: int) -> Iterator[Executor]:
    """Processes that stop at once if the run does."""
    others = set(multiprocessing.active_children())
    # Windows can wait on no more.
    size = min(jobs, 61) if sys.platform == "win32" else jobs
    with ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _prepare) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise ZebradoodleError(
                "A job stopped before it was done. Memory may have run out."
            ) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


def _prepare() -> None:
    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=end_with_parent, daemon=True).start()
