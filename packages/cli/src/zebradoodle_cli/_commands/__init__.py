"""The command group. Each command is a module here, imported only when it is needed."""

import importlib
import sys
from typing import Any

import click

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service

# In the order that --help lists them.
_COMMANDS = (
    "play",
    "web",
    "modes",
    "stats",
    "challenge",
    "review",
    "solve",
    "bench",
    "lists",
    "plugins",
    "site",
    "export",
    "import",
    "restore",
    "clear",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = importlib.import_module(f"{__name__}.{module}").command
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A legacy code page must cost a sign or two, and not the game.
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if reconfigure := getattr(stream, "reconfigure", None):
                reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ZebradoodleError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="""\b
Examples:
  zebradoodle                          the home screen
  zebradoodle play wordle              today's daily
  zebradoodle play quordle --practice  a random puzzle
  zebradoodle web                      play in the browser
  zebradoodle lists add week1 spelling.txt

\b
Shell completion (for zsh, write zsh_source):
  eval "$(_ZEBRADOODLE_COMPLETE=bash_source zebradoodle)"
""",
)
@click.version_option(package_name="zebradoodle", message="%(prog)s %(version)s")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Wordle-family games for the terminal and the browser, on one save file."""
    service = ctx.ensure_object(Service)
    if ctx.invoked_subcommand is None:
        from zebradoodle_cli._commands.home import show_home

        show_home(service)
