"""The full-screen app.

`device` speaks to the terminal, `drawing` puts things on a canvas, and `play` and `pages` are
the screens. A `Navigator` joins them: it takes keys and clicks, and draws the screen on top.
A screen returns what happens next: another screen, or one of the `steps`.

A new kind of part is a module in `drawing/parts`. A new kind of input is a `Stage` in `play`.
"""

import asyncio
import errno
import os
import sys

import click

from zebradoodle.documents import View
from zebradoodle_cli._private import Service
from zebradoodle_cli._screens.context import Context
from zebradoodle_cli._screens.device.terminal import Terminal
from zebradoodle_cli._screens.navigator import Navigator

__all__ = ["run"]


def run(
    service: Service, view: View | None = None, notice: str | None = None, saving: bool = True
) -> None:
    """Open on home, or on the game `view`. Afterwards, print the results to share."""
    try:
        with asyncio.Runner() as runner:
            terminal = Terminal(runner)
            context = Context(service, terminal, saving)
            navigator = Navigator(context)
            navigator.start(view, notice)
            terminal.run(navigator)
        if context.shares:
            click.echo("\n\n".join(context.shares.values()))
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        # The window was closed. Whatever is still to be written has nowhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
