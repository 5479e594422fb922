"""The options and the table that the coach's commands share."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, TypeVar

import click

from zebradoodle_cli._commands.arguments import read_file
from zebradoodle_cli._private import Service

_Command = TypeVar("_Command", bound=Callable[..., Any])
_FILE = click.Path(readable=False, allow_dash=True)
_OPTIONS = (
    click.option("--answers", type=_FILE, metavar="FILE", help="Other answers, one a line."),
    click.option("--guesses", type=_FILE, metavar="FILE", help="Other legal guesses, one a line."),
    click.option("--hard", is_flag=True, help="Keep to the rules of hard mode."),
    click.option("--ultra", is_flag=True, help="Guess only what could be the answer."),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON document."),
)


def coach_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def word_files(service: Service, *paths: str | None) -> list[tuple[str, bytes] | None]:
    """The name and content of each file that was given."""
    limit = service.coach.MAX_BYTES
    return [None if path is None else (path, read_file(path, limit)) for path in paths]


def difficulty_of(hard: bool, ultra: bool) -> Literal["normal", "hard", "ultra"]:
    if hard and ultra:
        raise click.UsageError("Choose one of --hard and --ultra.")
    return "hard" if hard else "ultra" if ultra else "normal"


def table(rows: Sequence[Sequence[str]], sides: str) -> Iterator[str]:
    """Lines in which each column keeps to its side: "<" for left and ">" for right."""
    widths = [max(map(_columns, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for text, side, width in zip(row, sides, widths, strict=True):
            padding = " " * (width - _columns(text))
            cells.append(text + padding if side == "<" else padding + text)
        yield "  ".join(cells).rstrip()


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return int(wcswidth(text))
