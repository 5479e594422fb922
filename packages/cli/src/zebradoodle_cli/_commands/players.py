"""`zebradoodle players`."""

import json

import click

from zebradoodle_cli._commands.arguments import quoted
from zebradoodle_cli._private import Service


@click.group("players", invoke_without_command=True, epilog="Example: zebradoodle players add Ana")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """Show, add, rename and remove players.

    Each has their own games, streaks, settings and backups. Word lists are shared.
    To play as one, put --player NAME before any command.
    """
    if ctx.invoked_subcommand:
        return
    players = ctx.obj.players
    everyone = players.all()
    if as_json:
        click.echo(json.dumps(everyone))
        return
    for player in everyone:
        renamed = player["default"] and player["name"] != "default"
        click.echo(f"{player['name']} (the default player)" if renamed else player["name"])
    if len(everyone) == 1:
        click.echo("To add a player, run: zebradoodle players add NAME", err=True)
    if removed := players.removed():
        click.echo(f"Removed players: {len(removed):,}. See: zebradoodle players restore", err=True)


@command.command()
@click.argument("name")
@click.pass_obj
def add(service: Service, name: str) -> None:
    """Add a player."""
    name = service.players.add(name)["name"]
    click.echo(f"Added {name}. To play, run: zebradoodle --player {quoted(name)}")


@command.command()
@click.argument("name")
@click.argument("new_name")
@click.pass_obj
def rename(service: Service, name: str, new_name: str) -> None:
    """Change a player's name. Their games stay theirs."""
    before = service.players.get(name)
    after = service.players.rename(before["id"], new_name)
    click.echo(f"{before['name']} is now called {after['name']}.")


@command.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.pass_obj
def remove(service: Service, name: str, yes: bool) -> None:
    """Remove a player, after asking. Their files are kept, so it can be undone."""
    player = service.players.get(name)
    name = player["name"]
    if not (yes or player["default"]):
        click.confirm(f"Remove {name}, with their games and streaks? It can be undone.", abort=True)
    service.players.remove(player["id"])
    click.echo(f"Removed {name}. To undo it, run: zebradoodle players restore {quoted(name)}")


@command.command()
@click.argument("name", required=False)
@click.pass_obj
def restore(service: Service, name: str | None) -> None:
    """Bring back a removed player. With no NAME, show who was removed."""
    players = service.players
    if name is not None:
        click.echo(f"{players.restore(players.get_removed(name)['id'])['name']} is back.")
    elif removed := players.removed():
        for player in removed:
            click.echo(f"{player['name']}: {players.roster.folder / player['id']}")
        click.echo("To bring one back, run: zebradoodle players restore NAME")
    else:
        click.echo("No player has been removed.")
