"""Ten years of play against a new install, in the same run: `python benchmarks/history.py`.

The old save holds 50,000 games. Every daily of the four modes is won, so that each streak
is 3,650 days long, which is the most work that the home screen can be given.
"""

import datetime as dt
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from zebradoodle._game.history import SavedGame
from zebradoodle._service import Service
from zebradoodle._storage import export
from zebradoodle._storage.games import pack
from zebradoodle._storage.progress import Progress
from zebradoodle_modes import english

NOW = dt.datetime(2035, 1, 1, 12, tzinfo=dt.UTC)
MODES = ("wordle", "quordle", "sedecordle", "nerdle")
DAYS = 3650
GAMES = 50_000
COMMAND = f"""
import datetime, pathlib, sys
from zebradoodle._service import Service
from zebradoodle_cli._commands import main
main(sys.argv[2:], obj=Service(pathlib.Path(sys.argv[1]), lambda: {NOW!r}))
"""


def won_game(service: Service, mode: str) -> SavedGame:
    game_id = service.player.start(mode, "practice")["id"]
    for guess in ("SOARE", "UNLIT", *service.player._load(game_id)[1].play.answers):
        service.player.guess(game_id, guess)
    return service.player._load(game_id)[1]


def history(models: list[SavedGame], total: int) -> bytes:
    games = []
    for number, model in zip(range(total), itertools.cycle(models)):
        days_ago = number // len(models)
        then = NOW - dt.timedelta(days_ago % DAYS + 1)
        game = replace(model, id=f"{number:024x}", began=then, moved=then)
        games.append(replace(game, origin="dated", date=then.date()) if days_ago < DAYS else game)
    return b"".join(export.write_export(Progress({}, [], map(pack, games))))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare(
    label: str, work: Callable[[Service], Callable[[], object]], pair: list[Service], runs: int
) -> None:
    """`work` sets one run up, and returns what to time."""
    times = [[seconds(work(service)) for service in pair] for _ in range(runs)]
    new, old = (1000 * statistics.median(column) for column in zip(*times, strict=True))
    print(f"{label:<34} new {new:7.1f} ms   old {old:7.1f} ms   {old / new:5.2f}x")


def process(*arguments: str) -> Callable[[Service], Callable[[], object]]:
    return lambda service: partial(
        subprocess.run,
        [sys.executable, "-c", COMMAND, str(service.home), *arguments],
        input=b"",
        stdout=subprocess.DEVNULL,
        check=True,
    )


def guess(service: Service) -> Callable[[], object]:
    view = service.player.start("sedecordle", answers=english(5).answers[:16])
    return partial(service.player.guess, view["id"], "soare")


def all_stats(service: Service) -> Callable[[], object]:
    return lambda: [service.player.stats(mode) for mode in MODES]


def main(folder: Path) -> None:
    def service(name: str) -> Service:
        made = Service(folder / name, lambda: NOW)
        # A backup would run beside the timings.
        made.database.back_up_soon = lambda: None
        return made

    models = [won_game(service("models"), mode) for mode in MODES]
    old = service("old")
    old.saves.import_(history(models, GAMES))
    print(f"Back up, in the background: {seconds(partial(old.database.back_up, 'auto')):.2f} s")
    assert old.player.stats("wordle")["current_streak"] == DAYS
    pair = [service("new"), old]
    compare("Start-up to a game, whole process", process("play", "wordle", "--json"), pair, 15)
    compare("Home screen, whole process", process(), pair, 15)
    compare("Home screen, drawn again", lambda service: service.player.home, pair, 50)
    compare("A guess", guess, pair, 100)
    compare("Stats of all four modes", all_stats, pair, 15)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
