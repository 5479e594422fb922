import json

import click

from zebradoodle._service import Service
from zebradoodle_cli._commands.arguments import mode_argument, report_skipped_plugins
from zebradoodle_cli._lines.figures import stats_lines


@click.command("stats")
@mode_argument(required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, by mode if none is named.")
@click.pass_obj
def command(service: Service, mode_name: str | None, as_json: bool) -> None:
    """Show wins, streaks and the spread of guesses."""
    report_skipped_plugins(service)
    modes = service.modes.all() if mode_name is None else [service.modes.get(mode_name)]
    stats = {mode.name: service.records.stats(mode.name) for mode in modes}
    if as_json:
        click.echo(json.dumps(stats if mode_name is None else stats[modes[0].name]))
    else:
        click.echo("\n\n".join("\n".join(stats_lines(m.title, stats[m.name])) for m in modes))
