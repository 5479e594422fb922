import click

from zebradoodle._service import Service
from zebradoodle_cli._commands.arguments import report_skipped_plugins
from zebradoodle_cli._commands.terminal import full_screen
from zebradoodle_cli._lines.figures import card_line


def show_home(service: Service) -> None:
    if full_screen():
        from zebradoodle_cli._screens import run

        run(service)
        return
    report_skipped_plugins(service)
    home = service.records.home()
    click.echo(f"Zebradoodle {home['number']}, {home['date']}")
    for card in home["cards"]:
        click.echo(card_line(card))
    if error := service.saves.backup_error():
        click.echo(error)
    if home["restorable"]:
        click.echo(f"To bring back the backup of {home['restorable']}, run: zebradoodle restore")
    click.echo("To play, run: zebradoodle play MODE [--practice]")
