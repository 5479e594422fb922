"""`zebradoodle modes`."""

import json

import click

from zebradoodle import Mode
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
    if as_json:
        click.echo(json.dumps(service.player.modes()))
        return
    modes = service.modes.all()
    width = max((len(mode.name) for mode in modes), default=0)
    for mode in modes:
        about = mode.title
        if isinstance(mode, Mode):  # No other puzzle has boards or guesses.
            about = labelled(about, listed([boards_text(mode.boards), budget_text(mode.budget)]))
        click.echo(f"{mode.name:<{width}}  {about}")
