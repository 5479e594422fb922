"""`zebradoodle review`: the coach grades a finished game."""

import json
import math
from collections.abc import Iterator

import click

from zebradoodle._service import Service
from zebradoodle._service.documents import Review, View
from zebradoodle_cli._commands.arguments import mode_argument

_BAR = 16


@click.command(
    "review",
    epilog="""\b
Examples:
  zebradoodle review          the last game that you finished
  zebradoodle review quordle
""",
)
@mode_argument(required=False)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.pass_obj
def command(service: Service, mode_name: str | None, as_json: bool) -> None:
    """Grade your last finished game, guess by guess.

    Skill is what a guess was worth beside the coach's, from 0 to 100. Luck is how well its
    marks fell, where 50 is usual. The chart shows the answers left, on a log scale.
    """
    view = service.games.last_finished(mode_name)
    review = service.coach.review(view["id"])
    click.echo(json.dumps(review) if as_json else "\n".join(_lines(view, review)))


def _lines(view: View, review: Review) -> Iterator[str]:
    which = f"#{view['number']:,}" if view["number"] else view["kind"]
    yield f"{review['title']} {which}: {view['status']}\n"
    if rows := review["guesses"]:
        width = max(len("Guess"), view["width"])
        most = math.log1p(max(1, *(row["before"] for row in rows)))
        yield f"{'Guess':{width}}   Before    After  Skill  Luck  {'Coach':{width}}  Answers left"
        for row in rows:
            skill, luck = ("-" if n is None else n for n in (row["skill"], row["luck"]))
            bar = "█" * math.ceil(_BAR * math.log1p(row["after"]) / most)
            yield (
                f"{row['guess']:{width}} {row['before']:8,} {row['after']:8,} {skill:>6} {luck:>5}"
                f"  {row['coach'] or '-':{width}}  {bar}"
            ).rstrip()
        yield ""
    yield review["summary"]
