"""`zebradoodle` with no command."""

import click

from zebradoodle_cli._commands.arguments import full_screen, program, report_skipped_plugins
from zebradoodle_cli._language import line_date, listed, say, speak_to, worded
from zebradoodle_cli._lines.summaries import home_lines
from zebradoodle_cli._private import Service


def show_home(service: Service) -> None:
    if full_screen():
        from zebradoodle_cli._screens import run  # prompt_toolkit is slow to load.

        run(service)
        return
    speak_to(service.player)
    report_skipped_plugins(service)
    home = service.player.home()
    click.echo(listed([f"Zebradoodle {home['number']}", line_date(home["date"])]))
    for line in home_lines(home["cards"]):
        click.echo(line)
    if any(card["own"] for card in home["cards"]):
        click.echo(worded(home["progress"]))
    if home["share"]:
        click.echo(f"\n{home['share']}\n")
    if error := home["backup_error"]:
        click.echo(worded(error))
    if loss := home["loss"]:
        click.echo(worded(loss))
        command = f"{program(service)} restore --dismiss"
        click.echo(say("To stop being told, run: {command}", command=command))
    if more := home["more_games"]:
        click.echo(worded(more))
    click.echo(say("To play, run: {command}", command=f"{program(service)} play MODE [--practice]"))
