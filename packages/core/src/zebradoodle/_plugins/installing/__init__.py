"""Adding plugins to the environment that runs us, and taking them out. pip chooses versions."""

import importlib
import json
import os
import sys
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from zebradoodle._errors import ZebradoodleError
from zebradoodle._plugins.installing import conflicts, installed, pip
from zebradoodle._plugins.installing.sources import requirement_for
from zebradoodle._plugins.spec import GROUP
from zebradoodle._wording import excerpt


def install(source: str, editable: bool = False) -> str:
    """Install the plugin at a path, at a git URL or of a name. Returns its distribution's name."""
    requirement = requirement_for(source)
    if editable and not Path(requirement).is_dir():
        raise ZebradoodleError(f"Only a folder can be editable, and {excerpt(source)} is not one")
    _refuse_temporary_environment()
    with TemporaryDirectory(prefix="zebradoodle-", ignore_cleanup_errors=True) as folder:
        scratch, ours = Path(folder), conflicts.what_we_run_on()
        settings = _never_fetch_us(scratch)
        ((wheel, plugin),) = _fetch([requirement], scratch / "plugin", settings).items()
        name: str = plugin.name
        conflicts.refuse_overwrites(plugin, ours)
        if not plugin.entry_points.select(group=GROUP):
            raise ZebradoodleError(
                f"{name} is not a plugin: it has no entry point in the group {GROUP}"
            )
        needs = _resolve(wheel, plugin, requirement, ours, settings)
        libraries = _fetch(needs, scratch / "needs", settings) if needs else {}
        for library in libraries.values():
            conflicts.refuse_overwrites(library, ours)
        for dist in (plugin, *libraries.values()):
            installed.remove_leftovers(dist.name)
        # From its source and not from `wheel`, so that pip records where it came from.
        wanted = [*needs, *["--editable"] * editable, requirement]
        pip.run("install", "--no-deps", "--force-reinstall", *wanted, settings=settings)
    importlib.invalidate_caches()
    if editable:
        installed.load_path_files(name)
    return name


def uninstall(source: str) -> str:
    """Remove the plugin that `source` names or was installed from. Returns its name."""
    plugin = installed.find_plugin(source)
    name: str = plugin.name
    conflicts.refuse_if_ours(plugin, "Removing")
    _refuse_temporary_environment()
    installed.remove_leftovers(name)
    pip.run("uninstall", "--yes", name)
    importlib.invalidate_caches()
    for left in installed.plugin_distributions():
        if left.name == name:
            where = left.locate_file("")
            raise ZebradoodleError(f"{name} is still found in {where}. Remove it from there.")
    return name


def upgrade_warning() -> str | None:
    """What would undo a change to the plugins, if a tool manages this environment."""
    if Path(sys.prefix, "uv-receipt.toml").is_file():
        return "`uv tool upgrade` keeps only the plugins that `uv tool install --with` was given."
    if Path(sys.prefix, "pipx_metadata.json").is_file():
        return "`pipx reinstall` keeps only the plugins that `pipx inject` was given."
    return None


def _refuse_temporary_environment() -> None:
    # uvx runs us from its cache, which must not be changed.
    if Path(sys.prefix).resolve().parent.name.startswith(("archive-v", "environments-v")):
        raise ZebradoodleError(
            "uv made this environment for one run only. Name each plugin with its --with option."
        )


def _never_fetch_us(scratch: Path) -> dict[str, str]:
    """Settings under which no version of our name fits: on an index, it is a stranger's."""
    path = scratch / "never.txt"
    path.write_text(f"{conflicts.US}<0\n")
    # Older pips pass the first on to a build. Newer ones take the second, if builds are isolated.
    names = ["PIP_CONSTRAINT"]
    names += ["PIP_BUILD_CONSTRAINT"] * ("PIP_NO_BUILD_ISOLATION" not in os.environ)
    return {name: f"{os.environ.get(name, '')} {path.as_uri()}".strip() for name in names}


def _fetch(wanted: list[str], folder: Path, settings: dict[str, str]) -> dict[Path, Distribution]:
    """A wheel of each, to look into before anything is installed."""
    pip.run("wheel", "--no-deps", "--wheel-dir", folder, *wanted, settings=settings)
    return {path: dist for path in folder.iterdir() for dist in distributions(path=[str(path)])}


def _resolve(
    wheel: Path,
    plugin: Distribution,
    requirement: str,
    ours: dict[str, Distribution],
    settings: dict[str, str],
) -> list[str]:
    """What else must be installed, as pip sees it, with the other plugins' needs still met."""
    name, extras = canonicalize_name(plugin.name), ""
    with suppress(ValueError):
        extras = ",".join(Requirement(requirement).extras)
    # pip heeds an installed package's needs only if that package is asked for too.
    others = [
        f"{other.name}=={other.version}"
        for other in installed.plugin_distributions()
        if canonicalize_name(other.name) != name and installed.is_whole(other)
    ]
    # Pinned, what we run on is met by the installed copy or not at all.
    pins, report = wheel.with_name("pins.txt"), wheel.with_name("report.json")
    pins.write_text("".join(f"{key}==={dist.version}\n" for key, dist in ours.items()))
    options: list[str | Path] = ["--dry-run", "--report", report, "--constraint", pins]
    builds = {key: value for key, value in settings.items() if key != "PIP_CONSTRAINT"}
    target = f"{wheel}[{extras}]" if extras else wheel
    pip.run("install", *options, target, *others, settings=builds)
    needs = []
    for item in json.loads(report.read_bytes())["install"]:
        need, origin = canonicalize_name(item["metadata"]["name"]), item["download_info"]
        if need in ours:
            raise ZebradoodleError(f"{name} would replace {need}, which is part of this program")
        if need != name:
            exact = f" @ {installed.url_of(origin)}" if item["is_direct"] else None
            needs.append(need + (exact or f"=={item['metadata']['version']}"))
    return needs
