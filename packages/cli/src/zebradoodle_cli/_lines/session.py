"""The loop that plays one line at a time."""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial

import click

from zebradoodle import ZebradoodleError
from zebradoodle._service import SaveError, Service
from zebradoodle._service.documents import View
from zebradoodle_cli._lines import narration
from zebradoodle_cli._waiting import saying_if_slow

_HELP = "Type a guess and press Enter, or :hint, :give-up or :quit."
# Far above any guess, so that a file piped in by mistake is not read as one line.
_LONGEST_LINE = 4096


def play_json(service: Service, view: View) -> None:
    """Print the view, then again for each line, until the game or the input ends."""
    click.echo(json.dumps(view))
    lines = _lines()
    while view["status"] == "playing" and (line := next(lines, None)) is not None:
        # A plugin's stray print() must not land among the views.
        with redirect_stdout(sys.stderr):
            view = service.games.guess(view["id"], line)
        click.echo(json.dumps(view))


def play_plain(service: Service, view: View) -> None:
    keys = "".join(service.games.keyboard(view["id"])["rows"])
    about = service.modes.get(view["mode"]).description
    _say([narration.heading(view), *filter(None, [about]), *narration.turns(view)])
    if view["status"] == "playing":
        _say([*(narration.alphabet(view, keys) if view["guesses"] else []), _HELP])
    while view["status"] == "playing":
        click.echo(narration.prompt(view), nl=not sys.stdin.isatty())
        line = next(_lines(), ":quit")
        if line.lower() == ":quit":
            click.echo("\nYour game is saved.")
            return
        with saying_if_slow(partial(click.echo, err=True)):
            seen, view = view, _obey(service, view, line)
        if (seen["kind"], view["kind"]) == ("daily", "archive"):
            click.echo("It is past midnight, so a win will not count for your streak.")
        if view["guesses"] != seen["guesses"]:
            _say(narration.turns(view, seen))
            _say(narration.alphabet(view, keys) if view["status"] == "playing" else [])
        _say([f"Refused: {view['error']}"] if view["error"] else [])
    _say(narration.ending(view))


def _obey(service: Service, view: View, line: str) -> View:
    match line.lower():
        case ":give-up":
            return service.games.give_up(view["id"])
        case ":hint":
            click.echo(_hint(service, view))
        case ":help":
            click.echo(_HELP)
        case _:
            return service.games.guess(view["id"], line)
    return service.games.view(view["id"])


def _hint(service: Service, view: View) -> str:
    try:
        return service.coach.hint(view["id"])["text"]
    except SaveError:
        raise
    except ZebradoodleError as error:
        return str(error)


def _lines() -> Iterator[str]:
    """The lines of input that are not blank. Ctrl+C ends them, as Ctrl+D does."""
    try:
        while sys.stdin and (line := sys.stdin.readline(_LONGEST_LINE)):
            rest = line
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(_LONGEST_LINE)
            if line.strip():
                yield line.strip()
    except KeyboardInterrupt:
        return


def _say(lines: list[str]) -> None:
    for line in lines:
        click.echo(line)
