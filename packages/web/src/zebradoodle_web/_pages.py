"""The pages' HTML. Each is a shell that its script fills from the API, with or without a server."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from zebradoodle import Translator, message

STATIC = Path(__file__).with_name("static")
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    trim_blocks=True,
    undefined=StrictUndefined,
)
_PLAY = re.compile(r"play/(?P<mode>[^/]+)(?:/(?P<kind>practice))?")
_IMPORT = re.compile(r'^(?:import|}) [^;"]*?"(\.[^"]+)";', re.MULTILINE)
_PAGES = ("", "stats", "help", "challenge", "lists", "solve", "review", "settings")
# A static site has one player to a browser and no list to edit, and so none of these.
_SERVER_PAGES = ("players", "results", "room", "list")


def page_paths(mode_names: Iterable[str]) -> list[str]:
    """The path of each page of a static site, with no slash at either end. Home is ""."""
    plays = [f"play/{name}{kind}" for name in mode_names for kind in ("", "/practice")]
    return [*_PAGES, *plays]


def mode_at(path: str) -> str | None:
    """The name of the mode that the page at `path` plays, if it plays one."""
    play = _PLAY.fullmatch(path.strip("/"))
    return play["mode"] if play else None


@dataclass(frozen=True)
class Pages:
    """The pages as they are served at one depth of address."""

    root: str
    """Leads from the page's address to the home page, as "./" or "../../" does."""
    served_as: str
    """The name that the folder `static` has there."""
    translator: Translator
    """For the few texts that no script can translate."""
    static: Path = STATIC
    site_title: str = ""
    """A published site's own name."""
    only_mode: str | None = None
    """The mode of a published site that has no other."""

    def at(self, path: str, **values: object) -> str | None:
        """The page at `path`, if there is one."""
        path = path.strip("/")
        if play := _PLAY.fullmatch(path):
            return self.render("play", mode=play["mode"], kind=play["kind"] or "daily", **values)
        return self.render(path or "home", **values) if path in _PAGES + _SERVER_PAGES else None

    def not_found(self, reason: str = "") -> str:
        return self.render("error", reason=reason)

    def denied(self, reason: str) -> str:
        """The page for a visitor whom the guards turned away, and who can fetch no other file."""
        title = self.translator(message("This link does not open Zebradoodle"))
        return self.render("denied", title=title, reason=self.translator(reason))

    def render(self, page: str, **values: object) -> str:
        return _TEMPLATES.get_template(f"{page}.html").render(
            values,
            _=str,
            page=page,
            root=self.root,
            site_title=self.site_title,
            only_mode=self.only_mode,
            assets=self.root + self.served_as,
            modules=partial(_modules, self.static.resolve()),
            language=self.translator.language.replace("_", "-"),
            direction=self.translator.direction,
            no_script=self.translator(message("Zebradoodle needs JavaScript to draw its pages.")),
        )


def _modules(static: Path, entry: str) -> list[str]:
    """`entry` and all that it imports, so that a browser can ask for them in one round trip."""
    found = [static / entry]
    for module in found:
        imported = _IMPORT.findall(module.read_text("utf-8"))
        found += [
            file for name in imported if (file := (module.parent / name).resolve()) not in found
        ]
    return [module.relative_to(static).as_posix() for module in found]
