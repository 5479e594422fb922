"""`zebradoodle results`."""

import json

import click

from zebradoodle_cli._commands.arguments import at_most_one, mode_argument, report_skipped_plugins
from zebradoodle_cli._language import line_date, listed, say, speak_to, worded
from zebradoodle_cli._lines.results import missed_lines, note_lines, table_lines
from zebradoodle_cli._private import Service


@click.command("results", epilog="Example: zebradoodle results wordle --from 2026-03-02 --csv")
@mode_argument()
@click.option("--from", "first", metavar="YYYY-MM-DD", help="The first day.  [default: --to]")
@click.option("--to", "last", metavar="YYYY-MM-DD", help="The last day.  [default: today]")
@click.option("--json", "as_json", is_flag=True, help="Print a row for each game, as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print those rows for a spreadsheet.")
@click.pass_obj
def command(
    service: Service,
    mode_name: str,
    first: str | None,
    last: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Show how every player did at a mode's dailies.

    With --player, the others' games of a day are shown once that player has finished theirs.
    """
    at_most_one(json=as_json, csv=as_csv)
    if not (as_json or as_csv):
        speak_to(service.player)
    report_skipped_plugins(service)
    table = worded(service.results.table(mode_name, first, last))
    if as_json:
        click.echo(json.dumps(table["rows"]))
    elif as_csv:
        # As bytes, so that no system changes the encoding or the line endings.
        click.echo(service.results.as_csv(table["rows"]).encode(), nl=False)
    else:
        period = line_date(table["last"])
        if table["first"] != table["last"]:
            period = say("{first} to {last}", first=line_date(table["first"]), last=period)
        lines = [listed([table["title"], period]), *table_lines(table), *missed_lines(table)]
        click.echo("\n".join(lines))
    for line in note_lines(table):
        click.echo(line, err=True)
