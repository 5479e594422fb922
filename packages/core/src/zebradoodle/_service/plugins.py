"""Listing, installing, making and checking plugins."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TypedDict

from packaging.utils import canonicalize_name

from zebradoodle._errors import NotFoundError
from zebradoodle._plugins import installing, packs
from zebradoodle._plugins.checks import Report, plugin_reports
from zebradoodle._plugins.installing.sources import requirement_for
from zebradoodle._plugins.loading import OFF_SWITCH, Plugin, built_in, load_on_trial
from zebradoodle._plugins.project import declared_points, importable
from zebradoodle._plugins.scaffolding import scaffold
from zebradoodle._service.catalogue import Catalogue
from zebradoodle._wording import excerpt


class Package(TypedDict):
    """A distribution, and what became of its entry points."""

    name: str
    version: str
    built_in: bool
    modes: list[str]
    problems: list[str]  # why any part of it is not loaded


class InstalledPlugins:
    def __init__(self, modes: Catalogue) -> None:
        self._modes = modes

    def packages(self) -> list[Package]:
        """Ours, and then the others by name."""
        parts: dict[str, list[Plugin]] = {}
        for plugin in self._modes.plugins():
            parts.setdefault(plugin.distribution, []).append(plugin)
        packages = map(_package, parts.values())
        return sorted(packages, key=lambda package: (not package["built_in"], package["name"]))

    def offer(self) -> str | None:
        """How to add those of our packs that are not installed."""
        return packs.offer(self._modes.packs_to_add())

    def is_pack(self, source: str) -> bool:
        return Path(requirement_for(source)) in packs.folders().values()

    def install(self, source: str, editable: bool = False) -> Package:
        """Call this before modes are first used, since they are loaded only once."""
        name = installing.install(source, editable)
        for package in self.packages():
            if canonicalize_name(package["name"]) == canonicalize_name(name):
                return package
        return {"name": name, "version": "", "built_in": False, "modes": [], "problems": []}

    def uninstall(self, source: str) -> str:
        """Returns the name of what was removed. Its games stay in the save file."""
        return installing.uninstall(source)

    def new(self, folder: Path, kind: str) -> str:
        """Write a working plugin in `folder`, and return its mode's name."""
        return scaffold(folder, kind, {mode.name for mode in self._modes.all()})

    def check(
        self, target: str | None = None, starting: Callable[[str], object] = str
    ) -> Iterator[Report]:
        """A report on each mode of a folder or a name. By default, of this folder or of all.

        `starting` is told each mode's name as its turn comes.
        """
        if target is None and _is_project(".") and not all(map(built_in, declared_points(Path()))):
            target = "."
        if target is None:
            added = [plugin for plugin in self._modes.plugins() if not plugin.built_in]
            yield from plugin_reports(added, starting)
            return
        with ExitStack() as stack:
            if _is_project(target):
                plugins = load_on_trial(stack.enter_context(importable(Path(target))))
            else:
                plugins = self._called(target)
            if not any(plugin.modes or plugin.error for plugin in plugins):
                yield Report(excerpt(target, 200), ["It gives no modes"])
            yield from plugin_reports(plugins, starting)

    def _called(self, name: str) -> list[Plugin]:
        wanted = canonicalize_name(name)
        found = []
        for plugin in self._modes.plugins():
            names = map(canonicalize_name, [plugin.name, plugin.distribution])
            modes = tuple(mode for mode in plugin.modes if canonicalize_name(mode.name) == wanted)
            if {wanted, f"zebradoodle-{wanted}"}.intersection(names):
                found.append(plugin)
            elif modes:
                found.append(plugin._replace(modes=modes))
        if not found:
            raise NotFoundError(
                f"“{excerpt(name, 200)}” is not an installed plugin, one of their modes, "
                "or a folder with a pyproject.toml"
            )
        if any(plugin.off for plugin in found):
            return load_on_trial([plugin.entry_point for plugin in found])
        return found


def _is_project(target: str) -> bool:
    try:
        return Path(target, "pyproject.toml").is_file()
    except OSError:
        return False


def _package(parts: list[Plugin]) -> Package:
    problems = [f"Skipped {part.name}: {part.failure}" for part in parts if part.failure]
    if any(part.off for part in parts):
        problems.append(f"Turned off by {OFF_SWITCH}")
    return {
        "name": parts[0].distribution,
        "version": parts[0].version,
        "built_in": parts[0].built_in,
        "modes": [mode.name for part in parts for mode in part.modes],
        "problems": problems,
    }
