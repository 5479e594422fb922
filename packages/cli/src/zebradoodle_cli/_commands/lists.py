"""`zebradoodle lists`: modes made from word lists."""

import gc
import json
import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from zebradoodle import Mode, ZebradoodleError
from zebradoodle_cli._commands.arguments import completing, option_group, program
from zebradoodle_cli._commands.files import FILE, read_file, write_file
from zebradoodle_cli._language import date_text, labelled, listed, say, speak_to, worded
from zebradoodle_cli._lines.table import table
from zebradoodle_cli._private import Service, printable
from zebradoodle_cli._reading import boards_text, budget_text

if TYPE_CHECKING:
    from zebradoodle._service.list_reports import LeftOut, ListDay, ListReport

_SCREENFUL = 20
_MOST_WORDS = 200

_with_options = option_group(
    click.option("--title", help="The name that players see.  [default: NAME, capitalised]"),
    click.option("--game", metavar="NAME", help="The game that the table makes.  [default: guess]"),
    click.option("--boards", type=int, metavar="N", help="Words in a puzzle.  [default: 1]"),
    click.option("--budget", type=int, metavar="N", help="Guesses allowed.  [default: boards + 5]"),
    click.option(
        "--any-letters/--real-words", default=None, help="Whether a guess may be any letters."
    ),
    click.option("--language", metavar="CODE", help="Use a language's keys and guesses."),
    click.option("--guesses", type=FILE, metavar="FILE", help="More words that may be guessed."),
    click.option("--encoding", metavar="NAME", help="The file's encoding, such as windows-1251."),
    click.option("--sheet", metavar="NAME", help="Read only this sheet, by name or number."),
    click.option("--column", metavar="NAME", help="The column of words, by heading or number."),
    click.option(
        "--columns",
        metavar="word,clue,…",
        help="What each column is: word, name, clue, set, date, other or ignore.",
    ),
    click.option("--header", metavar="LINE", help="The line that names the columns, or 0."),
    click.option(
        "--order",
        type=click.Choice(["shuffled", "file", "dates"]),
        help="The order of the words.  [default: by its dates, a set a week, or else shuffled]",
    ),
    click.option("--start", metavar="DATE", help="The day of the first puzzle.  [default: today]"),
    click.option("--days", metavar="mon,tue,…", help="The weekdays with a puzzle.  [default: all]"),
    click.option("--clue/--no-clue", default=None, help="Show the definition first, as a clue."),
    click.option("--hints/--no-hints", default=None, help="Allow hints, or turn them off."),
    click.option("--dry-run", is_flag=True, help="Show the result, and change nothing."),
)
_existing = click.argument("name", shell_complete=completing(lambda s: s.modes.own_lists()))


