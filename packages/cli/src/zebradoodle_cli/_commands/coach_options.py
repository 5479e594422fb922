"""The options that `solve` and `bench` share."""

import click

from zebradoodle_cli._commands.arguments import option_group, read_file
from zebradoodle_cli._private import Service

_FILE = click.Path(readable=False, allow_dash=True)
coach_options = option_group(
    click.option("--answers", type=_FILE, metavar="FILE", help="Other answers, one a line."),
    click.option("--guesses", type=_FILE, metavar="FILE", help="Other legal guesses, one a line."),
    click.option("--hard", is_flag=True, help="Keep to the rules of hard mode."),
    click.option("--ultra", is_flag=True, help="Guess only what could be the answer."),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON document."),
)


def word_files(service: Service, *paths: str | None) -> list[tuple[str, bytes] | None]:
    """The name and content of each file that was given."""
    limit = service.coach.MAX_BYTES
    return [None if path is None else (path, read_file(path, limit)) for path in paths]
