"""The options that `solve` and `bench` share."""

import click

from zebradoodle_cli._commands.arguments import option_group
from zebradoodle_cli._commands.files import FILE, read_file
from zebradoodle_cli._private import Service

coach_options = option_group(
    click.option("--answers", type=FILE, metavar="FILE", help="Other answers, one a line."),
    click.option("--guesses", type=FILE, metavar="FILE", help="Other legal guesses, one a line."),
    click.option("--hard", is_flag=True, help="Keep to the rules of hard mode."),
    click.option("--ultra", is_flag=True, help="Guess only what could be the answer."),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON document."),
)


def word_files(service: Service, *paths: str | None) -> list[tuple[str, bytes] | None]:
    """The name and content of each file that was given."""
    limit = service.coach.MAX_BYTES
    return [None if path is None else (path, read_file(path, limit)) for path in paths]
