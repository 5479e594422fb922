from pathlib import Path

import click

from zebradoodle_cli._commands.arguments import program
from zebradoodle_cli._private import Service


@click.command("restore", epilog="Example: zebradoodle restore --list")
@click.argument("backup", required=False, type=click.Path(path_type=Path))
@click.option("--list", "listing", is_flag=True, help="Show the backups, and restore nothing.")
@click.pass_obj
def command(service: Service, backup: Path | None, listing: bool) -> None:
    """Bring back a backup, by its name or its path.

    It is merged in, so games played since are kept. The default is the one that brings back
    a lost save or undoes the last clear, or else the latest.
    """
    if listing:
        _show(service)
    elif backup and backup.name == str(backup) and not backup.exists():
        click.echo(service.saves.restore(backup.name))
    else:
        click.echo(service.saves.restore(backup))


def _show(service: Service) -> None:
    if error := service.saves.backup_error():
        click.echo(error, err=True)
    backups = service.saves.backups()
    if not backups:
        click.echo("There is no backup yet.")
        return
    width = max(len(backup["label"]) for backup in backups)
    click.echo(f"{'Date':10}  {'Made':{width}}  {'Games':>6}  Name")
    for each in backups:
        click.echo(f"{each['date']}  {each['label']:{width}}  {each['games']:6,}  {each['name']}")
    click.echo(f"To bring one back, run: {program(service)} restore NAME")
