"""The command group. Each command is a module here, imported only when it is needed."""

import importlib
from typing import Any

import click

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service
from zebradoodle_cli._logs import log, start_debugging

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

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ZebradoodleError as error:
            log.debug("The command failed", exc_info=True)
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
@click.option(
    "--debug",
    is_flag=True,
    envvar="ZEBRADOODLE_DEBUG",
    help="Write a log, with tracebacks, to standard error.",
)
@click.pass_context
def main(ctx: click.Context, debug: bool) -> None:
    """Wordle-family games for the terminal and the browser, on one save file."""
    if debug:
        start_debugging()
    log.debug("Command: %s", ctx.invoked_subcommand or "home")
    service = ctx.ensure_object(Service)

    @ctx.call_on_close
    def report_backup() -> None:
        if error := service.saves.finish_backups():
            click.echo(error, err=True)

    if ctx.invoked_subcommand is None:
        from zebradoodle_cli._commands.home import show_home

        show_home(service)
