"""`zebradoodle stats`."""

import json

import click

from zebradoodle_cli._commands.arguments import mode_argument, report_skipped_plugins
from zebradoodle_cli._language import say, speak_to
from zebradoodle_cli._lines.summaries import stats_lines
from zebradoodle_cli._private import Service


@click.command("stats")
@mode_argument(required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, by mode if none is named.")
@click.pass_obj
def command(service: Service, mode_name: str | None, as_json: bool) -> None:
    """Show your wins, streaks and numbers of guesses."""
    player = service.player
    if not as_json:
        speak_to(player)
    report_skipped_plugins(service)
    if as_json:
        click.echo(json.dumps(player.stats() if mode_name is None else player.stats(mode_name)))
        return
    cards = {card["name"]: card for card in player.home()["cards"]}
    if mode_name is None:
        stats = player.stats()
        played = {n: s for n, s in stats.items() if s["played"] or s["practice"]["played"]}
        unplayed = [cards[name]["title"] for name in stats if name not in played]
    else:
        played, unplayed = {mode_name.strip().lower(): player.stats(mode_name)}, []
    blocks = []
    for name, figures in played.items():
        # A mode that is no longer installed has stats, but no card.
        card = cards.get(name)
        title, more = (card["title"], card["more_is_better"]) if card else (name, False)
        blocks.append("\n".join(stats_lines(title, figures, more)))
    if unplayed:
        blocks.append(say("No game finished yet: {titles:list}.", titles=unplayed))
    click.echo("\n\n".join(blocks))
