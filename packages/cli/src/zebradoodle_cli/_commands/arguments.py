"""What several commands share: modes, files and options that they take, and commands they print."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Literal, TypeVar

import click

from zebradoodle import ZebradoodleError
from zebradoodle_cli._language import worded
from zebradoodle_cli._private import Service

_Command = TypeVar("_Command", bound=Callable[..., Any])


def completing(names: Callable[[Service], Iterable[str]]) -> Callable[..., list[str]]:
    """For the shell, which calls it before any command has a service."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        with suppress(ZebradoodleError):
            return [name for name in names(Service()) if name.startswith(typed)]
        return []

    return complete


def mode_argument(required: bool = True) -> Callable[[_Command], _Command]:
    """MODE, passed as `mode_name`, which the shell can complete."""
    metavar = "MODE" if required else "[MODE]"
    names = completing(lambda service: (mode.name for mode in service.modes.all()))
    return click.argument("mode_name", metavar=metavar, required=required, shell_complete=names)


def option_group(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    """One decorator for `options`, which --help lists in this order."""

    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def at_most_one(**options: object) -> None:
    """Refuse options that exclude each other. One that was not given is None or False."""
    given = [f"--{name}" for name, value in options.items() if value not in (None, False)]
    if len(given) > 1:
        raise click.UsageError(f"{given[0]} and {given[1]} can't be used together.")


def answers_of(given: Sequence[str]) -> list[str]:
    """One argument has commas between its answers. Of several, each is a whole answer."""
    return list(given) if given[1:] else given[0].split(",")


def difficulty_of(hard: bool, ultra: bool) -> Literal["hard", "ultra"] | None:
    at_most_one(hard=hard, ultra=ultra)
    return "hard" if hard else "ultra" if ultra else None


def full_screen() -> bool:
    """Whether a person is there, at a terminal that can show the full-screen app."""
    person = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return person and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def quoted(text: str) -> str:
    """`text` as one argument of a command that we print, for this system's shell."""
    if sys.platform != "win32":
        return shlex.quote(text)
    # cmd.exe passes single quotes on. Backslashes before the closing quote would escape it.
    if re.fullmatch(r"[\w.:/\\-]+", text):
        return text
    return '"' + re.sub(r'(\\*)("|\Z)', lambda m: m[1] * 2 + m[2] * 2, text) + '"'


def program(service: Service) -> str:
    """How a command that we print must begin, to reach the same player."""
    if service is service.default:
        return "zebradoodle"
    return f"zebradoodle --player {quoted(service.players.by_id(service.player_id)['name'])}"


def report_skipped_plugins(service: Service) -> None:
    for problem in service.modes.problems():
        click.echo(worded(problem), err=True)
