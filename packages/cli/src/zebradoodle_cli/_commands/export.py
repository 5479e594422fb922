"""`zebradoodle export`."""

import os
from pathlib import Path

import click

from zebradoodle_cli._commands.writing import write_file
from zebradoodle_cli._language import say, speak_to
from zebradoodle_cli._private import Service, printable


@click.command("export", epilog="Example: zebradoodle --player Ana export")
@click.argument("file", default=".", type=click.Path(path_type=Path, allow_dash=True))
@click.pass_obj
def command(service: Service, file: Path) -> None:
    """Write all games, settings and word lists to FILE.

    With no FILE, or with a folder, the file is named after the player and the date.
    """
    speak_to(service.player)
    if str(file) != "-" and os.path.isdir(file):  # noqa: PTH112, as it raises nothing
        file /= service.saves.export_name()
    write_file(file, service.saves.export())
    if str(file) != "-":
        click.echo(say("Exported your progress to {file}.", file=printable(str(file))))
