import click

from zebradoodle import ZebradoodleError
from zebradoodle_cli._language import (
    say,
    speak_to,
    worded,
)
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
        raise ZebradoodleError(
            say("Can't read {file}: {cause}", file=file, cause=error.strerror)
        ) from error
    click.echo(worded(service.saves.import_(data)))
