"""A benchmark of several modes, in this process or on an executor's workers."""

import inspect
import logging
import pickle
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import cloudpickle

from zebradoodle._coach.coachable import plans_whole_games
from zebradoodle._coach.figures import Played, figures
from zebradoodle._coach.fixtures import seeds_of
from zebradoodle._coach.results import Benchmark
from zebradoodle._errors import ZebradoodleError
from zebradoodle._game import engine
from zebradoodle._game.blame import blamed_on, cause
from zebradoodle._game.chance import Split
from zebradoodle._game.puzzle import Difficulty, Puzzle
from zebradoodle._logs import log
from zebradoodle._messages.play import BAD_SPLIT
from zebradoodle._service.bench.playing import (
    Contestant,
    Terms,
    coach_of,
    play,
    strategy_of,
    why_no_coach,
)
from zebradoodle._service.bench.strategy_process import Strategy, StrategyProcess
from zebradoodle._service.bench.transcripts import Transcripts
from zebradoodle._service.naming import named_mode

# Games go to a worker in batches: enough of them to share out, and none so long as to lose much.
_BATCHES = 50
_LARGEST_BATCH = 25
_worker = threading.local()


@dataclass
class Series:
    """One player's games of one mode."""

    mode: Puzzle
    by_coach: bool
    seeds: list[int]
    played: dict[int, Played] = field(default_factory=dict)

    def games(self) -> list[Played]:
        return [self.played[seed] for seed in self.seeds]


class _Order(NamedTuple):
    """What a worker needs to know of a run."""

    run: uuid.UUID
    terms: Terms
    strategy: bytes
    timeout: float
    debug: bool


