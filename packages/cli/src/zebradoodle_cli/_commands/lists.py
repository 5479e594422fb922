"""`zebradoodle lists`: modes made from word lists."""

import sys
from collections import Counter
from contextlib import suppress

import click

from zebradoodle import ZebradoodleError
from zebradoodle._service import Service, count, printable
from zebradoodle._service.documents import LeftOut, ListReport
from zebradoodle_cli._commands.arguments import read_file

_SCREENFUL = 20

_file = click.argument("file", type=click.Path(readable=False, allow_dash=True))


def _list_names(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    with suppress(ZebradoodleError):
        return [name for name in Service().modes.own_lists() if name.startswith(typed)]
    return []


@click.group("lists", invoke_without_command=True)
@click.pass_context
def command(ctx: click.Context) -> None:
    """Make a mode from a word list, with no code.

    By itself, this shows the lists that you have added.
    """
    if ctx.invoked_subcommand is None:
        modes = ctx.obj.modes.own_lists().values()
        for mode in modes:
            words, boards = count(len(mode.dictionary.answers), "word"), count(mode.boards, "board")
            click.echo(
                f"{mode.name}: {mode.title}, {words}, {boards}, {count(mode.budget, 'guess')}"
            )
        if not modes:
            click.echo("No word lists yet. Add one with: zebradoodle lists add NAME FILE")


@command.command()
@click.argument("name")
@_file
@click.option("--boards", type=int, default=1, metavar="N", help="Words in a puzzle.  [default: 1]")
@click.option("--budget", type=int, metavar="N", help="Guesses allowed.  [default: boards + 5]")
@click.option("--title", help="What players see.  [default: NAME, capitalised]")
@click.option("--any-letters", is_flag=True, help="Take any letters as a guess, word or not.")
@click.pass_obj
def add(
    service: Service,
    name: str,
    file: str,
    boards: int,
    budget: int | None,
    title: str | None,
    any_letters: bool,
) -> None:
    """Make the mode NAME from the words in FILE.

    FILE is text, CSV, TSV or xlsx, or - for standard input. It has a word on each line, with a
    definition beside it if you like. The words are copied in, so FILE is not needed again.
    """
    report = service.lists.add(
        name,
        read_file(file, service.lists.MAX_BYTES),
        file,
        title=title,
        boards=boards,
        budget=budget,
        any_letters=any_letters,
    )
    _show(report)


@command.command()
@click.argument("name", shell_complete=_list_names)
@_file
@click.option("--title", help="A new title, such as next week's.")
@click.pass_obj
def update(service: Service, name: str, file: str, title: str | None) -> None:
    """Replace the words of NAME with those in FILE, and keep its history."""
    _show(service.lists.update(name, read_file(file, service.lists.MAX_BYTES), file, title=title))


@command.command()
@click.argument("name", shell_complete=_list_names)
@click.pass_obj
def remove(service: Service, name: str) -> None:
    """Remove the list NAME. Its history comes back if you add it again."""
    service.lists.remove(name)
    click.echo(f"Removed {printable(name)}. Its history comes back if you add it again.")


def _show(report: ListReport) -> None:
    """Every entry left out, then the outcome, which so stays on the screen."""
    left_out = report["left_out"]
    if left_out:
        lines = [f"  line {e['line']}, “{e['text']}”: {e['reason']}" for e in left_out]
        text = "\n".join(["Left out:", *lines])
        if len(lines) > 10 * _SCREENFUL and sys.stdout.isatty():
            click.echo_via_pager(text)
        else:
            click.echo(text)
    if len(left_out) > _SCREENFUL:
        click.echo(f"{len(left_out):,} entries were left out:")
        for reason, number in Counter(map(_kind, left_out)).most_common(_SCREENFUL // 2):
            click.echo(f"  {number:>7,}  {reason}")
    click.echo(report["summary"])
    click.echo(f"Play it with: zebradoodle play {report['name']}")


def _kind(entry: LeftOut) -> str:
    reason = entry["reason"]
    return "it repeats an earlier line" if reason.startswith("it repeats") else reason
