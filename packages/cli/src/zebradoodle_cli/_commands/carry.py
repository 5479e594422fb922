"""`zebradoodle carry`."""

import click

from zebradoodle_cli._commands.arguments import mode_argument
from zebradoodle_cli._language import speak_to, worded
from zebradoodle_cli._lines.carried import read_distribution
from zebradoodle_cli._private import Service


@click.command(
    "carry",
    epilog="Example: zebradoodle carry wordle --played 412 --won 398 --streak 57 --best 120",
)
@mode_argument()
@click.option("--played", type=int, metavar="N", help="Games played.")
@click.option("--won", type=int, metavar="N", help="Games won, as a number and not a percentage.")
@click.option("--streak", type=int, metavar="N", help="The current streak.")
@click.option("--best", type=int, metavar="N", help="The best streak.")
@click.option(
    "--distribution",
    metavar="N,N,…",
    help="Wins by number of guesses, fewest guesses first.",
)
@click.option("--remove", is_flag=True, help="Remove the figures that you gave before.")
@click.pass_obj
def command(
    service: Service,
    /,
    mode_name: str,
    distribution: str | None,
    remove: bool,
    **figures: int | None,
) -> None:
    """Bring your streak and stats from another game.

    Give them as they were yesterday, so that a win today extends the streak.
    To correct them, give them all again.
    """
    speak_to(service.player)
    given = {name: figure for name, figure in figures.items() if figure is not None}
    if remove:
        if given or distribution is not None:
            raise click.UsageError("--remove takes no figures.")
        click.echo(worded(service.carrying.remove(mode_name)))
        return
    if missing := [f"--{name}" for name in figures if name not in given]:
        raise click.UsageError(f"These figures are needed too: {', '.join(missing)}")
    wins = read_distribution(distribution or "", service.player.stats(mode_name))
    click.echo(worded(service.carrying.carry(mode_name, **given, distribution=wins)))
