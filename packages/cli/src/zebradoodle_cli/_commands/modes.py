"""`zebradoodle modes`."""

import json

import click

from zebradoodle_cli._commands.arguments import report_skipped_plugins
from zebradoodle_cli._language import labelled, listed, speak_to
from zebradoodle_cli._private import Service
from zebradoodle_cli._reading import boards_text, budget_text


@click.command("modes")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@click.pass_obj
def command(service: Service, as_json: bool) -> None:
    """List the modes that can be played."""
    if not as_json:
        speak_to(service.player)
    report_skipped_plugins(service)
    modes = service.player.modes()
    if as_json:
        click.echo(json.dumps(modes))
        return
    width = max((len(mode["name"]) for mode in modes), default=0)
    for mode in modes:
        shape = listed([boards_text(mode["boards"]), budget_text(mode["budget"])])
        click.echo(f"{mode['name']:<{width}}  {labelled(mode['title'], shape)}")
