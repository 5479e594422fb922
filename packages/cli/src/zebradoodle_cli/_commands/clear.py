import click

from zebradoodle._service import Service


@click.command("clear")
@click.confirmation_option(prompt="Clear every game and streak? A backup is made first.")
@click.pass_obj
def command(service: Service) -> None:
    """Clear all games and streaks, after a backup.

    To undo it, run: zebradoodle restore
    """
    click.echo(service.saves.clear())
    click.echo("To bring back the latest backup, run: zebradoodle restore")
