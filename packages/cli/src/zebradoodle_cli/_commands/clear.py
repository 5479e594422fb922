import click

from zebradoodle_cli._commands.arguments import program
from zebradoodle_cli._private import Service


@click.command("clear")
@click.confirmation_option(prompt="Clear every game and streak? A backup is made first.")
@click.pass_obj
def command(service: Service) -> None:
    """Clear all games and streaks, after a backup.

    To undo it, run: zebradoodle restore
    """
    cleared = service.saves.clear()
    click.echo(cleared["message"])
    if cleared["backup"]:
        click.echo(f"To undo it, run: {program(service)} restore {cleared['backup']}")
