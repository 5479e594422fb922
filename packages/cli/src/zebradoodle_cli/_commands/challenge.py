import click

from zebradoodle._service import Service
from zebradoodle_cli._commands.arguments import mode_argument


@click.command("challenge", epilog="Example: zebradoodle challenge wordle zebra")
@mode_argument()
@click.argument("answers", metavar="A,B")
@click.pass_obj
def command(service: Service, mode_name: str, answers: str) -> None:
    """Print a code that deals your answers to a friend.

    They play it with: zebradoodle play --challenge CODE
    """
    click.echo(service.games.challenge(mode_name, answers.split(",")))
