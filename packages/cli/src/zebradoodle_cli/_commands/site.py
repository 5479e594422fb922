"""`zebradoodle site`."""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from zebradoodle_cli._commands.arguments import quoted, report_skipped_plugins
from zebradoodle_cli._private import Service, count, printable

_PATH = click.Path(path_type=Path, readable=False)


@click.command("site")
@click.argument("folder", metavar="DIR", type=_PATH)
@click.option(
    "--modes", metavar="A,B", help="Publish only these. By default, every mode but no word list."
)
@click.option("--title", default="", help="The site's name. By default, that of its only game.")
@click.option("--logo", type=click.File("rb"), metavar="FILE", help="A PNG, JPEG, GIF or WebP.")
@click.option("--colour", "--color", default="", metavar="COLOUR", help="Such as 1d4ed8 or teal.")
@click.option(
    "--address", default="", metavar="URL", help="Where the site will be, for a link's preview."
)
@click.option(
    "--pyodide",
    type=_PATH,
    metavar="FOLDER",
    help="Take Pyodide from here, and not from npm's registry.",
)
@click.option(
    "--language",
    metavar="CODE",
    help="The pages' language until a player chooses one. By default, each browser's own.",
)
@click.pass_obj
def command(
    service: Service,
    folder: Path,
    modes: str | None,
    title: str,
    logo: BinaryIO | None,
    colour: str,
    address: str,
    pyodide: Path | None,
    language: str | None,
) -> None:
    """Build a static site, for GitHub Pages or any file host.

    DIR must be new, empty, or a site that this command made. Players install nothing, and their
    progress stays in their browsers. None of your own progress is copied.
    """
    from zebradoodle_web._site.brand import Brand
    from zebradoodle_web._site.build import STEPS, build_site

    names = None if modes is None else modes.replace(",", " ").split()
    if names == []:
        raise click.BadParameter("name at least one mode", param_hint="--modes")
    brand = Brand.read(title, logo.read() if logo else None, colour, address)
    report_skipped_plugins(service)
    bar = click.progressbar(
        [*STEPS, "Done"],
        item_show_func=lambda step: step,
        show_eta=False,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )
    with bar:
        built = build_site(
            service, folder, names, brand, pyodide, lambda step: bar.update(1, step), language
        )
        bar.update(1, "Done")
    for note in built.notes:
        click.echo(printable(note), err=True)
    if built.private:
        private = ", ".join(built.private)
        click.echo(
            f"Word lists left out: {private}. A list is published only if --modes names it.",
            err=True,
        )
    if not brand.address:
        click.echo("Give --address, or some apps will preview a link with no picture.", err=True)
    shown = printable(str(folder))
    click.echo(f"Built {count(len(built.modes), 'mode')} in {shown}: {', '.join(built.modes)}")
    click.echo(f"A browser that keeps it all fetches {built.first_visit / 1e6:.1f} MB.")
    click.echo(
        f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {quoted(shown)}"
    )
