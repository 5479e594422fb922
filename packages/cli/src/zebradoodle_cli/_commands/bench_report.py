"""What `zebradoodle bench` prints, and the table that `--each` writes."""

import csv
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import IO, TYPE_CHECKING

from zebradoodle import Mode
from zebradoodle_cli._lines.table import table
from zebradoodle_cli._private import count

if TYPE_CHECKING:
    from zebradoodle._service.bench.running import Series
    from zebradoodle.coach import Benchmark

_BAR = 40
_REASONS_SHOWN = 5
_PARTS = ["status", "guesses", "played"]


def histogram(result: "Benchmark") -> Iterator[str]:
    start = f", opening with {result.opener}" if result.opener else ""
    yield f"Won {result.won:,} of {count(result.games, 'game')}{start}"
    total = count(result.total, "guess")
    yield f"{total} in all: mean {result.mean:.4f}, worst {result.worst}\n"
    rows = {str(guesses): games for guesses, games in result.distribution.items()}
    if lost := result.games - result.won:
        rows["lost"] = lost
    most = max(rows.values())
    for label, games in rows.items():
        yield f"{label:>4} {'█' * max(1, _BAR * games // most)} {games:,}"


def comparison(
    entries: Sequence[Sequence["Series"]], results: Sequence["Benchmark"]
) -> Iterator[str]:
    """A row for each mode and player."""
    rows = [["Mode", "Player", "Won", "Reward", "Score", ""]]
    for (first, *_), result in zip(entries, results, strict=True):
        # A puzzle's hints may know its answer, which the coach never does.
        ours = "coach" if isinstance(first.mode, Mode) else "hints"
        rows.append([result.mode, ours if first.by_coach else "yours", *_figures(result)])
        if result.coach:
            rows.append(["", ours, *_figures(result.coach)])
        if result.best is not None:
            rows.append(["", "best", "", "", f"{result.best:.2f}", result.unit])
    yield from table(rows, "<<><<<")
    yield "\nEach mean has its 95% confidence interval."


def reasons(results: Sequence["Benchmark"]) -> Iterator[str]:
    errors = sum((Counter(result.errors) for result in results), Counter[str]())
    if errors:
        yield f"\nIt broke off {count(errors.total(), 'game')}, each counted as given up:"
    for reason, games in errors.most_common(_REASONS_SHOWN):
        yield f"{games:6,}  {reason}"
    if len(errors) > _REASONS_SHOWN:
        yield "There were other reasons too, which --each writes out."


def write_each(file: IO[str], entries: Sequence[Sequence["Series"]], strategy: bool) -> None:
    header = ["game", "answers", *_PARTS]
    header += [f"coach_{part}" for part in _PARTS] if max(map(len, entries)) > 1 else []
    header += ["error"] if strategy else []
    header += ["mode"] if len(entries) > 1 else []
    if file.seekable() and file.tell():
        file.truncate(0)
    writer = csv.DictWriter(file, header, extrasaction="ignore")
    writer.writeheader()
    for entry in entries:
        for number, games in enumerate(zip(*(series.games() for series in entry), strict=True), 1):
            row = {"game": number, "answers": _text(games[0].answers), "mode": entry[0].mode.name}
            for prefix, game in zip(["", "coach_"], games, strict=False):
                cells = game.status, game.score, _text([*game.preset, *game.moves])
                row |= {prefix + part: cell for part, cell in zip(_PARTS, cells, strict=True)}
            writer.writerow(row | {"error": _text([games[0].error or ""])})


def _figures(result: "Benchmark") -> list[str]:
    won, reward = (
        f"{result.won:,}/{result.games:,}",
        _mean(result.reward, result.reward_interval, 3),
    )
    if not (result.won or result.total):
        return [won, reward, "-", ""]
    return [won, reward, _mean(result.mean, result.mean_interval, 2), result.unit]


def _mean(mean: float, interval: tuple[float, float] | None, places: int) -> str:
    ends = " to ".join(f"{end:.{places}f}" for end in interval or ())
    return f"{mean:.{places}f}" + (f" ({ends})" if ends else "")


def _text(parts: Sequence[str]) -> str:
    """A spreadsheet would run text that starts like a formula."""
    text = ", ".join(parts)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
