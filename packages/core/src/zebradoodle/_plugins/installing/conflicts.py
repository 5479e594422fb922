"""What pip does not check: it lets one package overwrite the files of another."""

from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.loading import built_in, discover

OUR_PACKAGES = ("zebradoodle", "zebradoodle_cli", "zebradoodle_modes", "zebradoodle_web")
US = "zebradoodle"


def what_we_run_on() -> dict[str, Distribution]:
    """Zebradoodle and all the libraries that it needs, by name."""
    found: dict[str, Distribution] = {}
    waiting = [US]
    while waiting:
        name = canonicalize_name(waiting.pop())
        with suppress(PackageNotFoundError):
            if name not in found:
                found[name] = distribution(name)
                needs = map(Requirement, found[name].requires or ())
                waiting += [n.name for n in needs if not n.marker or n.marker.evaluate()]
    return found


def refuse_if_ours(dist: Distribution, doing: str) -> None:
    """Raise if `dist` has our name, our command or any of our packages."""
    commands = dist.entry_points.select(group="console_scripts").names
    if canonicalize_name(dist.name) == US:
        raise ZebradoodleError(f"That package is named {US}, and would replace this program")
    for name in sorted(_top_level(dist).intersection(OUR_PACKAGES) | commands & {US}):
        raise ZebradoodleError(
            f"{doing} {dist.name} would harm this program: it has its own {name}"
        )


def refuse_overwrites(dist: Distribution, ours: dict[str, Distribution]) -> None:
    """Raise if `dist` has files of ours, of a library in `ours`, or of another plugin."""
    refuse_if_ours(dist, "Installing")
    for module in sorted(_top_level(dist) & set().union(*map(_top_level, ours.values()))):
        raise ZebradoodleError(f"{dist.name} would overwrite {module}, which Zebradoodle needs")
    modules = {".".join(file.parts).removesuffix(".py") for file in dist.files or ()}
    for point in discover():
        owner = point.dist.name if point.dist and not built_in(point) else dist.name
        shipped = modules & {point.module, f"{point.module}.__init__"}
        if shipped and canonicalize_name(owner) != canonicalize_name(dist.name):
            raise ZebradoodleError(f"{dist.name} would overwrite {point.module}, part of {owner}")


def _top_level(dist: Distribution) -> set[str]:
    """The packages and modules that `dist` has files in. Some file systems ignore case."""
    # In a wheel, NAME.data/purelib/ is a second way to reach site-packages.
    paths = (f.parts[2:] if f.parts[0].endswith(".data") else f.parts for f in dist.files or ())
    names = {p[0].lower().partition(".")[0] for p in paths if p and not p[0].endswith("-info")}
    return {name for name in names if name.isidentifier()} - {"__pycache__", "bin", "scripts"}
