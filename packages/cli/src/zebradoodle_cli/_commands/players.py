"""`zebradoodle players`."""

import json
from contextlib import suppress

import click

from zebradoodle_cli._commands.arguments import quoted
from zebradoodle_cli._language import labelled, say, speak_to, worded
from zebradoodle_cli._private import SaveError, Service

_PLAYERS = "zebradoodle players"


@click.group("players", invoke_without_command=True, epilog="Example: zebradoodle players add Ana")
@click.option("--json", "as_json", is_flag=True, help="Print the players as JSON.")
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """Show, add, rename and remove players, and put them in classes.

    Each has their own games, streaks, settings and backups. Word lists are shared.
    To play as one, put --player NAME before any command.
    """
    if not as_json:
        # A damaged save must not stop anyone from managing the players.
        with suppress(SaveError):
            speak_to(ctx.obj.player)
    if ctx.invoked_subcommand:
        return
    players = ctx.obj.players
    everyone = players.all()
    class_of = {each: name for name, ids in players.classes().items() for each in ids}
    if as_json:
        click.echo(json.dumps([{**each, "class": class_of.get(each["id"])} for each in everyone]))
        return
    for player in everyone:
        name = player["name"]
        if player["default"] and name != "default":
            name = say("{name} (the default player)", name=name)
        if its_class := class_of.get(player["id"]):
            name = say("{name}, in {group}", name=name, group=its_class)
        click.echo(name)
    if len(everyone) == 1:
        click.echo(say("To add a player, run: {command}", command=f"{_PLAYERS} add NAME"), err=True)
    if players.removed():
        seeing = f"{_PLAYERS} restore"
        click.echo(say("To see who was removed, run: {command}", command=seeing), err=True)


@command.command()
@click.argument("name")
@click.pass_obj
def add(service: Service, name: str) -> None:
    """Add a player."""
    name = service.players.add(name)["name"]
    playing = f"zebradoodle --player {quoted(name)}"
    click.echo(say("Added {name}. To play, run: {command}", name=name, command=playing))
    _warn_of(service, name)


@command.command("class")
@click.argument("class_name", metavar="CLASS")
@click.argument("names", nargs=-1, required=True)
@click.pass_obj
def put_in_class(service: Service, class_name: str, names: tuple[str, ...]) -> None:
    """Put players in a class. With "" for CLASS, they are in none."""
    players = [service.players.get(name) for name in names]
    named = [player["name"] for player in players]
    if group := service.players.put_in_class([player["id"] for player in players], class_name):
        click.echo(say("Now in {group}: {names:and}.", group=group, names=named))
    else:
        click.echo(say("Now in no class: {names:and}.", names=named))


@command.command()
@click.argument("name")
@click.argument("new_name")
@click.pass_obj
def rename(service: Service, name: str, new_name: str) -> None:
    """Change a player's name. Their games stay theirs."""
    before = service.players.get(name)
    after = service.players.rename(before["id"], new_name)
    click.echo(say("{old} is now called {new}.", old=before["name"], new=after["name"]))
    _warn_of(service, after["name"])


@command.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.pass_obj
def remove(service: Service, name: str, yes: bool) -> None:
    """Remove a player. This can be undone."""
    player = service.players.get(name)
    name = player["name"]
    if not (yes or player["default"]):
        question = say("Remove {name}, with their games and streaks? It can be undone.", name=name)
        click.confirm(question, abort=True)
    service.players.remove(player["id"])
    undo = f"{_PLAYERS} restore {quoted(name)}"
    click.echo(say("Removed {name}. To undo it, run: {command}", name=name, command=undo))


@command.command()
@click.argument("name", required=False)
@click.pass_obj
def restore(service: Service, name: str | None) -> None:
    """Bring back a removed player.

    With no NAME, show who was removed.
    """
    players = service.players
    if name is not None:
        player = players.restore(players.get_removed(name)["id"])
        click.echo(say("{name} is back.", name=player["name"]))
    elif removed := players.removed():
        for player in removed:
            click.echo(labelled(player["name"], str(players.roster.folder / player["id"])))
        click.echo(
            say("To bring a player back, run: {command}", command=f"{_PLAYERS} restore NAME")
        )
    else:
        click.echo(say("No player has been removed."))


def _warn_of(service: Service, name: str) -> None:
    if warning := service.players.warning_of(name):
        click.echo(worded(warning), err=True)
