import click

from zebradoodle._service import Service
from zebradoodle_cli._commands.arguments import read_file


@click.command("import", epilog="Example: zebradoodle import progress.json")
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.pass_obj
def command(service: Service, file: str) -> None:
    """Merge an exported FILE into your progress."""
    click.echo(service.saves.import_(read_file(file, service.saves.MAX_BYTES)))
