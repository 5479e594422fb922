"""`zebradoodle play`."""

import sys
from contextlib import redirect_stdout

import click

from zebradoodle.documents import View
from zebradoodle_cli._commands.arguments import (
    answers_of,
    at_most_one,
    difficulty_of,
    full_screen,
    mode_argument,
    report_skipped_plugins,
)
from zebradoodle_cli._language import say, speak_to
from zebradoodle_cli._lines.session import play_json, play_plain
from zebradoodle_cli._private import Service


@click.command(
    "play",
    epilog="""\b
Examples:
  zebradoodle play wordle --hard
  zebradoodle play nerdle --date 2025-03-14
  zebradoodle play spellings --lesson "Week 2"
  zebradoodle play quordle --answers crane,robin,heron,raven
  echo crane | zebradoodle play wordle --seed 7 --no-save --json
""",
)
@mode_argument(required=False)
@click.option("--practice", is_flag=True, help="A random puzzle. An unfinished one resumes.")
@click.option(
    "--lesson",
    metavar="[SET]",
    is_flag=False,
    flag_value="",
    help="Spell every word of a list's set, by default this week's. An unfinished one resumes.",
)
@click.option("--date", metavar="YYYY-MM-DD", help="The daily of a past date.")
@click.option(
    "--answers",
    metavar="A,B",
    multiple=True,
    help="Answers of your own, with commas between. If they hold commas, repeat it for each.",
)
@click.option(
    "--challenge", metavar="CODE", help="A friend's challenge code or link. It needs no MODE."
)
@click.option("--seed", metavar="S", help="The puzzle of this seed, the same on every machine.")
@click.option("--no-save", is_flag=True, help="Write no file: the game is gone when you quit.")
@click.option("--hard", is_flag=True, help="Every guess must use the tiles found so far.")
@click.option("--ultra", is_flag=True, help="Every guess must fit every clue.")
@click.option("--plain", is_flag=True, help="Play line by line, as in a pipe or a screen reader.")
@click.option("--json", "as_json", is_flag=True, help="Print the game as JSON after each line.")
@click.pass_obj
def command(
    service: Service,
    mode_name: str | None,
    practice: bool,
    lesson: str | None,
    date: str | None,
    answers: tuple[str, ...],
    challenge: str | None,
    seed: str | None,
    no_save: bool,
    hard: bool,
    ultra: bool,
    plain: bool,
    as_json: bool,
) -> None:
    """Start or resume a game: today's daily, by default."""
    at_most_one(
        practice=practice,
        lesson=lesson is not None,
        date=date,
        answers=answers or None,
        challenge=challenge,
        seed=seed,
    )
    at_most_one(plain=plain, json=as_json)
    difficulty = difficulty_of(hard, ultra)
    if not as_json:
        speak_to(service.player)
    on_screen = full_screen() and not (plain or as_json)
    # The full screen would hide this. It says so on Home, and so loads no pack before it must.
    if not on_screen:
        report_skipped_plugins(service)
    if mode_name is None and challenge is None:
        raise click.UsageError("Missing argument 'MODE'. To list them, run: zebradoodle modes")
    service = service.unsaved() if no_save else service
    with redirect_stdout(sys.stderr):
        view = service.player.start(
            mode_name,
            "practice" if practice else "daily",
            date=date,
            answers=answers_of(answers) if answers else None,
            seed=seed,
            challenge=challenge,
            lesson=True if lesson == "" else lesson,
            difficulty=difficulty,
        )
    notice = _difficulty_notice(view, difficulty)
    if on_screen:
        from zebradoodle_cli._screens import run  # prompt_toolkit is slow to load.

        unsaved = say("Nothing will be saved.") if no_save else None
        run(service, view, notice or unsaved, saving=not no_save)
        return
    if notice:
        click.echo(notice, err=True)
    if as_json:
        play_json(service.player, view)
    else:
        play_plain(service.player, view, saving=not no_save)


def _difficulty_notice(view: View, wanted: str | None) -> str | None:
    if wanted is None or wanted == view["difficulty"]:
        return None
    names = {"normal": say("normal"), "hard": say("hard"), "ultra": say("ultra")}
    values = {"title": view["title"], "wanted": names[wanted], "actual": names[view["difficulty"]]}
    if wanted not in view["difficulties"]:
        return say("{title} has no {wanted} mode, so this game is {actual}.", **values)
    return say("This game stays {actual}: its first guess fixed the difficulty.", **values)
