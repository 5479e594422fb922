"""`zebradoodle export`, `import`, `restore` and `clear`."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import click

from zebradoodle_cli._commands.arguments import program
from zebradoodle_cli._commands.files import FILE, reading, write_file
from zebradoodle_cli._language import number_text, say, speak_to, worded
from zebradoodle_cli._lines.table import table
from zebradoodle_cli._private import DamagedSaveError, Service, printable

_GLANCE = 2**16


@click.command("export", epilog="Example: zebradoodle --player Ana export")
@click.argument("file", default=".", type=click.Path(path_type=Path, allow_dash=True))
@click.pass_obj
def export(service: Service, file: Path) -> None:
    """Write all games, settings and word lists to FILE.

    With no FILE, or with a folder, the file is named after the player and the date.
    """
    speak_to(service.player)
    if str(file) != "-" and os.path.isdir(file):  # noqa: PTH112, as it raises nothing
        file /= service.saves.export_name()
    write_file(file, service.saves.export())
    if str(file) != "-":
        click.echo(say("Exported your progress to {file}.", file=printable(str(file))))


@click.command("import", epilog="Example: zebradoodle import progress.json")
@click.argument("file", required=False, type=FILE)
@click.option("--undo", is_flag=True, help="Undo the last import. Games played since are kept.")
@click.pass_obj
def import_(service: Service, file: str | None, undo: bool) -> None:
    """Merge an exported FILE into your progress, after a backup."""
    if undo == (file is not None):
        raise click.UsageError("Give either FILE or --undo.")
    speak_to(service.player)
    if file is None:
        _show_change(service, service.saves.undo_import())
        return
    with reading(file) as stream:
        # The file has no limit of size, so a device that never ends must not be read through.
        data = stream.read(_GLANCE)
        if b"{" in data:
            data += stream.read()
    _show_change(service, service.saves.import_(data))


@click.command("clear")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.pass_obj
def clear(service: Service, yes: bool) -> None:
    """Clear all games and streaks, after a backup.

    To undo it, run: zebradoodle restore
    """
    speak_to(service.player)
    if not yes:
        click.confirm(say("Clear every game and streak? A backup is made first."), abort=True)
    _show_change(service, service.saves.clear())


@click.command("restore", epilog="Example: zebradoodle restore --list")
@click.argument("backup", required=False, type=click.Path(path_type=Path))
@click.option("--list", "listing", is_flag=True, help="Show the backups, and restore nothing.")
@click.option("--dismiss", is_flag=True, help="Stop saying that the save was lost.")
@click.pass_obj
def restore(service: Service, backup: Path | None, listing: bool, dismiss: bool) -> None:
    """Bring back a backup, by its name or its path.

    It is merged in, so games played since are kept. With no BACKUP, it undoes the last clear,
    or else takes the latest backup. A backup from before an import or a restore undoes that.
    """
    # A damaged save is what this command is for. Reading it has now set it aside.
    with suppress(DamagedSaveError):
        speak_to(service.player)
    if listing:
        _list_backups(service)
    elif dismiss:
        service.saves.dismiss_loss()
    elif backup and backup.name == str(backup) and not backup.exists():
        _show_change(service, service.saves.restore(backup.name))
    else:
        _show_change(service, service.saves.restore(backup))


def _list_backups(service: Service) -> None:
    if error := service.saves.backup_error():
        click.echo(worded(error), err=True)
    backups = worded(service.saves.backups())
    if not backups:
        click.echo(say("There is no backup yet."))
        return
    rows = [[b["date"], b["label"], number_text(b["games"]), b["name"]] for b in backups]
    for line in table([[say("Date"), say("Made"), say("Games"), say("Name")], *rows], "<<><"):
        click.echo(line)
    click.echo(say("To bring one back, run: {command}", command=f"{program(service)} restore NAME"))


def _show_change(service: Service, change: Mapping[str, object]) -> None:
    click.echo(worded(change["message"]))
    if change["backup"]:
        undo = f"{program(service)} restore {change['backup']}"
        click.echo(say("To undo it, run: {command}", command=undo))