class Run:
    """For each mode, `entries` has the strategy's series if there is one, and then the coach's."""

    def __init__(
        self,
        given: Sequence[Puzzle | str],
        strategy: Strategy | None,
        split: Split | None,
        difficulty: Difficulty,
        opener: str | None,
        games: int | None,
        timeout: float,
        transcripts: Path | None,
    ) -> None:
        terms = Terms(split, difficulty, opener)
        chosen = [mode if isinstance(mode, Puzzle) else named_mode(mode) for mode in given]
        self._given = dict(zip((mode.name for mode in chosen), given, strict=True))
        _check(chosen, strategy, terms, timeout)
        pickled = _pickled(strategy, "The strategy")
        self._order = _Order(uuid.uuid4(), terms, pickled, timeout, log.isEnabledFor(logging.DEBUG))
        self._futures: list[Future[list[Played]]] = []
        self.entries: list[list[Series]] = []
        for mode in chosen:
            with blamed_on(mode.name):
                seeds = seeds_of(mode, opener, split, games)
            own = [] if strategy is None else [Series(mode, False, seeds)]
            self.entries.append(own if why_no_coach(mode) else [*own, Series(mode, True, seeds)])
        self._file = Transcripts(transcripts, _name(strategy), terms) if transcripts else None
        for first, *_ in self.entries if self._file else ():
            found = (self._file and self._file.find(first.mode, seed) for seed in first.seeds)
            first.played |= {game.seed: game for game in found if game}
        self.total = sum(len(series.seeds) for entry in self.entries for series in entry)
        self.done = sum(len(first.played) for first, *_ in self.entries)

    def play(
        self, executor: Executor | None, progress: Callable[[int, int], object] | None
    ) -> list[Benchmark]:
        """The figures of each mode. Games are recorded in one order, wherever they are played."""
        tell = progress or (lambda *_: None)
        tell(self.done, self.total)
        with closing(_Desk(self._order)) as desk:
            runs = [(s, s is entry[0]) for entry in self.entries for s in entry]
            games = [self._games(series, executor or desk) for series, _ in runs]
            for (series, is_first), results in zip(runs, games, strict=True):
                for game in results:
                    series.played[game.seed] = game
                    if self._file and is_first:
                        self._file.add(series.mode, game)
                    self.done += 1
                    tell(self.done, self.total)
        each = ([figures(s.mode, s.games()) for s in entry] for entry in self.entries)
        return [replace(first, coach=next(iter(rest), None)) for first, *rest in each]

    def close(self) -> None:
        """Takes back the games that still wait, from an executor that is to outlive the run.

        Python's process pool prints a traceback if it loses a worker and has cancelled work.
        """
        for future in self._futures:
            future.cancel()

    def _games(self, series: Series, executor: "Executor | _Desk") -> Iterator[Played]:
        mode, seeds = series.mode, [seed for seed in series.seeds if seed not in series.played]
        if isinstance(executor, _Desk):
            return executor.play(mode, series.by_coach, seeds)
        size = max(1, min(_LARGEST_BATCH, len(seeds) // _BATCHES))
        if series.by_coach and plans_whole_games(mode):
            # Each worker would repeat the one search that is nearly all the work.
            size = len(series.seeds)
        sent = _pickled(self._given[mode.name], mode.title)
        batches = (seeds[at : at + size] for at in range(0, len(seeds), size))
        futures = [executor.submit(_play, self._order, sent, series.by_coach, it) for it in batches]
        self._futures += futures
        return (game for future in futures for game in future.result())


class _Desk:
    """What one worker keeps between batches: the strategy's process, and its latest player."""

    def __init__(self, order: _Order) -> None:
        self.order = order
        self.mode = cache(_received)
        self._process = StrategyProcess(order.strategy, order.timeout, order.debug)
        self._latest: tuple[tuple[str, bool], Contestant] | None = None

    def play(self, mode: Puzzle, by_coach: bool, seeds: list[int]) -> Iterator[Played]:
        for seed in seeds:
            if self._latest is None or self._latest[0] != (mode.name, by_coach):
                contestant = coach_of(mode) if by_coach else strategy_of(mode, self._process)
                self._latest = (mode.name, by_coach), contestant
            yield play(mode, seed, self.order.terms, self._latest[1](seed))

    def close(self) -> None:
        self._process.close()


def _play(order: _Order, sent: bytes, by_coach: bool, seeds: list[int]) -> list[Played]:
    """A worker's task."""
    desk: _Desk | None = getattr(_worker, "desk", None)
    if desk is None or desk.order.run != order.run:
        desk = _worker.desk = _Desk(order)
    return list(desk.play(desk.mode(sent), by_coach, seeds))


def _received(sent: bytes) -> Puzzle:
    mode: Puzzle | str = pickle.loads(sent)
    return mode if isinstance(mode, Puzzle) else named_mode(mode)


def _pickled(value: object, what: str) -> bytes:
    try:
        return bytes(cloudpickle.dumps(value))
    except Exception as error:
        raise ZebradoodleError(
            f"{what} can't be sent to another process: {cause(error)}"
        ) from error


def _name(strategy: Strategy | None) -> str:
    """With a digest of its source, so that an edited strategy is another player."""
    if strategy is None:
        return "coach"
    if isinstance(strategy, str):
        name = Path(strategy).name
    else:
        name = getattr(strategy, "__name__", type(strategy).__name__)
    with suppress(OSError, TypeError):  # Code that was typed at a prompt has no source.
        name += f"@{sha256(_source(strategy)).hexdigest()[:8]}"
    return name


def _source(strategy: Strategy) -> bytes:
    if isinstance(strategy, str):
        return Path(strategy.rpartition(":")[0]).read_bytes()
    return inspect.getsource(strategy).encode()


def _check(
    chosen: Sequence[Puzzle], strategy: Strategy | None, terms: Terms, timeout: float
) -> None:
    engine.checked_level(terms.difficulty)
    if terms.split not in (None, "train", "test"):
        raise ZebradoodleError(BAD_SPLIT())
    if not timeout > 0:
        raise ZebradoodleError(f"The timeout must be over 0 seconds, not {timeout}")
    if not (strategy is None or isinstance(strategy, str) or callable(strategy)):
        raise ZebradoodleError("A strategy is a function, or FILE.py:FUNCTION")
    if not chosen or len({mode.name for mode in chosen}) < len(chosen):
        raise ZebradoodleError("Name one or more modes, each once")
    for reason in filter(None, map(why_no_coach, chosen) if strategy is None else ()):
        raise ZebradoodleError(f"{reason}. It can be played only by a strategy of yours.")
