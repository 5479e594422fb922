"""`zebradoodle review`: the coach grades a finished game."""

import json
import math
import shutil
import textwrap
from collections.abc import Iterator

import click

from zebradoodle.documents import Review, ReviewedGuess
from zebradoodle_cli._commands.arguments import difficulty_of, mode_argument
from zebradoodle_cli._language import line_date, number_text, say, speak_to, worded
from zebradoodle_cli._lines.table import table
from zebradoodle_cli._private import Service

_BAR = 16


@click.command(
    "review",
    epilog="""\b
Examples:
  zebradoodle review          the last game that you finished
  zebradoodle review quordle
  zebradoodle review wordle --date 2025-03-14
  zebradoodle review wordle --answers glint --played adieu,storm,glint
""",
)
@mode_argument(required=False)
@click.option("--date", metavar="YYYY-MM-DD", help="Your game of that date.")
@click.option("--answers", metavar="A,B", help="The answers of a game played elsewhere.")
@click.option("--played", metavar="G1,G2", help="Its guesses, with commas or spaces between.")
@click.option("--hard", is_flag=True, help="It was played in hard mode.")
@click.option("--ultra", is_flag=True, help="It was played in ultra mode.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
@click.pass_obj
def command(
    service: Service,
    mode_name: str | None,
    date: str | None,
    answers: str | None,
    played: str | None,
    hard: bool,
    ultra: bool,
    as_json: bool,
) -> None:
    """Grade a finished game, guess by guess.

    Skill compares a guess with the coach's, from 0 to 100. Luck says how helpful its marks
    were, where 50 is average. The chart shows the answers left, on a log scale.
    """
    outside = answers is not None or played is not None or hard or ultra
    if mode_name is None and (outside or date is not None):
        raise click.UsageError("Name the mode, as in: zebradoodle review wordle ...")
    if not as_json:
        speak_to(service.player)
    if not outside:
        review = service.coach.review(service.coach.finished(mode_name, date))
    elif mode_name is None or answers is None or played is None or date is not None:
        raise click.UsageError("A game played elsewhere takes --answers, --played and no --date.")
    else:
        difficulty = difficulty_of(hard, ultra) or "normal"
        review = service.coach.review_played(mode_name, [answers], [played], difficulty)
    click.echo(json.dumps(review) if as_json else "\n".join(_lines(worded(review))))


def _lines(review: Review) -> Iterator[str]:
    view = review["view"]
    kind = say("practice") if view["kind"] == "practice" else say("challenge")
    # A word list's puzzles from before it was added have a date and no number.
    name = line_date(view["date"]) if view["date"] else kind
    game = f"{review['title']} " + (f"#{number_text(view['number'])}" if view["number"] else name)
    headings = {
        "won": say("{game}: won", game=game),
        "lost": say("{game}: lost", game=game),
        "playing": say("{game}: unfinished", game=game),
    }
    yield headings[view["status"]] + "\n"
    if rows := review["guesses"]:
        yield from _table(rows)
        yield ""
    for number, row in enumerate(rows, 1):
        yield f"{number}. {row['guess']}"
        for text in filter(None, [*row["notes"], row["why"], row["left"]]):
            yield _wrapped(text, "   ")
    yield "\n" * bool(rows) + _wrapped(review["coach_text"])
    yield _wrapped(review["summary"])


def _table(guesses: list[ReviewedGuess]) -> Iterator[str]:
    most = math.log1p(max(1, *(max(it["before"], it["after"]) for it in guesses)))
    header = [say("Guess"), say("Before"), say("After"), say("Skill"), say("Luck"), say("Coach")]
    rows = [
        [
            it["guess"],
            *(
                "-" if n is None else number_text(n)
                for n in (it["before"], it["after"], it["skill"], it["luck"])
            ),
            it["coach"] or "-",
            "█" * math.ceil(_BAR * math.log1p(it["after"]) / most),
        ]
        for it in guesses
    ]
    return table([[*header, say("Answers left")], *rows], "<>>>><<")


def _wrapped(text: str, indent: str = "") -> str:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    return textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent)
