"""`zebradoodle challenge`."""

import click

from zebradoodle_cli._commands.arguments import answers_of, mode_argument
from zebradoodle_cli._language import speak_to
from zebradoodle_cli._private import Service


@click.command("challenge", epilog="Example: zebradoodle challenge wordle zebra")
@mode_argument()
@click.argument("answers", metavar="A,B", nargs=-1, required=True)
@click.option("--any-word", is_flag=True, help="Allow any word, of any length.")
@click.option("--clue", default="", metavar="TEXT", help="Show this before the first guess.")
@click.pass_obj
def command(
    service: Service, mode_name: str, answers: tuple[str, ...], any_word: bool, clue: str
) -> None:
    """Print a code for a puzzle with your own answers.

    Answers that hold commas are given as an argument each.
    A friend plays it with: zebradoodle play --challenge CODE
    """
    speak_to(service.player)
    click.echo(
        service.player.challenge(mode_name, answers_of(answers), any_word=any_word, clue=clue)
    )
