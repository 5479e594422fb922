"""`zebradoodle plugins`: add other people's modes, or write your own."""

import sys
from pathlib import Path

import click

from zebradoodle_cli._commands.arguments import quoted
from zebradoodle_cli._private import Service, count, printable

_RIGHTS = "A plugin is code that runs with your rights. Install only those you trust."
_RESTART = "If `zebradoodle web` is running, restart it."


@click.group("plugins")
def command() -> None:
    """Add other people's modes, or write your own.

    A plugin is code that runs with your rights. Install only those you trust.
    Set ZEBRADOODLE_NO_PLUGINS=1 to run without them.
    """


@command.command("list")
@click.pass_obj
def list_(service: Service) -> None:
    """Show each plugin, its version and its modes, or why it was skipped."""
    for package in service.plugins.packages():
        note = " (built in)" if package["built_in"] else ""
        modes = ", ".join(package["modes"]) or "no modes"
        click.echo(f"{package['name']} {package['version']}{note}: {modes}")
        for problem in package["problems"]:
            click.echo(f"  {problem}")
    if offer := service.plugins.offer():
        click.echo(offer, err=True)


@command.command()
@click.argument("source")
@click.option("-e", "--editable", is_flag=True, help="Use the folder in place, for editing.")
@click.pass_obj
def install(service: Service, source: str, editable: bool) -> None:
    """Install or update a plugin, from a path, a git URL or a name.

    `plugins list` names the packs that come with Zebradoodle.
    A plugin is code that runs with your rights. Install only those you trust.
    """
    if not service.plugins.is_pack(source):
        click.echo(_RIGHTS)
    click.echo(f"Installing {printable(source)} ...")
    package = service.plugins.install(source, editable)
    click.echo(f"Installed {package['name']} {package['version']}".rstrip())
    for problem in package["problems"]:
        click.echo(problem, err=True)
    if modes := package["modes"]:
        click.echo(f"Modes: {', '.join(modes)}\nTry: zebradoodle play {modes[0]}\n{_RESTART}")


@command.command()
@click.argument("source")
@click.pass_obj
def uninstall(service: Service, source: str) -> None:
    """Remove a plugin, by its name, path or git URL. Its history is kept."""
    name = printable(service.plugins.uninstall(source))
    click.echo(f"Uninstalled {name}. Its history is kept, and comes back with it.\n{_RESTART}")


@command.command()
@click.argument("folder", metavar="NAME", type=click.Path(path_type=Path))
@click.option(
    "--kind",
    type=click.Choice(["guessing", "puzzle"]),
    default="guessing",
    show_default=True,
    help="A game of guessing words, or a puzzle of any other kind.",
)
@click.pass_obj
def new(service: Service, folder: Path, kind: str) -> None:
    """Make the folder NAME, with a working mode and its test."""
    mode = service.plugins.new(folder, kind)
    path = printable(quoted(str(folder)))
    click.echo(
        f"Made {path}. Edit the mode under {printable(str(folder / 'src'))}, then:\n"
        f"  zebradoodle plugins check {path}\n"
        f"  zebradoodle plugins install --editable {path}\n"
        f"  zebradoodle play {mode}"
    )


@command.command()
@click.argument("target", required=False)
@click.pass_obj
def check(service: Service, target: str | None) -> None:
    """Look for problems in a plugin's modes.

    TARGET is a plugin's folder, or the name of an installed plugin or mode.
    The default is this folder if it is a plugin's, or else every plugin that you have added.
    """
    reports = []
    for report in service.plugins.check(target, _announce):
        reports.append(report)
        for line in [*(report.problems or ["ok"]), *(f"Note: {note}" for note in report.notes)]:
            click.echo(f"{report.name}: {line}")
    if not reports:
        click.echo("No added plugin has a mode to check. To check a folder, give its path.")
    if total := sum(len(report.problems) for report in reports):
        raise click.ClickException(f"Found {count(total, 'problem')}")


def _announce(mode_name: str) -> None:
    # The mode's report, which begins with the same name and is longer, is written over this.
    if sys.stdout.isatty():
        click.echo(f"{mode_name}: …\r", nl=False)
