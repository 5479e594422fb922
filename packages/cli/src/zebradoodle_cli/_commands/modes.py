import json

import click

from zebradoodle_cli._commands.arguments import report_skipped_plugins
from zebradoodle_cli._private import Service, count


@click.command("modes")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@click.pass_obj
def command(service: Service, as_json: bool) -> None:
    """List the modes that can be played."""
    report_skipped_plugins(service)
    modes = service.player.modes()
    if as_json:
        click.echo(json.dumps(modes))
        return
    width = max((len(mode["name"]) for mode in modes), default=0)
    for mode in modes:
        budget = count(mode["budget"], "guess") if mode["budget"] else "no limit on guesses"
        shape = f"{count(mode['boards'], 'board')}, {budget}"
        click.echo(f"{mode['name']:<{width}}  {mode['title']}: {shape}")
