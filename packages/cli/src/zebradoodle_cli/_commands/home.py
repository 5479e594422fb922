import click

from zebradoodle_cli._commands.arguments import report_skipped_plugins
from zebradoodle_cli._commands.terminal import full_screen
from zebradoodle_cli._lines.summaries import home_lines
from zebradoodle_cli._private import Service


def show_home(service: Service) -> None:
    if full_screen():
        from zebradoodle_cli._screens import run

        run(service)
        return
    report_skipped_plugins(service)
    home = service.player.home()
    click.echo(f"Zebradoodle {home['number']}, {home['date']}")
    for line in home_lines(home["cards"]):
        click.echo(line)
    if error := home["backup_error"]:
        click.echo(error)
    if home["restorable"]:
        click.echo(f"To bring back the backup of {home['restorable']}, run: zebradoodle restore")
    click.echo("To play, run: zebradoodle play MODE [--practice]")
