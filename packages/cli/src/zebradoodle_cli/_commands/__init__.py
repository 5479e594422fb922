"""The command group. Each command is in a module here, imported only when it is needed."""

import pkgutil
from typing import Any

import click
from click.core import ParameterSource

from zebradoodle import ZebradoodleError
from zebradoodle_cli._commands.home import show_home
from zebradoodle_cli._language import say, speak, worded
from zebradoodle_cli._logs import log, start_debugging
from zebradoodle_cli._private import Service

_AMONG_OTHERS = {
    "export": "saves:export",
    "import": "saves:import_",
    "restore": "saves:restore",
    "clear": "saves:clear",
}
# In the order that --help lists them.
_COMMANDS = (
    "play",
    "web",
    "modes",
    "stats",
    "players",
    "results",
    "homework",
    "carry",
    "challenge",
    "review",
    "solve",
    "bench",
    "lists",
    "plugins",
    "site",
    *_AMONG_OTHERS,
)


class _Error(click.ClickException):
    def show(self, file: Any = None) -> None:
        click.echo(say("Error: {error}", error=self.message), file, err=True)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        path = f"{__name__}.{_AMONG_OTHERS.get(cmd_name, f'{cmd_name}:command')}"
        command: click.Command = pkgutil.resolve_name(path)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ZebradoodleError as error:
            log.debug("The command failed", exc_info=True)
            raise _Error(worded(error)) from error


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
@click.option("--debug", is_flag=True, help="Write a log, with tracebacks, to standard error.")
@click.option(
    "--player",
    metavar="NAME",
    envvar="ZEBRADOODLE_PLAYER",
    help="Play as this player, and not as the default one.",
)
@click.pass_context
def main(ctx: click.Context, debug: bool, player: str | None) -> None:
    """Wordle-family games for the terminal and the browser."""
    speak("en")
    if debug:
        start_debugging()
    log.debug("Command: %s", ctx.invoked_subcommand or "home")
    service = ctx.ensure_object(Service)
    # With the variable set to a name that is not there yet, it must still be possible to add it.
    from_variable = ctx.get_parameter_source("player") is ParameterSource.ENVIRONMENT
    if player is not None and not (from_variable and ctx.invoked_subcommand == "players"):
        service = ctx.obj = service.playing_as(player)

    @ctx.call_on_close
    def report_backup() -> None:
        for error in service.finish_backups():
            click.echo(worded(error), err=True)

    if ctx.invoked_subcommand is None:
        show_home(service)
