"""`zebradoodle homework`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from zebradoodle_cli._commands.files import read_file
from zebradoodle_cli._language import labelled, say, speak_to, worded
from zebradoodle_cli._private import Service


@click.command("homework", epilog="Example: zebradoodle homework handed-in.zip --class 4B")
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--class", "class_name", default="", metavar="NAME", help="The pupils' class.")
@click.option("--json", "as_json", is_flag=True, help="Print what became of each file, as JSON.")
@click.pass_obj
def command(service: Service, files: tuple[Path, ...], class_name: str, as_json: bool) -> None:
    """Bring homework from a published site into the results.

    FILES are what the pupils handed in, or folders or zips of that. A new name makes a new player.
    """
    if not as_json:
        speak_to(service.player)
    report = worded(service.homework.collect(_read(files, service.homework.MAX_BYTES), class_name))
    if as_json:
        click.echo(json.dumps(report["files"]))
    else:
        labels = {"matched": say("Matched"), "new": say("New player"), "refused": say("Refused")}
        for each in report["files"]:
            told = labelled(each["player"] or each["file"], each["text"])
            click.echo(labelled(labels[each["outcome"]], told))
        click.echo(report["summary"])
        if report["missing"]:
            click.echo(say("No file here from {names:and}.", names=report["missing"]))
    if any(each["outcome"] == "refused" for each in report["files"]):
        raise SystemExit(1)


def _read(paths: Iterable[Path], limit: int) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        for file in sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]:
            # In full, so that a file called - is not taken for standard input.
            yield str(file), read_file(file.absolute(), limit)
