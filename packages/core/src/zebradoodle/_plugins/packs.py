"""The plugins that come with Zebradoodle, as source that nothing imports until it is installed."""

from collections.abc import Iterable
from pathlib import Path

from zebradoodle._errors import NotFoundError
from zebradoodle._messages import play as say
from zebradoodle._plugins.loading import Plugin
from zebradoodle._plugins.project import declared_points
from zebradoodle._wording import excerpt

PREFIX = "zebradoodle-"
_INSTALL = "zebradoodle plugins install"
# A wheel has them beside our package, and a checkout at its root. A published site has none.
_PLACES = ("zebradoodle_packs", "../../../plugins")


def folders() -> dict[str, Path]:
    """Each pack's folder, by its name. Its distribution's name is that, after `PREFIX`."""
    for place in _PLACES:
        root = (Path(__file__).parents[2] / place).resolve()
        if projects := sorted(root.glob("*/pyproject.toml")):
            return {project.parent.name: project.parent for project in projects}
    return {}


def absent_from(plugins: Iterable[Plugin]) -> list[str]:
    installed = {plugin.distribution for plugin in plugins}
    return [pack for pack in folders() if PREFIX + pack not in installed]


def offer(packs: list[str]) -> str | None:
    """How to install `packs`, if there are any."""
    return say.MORE_GAMES(command=_INSTALL, packs=packs) if packs else None


def no_such_mode(name: str, modes: list[str], packs: list[str]) -> NotFoundError:
    """The error for a `name` that is none of `modes`, though one of `packs` may have it."""
    for pack in packs:
        if name.strip().lower() in {point.name for point in declared_points(folders()[pack])}:
            return NotFoundError(say.NOT_ADDED(name=excerpt(name), command=f"{_INSTALL} {pack}"))
    if advice := offer(packs):
        return NotFoundError(say.NO_SUCH_MODE_YET(name=excerpt(name), names=modes, advice=advice))
    return NotFoundError(say.NO_SUCH_MODE(name=excerpt(name), names=modes))
