"""What several commands take, and say, about modes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import click

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service

_Command = TypeVar("_Command", bound=Callable[..., Any])


def mode_argument(required: bool = True) -> Callable[[_Command], _Command]:
    """MODE, passed as `mode_name`, which the shell can complete."""
    metavar = "MODE" if required else "[MODE]"
    return click.argument("mode_name", metavar=metavar, required=required, shell_complete=_names)


def report_skipped_plugins(service: Service) -> None:
    for problem in service.modes.problems():
        click.echo(problem, err=True)


def _names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    with suppress(ZebradoodleError):
        return [mode.name for mode in Service().modes.all() if mode.name.startswith(typed)]
    return []
