"""Looking at a plugin, and at all that it needs, before any of it is installed.

An installer left to itself would fetch a package called zebradoodle, or another version of a
library that we run on, for any plugin that asked. So each package is first unpacked in a
scratch folder, and its requirements are followed here.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import Distribution, PackageNotFoundError, distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.installing import installer
from zebradoodle._plugins.loading import built_in, discover
from zebradoodle._plugins.spec import GROUP

OUR_PACKAGES = ("zebradoodle", "zebradoodle_cli", "zebradoodle_modes", "zebradoodle_web")
_US = "zebradoodle"


@dataclass(frozen=True)
class Plan:
    name: str
    dependencies: list[str] = field(default_factory=list)
    """What must be installed with the plugin, each pinned."""
    passed_over: list[str] = field(default_factory=list)
    """URLs for what we run on. We pass them over, but another installer would fetch them."""


def vet(requirement: str) -> Plan:
    """What installing `requirement` takes. Raises if that would harm what is installed."""
    with TemporaryDirectory(prefix="zebradoodle-", ignore_cleanup_errors=True) as scratch:
        ours = _what_we_run_on()
        plugin = _unpack(requirement, scratch, ours)
        if not plugin.entry_points.select(group=GROUP):
            raise ZebradoodleError(
                f"{plugin.name} is not a plugin: it has no entry point in the group {GROUP}"
            )
        return _plan(plugin, _extras(requirement), scratch, ours)


def refuse_if_ours(dist: Distribution, doing: str) -> None:
    """Raise if `dist` has our name, our command or any of our packages."""
    commands = dist.entry_points.select(group="console_scripts").names
    if canonicalize_name(dist.name) == _US:
        raise ZebradoodleError(f"That package is named {_US}, and would replace this program")
    for name in sorted(_top_level(dist).intersection(OUR_PACKAGES) | commands & {_US}):
        raise ZebradoodleError(
            f"{doing} {dist.name} would harm this program: it has its own {name}"
        )


def _plan(
    plugin: Distribution, extras: Collection[str], scratch: str, ours: dict[str, Distribution]
) -> Plan:
    chosen = {str(canonicalize_name(plugin.name)): plugin}
    plan, seen = Plan(plugin.name), set()
    waiting = [(plugin.name, need) for need in _needs(plugin, extras)]
    while waiting:
        asker, need = waiting.pop(0)
        name = canonicalize_name(need.name)
        have = chosen.get(name) or _installed(name)
        if have is None or not need.specifier.contains(have.version, prereleases=True):
            if have and (name in ours or name in chosen):
                why = "Zebradoodle has" if name in ours else "it also needs"
                raise ZebradoodleError(f"{asker} needs {need}, but {why} {name} {have.version}")
            need.marker = None
            have = _unpack(str(need), scratch, ours)
            plan.dependencies.append(str(need) if need.url else f"{name}=={have.version}")
        elif need.url and name in ours:
            plan.passed_over.append(str(need))
        chosen[name] = have
        if name != _US and (key := (name, frozenset(need.extras))) not in seen:
            seen.add(key)
            waiting += [(have.name, further) for further in _needs(have, need.extras)]
    return plan


def _unpack(requirement: str, scratch: str, ours: dict[str, Distribution]) -> Distribution:
    folder = Path(mkdtemp(dir=scratch))
    installer.install([requirement], target=folder)
    dists = list(distributions(path=[str(folder)]))
    if len(dists) != 1:
        raise ZebradoodleError(f"{requirement} gave {len(dists)} packages, where one was expected")
    dist = dists[0]
    refuse_if_ours(dist, "Installing")
    modules = _top_level(dist)
    for other in ours.values():
        for module in sorted(modules & _top_level(other)):
            raise ZebradoodleError(f"{dist.name} would overwrite {module}, which Zebradoodle needs")
    for point in discover():
        path = folder.joinpath(*point.module.split("."))
        shipped = path.is_dir() or path.with_suffix(".py").is_file()
        owner = point.dist.name if point.dist and not built_in(point) else dist.name
        if shipped and canonicalize_name(owner) != canonicalize_name(dist.name):
            raise ZebradoodleError(f"{dist.name} would overwrite {point.module}, part of {owner}")
    return dist


def _what_we_run_on() -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    waiting = [_US]
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and (dist := _installed(name)):
            found[name] = dist
            waiting += [need.name for need in _needs(dist)]
    return found


def _installed(name: str) -> Distribution | None:
    with suppress(PackageNotFoundError):
        return distribution(name)
    return None


def _needs(dist: Distribution, extras: Collection[str] = ()) -> Iterator[Requirement]:
    for text in dist.requires or ():
        try:
            need = Requirement(text)
        except ValueError:
            raise ZebradoodleError(
                f"{dist.name} has a requirement that can't be read: {text}"
            ) from None
        if not need.marker or any(need.marker.evaluate({"extra": e}) for e in ("", *extras)):
            yield need


def _extras(requirement: str) -> Collection[str]:
    with suppress(ValueError):
        return Requirement(requirement).extras
    return ()


def _top_level(dist: Distribution) -> set[str]:
    """The packages and modules that `dist` has files in. Some file systems ignore case."""
    tops = {file.parts[0].lower() for file in dist.files or ()}
    names = {top.partition(".")[0] for top in tops if not top.endswith("-info")}
    return {name for name in names if name.isidentifier()} - {"__pycache__", "bin", "scripts"}
