from pathlib import Path

import click

from zebradoodle._service import Service


@click.command("restore")
@click.argument("backup", required=False, type=click.Path(path_type=Path))
@click.pass_obj
def command(service: Service, backup: Path | None) -> None:
    """Bring back a backup: the latest, by default.

    It is merged in, so games played since are kept.
    """
    click.echo(service.saves.restore(backup))
