"""`zebradoodle results`."""

import json
from functools import partial

import click

from zebradoodle_cli._commands.arguments import at_most_one, mode_argument, report_skipped_plugins
from zebradoodle_cli._language import line_date, listed, say, speak_to, worded
from zebradoodle_cli._lines.results import day_lines, note_lines, word_lines
from zebradoodle_cli._private import ResultsTable, Service, WordsTable


@click.command("results", epilog="Example: zebradoodle results term1 --by word --class 4B --csv")
@mode_argument()
@click.option(
    "--by",
    type=click.Choice(["day", "word"]),
    default="day",
    help="By word shows what each player typed, in dailies, lessons and the host's puzzles.",
)
@click.option(
    "--from",
    "first",
    metavar="YYYY-MM-DD",
    help="The first day.  [default: --to; by word, the beginning]",
)
@click.option("--to", "last", metavar="YYYY-MM-DD", help="The last day.  [default: today]")
@click.option("--class", "class_name", default="", metavar="NAME", help="Only this class.")
@click.option("--set", "set_name", metavar="NAME", help="By word, only this set of a word list.")
@click.option("--json", "as_json", is_flag=True, help="Print a row for each game or word, as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print those rows for a spreadsheet.")
@click.pass_obj
def command(
    service: Service,
    /,
    *,
    mode_name: str,
    by: str,
    first: str | None,
    last: str | None,
    class_name: str,
    set_name: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Show how every player did at a mode.

    With --player, the others' games of a day are shown once that player has finished theirs,
    and what they typed is not.
    """
    at_most_one(json=as_json, csv=as_csv)
    if set_name is not None and by != "word":
        raise click.UsageError("--set needs --by word.")
    if not (as_json or as_csv):
        speak_to(service.player)
    report_skipped_plugins(service)
    results = service.results
    table: ResultsTable | WordsTable
    if by == "word":
        table = words = worded(
            results.words(mode_name, first, last, class_name=class_name, set_name=set_name)
        )
        as_text, lines = partial(results.words_csv, words), partial(word_lines, words)
        notes = words["problems"]
    else:
        table = days = worded(results.table(mode_name, first, last, class_name=class_name))
        as_text, lines = partial(results.days_csv, days), partial(day_lines, days)
        notes = note_lines(days)
    if as_json:
        click.echo(json.dumps(table["rows"]))
    elif as_csv:
        # As bytes, so that no system changes the encoding or the line endings.
        click.echo(as_text().encode(), nl=False)
    else:
        click.echo("\n".join([_heading(table), *lines()]))
    for line in notes:
        click.echo(line, err=True)


def _heading(table: ResultsTable | WordsTable) -> str:
    period = line_date(table["last"])
    if table["first"] is None:
        period = say("up to {last}", last=period)
    elif table["first"] != table["last"]:
        period = say("{first} to {last}", first=line_date(table["first"]), last=period)
    named = [table["title"], str(table.get("set") or ""), table["class_name"], period]
    return listed(list(filter(None, named)))