@click.group("lists", invoke_without_command=True)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Make a mode from a word list, with no code.

    By itself, this shows the lists that you have added.
    """
    # A long list is millions of objects that all stay, which the collector would keep walking.
    ctx.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(100_000)
    if ctx.invoked_subcommand != "show":
        speak_to(ctx.obj.player)
    if ctx.invoked_subcommand is None:
        modes = ctx.obj.modes.own_lists().values()
        for mode in modes:
            count, game = ctx.obj.lists.outline(mode.name)
            is_guessing = isinstance(mode, Mode)
            rules = [boards_text(mode.boards), budget_text(mode.budget)] if is_guessing else [game]
            words = say("{count:,} word", "{count:,} words", count=count)
            click.echo(labelled(mode.name, listed([mode.title, words, *rules])))
        if not modes:
            adding = "zebradoodle lists add NAME FILE"
            click.echo(say("No word lists yet. Add one with: {command}", command=adding))


@command.command()
@click.argument("name")
@click.argument("file", type=FILE)
@_with_options
@click.pass_obj
def add(service: Service, /, name: str, file: str, dry_run: bool, **options: Any) -> None:
    """Make the mode NAME from the words in FILE.

    FILE is text, CSV, TSV, JSON or xlsx, or - for standard input. It has a word on each line, with
    a definition beside it if you like. The words are copied in, so FILE is not needed again.
    """
    data = read_file(file, service.lists.MAX_BYTES)
    options["guesses"] = _optional_file(service, options["guesses"])
    options["pictures"] = partial(_picture, service, file)
    if dry_run:
        _preview(service, name, data, file, True, options)
    else:
        _announce(service, service.lists.add(name, data, file, **options))


@command.command()
@_existing
@click.argument("file", type=FILE, required=False)
@_with_options
@click.pass_obj
def update(service: Service, /, name: str, file: str | None, dry_run: bool, **options: Any) -> None:
    """Change the words of NAME to those in FILE, or change only its options.

    Only the days of the words that change get others, and never a day that has been shown.
    With a later --start, new words wait for that day. An option that is not given stays as it is.
    """
    data = _optional_file(service, file)
    options["guesses"] = _optional_file(service, options["guesses"])
    if data is None and all(value is None for value in options.values()):
        raise click.UsageError("Give a FILE of words, or an option to change.")
    options["pictures"] = partial(_picture, service, file or "-")
    if dry_run:
        _preview(service, name, data, file or "", False, options)
    else:
        _announce(service, service.lists.update(name, data, file or "", **options))


@command.command()
@_existing
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
@click.pass_obj
def show(service: Service, name: str, as_json: bool) -> None:
    """Show the words of NAME, and the answers of its next four weeks."""
    if not as_json:
        speak_to(service.player)
    details = worded(service.lists.show(name))
    if as_json:
        click.echo(json.dumps({name: details[name] for name in ("words", "sets", "schedule")}))
        return
    spelling = dict(zip(details["words"], details["spelling"], strict=True))
    click.echo(details["summary"])
    for each in details["sets"]:
        words = [spelling[word] for word in each["words"][:_MOST_WORDS]]
        text = listed([*words, "…"] if len(each["words"]) > len(words) else words)
        click.echo(labelled(each["name"], text) if each["name"] else text)
    _print_schedule(details["schedule"])


@command.command()
@_existing
@click.argument("file", type=FILE)
@click.pass_obj
def export(service: Service, name: str, file: str) -> None:
    """Write the table of NAME to FILE as CSV, to edit and give to `lists update`."""
    write_file(Path(file), [service.lists.export(name)])
    if file != "-":
        click.echo(say("Wrote {file}.", file=printable(file)))


@command.command()
@_existing
@click.pass_obj
def undo(service: Service, name: str) -> None:
    """Undo the last update of NAME."""
    click.echo(worded(service.lists.undo(name)["summary"]))


@command.command()
@_existing
@click.pass_obj
def remove(service: Service, name: str) -> None:
    """Remove the list NAME. Its history comes back if you add it again."""
    service.lists.remove(name)
    click.echo(
        say("Removed {name}. Its history comes back if you add it again.", name=printable(name))
    )


def _optional_file(service: Service, path: str | None) -> bytes | None:
    return None if path is None else read_file(path, service.lists.MAX_BYTES)


def _picture(service: Service, file: str, name: str) -> bytes | None:
    """The picture that a cell of `file` names. A stranger's list must reach no other folder."""
    relative = Path(name.replace("\\", "/"))
    # Even to look up a path such as //host/share would have Windows call that host.
    if file == "-" or relative.anchor:
        return None
    with suppress(OSError, ValueError, RuntimeError):
        folder = Path(file).parent.resolve()
        path = (folder / relative).resolve()
        if path.is_relative_to(folder) and path.is_file():
            return read_file(str(path), service.lists.MAX_BYTES)
    return None


def _preview(
    service: Service, name: str, data: bytes | None, file: str, new: bool, options: dict[str, Any]
) -> None:
    preview = service.lists.preview(name, data, file, new, **options)
    if (report := preview["report"]) is None:
        raise ZebradoodleError(preview["error"] or "")
    report = worded(report)
    entries = report["entries"]
    click.echo(say("Words:"))
    for line in table([[entry["word"], entry["definition"]] for entry in entries], "<<"):
        click.echo(f"  {line}")
    if more := report["words"] - len(entries):
        click.echo("  " + say("… and {count:,} more", count=more))
    if preview["schedule"]:
        _print_schedule(preview["schedule"])
    _print_left_out(report["left_out"])
    click.echo(report["summary"])
    click.echo(say("This was a dry run, so nothing was changed."))


def _announce(service: Service, report: "ListReport") -> None:
    """The outcome comes last, so that it stays on the screen."""
    report = worded(report)
    _print_left_out(report["left_out"])
    click.echo(report["summary"])
    playing = f"{program(service)} play {report['name']}"
    click.echo(say("Play it with: {command}", command=playing))


def _print_schedule(days: list["ListDay"]) -> None:
    click.echo(
        say("Coming puzzles:") if days else say("There is no puzzle in the next four weeks.")
    )
    weekdays = [date_text(day["date"], "weekday") for day in days]
    width = max(map(len, weekdays), default=0)
    for weekday, day in zip(weekdays, days, strict=True):
        answers = listed(day["spelling"])
        click.echo(f"  {weekday:<{width}} {day['date']}  #{day['number'] or '':<3}  {answers}")


def _print_left_out(left_out: list["LeftOut"]) -> None:
    if left_out:
        lines = [
            say("{sheet}, line {line}, “{text}”: {reason}", **entry)
            if entry["sheet"]
            else say("line {line}, “{text}”: {reason}", **entry)
            for entry in left_out
        ]
        text = "\n  ".join([say("Left out:"), *lines])
        if len(lines) > 10 * _SCREENFUL and sys.stdout.isatty():
            click.echo_via_pager(text)
        else:
            click.echo(text)
    if len(left_out) > _SCREENFUL:
        total = len(left_out)
        click.echo(
            say("{count:,} entry was left out:", "{count:,} entries were left out:", count=total)
        )
        repeat = say("it repeats an earlier line")
        reasons = (repeat if e["code"] == "left_out_repeat" else e["reason"] for e in left_out)
        for reason, number in Counter(reasons).most_common(_SCREENFUL // 2):
            click.echo(f"  {number:>7,}  {reason}")
