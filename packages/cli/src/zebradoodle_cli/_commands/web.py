"""`zebradoodle web`."""

import threading
from typing import TYPE_CHECKING

import click

from zebradoodle_cli._commands.arguments import report_skipped_plugins
from zebradoodle_cli._private import Service

if TYPE_CHECKING:
    from zebradoodle_web._server import Server


@click.command("web")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Listen on this port; 0 picks a free one. By default, 9327 or the next that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--lan", is_flag=True, help="Let a phone on your network play, by a secret link.")
@click.option("--room", is_flag=True, help="As --lan, but each device joins as its own player.")
@click.pass_obj
def command(service: Service, port: int | None, no_browser: bool, lan: bool, room: bool) -> None:
    """Play in the browser.

    The pages are served from this computer, and use the same save file as the terminal.
    """
    import webbrowser

    from zebradoodle_web._server import Server, Workers

    if lan and room:
        raise click.UsageError("Choose --lan to share one player, or --room for a player each.")
    server = Server(service, port, lan, Workers(), room)
    if room:
        _invite_guests(server)
    else:
        click.echo(server.link())
    if lan:
        _invite(server)
    click.echo("Zebradoodle is running. Ctrl+C stops it.")
    report_skipped_plugins(service)
    if not no_browser:
        # A text browser holds on to its caller until it quits.
        threading.Thread(target=webbrowser.open, args=[server.link()], daemon=True).start()
    server.run()


def _invite(server: "Server") -> None:
    from zebradoodle_web._server import lan

    links = [server.link(address) for address in lan.addresses()]
    if links:
        click.echo(f"\nOn a phone on the same network, scan the code or open\n{links[0]}\n")
    _show_code(links)
    click.echo(
        "\nWhoever has the link plays on this save. Clearing, importing and uploading\n"
        "stay with this computer. The link is not encrypted: use a network that you trust.\n"
    )


def _invite_guests(server: "Server") -> None:
    from zebradoodle_web._server import lan

    links = [server.guest_link(address) for address in lan.addresses()]
    click.echo(links[0] if links else server.guest_link())
    if links:
        click.echo("\nGuests on the same network open that link, or scan the code.\n")
    _show_code(links)
    click.echo(
        "\nEach device gives a name once, and plays its own games. The link is not encrypted:\n"
        "use a network that you trust. The host's page, for this computer alone, is\n"
        f"{server.link()}\n"
    )


def _show_code(links: list[str]) -> None:
    from zebradoodle_web._server import lan

    if not links:
        click.echo("\nThis computer is on no network, so no other device can reach it yet.")
        return
    for line in lan.qr_code(links[0]):
        click.secho(line, fg="black", bg="bright_white")
    for link in links[1:]:
        click.echo(f"If that does not open, try {link}")
