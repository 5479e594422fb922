"""The pages' HTML. Each is a shell that its script fills from the API, with or without a server."""

import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

STATIC = Path(__file__).with_name("static")
_TEMPLATES = Path(__file__).with_name("templates")
_PLAY = re.compile(r"play/(?P<mode>[^/]+)(?:/(?P<kind>practice))?")
_IMPORT = re.compile(r'^(?:import|}) [^;"]*?"(\.[^"]+)";', re.MULTILINE)


class _Page(NamedTuple):
    name: str
    title: str
    styles: tuple[str, ...]


_PAGES = {
    "": _Page("home", "Today’s puzzles", ("home",)),
    "stats": _Page("stats", "Stats", ("figures", "calendar", "forms")),
    "help": _Page("help", "How to play", ("tiles", "rules")),
    "challenge": _Page("challenge", "Challenge a friend", ("forms",)),
    "lists": _Page("lists", "Word lists", ("forms", "lists")),
    "solve": _Page("solve", "Solve a game", ("forms", "tiles", "solve")),
    "review": _Page("review", "Review a game", ("forms", "tiles", "review")),
    "settings": _Page("settings", "Settings", ("forms",)),
}
# A static site has one player to a browser, and so none of these.
_SERVER_PAGES = {
    "players": _Page("players", "Players", ("forms", "players")),
    "results": _Page("results", "Results", ("forms", "results")),
    "room": _Page("room", "The room", ("forms", "players", "room")),
}
_JOIN_PAGE = _Page("join", "Join the room", ("forms", "players"))
_PLAY_PAGE = _Page(
    "play", "Play", ("play", "tiles", "boards", "keyboard", "result", "review", "figures", "rules")
)


def page_paths(mode_names: Iterable[str]) -> list[str]:
    """The path of each page of a static site, with no slash at either end. Home is ""."""
    plays = [f"play/{name}{kind}" for name in mode_names for kind in ("", "/practice")]
    return [*_PAGES, *plays]


def mode_at(path: str) -> str | None:
    """The name of the mode that the page at `path` plays, if it plays one."""
    play = _PLAY.fullmatch(path.strip("/"))
    return play["mode"] if play else None


def render_page(
    path: str, root: str, head: str = "", static: Path = STATIC, served_as: str = "static"
) -> str | None:
    """The page at `path`, or None if there is no such page.

    `root` leads from the page's address to the home page, as "./" or "../../" does.
    `head` is markup to add to the page's head. The folder `static` is at `served_as`.
    """
    path = path.strip("/")
    links = {"root": root, "assets": root + served_as}
    if play := _PLAY.fullmatch(path):
        page = _PLAY_PAGE
        body = _fill("play", **links, mode=escape(play["mode"]), kind=play["kind"] or "daily")
    elif path in (framed := _PAGES | _SERVER_PAGES):
        page = framed[path]
        body = _fill("frame", **links, main=_fill(page.name, **links))
    else:
        return None
    return _with_script(page, links["assets"], body, head, static)


def render_join(root: str, served_as: str) -> str:
    """The page that asks a room's newcomer for a name."""
    assets = root + served_as
    return _with_script(_JOIN_PAGE, assets, _fill("join", assets=assets), "", STATIC)


def render_error(message: str, root: str, served_as: str) -> str:
    """The page for an address that has none. `message` may say why. It needs no API."""
    assets = root + served_as
    links = {"root": root, "assets": assets}
    main = _fill("error", **links, message=escape(message))
    body = _fill("frame", **links, main=main)
    return _document(
        _Page("error", "Page not found", ()),
        assets,
        body,
        [f'<script type="module" src="{assets}/js/language.js"></script>'],
    )


def render_denied(message: str) -> str:
    """A page for a visitor whom the guards turned away, and who can fetch no styles."""
    return _fill("denied", message=escape(message))


def _with_script(page: _Page, assets: str, body: str, head: str, static: Path) -> str:
    first, *imported = _modules(static.resolve(), f"js/pages/{page.name}.js")
    scripts = [
        f'<script type="module" src="{assets}/{first}"></script>',
        *(f'<link rel="modulepreload" href="{assets}/{module}">' for module in imported),
    ]
    return _document(page, assets, body, [*scripts, head])


def _document(page: _Page, assets: str, body: str, head: list[str]) -> str:
    frame = () if page is _PLAY_PAGE else ("frame",)
    styles = ("theme", "marks", "base", "controls", "messages", *frame, *page.styles)
    sheets = [f'<link rel="stylesheet" href="{assets}/css/{name}.css">' for name in styles]
    title = escape(page.title)
    return _fill("document", assets=assets, title=title, head="\n".join(sheets + head), body=body)


def _fill(template: str, **values: str) -> str:
    # Double braces mark a text for the catalogues. The page's own script translates it.
    html = re.sub(
        r"\{\{(.+?)\}\}", r"\1", (_TEMPLATES / f"{template}.html").read_text("utf-8"), flags=re.S
    )
    return Template(html).substitute(values)


def _modules(static: Path, entry: str) -> list[str]:
    """`entry` and all that it imports, so that a browser can ask for them in one round trip."""
    found = [static / entry]
    for module in found:
        imported = _IMPORT.findall(module.read_text("utf-8"))
        found += [
            file for name in imported if (file := (module.parent / name).resolve()) not in found
        ]
    return [module.relative_to(static).as_posix() for module in found]
