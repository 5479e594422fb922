"""`zebradoodle import`."""

import click

from zebradoodle_cli._commands.arguments import cannot_read
from zebradoodle_cli._language import speak_to, worded
from zebradoodle_cli._private import Service

_GLANCE = 2**16


@click.command("import", epilog="Example: zebradoodle import progress.json")
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.pass_obj
def command(service: Service, file: str) -> None:
    """Merge an exported FILE into your progress."""
    speak_to(service.player)
    try:
        with click.open_file(file, "rb") as stream:
            # The file has no limit of size, so a device that never ends must not be read through.
            data = stream.read(_GLANCE)
            if b"{" in data:
                data += stream.read()
    except OSError as error:
        raise cannot_read(file, error) from error
    click.echo(worded(service.saves.import_(data)))
