"""What several commands take: modes and files."""

import re
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import click

from zebradoodle import ZebradoodleError
from zebradoodle_cli._language import worded
from zebradoodle_cli._private import Service

_Command = TypeVar("_Command", bound=Callable[..., Any])


def mode_argument(required: bool = True) -> Callable[[_Command], _Command]:
    """MODE, passed as `mode_name`, which the shell can complete."""
    metavar = "MODE" if required else "[MODE]"
    return click.argument("mode_name", metavar=metavar, required=required, shell_complete=_names)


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


def _names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    with suppress(ZebradoodleError):
        return [mode.name for mode in Service().modes.all() if mode.name.startswith(typed)]
    return []


def read_file(path: str, limit: int) -> bytes:
    """The file, or enough of it for the service to see that it is over `limit`."""
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(limit + 1)
    except OSError as error:
        raise ZebradoodleError(f"Can't read {path}: {error.strerror}") from error
    return data
